"""The referee's floors, walls and doors, drawn one unit to the square."""

from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from assets.theme import DEFENSE, GOLD, INK, MUTED, PAPER, SEAT_COLOURS, WHITE, mix
from cards.drawing.pen import Box, Pen
from cards.drawing.text import Style
from rules.dungeon.map.grid import CHASM, SLANTWISE, STAIRS, WATER, Door, Grid, Square, beside

WALL = 0.2  # how thick it is. It stands outside the floor
SECRET = mix(SEAT_COLOURS[2], INK, 0.25)
WOOD = "#d9a066"
_STONE, _JOINT = mix(MUTED, WHITE, 0.78), mix(MUTED, WHITE, 0.5)
_SQUARE = Box(-0.5, -0.5, 1, 1)
# Where the joints of a length of wall are, in three patterns.
_COURSES = ((0, 0.42, 1), (0, 0.3, 0.66, 1), (0, 0.6, 1))


@dataclass(frozen=True)
class Ground:
    """Draws a map. `shown` is the floor and doors to draw; all else is drawn as rock."""

    grid: Grid
    shown: Set[Square]
    tints: Mapping[int, str] = field(default_factory=dict)  # the floor's colour, by area

    def draw(self, pen: Pen, squares: Iterable[Square]) -> None:
        squares = sorted(square for square in squares if square in self.shown)
        for layer in (self._floor, self._walls, self._door):
            for square in squares:
                layer(pen, square)

    def draw_doors(self, pen: Pen, squares: Iterable[Square]) -> None:
        """Again, on top of whatever has been drawn since."""
        for square in sorted(each for each in squares if each in self.grid.doors):
            self._door(pen, square)

    def _floor(self, pen: Pen, square: Square) -> None:
        sign = self.grid.sign(square)
        if sign in _SURFACES:
            _put(pen, square, sign, _SURFACES[sign])
        else:
            fill = self.tints.get(self.grid.area_of.get(square, 0), PAPER)
            _put(pen, square, fill, partial(flagstone, fill=fill))

    def _walls(self, pen: Pen, square: Square) -> None:
        x, y = square
        for side, neighbour in enumerate(beside(square)):
            if neighbour not in self.shown:
                joints = _COURSES[(grain(square) + side) % len(_COURSES)]
                _put(pen, square, joints, partial(_wall, joints), side)
                if side == 0 and self.shown >= {*beside(neighbour)}:
                    _put(pen, neighbour, "pillar", _pillar)
        for side, (across, down) in enumerate(SLANTWISE):
            if self.shown.isdisjoint([(x + across, y), (x, y + down), (x + across, y + down)]):
                _put(pen, square, "corner", _corner, side)

    def _door(self, pen: Pen, square: Square) -> None:
        if kind := self.grid.doors.get(square):
            _, east, _, west = (s in self.shown and s in self.grid.ground for s in beside(square))
            _put(pen, square, (kind, east or west), partial(door, kind=kind, upright=east or west))


def grain(square: Square) -> int:
    return (square[0] * 7919 + square[1] * 104_729 + square[0] * square[1] * 31) % 251


def _put(pen: Pen, square: Square, key: object, draw: Callable[[Pen], None], side: int = 0) -> None:
    with pen.at(square[0] + 0.5, square[1] + 0.5, turn=90 * side):
        pen.stamp(("ground", key), draw)


def flagstone(pen: Pen, fill: str = PAPER) -> None:
    pen.box(_SQUARE, fill)
    pen.frame(_SQUARE, 0.025, _JOINT)


def water(pen: Pen) -> None:
    flagstone(pen, mix(DEFENSE, WHITE, 0.9))
    for x, y in ((-0.14, -0.2), (0.14, 0.18)):
        for start in (x - 0.2, x):
            wave = [(start, y), (start + 0.05, y + 0.11, start + 0.15, y + 0.11, start + 0.2, y)]
            back = (start + 0.15, y + 0.06, start + 0.05, y + 0.06, start, y)
            pen.shape([*wave, back], mix(DEFENSE, WHITE, 0.35))


def chasm(pen: Pen) -> None:
    with pen.inside(_SQUARE):
        pen.box(_SQUARE, mix(MUTED, WHITE, 0.88))
        for step in range(-8, 9):
            pen.line((step / 8 - 1, 1), (step / 8 + 1, -1), 0.018, MUTED)
    pen.frame(_SQUARE, 0.012, _JOINT)


def stairs(pen: Pen) -> None:
    pen.box(_SQUARE, _STONE, edge=0.015)
    for step in range(5):
        width = 0.5 + 0.1 * step
        tread = Box(-width / 2, -0.45 + 0.18 * step, width, 0.18)
        pen.box(tread, mix(GOLD, WHITE, 0.55 + 0.11 * step), edge=0.02)


_SURFACES: dict[str, Callable[[Pen], None]] = {WATER: water, CHASM: chasm, STAIRS: stairs}


def _wall(joints: tuple[float, ...], pen: Pen) -> None:
    for start, end in pairwise(joints):
        pen.box(Box(start - 0.5, -0.5 - WALL, end - start, WALL), _STONE, 0.04, edge=0.014)
    pen.line((-0.515, -0.5), (0.515, -0.5), 0.035)


def _corner(pen: Pen) -> None:
    pen.box(Box(0.5, -0.5 - WALL, WALL, WALL), _STONE, 0.04, edge=0.014)


def _pillar(pen: Pen) -> None:
    pen.box(_SQUARE.inset(WALL), _JOINT)


def door(pen: Pen, kind: Door, upright: bool = False) -> None:
    with pen.at(0, 0, turn=90 * upright):
        if kind == "secret":
            pen.box(Box(-0.5, -WALL / 2, 1, WALL), SECRET)
        elif kind != "open":
            for plank in range(4):
                pen.box(Box(-0.4 + 0.2 * plank, -0.1, 0.2, 0.2), WOOD, edge=0.02)
        for left in (-0.5, 0.37) if kind != "secret" else ():
            pen.box(Box(left, -0.16, 0.13, 0.32), _STONE, 0.03, edge=0.025)
    if kind == "secret":
        pen.oval(0, 0, 0.38, 0.38, SECRET)
        pen.text("S", 0, 0, Style("Black", 0.62, WHITE), align=0.5)
    elif kind == "locked":
        pen.box(Box(-0.3, -0.3, 0.6, 0.6), GOLD, 0.3, edge=0.04)
        pen.oval(0, -0.07, 0.09, 0.09, INK)
        pen.shape([(0, -0.12), (0.08, 0.19), (-0.08, 0.19)], INK)
