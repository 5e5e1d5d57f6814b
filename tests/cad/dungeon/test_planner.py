from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cad.dungeon.planner import reusable_set, whole_map
from cad.dungeon.tiles import Laid, Tile
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.map.grid import Grid, beside
from rules.games import DUNGEON_GAMES

SHIPPED = [each for rules in DUNGEON_GAMES.values() for each in shipped_adventures(rules)]
SURFACES = {"~": "water", ":": "chasm", "<": "stairs"}


def check(grid, layout, ground, doors):
    """Each square is laid once, with the right tile, and walled once wherever it is closed."""
    hidden = {door for door in doors if grid.doors[door] == "secret"}
    pillars = {each.square for each in layout.laid if each.tile.kind == "pillar"}
    floors = [each for each in layout.laid if each.tile.kind not in ("pillar", "door")]
    wanted = {*ground, *doors, *pillars} - hidden
    assert Counter(square for each in floors for square in each.squares) == Counter(wanted)
    for each in floors:
        for square in set(each.squares) - set(doors):
            assert each.tile.kind == SURFACES.get(grid.sign(square), "floor")
    passable = grid.ground | pillars | {d for d, door in grid.doors.items() if door != "secret"}
    closed = {(s, side) for s in wanted for side, to in enumerate(beside(s)) if to not in passable}
    walled = Counter(edge for each in layout.laid for edge in each.walled)
    assert max(walled.values(), default=1) == 1
    assert set(walled) == closed
    assert {each.square for each in layout.secret} == hidden


def check_map(rows):
    grid = Grid(rows)
    tiles = reusable_set(grid)
    assert tiles.layouts.keys() == grid.areas.keys()
    for area, layout in tiles.layouts.items():
        check(grid, layout, grid.areas[area], grid.doors_of(area))
        assert layout.counts <= tiles.counts
    for tile, count in tiles.counts.items():
        assert any(layout.counts[tile] == count for layout in tiles.layouts.values())
    check(grid, whole_map(grid), grid.ground, grid.doors)


@pytest.mark.parametrize("adventure", SHIPPED, ids=lambda each: each.name)
def test_the_set_lays_every_room_of_a_shipped_adventure(adventure):
    check_map(adventure.rows)


@given(st.lists(st.text("........###~:<+'S", min_size=1, max_size=7), min_size=1, max_size=7))
def test_any_map_at_all_can_be_laid(rows):
    check_map(rows)


def test_a_plain_room_takes_the_tiles_that_one_would_count_by_hand():
    layout = whole_map(Grid(["######", "#1...#", *["#....#"] * 3, "######"]))
    assert layout.counts == {Tile("floor", 4, 4): 1, Tile("corner"): 4, Tile("wall", 2): 4}


def test_like_rooms_share_one_set():
    grid = Grid(["###########", "#1...#2...#", "#....+....#", *["#....#....#"] * 2, "###########"])
    counts = reusable_set(grid).counts
    assert [counts[Tile("floor", 4, 4)], counts[Tile("doorway")], counts[Tile("door")]] == [1, 1, 1]


def test_a_secret_door_is_a_short_wall_until_it_is_found():
    layout = reusable_set(Grid(["#######", "#1....#", "###S###", "#2....#", "#######"])).layouts[1]
    assert Laid(Tile("wall"), (3, 1), 2) in layout.laid
    assert [each.tile.kind for each in layout.secret] == ["doorway", "door"]


def test_walls_give_their_lines_for_a_plan():
    assert Laid(Tile("wall", 3), (5, 2), 2).edges == [((6, 3), (3, 3))]
    assert Laid(Tile("corner"), (0, 0), 3).edges == [((0, 1), (0, 0)), ((0, 0), (1, 0))]
