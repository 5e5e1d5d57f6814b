"""The map: squares, and the rooms and corridors that walls and doors divide them into."""

import re
from collections.abc import Container, Iterable, Sequence
from typing import Literal

from rules.core.errors import RingsideError

Square = tuple[int, int]  # column and row, from 0 at the top left
Door = Literal["open", "shut", "locked", "secret"]

MAX_SIDE = 300

WALL, ROCK, FLOOR, WATER, CHASM, STAIRS = "#", " ", ".", "~", ":", "<"
DOORS: dict[str, Door] = {"'": "open", "+": "shut", "L": "locked", "S": "secret"}
GROUND = FLOOR + WATER + CHASM + STAIRS + "0123456789"

SIDEWAYS = ((0, -1), (1, 0), (0, 1), (-1, 0))
SLANTWISE = ((1, -1), (1, 1), (-1, 1), (-1, -1))


def distance(one: Square, other: Square) -> int:
    """In steps, of which a diagonal is one."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def in_circle(square: Square, centre: Square, radius: int) -> bool:
    """Whether a square is within a circle, rounded outward so that the edge has no spikes."""
    reach = (square[0] - centre[0]) ** 2 + (square[1] - centre[1]) ** 2
    return radius > 0 and reach <= radius * (radius + 1)


def beside(square: Square) -> list[Square]:
    """The four squares that share a side with it, in the order of SIDEWAYS."""
    x, y = square
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


def around(square: Square) -> list[Square]:
    return [(square[0] + x, square[1] + y) for x, y in SIDEWAYS + SLANTWISE]


def squares_within(centre: Square, radius: int) -> list[Square]:
    span = range(-radius, radius + 1)
    return [(centre[0] + x, centre[1] + y) for x in span for y in span]


def steps_from(start: Square, floor: Container[Square]) -> dict[Square, int]:
    """How many straight steps it is to each square that can be reached, the nearest first."""
    steps, edge = {start: 0}, [start]
    for square in edge:
        for each in beside(square):
            if each in floor and each not in steps:
                steps[each] = steps[square] + 1
                edge.append(each)
    return steps


def patches(floor: Iterable[Square]) -> list[list[Square]]:
    """The parts that straight steps do not join. Each begins with its lowest square."""
    left, found = set(floor), []
    for square in sorted(left):
        if square in left:
            found.append([*steps_from(square, left)])
            left.difference_update(found[-1])
    return found


class Grid:
    """A map read from text, faults and all; `checking` finds those.

    An area is a stretch of ground between walls and doors. One with a number written in it is that
    room; the others are corridors, and count down from -1.
    """

    def __init__(self, rows: Sequence[str]) -> None:
        self.rows = tuple(rows)
        self.width, self.height = max(map(len, rows), default=0), len(rows)
        if max(self.width, self.height) > MAX_SIDE:
            raise RingsideError(
                f"the map is {self.width} × {self.height} squares, "
                f"and the limit is {MAX_SIDE} × {MAX_SIDE}"
            )
        signs = {
            (x, y): sign
            for y, row in enumerate(rows)
            for x, sign in enumerate(row)
            if sign in GROUND or sign in DOORS
        }
        self.doors = {square: DOORS[sign] for square, sign in signs.items() if sign in DOORS}
        self.ground = frozenset(signs.keys() - self.doors.keys())
        self.chasms = frozenset(square for square, sign in signs.items() if sign == CHASM)
        self.stairs = [square for square, sign in signs.items() if sign == STAIRS]
        self.labels = {
            (found.start(), y): int(found[0])
            for y, row in enumerate(rows)
            for found in re.finditer("[0-9]{1,4}", row)
        }
        self.area_of: dict[Square, int] = {}
        self.areas: dict[int, list[Square]] = {}
        for square, number in self.labels.items():
            if square not in self.area_of and number not in self.areas:
                self._fill(square, number)
        corridor = 0
        for square in signs:
            if square in self.ground and square not in self.area_of:
                corridor -= 1
                self._fill(square, corridor)
        self._steps: dict[Square, list[Square]] = {}
        self._fringes: dict[int, frozenset[Square]] = {}

    def sign(self, square: Square) -> str:
        x, y = square
        return self.rows[y][x] if 0 <= y < self.height and 0 <= x < len(self.rows[y]) else ROCK

    def steps(self, square: Square) -> list[Square]:
        """The squares one step away. A diagonal cannot cut the corner of a wall or a door."""
        if square not in self._steps:
            (x, y), ground = square, self.ground
            steps = [each for each in beside(square) if each in ground or each in self.doors]
            for dx, dy in SLANTWISE if square in ground else ():
                corner = x + dx, y + dy
                if corner in ground and (x + dx, y) in ground and (x, y + dy) in ground:
                    steps.append(corner)
            self._steps[square] = steps
        return self._steps[square]

    def areas_at(self, square: Square) -> list[int]:
        """The area that a square lies in; for a door, those that it joins."""
        squares = beside(square) if square in self.doors else [square]
        return list(dict.fromkeys(self.area_of[each] for each in squares if each in self.area_of))

    def doors_of(self, area: int) -> list[Square]:
        return sorted({s for each in self.areas[area] for s in beside(each) if s in self.doors})

    def doors_between(self, room: int, other: int = 0) -> list[Square]:
        """A room's doors to another, or to a corridor that leads there. With no other, all."""
        near = {a for door in self.doors_of(other) for a in self.areas_at(door)} if other else set()
        beyond = {other, *(area for area in near if area < 0)}
        return [
            d for d in self.doors_of(room) if not other or beyond.intersection(self.areas_at(d))
        ]

    def walled_sides(self, squares: Sequence[Square]) -> list[bool]:
        """Whether a wall runs along each side of a block of squares, in the order of SIDEWAYS."""
        past = ([(x + dx, y + dy) for x, y in squares] for dx, dy in SIDEWAYS)
        return [
            all(s in squares or not (s in self.ground or s in self.doors) for s in side)
            for side in past
        ]

    def fringe(self, area: int) -> frozenset[Square]:
        """Every square that is beside one of an area's."""
        if area not in self._fringes:
            self._fringes[area] = frozenset(s for each in self.areas[area] for s in beside(each))
        return self._fringes[area]

    def _fill(self, start: Square, area: int) -> None:
        self.area_of[start] = area
        squares = [start]
        for square in squares:
            for each in beside(square):
                if each in self.ground and each not in self.area_of:
                    self.area_of[each] = area
                    squares.append(each)
        self.areas[area] = sorted(squares)
