"""The kinds of tile, and where one lies on a map."""

from collections import Counter
from typing import Literal, NamedTuple, get_args

from rules.dungeon.map.grid import SIDEWAYS, Square

INCH = 25.4

TileKind = Literal[
    "floor", "water", "chasm", "stairs", "threshold", "passage", "wall", "corner", "buttress",
    "doorway", "door", "secret door", "pillar", "spiral stairs",
]  # fmt: skip
KINDS: tuple[TileKind, ...] = get_args(TileKind)
LIGHT_KINDS: tuple[TileKind, ...] = (
    "floor", "water", "chasm", "stairs", "wall", "corner", "doorway", "door", "pillar",
)  # fmt: skip
STONE_KINDS = tuple(kind for kind in KINDS if kind != "stairs")
GROUNDS = ("floor", "water", "chasm")
WALLS = ("wall", "corner", "buttress")
DOORS = ("door", "secret door")
LOOSE = ("pillar", "spiral stairs")  # they stand on a floor

Edge = tuple[Square, int]  # a square, and which of its SIDEWAYS
Line = tuple[Square, Square]  # between corners of squares, each named as the square below right

_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))


class Tile(NamedTuple):
    """Its size is in squares.

    A corner's are its left and right arms, as seen from the room. A buttress is a corner of rock
    that juts into a room: its width is how many faces it shows, and its depth how many such
    corners follow one another in a zigzag. A double door is 2 deep.
    """

    kind: TileKind
    width: int = 1
    depth: int = 1

    @property
    def name(self) -> str:
        kind, width, depth = self
        if kind in GROUNDS or (kind == "corner" and width * depth > 1):
            return f"{kind.capitalize()} {width}×{depth}"
        if kind == "buttress" and depth > 1:
            return f"Zigzag {depth}"
        if kind in ("wall", "buttress", "passage"):
            return f"{kind.capitalize()} {width}"
        return f"Double {kind}" if depth > 1 else kind.capitalize()


def step(square: Square, side: int, steps: int = 1) -> Square:
    x, y = SIDEWAYS[side % 4]
    return square[0] + steps * x, square[1] + steps * y


def heading(line: Line) -> int:
    """In degrees, clockwise from the east."""
    (x0, y0), (x1, y1) = line
    return (0 if x1 > x0 else 180) if y0 == y1 else (90 if y1 > y0 else 270)


class Laid(NamedTuple):
    """`turn` is in quarters, clockwise.

    Ground has `square` at its top left. A wall stands outside the north side of `square` and runs
    east; a corner runs west and south from its north and east sides; a doorway or a passage has
    walls to its north and south. A buttress stands in `square`, with faces from the north
    round to the east, and a zigzag goes on to the north-west.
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
        if self.tile.kind in WALLS:
            return []
        (left, top), (across, down) = self.square, self.size
        return [(left + x, top + y) for y in range(down) for x in range(across)]

    @property
    def walled(self) -> list[Edge]:
        (kind, width, depth), square, turn = self
        edges: list[Edge] = []
        if kind == "wall":
            edges = [(step(square, turn + 1, n), turn) for n in range(width)]
        elif kind == "corner":
            edges = [(step(square, turn - 1, n), turn) for n in reversed(range(width))]
            edges += [(step(square, turn + 2, n), turn + 1) for n in range(depth)]
        elif kind == "buttress":
            rocks = (step(step(square, turn, n), turn - 1, n) for n in range(depth))
            faces = range(turn + width - 1, turn - 1, -1)
            edges = [(step(rock, face), face + 2) for rock in rocks for face in faces]
        elif kind in ("doorway", "passage"):
            own = self.squares
            for side in (turn, turn + 2):
                row = own if side % 4 < 2 else own[::-1]
                edges += [(each, side) for each in row if step(each, side) not in own]
        return [(each, side % 4) for each, side in edges]

    @property
    def edges(self) -> list[Line]:
        """Its walls, as lines that run clockwise round the floor, one for each stretch."""
        lines: list[Line] = []
        before = None
        for (x, y), side in self.walled:
            start, end = ((x + i, y + j) for i, j in (_CORNERS[side], _CORNERS[(side + 1) % 4]))
            lines.append((lines.pop()[0] if side == before else start, end))
            before = side
        return lines


class Layout(NamedTuple):
    laid: tuple[Laid, ...]
    secret: tuple[Laid, ...] = ()  # these take the place of short walls, once they are found

    @property
    def counts(self) -> Counter[Tile]:
        return Counter(each.tile for each in self.laid + self.secret)
