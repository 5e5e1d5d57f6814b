"""Splits a map into pages."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from math import ceil
from string import ascii_uppercase

from rules.dungeon.map.grid import Grid, Square, beside

Page = tuple[int, int]  # column and row


@dataclass(frozen=True)
class Tiling:
    squares: Collection[Square]
    origin: Square  # the top left square of page A1
    size: tuple[int, int]  # of a page, in squares

    @property
    def pages(self) -> list[Page]:
        """The pages that have something on them, in reading order."""
        (left, top), (across, down) = self.origin, self.size
        used = {((x - left) // across, (y - top) // down) for x, y in self.squares}
        return sorted(used, key=lambda page: page[::-1])

    def corner(self, page: Page) -> Square:
        return self.origin[0] + page[0] * self.size[0], self.origin[1] + page[1] * self.size[1]

    def near(self, page: Page, reach: int = 1) -> Iterator[Square]:
        """A page's squares, and those so far beyond its edges."""
        (left, top), (across, down) = self.corner(page), self.size
        for y in range(top - reach, top + down + reach):
            yield from ((x, y) for x in range(left - reach, left + across + reach))


def page_name(page: Page) -> str:
    """As in a spreadsheet: C2 is the third across and the second down."""
    return f"{letters(page[0])}{page[1] + 1}"


def letters(number: int) -> str:
    """A to Z, from 0; then AA."""
    first, second = divmod(number, len(ascii_uppercase))
    return (letters(first - 1) if first else "") + ascii_uppercase[second]


def bounds(squares: Collection[Square]) -> tuple[int, int, int, int]:
    """Left, top, width and height."""
    across, down = zip(*squares, strict=True)
    left, top = min(across), min(down)
    return left, top, max(across) - left + 1, max(down) - top + 1


def fewest_pages(squares: Collection[Square], size: tuple[int, int]) -> Tiling:
    """The tiling with the fewest pages, trying both ways up and every offset.

    Of those, it is one of even shares if there is one, so that no page holds a mere sliver.
    """
    left, top, width, height = bounds(squares)
    ways = size, size[::-1]
    even = [
        Tiling(
            squares, (left, top), (ceil(width / ceil(width / x)), ceil(height / ceil(height / y)))
        )
        for x, y in ways
    ]
    best = min(even, key=lambda tiling: len(tiling.pages))
    if len(best.pages) <= 2 or len(squares) == width * height:
        return best
    shifted = (
        Tiling(squares, (left - x, top - y), (across, down))
        for across, down in ways
        for y in range(down)
        for x in range(across)
    )
    return min([best, *shifted], key=lambda tiling: len(tiling.pages))


def sections(grid: Grid) -> list[frozenset[Square]]:
    """The parts of the map between secret doors. The first holds the stairs."""
    unsorted = {*grid.ground, *(door for door, kind in grid.doors.items() if kind != "secret")}
    found = []
    for start in (*grid.stairs, *sorted(unsorted)):
        if start in unsorted:
            unsorted.remove(start)
            reached = [start]
            for square in reached:
                fresh = [each for each in beside(square) if each in unsorted]
                unsorted.difference_update(fresh)
                reached += fresh
            found.append(frozenset(reached))
    return found
