"""Areas, sight and paths, on drawn maps and on random ones."""

from itertools import pairwise

import pytest

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.dungeon.map.grid import Grid, distance
from rules.dungeon.map.paths import Ways
from rules.dungeon.map.sight import Sight
from tests.rules.dungeon.builders import rows_of

HOUSE = Grid(
    rows_of("""
        ############
        #1..#####12#
        #.<.+...L..#
        #...##S##..#
        ######.#####
        ############
    """)
)


def rubble(seed, side=14):
    dice = Dice(seed)
    return Grid(["".join(dice.pick("#...") for _ in range(side)) for _ in range(side)])


def test_doors_divide_a_map_into_rooms_and_corridors():
    assert {area: len(squares) for area, squares in HOUSE.areas.items()} == {
        1: 9,
        12: 6,
        -1: 3,
        -2: 1,
    }
    assert HOUSE.doors == {(4, 2): "shut", (8, 2): "locked", (6, 3): "secret"}
    assert sorted(HOUSE.areas_at((8, 2))) == [-1, 12]
    assert HOUSE.doors_of(-1) == [(4, 2), (6, 3), (8, 2)]


@pytest.mark.parametrize("rows", [["." * 301], ["."] * 301])
def test_a_map_past_300_squares_is_refused(rows):
    with pytest.raises(RingsideError, match="the limit is 300 × 300"):
        Grid(rows)


def test_nobody_cuts_the_corner_of_a_wall_or_a_door():
    assert (4, 2) not in HOUSE.steps((3, 1))
    assert sorted(HOUSE.steps((4, 2))) == [(3, 2), (5, 2)]
    assert len(HOUSE.steps((2, 2))) == 8


def test_a_shut_door_blocks_the_view_until_it_opens():
    sight, shut = Sight(HOUSE), set(HOUSE.doors)
    assert sight.field((2, 2), shut) == {(x, y) for x in range(5) for y in range(5)}
    through = sight.field((2, 2), shut - {(4, 2)})
    assert {(7, 2), (8, 2)} <= through
    assert (9, 2) not in through
    assert (5, 2) not in sight.field((2, 2), shut)


def test_a_pillar_casts_a_shadow():
    field = Sight(Grid(["." * 7, "..#....", "." * 7])).field((0, 1), set())
    assert {x for x in range(7) if (x, 1) in field} == {0, 1, 2}
    assert (3, 0) in field


@pytest.mark.parametrize("seed", range(5))
def test_whoever_you_see_sees_you(seed):
    grid = rubble(seed)
    fields = {square: Sight(grid).field(square, set()) & grid.ground for square in grid.ground}
    assert all(square in fields[other] for square, field in fields.items() for other in field)
    assert sum(map(len, fields.values())) < len(fields) ** 2 / 2


@pytest.mark.parametrize("seed", range(5))
def test_paths_are_as_short_as_a_plain_flood_finds(seed):
    grid = rubble(seed)
    start = min(grid.ground, key=lambda square: (distance(square, (7, 7)), square))
    steps, queue = {start: 0}, [start]
    for square in queue:
        for step in grid.steps(square):
            if step not in steps:
                steps[step] = steps[square] + 1
                queue.append(step)
    ways = Ways(grid, start)
    assert {square: len(ways.to(square)) for square in ways} == steps
    assert set(Ways(grid, start, longest=3)) == {s for s, count in steps.items() if count <= 3}
    path = (start, *ways.to(queue[-1]))
    assert all(step in grid.steps(square) for square, step in pairwise(path))


def test_a_toll_is_gone_round_unless_there_is_no_other_way():
    assert (2, 0) not in Ways(Grid(["." * 5] * 2), (0, 0), tolls={(2, 0): 9}).to((4, 0))
    assert (2, 0) in Ways(Grid(["." * 5]), (0, 0), tolls={(2, 0): 9}).to((4, 0))


def test_a_slanting_barrier_has_no_gaps():
    assert Ways(Grid(["..."] * 3), (0, 0), barred={(2, 0), (1, 1), (0, 2)}).to((2, 2)) is None


@pytest.mark.parametrize("seed", range(5))
def test_a_search_that_is_shared_gives_each_asker_the_way_that_a_new_one_would(seed):
    dice = Dice(seed)
    grid = Grid(["".join(dice.pick("....#") for _ in range(14)) for _ in range(14)])
    squares = sorted(grid.ground)
    start, tolls = dice.pick(squares), {dice.pick(squares): dice.between(1, 9) for _ in range(20)}
    shared = Ways(grid, start, tolls=tolls)
    for goal in dice.shuffled([*squares, (-1, -1)]):
        assert shared.to(goal) == Ways(grid, start, tolls=tolls).to_first(goal.__eq__)
    assert list(shared) == list(Ways(grid, start, tolls=tolls))


@pytest.mark.parametrize("seed", range(5))
def test_a_square_is_reached_exactly_when_there_is_a_way_to_it(seed):
    dice = Dice(seed)
    grid = Grid(["".join(dice.pick(".....#") for _ in range(14)) for _ in range(14)])
    squares = dice.shuffled(sorted(grid.ground))
    ways = Ways(grid, squares[0], barred=set(squares[1:25]), within=set(squares[:-10]))
    reached = {square for square in squares if ways.reaches(square)}
    assert reached == set(ways)
    assert 1 < len(reached) < len(squares)
