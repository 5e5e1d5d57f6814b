from collections import Counter
from functools import cache, reduce
from operator import or_

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cad.dungeon.planner import reusable_set, whole_map
from cad.dungeon.terrain import Terrain
from cad.dungeon.tiles import DOORS, LOOSE, Laid, Tile
from cad.printer import Printer
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.map.grid import Grid, beside
from rules.games import DUNGEON_GAMES

SHIPPED = [each for rules in DUNGEON_GAMES.values() for each in shipped_adventures(rules)]
CASTLE = (
    "#########   ###########           #############",
    "#5......#####6........#  #######  #11.........#",
    "#.......+...+.........#  #7....#  #...........#",
    "#.......#####.........####.....#  #..#.....#..#",
    "#.......#   #.........+..+.....#  #...........#",
    "####+####   #.........####.....#  #...........#",
    "   #.#      ###########  ###+###  ######L######",
    "####+####                  #.#         #.#     ",
    "#2......# #############  ###+#####  ####+####  ",
    "#.......###4..........#  #8..~~..#  #10.....#  ",
    "#.......+.+...........####...~~..####.......#  ",
    "#.......###...........+..+.......+..+.......#  ",
    "####+#### ######+#########...~~..####.......#  ",
    "   #.#         #.#       #...~~..#  #.......#  ",
    "####+####  #####+###     ##S######  #########  ",
    "#1......#  #3......#     #9....#               ",
    "#.......####.......#     #.....#               ",
    "#..<....+..+.......#     #.....#               ",
    "#.......####.......#     #######               ",
    "#########  #########                           ",
)
SURFACES = {"~": {"water"}, ":": {"chasm"}, "<": {"stairs", "floor"}}
STONE, LIGHT, SMALL_BED = Terrain(), Terrain(light=True), Terrain(Printer(120, 120))
planned = cache(lambda rows, terrain: reusable_set(Grid(rows), terrain))


def check(grid, layout, ground, doors):
    """Each square is laid once, with the right tile, and walled once wherever it is closed."""
    hidden = {door for door in doors if grid.doors[door] == "secret"}
    pillars = {each.square for each in layout.laid if each.tile.kind == "pillar"}
    floors = [each for each in layout.laid if each.tile.kind not in (*LOOSE, *DOORS)]
    wanted = {*ground, *doors, *pillars} - hidden
    assert Counter(square for each in floors for square in each.squares) == Counter(wanted)
    for each in floors:
        for square in set(each.squares) - set(doors):
            assert each.tile.kind in SURFACES.get(grid.sign(square), {"floor", "passage"})
    passable = grid.ground | pillars | {d for d, door in grid.doors.items() if door != "secret"}
    closed = {(s, side) for s in wanted for side, to in enumerate(beside(s)) if to not in passable}
    walled = Counter(edge for each in layout.laid for edge in each.walled)
    assert max(walled.values(), default=1) == 1
    assert set(walled) == closed
    assert {square for each in layout.secret for square in each.squares} == hidden
    stairs = [each.square for each in layout.laid if each.tile.kind.endswith("stairs")]
    assert sorted(stairs) == sorted(set(grid.stairs) & set(ground))
    assert pillars.isdisjoint({*grid.ground, *grid.doors})


def check_map(rows, terrain):
    grid = Grid(rows)
    tiles = planned(tuple(rows), terrain)
    assert tiles.layouts.keys() == grid.areas.keys()
    for area, layout in tiles.layouts.items():
        check(grid, layout, grid.areas[area], grid.doors_of(area))
        assert layout.counts <= tiles.counts
    for tile, count in tiles.counts.items():
        assert any(layout.counts[tile] == count for layout in tiles.layouts.values())
    check(grid, whole_map(grid, terrain), grid.ground, grid.doors)


@pytest.mark.parametrize("adventure", SHIPPED, ids=lambda each: each.name)
@pytest.mark.parametrize("terrain", [STONE, LIGHT], ids=["stone", "light"])
def test_the_set_lays_every_room_of_a_shipped_adventure(adventure, terrain):
    check_map(adventure.rows, terrain)


@given(
    st.lists(st.text("........###~:<+'S", min_size=1, max_size=7), min_size=1, max_size=7),
    st.sampled_from([STONE, LIGHT]),
)
def test_any_map_at_all_can_be_laid(rows, terrain):
    check_map(rows, terrain)


def test_a_room_takes_about_half_as_many_stone_tiles_as_light_ones():
    def pieces(adventure, terrain):
        layouts = planned(adventure.rows, terrain).layouts
        return sum(len(layout.laid) for room, layout in layouts.items() if room > 0)

    for adventure in SHIPPED:
        assert pieces(adventure, STONE) <= 0.6 * pieces(adventure, LIGHT), adventure.name
    assert len(planned(CASTLE, LIGHT).layouts[11].laid) == 34
    assert len(planned(CASTLE, STONE).layouts[11].laid) <= 17


def test_the_sets_of_different_adventures_share_most_of_their_floors():
    sets = [planned(each.rows, STONE).counts for each in SHIPPED]

    def floor(counts):
        return sum(
            n * tile.width * tile.depth for tile, n in counts.items() if tile.kind == "floor"
        )

    assert floor(reduce(or_, sets)) < 1.6 * max(map(floor, sets))


def test_no_tile_is_longer_than_the_bed():
    """A tile is 25.4 mm a square, and its tails or walls add 10.4 to 15.2 mm."""
    check_map(SHIPPED[0].rows, SMALL_BED)
    counts = planned(SHIPPED[0].rows, SMALL_BED).counts
    assert max(max(tile[1:]) for tile in counts) == 4
    assert max(tile.width for tile in counts if tile.kind == "passage") == 2
    hall = Grid(["." * 16] * 6)
    assert whole_map(hall, STONE).counts[Tile("floor", 8, 6)] == 2


def test_stone_tiles_stand_in_for_what_would_take_many_pieces():
    rows = [
        "##1..##",
        "#.....#",
        "#..<..#",
        "##+####",
        "##.####",
        "##.####",
        "##'####",
        "#2..###",
        "#++####",
        "#3..###",
    ]
    layouts = reusable_set(Grid(rows), STONE).layouts
    assert {each.square for each in layouts[1].laid if each.tile.kind == "pillar"} == {
        (1, 0),
        (5, 0),
    }
    assert Laid(Tile("spiral stairs"), (3, 2)) in layouts[1].laid
    assert layouts[-1].counts == {Tile("passage", 2): 1, Tile("doorway"): 2, Tile("door"): 1}
    assert {"Double doorway", "Double door"} < {tile.name for tile in layouts[3].counts}


def test_a_plain_room_takes_the_tiles_that_one_would_count_by_hand():
    layout = whole_map(Grid(["######", "#1...#", *["#....#"] * 3, "######"]), LIGHT)
    assert layout.counts == {Tile("floor", 4, 4): 1, Tile("corner"): 4, Tile("wall", 2): 4}


def test_like_rooms_share_one_set():
    grid = Grid(["###########", "#1...#2...#", "#....+....#", *["#....#....#"] * 2, "###########"])
    counts = reusable_set(grid, LIGHT).counts
    assert [counts[Tile("floor", 4, 4)], counts[Tile("doorway")], counts[Tile("door")]] == [1, 1, 1]


@pytest.mark.parametrize(("terrain", "leaf"), [(STONE, "secret door"), (LIGHT, "door")])
def test_a_secret_door_is_a_short_wall_until_it_is_found(terrain, leaf):
    grid = Grid(["#######", "#1....#", "###S###", "#2....#", "#######"])
    layout = reusable_set(grid, terrain).layouts[1]
    assert Laid(Tile("wall"), (3, 1), 2) in layout.laid
    assert [each.tile.kind for each in layout.secret] == ["doorway", leaf]


def test_walls_give_their_lines_for_a_plan():
    assert Laid(Tile("wall", 3), (5, 2), 2).edges == [((6, 3), (3, 3))]
    assert Laid(Tile("corner"), (0, 0), 3).edges == [((0, 1), (0, 0)), ((0, 0), (1, 0))]
    assert Laid(Tile("corner", 3, 2), (4, 0)).edges == [((2, 0), (5, 0)), ((5, 0), (5, 2))]
