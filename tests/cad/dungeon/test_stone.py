from functools import cache
from math import cos, radians, sin

import pytest
from manifold3d import CrossSection, Manifold

from cad.dungeon.laying import in_place, stone_shape
from cad.dungeon.parts import tile_parts
from cad.dungeon.planner import whole_map
from cad.dungeon.terrain import Terrain
from cad.dungeon.tiles import DOORS, LOOSE, STONE_KINDS, Laid, Tile, step
from cad.magnet import Magnet
from cad.outlines import merged
from cad.printer import Printer
from cad.shape import colour_of
from rules.core.errors import RingsideError
from rules.dungeon.map.grid import Grid
from tests.cad.fitting import collide, collisions, is_held

USUAL = Terrain()
COARSE = Terrain(Printer(120, 120, 0.6, 0.5))
FINE = Terrain(Printer(nozzle=0.2, clearance=0.05))
EVERY_WAY = [(cos(radians(turn)), sin(radians(turn)), 0) for turn in range(0, 360, 30)]
TOP = 5.0  # of the floor
# Jutting and hollow corners, a zigzag, a stub of wall, a passage, and every sort of door.
MAP = Grid(
    [
        "###.#####.#",
        "###+#####+#",
        "##1..#2.#.#",
        "#.<..+..#'#",
        "#~.#.+....#",
        "#~...#.#..#",
        "##::.S.#.##",
        "###S.#..###",
    ]
)


@pytest.fixture(scope="module")
def laid():
    shape = cache(stone_shape)
    yield lambda each, terrain=USUAL: in_place(shape(each.tile, terrain), each, terrain).mesh
    shape.cache_clear()


def disc(x, y, radius, low, high):
    """Over the middle of a square."""
    place = ((x + 0.5) * 25.4, -(y + 0.5) * 25.4, low)
    return Manifold.cylinder(high - low, radius, radius, 32).translate(place)


def test_every_kind_of_tile_prints(tmp_path):
    tiles = [Tile(kind, 1 + (kind == "buttress")) for kind in STONE_KINDS]
    for part in tile_parts(dict.fromkeys(tiles, 1), COARSE):
        _, measures = part.write(tmp_path)
        assert not part.swap or part.swap.height < measures.size[2]


def test_a_map_goes_together_and_no_piece_can_be_pulled_away(laid):
    terrain = FINE
    layout = whole_map(MAP, terrain)
    assert {each.tile.kind for each in layout.laid + layout.secret} == set(STONE_KINDS)
    meshes = [laid(each, terrain) for each in layout.laid]
    assert collisions(meshes) == []
    # Only the joints may hold a wall, and not the walls beside it.
    plans = {
        each: mesh.slice(0.5)
        for each, mesh in zip(layout.laid, meshes, strict=True)
        if each.tile.kind not in (*DOORS, *LOOSE)
    }
    floors = merged(plan for each, plan in plans.items() if each.squares)
    for each, plan in plans.items():
        rest, by = (floors - plan) ^ plan.offset(1), 1.2 * terrain.printer.clearance + 0.05
        for x, y, _ in EVERY_WAY:
            assert (plan.translate((by * x, by * y)) ^ rest).area() > 1e-3, each

    hiding = {square for each in layout.secret for square in each.squares}
    kept = [
        mesh
        for each, mesh in zip(layout.laid, meshes, strict=True)
        if hiding.isdisjoint(step(*edge) for edge in each.walled)
    ]
    for found in layout.secret:
        assert not any(collide(laid(found, terrain), mesh) for mesh in kept), found


@pytest.mark.parametrize("terrain", [USUAL, COARSE], ids=["usual", "coarse"])
def test_one_inch_of_any_edge_joins_any_other_from_above_and_holds_every_way(terrain, laid):
    first, play = laid(Laid(Tile("floor"), (0, 0)), terrain), terrain.printer.clearance
    others = [Laid(Tile("floor"), (1, 0), turn) for turn in (0, 1)]
    others += [Laid(Tile("water"), (0, 1)), Laid(Tile("chasm"), (0, -1))]
    others += [Laid(Tile("doorway"), (-1, 0)), Laid(Tile("wall"), (0, 0), 1)]
    for other in others if terrain is USUAL else others[-1:]:
        mesh = laid(other, terrain)
        assert not any(collide(first, mesh.translate((0, 0, lift))) for lift in (0, 1, 4)), other
        assert not any(is_held(mesh, first, 0.9 * play, [way]) for way in EVERY_WAY[::3]), other
        assert is_held(mesh, first, 1.2 * play + 0.05, EVERY_WAY), other


def test_a_floor_is_closed_and_a_swap_leaves_only_its_grid_dark(laid):
    (part,) = tile_parts({Tile("floor", 3, 2): 1}, USUAL)
    floor = laid(Laid(Tile("floor", 3, 2), (0, 0)))
    assert len(floor.slice(3.1).to_polygons()) == 1
    coloured = floor.slice(part.swap.height + 0.3)
    squares = sorted(each.bounds() for each in coloured.decompose() if each.area() > 400)
    assert [left for left, *_ in squares[::2]] == pytest.approx([1.1, 26.5, 51.9])
    assert len(squares) == 6
    paints = {colour_of(each) for each in floor.to_mesh64().run_original_id}
    assert paints == {part.colour, part.swap.filament.value}


@pytest.mark.parametrize("tile", [Tile("floor", 3, 2), Tile("water"), Tile("doorway")], ids=str)
def test_a_base_sits_flat_on_every_square(tile, laid):
    each = Laid(tile, (0, 0))
    mesh = laid(each)
    for x, y in each.squares:
        assert not collide(mesh, disc(x, y, 12, TOP, TOP + 2))
        touching = (mesh ^ disc(x, y, 12, TOP - 0.02, TOP)).project().hull()
        middle = CrossSection.circle(2.5).translate(((x + 0.5) * 25.4, -(y + 0.5) * 25.4))
        assert (middle - touching).is_empty()


@pytest.mark.parametrize(
    ("leaf", "terrain"),
    [(Tile("door"), USUAL), (Tile("secret door"), FINE), (Tile("door", 1, 2), COARSE)],
)
def test_a_door_lifts_out_and_a_hero_stands_under_the_arch(leaf, terrain, laid):
    doorway, door = (
        laid(Laid(tile, (0, 0)), terrain) for tile in (leaf._replace(kind="doorway"), leaf)
    )
    assert not any(collide(doorway, door.translate((0, 0, lift))) for lift in (0, 3, 20, 45))
    assert is_held(door, doorway, terrain.printer.clearance + 0.1)
    assert door.bounding_box()[5] > doorway.bounding_box()[5] + 6, "there is a ring to hold"
    # A 28 mm hero on a 2 mm base, and a hat on top of that.
    hero = disc(0, 0, 12, TOP, TOP + 30) + disc(0, 0, 6, TOP, TOP + 37)
    assert not collide(doorway, hero)


def test_each_square_of_a_floor_has_a_roofed_pocket_for_a_magnet(laid, tmp_path):
    terrain = Terrain(magnet=Magnet(10, 3))
    floor, wall = tile_parts({Tile("floor", 2, 1): 1, Tile("wall"): 1}, terrain)
    assert (floor.stem, wall.stem) == ("floor-2x1-magnet10x3", "wall-1")
    floor.write(tmp_path)
    mesh = laid(Laid(Tile("floor", 2, 1), (0, 0)), terrain)
    for x in (0, 1):
        assert not collide(mesh, disc(x, 0, 5.2, 0, 3.2))
        around = disc(x, 0, 6.4, 0.4, 4.3) - disc(x, 0, 5.4, 0, 3.45)
        assert (around - mesh).volume() < 1e-3


@pytest.mark.parametrize("magnet", [Magnet(12, 1), Magnet(5, 4)], ids=str)
def test_a_magnet_that_does_not_fit_is_refused_with_the_cure(magnet):
    with pytest.raises(RingsideError, match=r"up to 10.5x3.15 mm.*--without tiles"):
        tile_parts({Tile("floor"): 1}, Terrain(magnet=magnet))


def test_the_sets_have_files_that_cannot_be_mixed_up():
    sets = (USUAL, Terrain(solid=True), Terrain(light=True), Terrain(light=True, solid=True))
    stems = [tile_parts({Tile("floor", 2, 2): 1}, each)[0].stem for each in sets]
    assert stems == ["floor-2x2", "floor-2x2", "floor-2x2-light", "floor-2x2-light-solid"]
