from functools import cache

import pytest
from manifold3d import Manifold

from cad.dungeon.laying import in_place, light_shape
from cad.dungeon.parts import tile_parts
from cad.dungeon.planner import reusable_set, whole_map
from cad.dungeon.terrain import Terrain
from cad.dungeon.tiles import LIGHT_KINDS, Laid, Tile
from cad.printer import Printer
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.map.grid import Grid
from rules.games import DUNGEON_GAMES
from tests.cad.fitting import collide, collisions, is_held, thin_places, together
from tests.cad.slicer import minutes_for

LIGHT = Terrain(light=True)
PRINTERS = [Printer(), Printer(120, 120, 0.6, 0.5), Printer(nozzle=0.2, clearance=0.05)]
# Jutting and hollow corners, a wall one square thick, a dead end, and squares that touch slantwise.
MAP = Grid(
    [
        "###.####+#",
        "###+######",
        "##1..#2..#",
        "#.<..'.#.#",
        "#~.#.#..##",
        "#~...S.#.#",
        "##::######",
    ]
)


@pytest.fixture(scope="module")
def laid():
    shape = cache(light_shape)

    def mesh(each, printer, solid=False):
        terrain = Terrain(printer, True, solid)
        return in_place(shape(each.tile, terrain), each, terrain).mesh

    yield mesh
    shape.cache_clear()


@pytest.mark.parametrize("printer", PRINTERS, ids=str)
def test_every_kind_of_tile_prints_and_has_nothing_too_thin(printer, tmp_path):
    counts = {Tile(kind): 1 for kind in LIGHT_KINDS} | {
        Tile("floor", 4, 4): 1,
        Tile("chasm", 3, 2): 1,
    }
    parts = tile_parts(counts, Terrain(printer, light=True))
    parts += tile_parts({Tile("floor", 2, 1): 1}, Terrain(printer, light=True, solid=True))
    for part in parts:
        mesh, _ = part.write(tmp_path)
        assert thin_places(mesh, printer.nozzle, (0.3, 2.5, 5.3, 14.1)) == [], part.stem


@pytest.mark.parametrize(
    ("printer", "solid"), list(zip(PRINTERS, (False, False, True), strict=True))
)
def test_a_map_goes_together_and_every_tile_is_held(printer, solid, laid):
    layout = whole_map(MAP, LIGHT)
    assert {each.tile.kind for each in layout.laid} == set(LIGHT_KINDS)
    meshes = [laid(each, printer, solid) for each in layout.laid]
    assert collisions(meshes) == []
    floors = [mesh for each, mesh in zip(layout.laid, meshes, strict=True) if each.squares]
    for each, mesh in zip(layout.laid, meshes, strict=True):
        if each.tile.kind in ("wall", "corner"):
            near = [floor for floor in floors if floor.min_gap(mesh, 0.6) < 0.6]
            assert is_held(mesh, together(near), 1.2), each


@pytest.mark.parametrize("printer", PRINTERS, ids=str)
def test_any_edge_joins_any_other_from_above(printer, laid):
    first = laid(Laid(Tile("floor", 2, 1), (0, 0)), printer)
    others = [Laid(Tile("floor"), (2, 0), turn) for turn in range(4)]
    others += [Laid(Tile("water", 2, 1), (1, 1), 1), Laid(Tile("stairs"), (0, -1))]
    others += [Laid(Tile("doorway"), (-1, 0)), Laid(Tile("wall", 2), (1, 0))]
    for other in others:
        mesh = laid(other, printer)
        assert not any(collide(first, mesh.translate((0, 0, lift))) for lift in (0, 0.6, 2))
        assert not is_held(mesh, first, 0.9 * printer.clearance)
        assert is_held(mesh, first, 1.2), other


def test_a_found_door_takes_the_place_of_its_walls(laid):
    layout = whole_map(MAP, LIGHT)
    found = [each for each in layout.laid if each.walled not in ([((4, 5), 1)], [((6, 5), 3)])]
    assert len(found) == len(layout.laid) - 2
    assert collisions([laid(each, Printer()) for each in (*found, *layout.secret)]) == []


@pytest.mark.parametrize("printer", PRINTERS, ids=str)
def test_a_door_slides_in_its_posts_and_a_base_fits_every_square(printer, laid):
    doorway, door = (laid(Laid(Tile(kind), (0, 0)), printer) for kind in ("doorway", "door"))
    assert not any(collide(doorway, door.translate((0, 0, lift))) for lift in (0, 5, 12))
    assert is_held(door, doorway, printer.clearance + 0.1)
    base = Manifold.cylinder(30, 12).translate((12.7, -12.7, 1.2))
    for kind in ("doorway", "floor", "wall", "corner"):
        assert not collide(base, laid(Laid(Tile(kind), (0, 0)), printer))


def test_squares_are_one_inch(laid):
    one, four = (laid(Laid(Tile("floor", n, n), (0, 0)), Printer()).bounding_box() for n in (1, 4))
    assert four[3] - one[3] == pytest.approx(3 * 25.4)


@pytest.mark.needs("prusa-slicer")
def test_the_largest_shipped_set_prints_in_under_ten_hours(tmp_path):
    grids = [
        Grid(each.rows) for rules in DUNGEON_GAMES.values() for each in shipped_adventures(rules)
    ]
    largest = max(grids, key=lambda grid: max(map(len, grid.areas.values())))
    assert 300 < minutes_for(tile_parts(reusable_set(largest, LIGHT).counts, LIGHT), tmp_path) < 600
