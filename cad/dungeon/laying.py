"""Any tile's shape, and tiles put together as a plan lays them."""

from cad.dungeon import floors, walls
from cad.dungeon.parts import FILAMENTS
from cad.dungeon.tiles import GROUNDS, INCH, Laid, Layout, Tile
from cad.preview import Scene
from cad.printer import Printer
from cad.shape import Shape


def tile_shape(tile: Tile, printer: Printer, solid: bool) -> Shape:
    """A tile's shape, lying as it is printed."""
    match tile.kind:
        case "wall":
            return walls.wall(tile.width, printer)
        case "corner":
            return walls.corner(printer)
        case "doorway":
            return walls.doorway(printer, solid)
        case "door":
            return walls.door(printer)
        case "pillar":
            return walls.pillar(printer)
    return floors.ground(tile, printer, solid)


def in_place(shape: Shape, laid: Laid) -> Shape:
    """Shapes moved to their places. The map's top left corner is the origin, and north is +y."""
    if laid.tile.kind == "door":
        shape = walls.hung(shape)
    across, down = laid.size if laid.tile.kind in GROUNDS else (1, 1)
    x, y = laid.square[0] + across / 2, laid.square[1] + down / 2
    lift = floors.FLOOR * (laid.tile.kind == "pillar")
    return shape.turned(-90 * laid.turn).moved(x * INCH, -y * INCH, lift)


def layout_scene(layout: Layout, printer: Printer, solid: bool = False) -> Scene:
    shapes = {tile: tile_shape(tile, printer, solid) for tile in layout.counts}
    return [
        (in_place(shapes[each.tile], each).mesh, FILAMENTS[each.tile.kind].value)
        for each in layout.laid
    ]
