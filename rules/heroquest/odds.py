"""Exact chances, counted over every way that the dice can fall."""

from functools import lru_cache
from math import prod

from rules.heroquest.results import SIDES, Degree, Level, Throw, clash, natural

_FACES = range(1, SIDES + 1)


@lru_cache(maxsize=256)
def counts(target: int, *against: int, hero_point: bool = False) -> tuple[int, ...]:
    """How many rolls give each level, complete victory first.

    Against one resistance they add up to 400. Against several, the best of them counts.
    """
    tables = [_levels(target, resistance, hero_point) for resistance in against]
    at_least = [
        sum(
            prod(sum(each >= level for each in table[roll]) for table in tables)
            for roll in range(SIDES)
        )
        for level in Level
    ]
    return tuple(ways - better for ways, better in zip(at_least, [0, *at_least], strict=False))


def chances(ways: tuple[int, ...]) -> tuple[float, float, float]:
    """The chances of a victory, a tie and a defeat, from the result of `counts`."""
    total = sum(ways)
    return sum(ways[:4]) / total, ways[4] / total, sum(ways[5:]) / total


@lru_cache(maxsize=4096)
def chance_to_win(target: int, resistance: int) -> float:
    rows = _levels(target, resistance, False)
    return sum(level > 0 for row in rows for level in row) / SIDES**2


@lru_cache(maxsize=1024)
def _levels(target: int, resistance: int, point: bool) -> tuple[tuple[Level, ...], ...]:
    """The level for each pair of rolls, as 20 rows of 20.

    It depends only on the two degrees and on which roll is lower, so each case is worked out once.
    """
    ours = [Throw(target, roll, point) for roll in _FACES]
    theirs = [Throw(resistance, roll) for roll in _FACES]
    degrees = [natural(each).degree for each in theirs]
    known: dict[tuple[Degree, Degree, bool, bool], Level] = {}
    rows = []
    for first in ours:
        own, row = natural(first).degree, []
        for second, degree in zip(theirs, degrees, strict=True):
            case = own, degree, first.roll < second.roll, first.roll == second.roll
            if case not in known:
                known[case] = clash(first, second).level
            row.append(known[case])
        rows.append(tuple(row))
    return tuple(rows)
