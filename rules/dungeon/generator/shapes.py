"""The floors that rooms can have, and where doors can go in them."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from rules.dungeon.generator.themes import FOLDER
from rules.dungeon.map.grid import CHASM, FLOOR, SIDEWAYS, WALL, Square, around


@dataclass(frozen=True)
class Shape:
    """Its squares count from its middle. A door may adjoin `door_sites`, listed by side."""

    signs: dict[Square, str]
    walled: frozenset[Square]  # the floor and all that touches it
    door_sites: dict[Square, list[Square]]
    reach: Square  # from the middle to the farthest column and row

    @cached_property
    def floor_area(self) -> int:
        """How many of its squares can be stood on."""
        return sum(sign != CHASM for sign in self.signs.values())


@cache
def _drawings() -> dict[str, list[str]]:
    return tomllib.loads((FOLDER / "shapes.toml").read_text(encoding="utf-8"))


@cache
def shapes(family: str) -> list[Shape]:
    """Every drawing of a family, turned and mirrored in every way."""
    found: dict[tuple[str, ...], None] = {}
    for block in _drawings()[family]:
        for rows in zip(*map(str.split, block.splitlines()), strict=True):
            rows = tuple(row for row in rows if row.strip(WALL))
            for _ in range(4):
                rows = tuple(map("".join, zip(*reversed(rows), strict=True)))
                found |= {rows: None, rows[::-1]: None}
    return list(map(_shape, found))


def _shape(rows: Sequence[str]) -> Shape:
    left, top = len(rows[0]) // 2, len(rows) // 2
    signs = {
        (x - left, y - top): sign
        for y, row in enumerate(rows)
        for x, sign in enumerate(row)
        if sign != WALL
    }
    walled = frozenset(each for square in signs for each in around(square))
    return Shape(signs, walled, {side: _door_sites(signs, side) for side in SIDEWAYS}, (left, top))


def _door_sites(signs: dict[Square, str], side: Square) -> list[Square]:
    """The dry squares of one edge, but for the corners of a long one."""

    def outward(square: Square) -> int:
        return square[0] * side[0] + square[1] * side[1]

    farthest = max(map(outward, signs))
    edge = [square for square in signs if outward(square) == farthest]
    return [square for square in (edge[1:-1] if edge[3:] else edge) if signs[square] == FLOOR]
