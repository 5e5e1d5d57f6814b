"""Icons on paper: their printed sizes, each about one unit across, and ways to fill them."""

from assets.dice_shapes import BADGES
from assets.icons import OUTLINES
from assets.shapes import Outline, scaled
from assets.theme import HEART, INK, PIPS, WHITE, mix
from cards.drawing.pen import Pen

HEART_SHAPE = scaled(OUTLINES["heart"], 0.52)
ARROW = scaled(OUTLINES["move"], 0.56)
SHIELD = scaled(OUTLINES["shield"], 0.57)
BURST = scaled(OUTLINES["burst"], 0.62)
LEAP = scaled(OUTLINES["leap"], 0.54)
BOLT = scaled(OUTLINES["bolt"], 0.55)
STAR = scaled(OUTLINES["star"], 0.58, drop=0.04)
DIAMOND = scaled(OUTLINES["diamond"], 0.5 / 0.85, 0.5)  # square, as on the ring
CROWN = scaled(OUTLINES["crown"], 0.52, 0.61)
SQUARE = BADGES[6]
BASE: Outline = ((-0.5, -0.5), (0.28, -0.5), (0.53, 0), (0.28, 0.5), (-0.5, 0.5))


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


def sticker(pen: Pen, shape: Outline, x: float, y: float, size: float, colour: str) -> None:
    with pen.at(x, y + 0.05 * size, size):
        pen.shape(shape, INK, edge=0.05)
    with pen.at(x, y, size):
        pen.shape(shape, colour, edge=0.05)
