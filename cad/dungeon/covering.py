"""Covering one room's ground or walls, from a stock of tiles first and with new ones after."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from cad.dungeon.tiles import Edge, Laid, Tile, step
from rules.dungeon.map.grid import Square

MOST_CORNERS = 4  # short walls can turn a corner too, and are of more use in other rooms


@dataclass(frozen=True)
class Ground:
    """Squares of one kind, as the bits of a number, so that a tile is tried everywhere at once."""

    bits: int
    origin: Square
    stride: int

    @classmethod
    def of(cls, squares: Collection[Square]) -> "Ground":
        columns, rows = zip(*squares, strict=True)
        left, top = min(columns), min(rows)
        stride = max(columns) - left + 2  # the spare column keeps a tile from wrapping round
        return cls(sum(1 << (y - top) * stride + x - left for x, y in squares), (left, top), stride)

    def covers(self, stock: Counter[Tile], menu: Sequence[Tile]) -> Iterator[list[Laid]]:
        """A few ways to do it. `menu` is what may be printed, largest first, down to one square."""
        for backward in (False, True):
            for turns in ((0, 1), (1, 0)):
                yield list(self._cover(stock, menu, backward, turns))

    def _cover(
        self, stock: Counter[Tile], menu: Sequence[Tile], backward: bool, turns: Sequence[int]
    ) -> Iterator[Laid]:
        free = self.bits
        for tile, most in _offers(stock, menu, free.bit_count()):
            for turn in turns if tile.width != tile.depth else (0,):
                across, down = Laid(tile, self.origin, turn).size
                shifts = [y * self.stride + x for y in range(down) for x in range(across)]
                while most and (places := _places(free, shifts)):
                    place = (places if backward else places & -places).bit_length() - 1
                    free ^= sum(1 << shift for shift in shifts) << place
                    most -= 1
                    y, x = divmod(place, self.stride)
                    yield Laid(tile, (self.origin[0] + x, self.origin[1] + y), turn)


def _places(free: int, shifts: Sequence[int]) -> int:
    places = free
    for shift in shifts:
        places &= free >> shift
    return places


@dataclass(frozen=True)
class Walls:
    corners: tuple[Laid, ...]
    runs: tuple[tuple[Edge, int], ...]  # the first edge of each straight stretch, and its length

    @classmethod
    def of(
        cls, edges: set[Edge], open_squares: Collection[Square], most_corners: int = MOST_CORNERS
    ) -> "Walls":
        """A corner juts into the square behind it, so that must not be one of the open ones."""
        left, corners = set(edges), list[Laid]()
        for square, side in sorted(edges):
            corner = Laid(Tile("corner"), square, side)
            clear = step(step(square, side), side + 1) not in open_squares
            if clear and left.issuperset(corner.walled) and len(corners) < most_corners:
                corners.append(corner)
                left.difference_update(corner.walled)
        runs = []
        for square, side in sorted(left):
            if (step(square, side - 1), side) not in left:
                length = 1
                while (step(square, side + 1, length), side) in left:
                    length += 1
                runs.append(((square, side), length))
        return cls(tuple(corners), tuple(runs))

    def covers(self, stock: Counter[Tile], menu: Sequence[Tile]) -> Iterator[list[Laid]]:
        laid, runs = list(self.corners), list(self.runs)
        for tile, most in _offers(stock, menu, sum(length for _, length in runs)):
            for number, ((square, side), length) in enumerate(runs):
                while most and length >= tile.width:
                    laid.append(Laid(tile, square, side))
                    square, length = step(square, side + 1, tile.width), length - tile.width
                    most -= 1
                runs[number] = (square, side), length
        yield laid


def _offers(stock: Counter[Tile], menu: Sequence[Tile], plenty: int) -> list[tuple[Tile, int]]:
    return [(tile, stock[tile]) for tile in menu] + [(tile, plenty) for tile in menu]
