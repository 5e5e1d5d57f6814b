"""Cutting one room's ground or walls into a few large stone tiles, at random.

Each cut leans toward the tiles that are in stock already, so that rooms come to share them.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from random import Random

from cad.dungeon.tiles import Edge, Laid, Tile, TileKind, step
from rules.dungeon.map.grid import Square, beside

DEEPEST = 6  # squares: the shorter side of a tile of ground
LONGEST_ARM = 4  # of a corner
_FROM_STOCK = 0.8  # how often a tile in stock is taken when one fits


@dataclass(frozen=True)
class GroundCutter:
    kind: TileKind
    origin: Square
    rows: tuple[int, ...]  # each row's squares, as the bits of a number
    longest: int

    @classmethod
    def of(cls, kind: TileKind, squares: Collection[Square], longest: int) -> "GroundCutter":
        columns, lines = zip(*squares, strict=True)
        left, top = min(columns), min(lines)
        rows = [0] * (max(lines) - top + 1)
        for x, y in squares:
            rows[y - top] |= 1 << x - left
        return cls(kind, (left, top), tuple(rows), longest)

    def patches(self) -> Iterator["GroundCutter"]:
        """Its stretches of ground that do not touch."""
        left, top = self.origin
        free = {
            (left + x, top + y)
            for y, row in enumerate(self.rows)
            for x in range(row.bit_length())
            if row >> x & 1
        }
        for start in sorted(free):
            if start in free:
                free.remove(start)
                patch = [start]
                for square in patch:
                    patch += (found := free.intersection(beside(square)))
                    free -= found
                yield GroundCutter.of(self.kind, patch, self.longest)

    def cut(self, stock: Counter[Tile], luck: Random) -> list[Laid]:
        """Lays a tile in the first free square, again and again."""
        rows, laid = [*self.rows, 0], []
        spare = [
            tile
            for tile in stock.elements()
            if tile.kind == self.kind and tile.width <= self.longest
        ]
        for y in range(len(self.rows)):
            while rows[y]:
                x = (rows[y] & -rows[y]).bit_length() - 1
                widths = _widths(rows, x, y, 3 * self.longest)
                across, down = self._stocked(widths, spare, luck) or self._new(widths, luck)
                tile = Tile(self.kind, max(across, down), min(across, down))
                if tile in spare:
                    spare.remove(tile)
                for row in range(y, y + down):
                    rows[row] ^= (1 << across) - 1 << x
                square = self.origin[0] + x, self.origin[1] + y
                laid.append(Laid(tile, square, int(down > across)))
        return laid

    def _stocked(self, widths: list[int], spare: list[Tile], luck: Random) -> Square | None:
        if luck.random() > _FROM_STOCK:
            return None
        sizes, weights = [], []
        for _, width, depth in spare:
            for across, down in ((width, depth), (depth, width)):
                if down <= len(widths) and across <= widths[down - 1]:
                    snug = (across == widths[0]) + (down == len(widths) or widths[down] < across)
                    sizes.append((across, down))
                    weights.append((across * down) ** 2 * 6**snug)
        return luck.choices(sizes, weights)[0] if sizes else None

    def _new(self, widths: list[int], luck: Random) -> Square:
        """A piece of one of the largest oblongs that are free."""
        ends = [n + 1 for n, width in enumerate(widths) if widths[n + 1 : n + 2] != [width]]
        down = luck.choice(ends)
        limits = [self.longest, min(self.longest, DEEPEST)]
        # In a great hall they all lie one way, or they would leave ragged ends.
        if min(down, widths[0]) < 2 * self.longest and luck.random() < 0.5:
            limits.reverse()
        return _part(widths[down - 1], limits[0], luck), _part(down, limits[1], luck)


def _widths(rows: list[int], x: int, y: int, most: int) -> list[int]:
    """For each depth, how wide a tile with its top left corner on this square can be."""
    widths, free = list[int](), (1 << most) - 1
    while len(widths) < most and (free := free & rows[y + len(widths)] >> x) & 1:
        widths.append((free ^ free + 1).bit_length() - 1)
    return widths


def _part(length: int, most: int, luck: Random) -> int:
    """The first of as few parts as this length can be cut into, or now and then of one more."""
    parts = -(-length // most) + (length > 3 and luck.random() < 0.15)
    if parts == 1:
        return length
    if length > 2 * most:
        return most
    least = max(2, length - (parts - 1) * most)
    return luck.randint(least, max(least, min(most, length - 2)))


@dataclass(frozen=True)
class WallCutter:
    runs: tuple[tuple[Edge, int], ...]  # the first edge of each straight stretch, and its length
    turns: tuple[tuple[int, int], ...]  # the numbers of two runs that a corner could join
    longest: int

    @classmethod
    def of(cls, edges: set[Edge], open_squares: Collection[Square], longest: int) -> "WallCutter":
        """A corner's pier stands in the square behind it, so that must not be an open one."""
        runs = straight_runs(edges)
        numbers = {first: number for number, (first, _) in enumerate(runs)}
        turns = []
        for number, ((square, side), length) in enumerate(runs):
            last = step(square, side + 1, length - 1)
            onward = numbers.get((last, (side + 1) % 4))
            if onward is not None and step(step(last, side), side + 1) not in open_squares:
                turns.append((number, onward))
        return cls(runs, tuple(turns), longest)

    def cut(self, stock: Counter[Tile], luck: Random) -> list[Laid]:
        """Corners take the ends of the runs, and straight walls what is left between."""
        spare, laid = list(stock.elements()), list[Laid]()
        starts, ends = [0] * len(self.runs), [length for _, length in self.runs]
        waiting = Counter(run for turn in self.turns for run in turn)
        for turn in luck.sample(self.turns, len(self.turns)):
            waiting.subtract(turn)
            # Each run keeps a square for the corner at its other end, if it has one to spare.
            free = [ends[run] - starts[run] for run in turn]
            if 0 in free:
                continue
            left, right = (max(1, n - waiting[run]) for n, run in zip(free, turn, strict=True))
            tile = self._corner(left, right, spare, luck)
            (square, side), length = self.runs[turn[0]]
            laid.append(Laid(tile, step(square, side + 1, length - 1), side))
            ends[turn[0]] -= tile.width
            starts[turn[1]] += tile.depth
        for ((square, side), _), start, end in zip(self.runs, starts, ends, strict=True):
            while start < end:
                tile = self._straight(end - start, spare, luck)
                laid.append(Laid(tile, step(square, side + 1, start), side))
                start += tile.width
        return laid

    def _corner(self, left: int, right: int, spare: list[Tile], luck: Random) -> Tile:
        fitting = [t for t in spare if t.kind == "corner" and t.width <= left and t.depth <= right]
        if fitting and luck.random() < _FROM_STOCK:
            weights = [8 ** ((t.width == left) + (t.depth == right)) for t in fitting]
            spare.remove(tile := luck.choices(fitting, weights)[0])
            return tile
        arms = (
            most
            if most <= LONGEST_ARM and luck.random() < 0.8
            else luck.randint(1, min(most, LONGEST_ARM))
            for most in (left, right)
        )
        return Tile("corner", *arms)

    def _straight(self, length: int, spare: list[Tile], luck: Random) -> Tile:
        fitting = [
            tile
            for tile in spare
            if tile.kind == "wall" and tile.width <= min(length, self.longest)
        ]
        if fitting and luck.random() < _FROM_STOCK:
            spare.remove(tile := max(fitting))
            return tile
        return Tile("wall", length if length <= self.longest else _part(length, self.longest, luck))


def straight_runs(edges: Collection[Edge]) -> tuple[tuple[Edge, int], ...]:
    """The first edge of each straight stretch, and its length."""
    runs = []
    for square, side in sorted(edges):
        if (step(square, side - 1), side) not in edges:
            length = 1
            while (step(square, side + 1, length), side) in edges:
                length += 1
            runs.append(((square, side), length))
    return tuple(runs)
