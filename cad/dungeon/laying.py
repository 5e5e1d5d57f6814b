"""Any tile's shape, and tiles put together as a plan lays them."""

from collections.abc import Sequence

from cad.dungeon.light import floors, walls
from cad.dungeon.parts import tile_part
from cad.dungeon.stone import doors, fittings, masonry, paving
from cad.dungeon.terrain import Terrain
from cad.dungeon.tiles import DOORS, INCH, LOOSE, WALLS, Laid, Tile
from cad.part import Solids
from cad.preview import Scene
from cad.shape import Shape, sculpted


def light_shape(tile: Tile, terrain: Terrain) -> Shape:
    printer = terrain.printer
    match tile.kind:
        case "wall":
            return walls.wall(tile.width, printer)
        case "corner":
            return walls.corner(printer)
        case "doorway":
            return walls.doorway(printer, terrain.solid)
        case "door":
            return walls.door(printer)
        case "pillar":
            return walls.pillar(printer)
    return floors.ground(tile, printer, terrain.solid)


def stone_shape(tile: Tile, terrain: Terrain) -> Shape:
    if tile.kind in LOOSE:
        return fittings.pillar() if tile.kind == "pillar" else fittings.spiral_stairs()
    builders = dict.fromkeys(WALLS, masonry.wall) | {
        "floor": paving.floor,
        "threshold": paving.floor,
        "water": paving.water,
        "chasm": paving.chasm,
        "passage": masonry.passage,
        "doorway": doors.doorway,
        "door": doors.door,
        "secret door": doors.secret_door,
    }
    return builders[tile.kind](tile, terrain)


def in_place(shape: Shape, laid: Laid, terrain: Terrain) -> Shape:
    """A shape moved to its place. The map's top left corner is the origin, and north is +y."""
    if laid.tile.kind in DOORS:
        shape = (walls if terrain.light else doors).hung(shape)
    across, down = (1, 1) if laid.tile.kind in WALLS else laid.size
    x, y = laid.square[0] + across / 2, laid.square[1] + down / 2
    lift = terrain.floor * (laid.tile.kind in LOOSE)
    return shape.turned(-90 * laid.turn).moved(x * INCH, -y * INCH, lift)


def laid_scene(tiles: Sequence[Laid], terrain: Terrain, solids: Solids) -> Scene:
    parts = {each.tile: tile_part(each.tile, 1, terrain) for each in tiles}
    shapes = {tile: sculpted(solids(part)) for tile, part in parts.items()}
    return [
        (in_place(shapes[each.tile], each, terrain).mesh, parts[each.tile].colour) for each in tiles
    ]
