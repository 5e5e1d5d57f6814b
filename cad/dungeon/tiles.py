"""The kinds of tile, and where one lies on a map."""

from collections import Counter
from typing import Literal, NamedTuple, get_args

from rules.dungeon.map.grid import SIDEWAYS, Square

INCH = 25.4

TileKind = Literal[
    "floor", "water", "chasm", "stairs", "wall", "corner", "doorway", "door", "pillar"
]
KINDS: tuple[TileKind, ...] = get_args(TileKind)
GROUNDS = ("floor", "water", "chasm")

Edge = tuple[Square, int]  # a square, and which of its SIDEWAYS
Line = tuple[Square, Square]  # between corners of squares, each named as the square below right

_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))


class Tile(NamedTuple):
    kind: TileKind
    width: int = 1  # in squares
    depth: int = 1

    @property
    def name(self) -> str:
        if self.kind in GROUNDS:
            return f"{self.kind.capitalize()} {self.width}×{self.depth}"
        return f"Wall {self.width}" if self.kind == "wall" else self.kind.capitalize()


def step(square: Square, side: int, steps: int = 1) -> Square:
    x, y = SIDEWAYS[side % 4]
    return square[0] + steps * x, square[1] + steps * y


class Laid(NamedTuple):
    """`turn` is in quarters, clockwise.

    Ground has `square` at its top left. A wall stands outside the north side of `square` and runs
    east; a corner takes its north and east sides; a doorway has walls to its north and south.
    """

    tile: Tile
    square: Square
    turn: int = 0

    @property
    def size(self) -> tuple[int, int]:
        """Across and down the map."""
        _, width, depth = self.tile
        return (depth, width) if self.turn % 2 else (width, depth)

    @property
    def squares(self) -> list[Square]:
        """The squares that it covers. A pillar or a door stands on another tile."""
        if self.tile.kind in ("wall", "corner"):
            return []
        (left, top), (across, down) = self.square, self.size
        return [(left + x, top + y) for y in range(down) for x in range(across)]

    @property
    def walled(self) -> list[Edge]:
        if self.tile.kind == "wall":
            along = range(self.tile.width)
            return [(step(self.square, self.turn + 1, each), self.turn) for each in along]
        sides = {"corner": (0, 1), "doorway": (0, 2)}.get(self.tile.kind, ())
        return [(self.square, (self.turn + side) % 4) for side in sides]

    @property
    def edges(self) -> list[Line]:
        """Its walls, as lines to draw. A straight wall is one line."""
        lines = []
        for (x, y), side in self.walled:
            (x0, y0), (x1, y1) = _CORNERS[side], _CORNERS[(side + 1) % 4]
            lines.append(((x + x0, y + y0), (x + x1, y + y1)))
        return [(lines[0][0], lines[-1][1])] if self.tile.kind == "wall" else lines


class Layout(NamedTuple):
    laid: tuple[Laid, ...]
    secret: tuple[Laid, ...] = ()  # these take the place of short walls, once they are found

    @property
    def counts(self) -> Counter[Tile]:
        return Counter(each.tile for each in self.laid + self.secret)
