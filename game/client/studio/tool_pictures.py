"""The pictures on the studio's tools, for those who cannot read yet.

Each is drawn about the origin, and reaches about 1 each way.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from assets.icons import ICONS
from assets.shapes import arc, oval, turned
from assets.theme import FIFTH_SEAT, GOLD, HEART, INK, PAPER, SEAT_COLOURS, WHITE, mix
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import PLUM, lighter
from game.client.ui.draw.raster import Point

LIME = SEAT_COLOURS[3]
STEEL = mix(WHITE, PLUM, 0.25)


@dataclass(frozen=True)
class Stencil:
    """Draws a picture's shapes at a place and a size. `colour` is the one in hand."""

    canvas: Canvas
    at: Point
    reach: float
    colour: str

    def shape(self, points: Iterable[Point], fill: str, degrees: float = 0) -> None:
        self.canvas.polygon(self._placed(turned(points, degrees)), fill, INK, self.reach * 0.08)

    def line(self, points: Iterable[Point], colour: str, width: float) -> None:
        self.canvas.stroke(self._placed(points), colour, width * self.reach)

    def _placed(self, points: Iterable[Point]) -> list[Point]:
        return [(self.at[0] + x * self.reach, self.at[1] + y * self.reach) for x, y in points]


Picture = Callable[[Stencil], None]


def _box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _icon(name: str, x: float, y: float, size: float) -> list[Point]:
    return [(x + across * size, y + down * size) for across, down in ICONS[name]]


def squiggle(width: float, pen: Stencil) -> None:
    wave = [(n / 15, 0.4 * math.sin(n / 3.4) - n / 28) for n in range(-10, 11)]
    pen.line(wave, mix(PAPER, PLUM, 0.15) if pen.colour == INK else INK, width + 0.14)
    pen.line(wave, pen.colour, width)


def crayon(pen: Stencil) -> None:
    pen.line([(n / 20 - 1.5, 0.8 + 0.16 * math.sin(n / 1.6)) for n in range(20)], pen.colour, 0.13)
    pen.shape(
        [(-0.2, -1), (0.2, -1), (0.2, 0.55), (0.05, 1), (-0.05, 1), (-0.2, 0.55)], pen.colour, 35
    )
    pen.shape(_box(-0.2, -0.75, 0.2, 0.35), lighter(pen.colour, 0.55), 35)


def bucket(pen: Stencil) -> None:
    pen.shape(oval((0.42, 0.82), 0.62, 0.18), pen.colour)
    pen.shape([(-0.62, -0.4), (0.4, -0.4), (0.28, 0.7), (-0.5, 0.7)], STEEL, 58)
    pen.shape(oval((-0.11, -0.4), 0.51, 0.2), pen.colour, 58)
    pen.shape(
        [(0.3, -0.2), (0.62, -0.1), (0.82, 0.3), (0.8, 0.8), (0.56, 0.8), (0.55, 0.25)], pen.colour
    )


def eraser(pen: Stencil) -> None:
    pen.shape(_box(-0.9, -0.42, 0.1, 0.42), lighter(HEART, 0.5), -38)
    pen.shape(_box(-0.15, -0.46, 0.9, 0.46), FIFTH_SEAT, -38)


def butterfly(pen: Stencil) -> None:
    for side in (-1, 1):
        pen.shape(oval((side * 0.42, 0.42), 0.36, 0.38), GOLD)
        pen.shape(oval((side * 0.52, -0.28), 0.48, 0.52), lighter(HEART, 0.3))
    pen.shape(oval((0, 0), 0.12, 0.75), WHITE)


def ghost_and_figure(pen: Stencil) -> None:
    pen.line([*(star := _icon("star", -0.42, 0.15, 0.7)), star[0]], STEEL, 0.09)
    pen.shape(_icon("star", 0.35, 0, 0.85), GOLD)


def scissors(pen: Stencil) -> None:
    for side in (-1, 1):
        pen.shape([(-0.13, 0.4), (0, -1.05), (0.17, -0.2), (0.1, 0.4)], STEEL, side * 28)
        pen.line(turned(arc((0, 0.68), 0.26, range(0, 361, 20)), side * 28), HEART, 0.17)


def lens(pen: Stencil) -> None:
    pen.shape(_box(-0.14, 0.3, 0.14, 1.15), GOLD, -45)
    pen.shape(oval((-0.2, -0.2), 0.68, 0.68), GOLD)
    pen.shape(oval((-0.2, -0.2), 0.5, 0.5), lighter(FIFTH_SEAT, 0.6))


def turning(degrees: int, pen: Stencil) -> None:
    """An arrow that goes further round than the drawing will, to be plain."""
    half, way = min(135, 5 * abs(degrees)), 1 if degrees > 0 else -1
    angles = range(-half, half - 9, 5)
    head = turned([(-0.1, -1.08), (0.45, -0.68), (-0.1, -0.28)], half - 10)
    points = [*arc((0, 0), 0.86, angles), *head, *arc((0, 0), 0.5, angles[::-1])]
    pen.shape([(way * x, y + 0.5 * (half < 90)) for x, y in points], GOLD)


def looking(way: int, pen: Stencil) -> None:
    """A face that looks to the left (-1), straight out (0) or to the right (1)."""
    if way:
        pen.shape(oval((way * 0.7, 0.25), 0.55, 0.38), LIME)
    pen.shape(oval((-way * 0.15, 0), 0.85, 0.9), LIME)
    for x in (way * 0.25,) if way else (-0.35, 0.35):
        pen.shape(oval((x, -0.22), 0.3, 0.33), WHITE)
        pen.shape(oval((x + way * 0.13, -0.2), 0.1, 0.11), INK)
    pen.line(arc((way * 0.55, -0.1), 0.58, range(145, 216, 10)), INK, 0.09)
