"""Faults of the map alone: its signs, walls, doors, stairs and numbers."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rules.core.errors import quoted
from rules.dungeon.checking.fault import Fault
from rules.dungeon.map.grid import DOORS, GROUND, ROCK, WALL, Grid, around, beside

_STRANGE = re.compile(f"([^{re.escape(GROUND + WALL + ROCK + ''.join(DOORS))}])\\1*")
_LEGEND = "a map is drawn with # . ~ : < ' + L S and numbers"
_MEND = "Any change to the floor mends it."
_ADVICE = {
    "\t": "a tab has no one width, so it cannot be part of a map; use spaces",
    "…": "three dots have been turned into one sign (…); type them again",
    "’": "an open doorway is a straight quote ('), not a curly one",
    "‘": "an open doorway is a straight quote ('), not a curly one",
    ">": "the stairs are drawn as <",
}


@lru_cache(maxsize=1)  # most edits leave the map alone
def map_faults(grid: Grid) -> tuple[Fault, ...]:
    checks = _signs, _gaps, _doors, _stairs, _numbers
    return tuple(fault for check in checks for fault in check(grid))


def _signs(grid: Grid) -> Iterator[Fault]:
    for y, row in enumerate(grid.rows):
        for run in _STRANGE.finditer(row):
            cause = _ADVICE.get(run[1], f"unknown sign {quoted(run[1])}; {_LEGEND}")
            yield Fault(cause, square=(run.start(), y), plain=f"This square is unreadable. {_MEND}")


def _gaps(grid: Grid) -> Iterator[Fault]:
    """One fault for each stretch of missing wall."""
    rows = [ROCK + row.ljust(grid.width + 1) for row in ("", *grid.rows, "")]  # rock all round
    bare = {
        (x, y)
        for x, y in grid.ground
        if ROCK in (rows[y][x + 1], rows[y + 1][x], rows[y + 1][x + 2], rows[y + 2][x + 1])
    }
    for first in sorted(bare, key=lambda square: square[::-1]):
        if first not in bare:
            continue
        cause = "a gap in the outer wall: floor (.) needs wall (#) all round it"
        yield Fault(cause, square=first, plain=f"The wall has a gap. {_MEND}")
        stretch = [first]
        for square in stretch:
            stretch += (joined := bare.intersection(around(square)))
            bare -= joined


def _doors(grid: Grid) -> Iterator[Fault]:
    for door in grid.doors:
        north, east, south, west = beside(door)
        through = [
            ends
            for ends in ((north, south), (east, west))
            if all(end in grid.ground or end in grid.doors for end in ends)
        ]
        if not through:
            cause = "this door joins nothing: it needs floor on both sides"
            plain = "This door leads nowhere. Draw a corridor from it, or erase it."
            yield Fault(cause, square=door, plain=plain)
        elif all(grid.area_of.get(one, 0) == grid.area_of.get(other) for one, other in through):
            cause = "this door can be walked round: is there a gap in a wall?"
            yield Fault(cause, (), door, True, "Heroes can simply walk round this door.")


def _stairs(grid: Grid) -> Iterator[Fault]:
    if not grid.stairs:
        cause = "the map has no stairs: put a < where the party starts"
        yield Fault(cause, ("map",), plain="Put the stairs where the heroes start.")
    for square in grid.stairs[1:]:
        cause = "a second flight of stairs (<): the party starts in one place"
        yield Fault(cause, square=square, plain="These stairs are one flight too many.")


def _numbers(grid: Grid) -> Iterator[Fault]:
    written = set()
    for square, number in grid.labels.items():
        area = grid.area_of[square]
        if number == 0:
            yield Fault("rooms are numbered from 1", square=square)
        elif number in written:
            yield Fault(f"the number {number} is on the map twice", square=square)
        elif area != number and area > 0:
            cause = f"rooms {area} and {number} run together: part them with a wall and a door"
            yield Fault(cause, square=square)
        written.add(number)
