"""The signs on cards, as shapes, since text fonts lack them. Each is about one unit across."""

from math import cos, pi, sin

from assets.theme import GOLD, HEART, INK, PIPS, WHITE, mix
from cards.pen import Outline, Pen

HEART_SHAPE: Outline = (
    (0, 0.47),
    (-0.2, 0.32, -0.52, 0.1, -0.52, -0.17),
    (-0.52, -0.48, -0.13, -0.55, 0, -0.28),
    (0.13, -0.55, 0.52, -0.48, 0.52, -0.17),
    (0.52, 0.1, 0.2, 0.32, 0, 0.47),
)
ARROW: Outline = (
    (-0.5, -0.29),
    (0.06, -0.29),
    (0.06, -0.47),
    (0.56, 0),
    (0.06, 0.47),
    (0.06, 0.29),
    (-0.5, 0.29),
)
SHIELD: Outline = (
    (0, -0.55),
    (0.15, -0.48, 0.3, -0.46, 0.48, -0.46),
    (0.48, 0.1),
    (0.48, 0.38, 0.2, 0.49, 0, 0.57),
    (-0.2, 0.49, -0.48, 0.38, -0.48, 0.1),
    (-0.48, -0.46),
    (-0.3, -0.46, -0.15, -0.48, 0, -0.55),
)
SQUARE: Outline = (
    (-0.3, -0.5),
    (0.3, -0.5),
    (0.43, -0.5, 0.5, -0.43, 0.5, -0.3),
    (0.5, 0.3),
    (0.5, 0.43, 0.43, 0.5, 0.3, 0.5),
    (-0.3, 0.5),
    (-0.43, 0.5, -0.5, 0.43, -0.5, 0.3),
    (-0.5, -0.3),
    (-0.5, -0.43, -0.43, -0.5, -0.3, -0.5),
)
DIAMOND: Outline = ((0, -0.5), (0.5, 0), (0, 0.5), (-0.5, 0))
BASE: Outline = ((-0.5, -0.5), (0.28, -0.5), (0.53, 0), (0.28, 0.5), (-0.5, 0.5))
LEAP: Outline = (
    (-0.5, 0.45),
    (-0.5, -0.05, -0.25, -0.27, 0.08, -0.27),
    (0.08, -0.5),
    (0.54, -0.1),
    (0.08, 0.3),
    (0.08, 0.07),
    (-0.18, 0.07, -0.35, 0.18, -0.5, 0.45),
)
CROWN: Outline = (
    (-0.42, 0.4),
    (-0.52, -0.32),
    (-0.22, -0.02),
    (0, -0.48),
    (0.22, -0.02),
    (0.52, -0.32),
    (0.42, 0.4),
)
_KITE: Outline = ((0, -0.6), (0.58, 0.14), (0, 0.56), (-0.58, 0.14))
_DIE_CORNERS = {4: 3, 8: 4, 12: 5, 20: 6}
BURST: Outline = tuple(
    (reach * sin(n * pi / 8), reach * cos(n * pi / 8)) for n, reach in enumerate((0.62, 0.33) * 8)
)


def sign(pen: Pen, shape: Outline, x: float, y: float, size: float, colour: str) -> None:
    with pen.at(x, y, size):
        pen.shape(shape, colour)


def die(pen: Pen, shape: Outline, x: float, y: float, size: float, colour: str, value: int) -> None:
    with pen.at(x, y, size):
        pen.shape(shape, colour)
        radius = 0.14 if value == 1 else 0.1
        for across, down in PIPS[value]:
            pen.oval(across * 0.225, down * 0.245, radius, radius, WHITE)


def heart(pen: Pen, x: float, y: float, size: float) -> None:
    sticker(pen, HEART_SHAPE, x, y, size, HEART)
    with pen.at(x - 0.34 * size, y - 0.25 * size, size, turn=35):
        pen.oval(0, 0, 0.045, 0.085, mix(HEART, WHITE, 0.6))


def arrow(pen: Pen, x: float, y: float, size: float) -> None:
    sticker(pen, ARROW, x, y, size, GOLD)


def sticker(pen: Pen, shape: Outline, x: float, y: float, size: float, colour: str) -> None:
    with pen.at(x, y + 0.05 * size, size):
        pen.shape(shape, INK, edge=0.05)
    with pen.at(x, y, size):
        pen.shape(shape, colour, edge=0.05)


def die_shape(sides: int) -> Outline:
    if sides == 6:
        return SQUARE
    if sides == 10:
        return _KITE
    corners = _DIE_CORNERS[sides]
    reach, drop = (0.72, 0.1) if sides == 4 else (0.6, 0)
    turns = (2 * pi * n / corners for n in range(corners))
    return [(reach * sin(turn), drop - reach * cos(turn)) for turn in turns]
