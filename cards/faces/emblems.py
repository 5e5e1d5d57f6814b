"""Each game's badge, for the backs of its cards. They are about one unit across."""

from assets.dice_shapes import BADGES, d20_facets
from assets.shapes import Outline, scaled
from assets.theme import CANVAS, DEFENSE, GOLD, INK, OFFENSE, PAPER, SEAT_COLOURS, WHITE, mix
from cards.drawing import icons
from cards.drawing.pen import Box, Pen
from cards.drawing.text import Style

_EDGE = 0.022
_ORANGE, _TEAL, _PURPLE, _LIME = SEAT_COLOURS
_STEEL = "#dfe3f0"
_BLADE: Outline = ((0, -0.72), (0.06, -0.6), (0.06, 0.36), (-0.06, 0.36), (-0.06, -0.6))
_FLAME: Outline = (
    (0, 0.3),
    (-0.3, 0.28, -0.36, -0.02, -0.2, -0.24),
    (-0.17, -0.14, -0.13, -0.1, -0.1, -0.1),
    (-0.13, -0.3, -0.04, -0.46, 0.07, -0.56),
    (0.06, -0.36, 0.32, -0.24, 0.3, 0.02),
    (0.29, 0.2, 0.16, 0.3, 0, 0.3),
)


def clashing_dice(pen: Pen) -> None:
    with pen.at(0, 0, 1.15, turn=8):
        pen.shape(icons.BURST, GOLD, edge=_EDGE)
        icons.sign(pen, icons.BURST, 0, 0, 0.78, mix(GOLD, WHITE, 0.6))
    for shape, way, colour, value in (
        (icons.SHIELD, 1, DEFENSE, 5),
        (icons.SQUARE, -1, OFFENSE, 6),
    ):
        with pen.at(way * 0.23, way * 0.07, turn=way * 14):
            icons.sticker(pen, shape, 0, 0, 0.48, colour)
            icons.die(pen, shape, 0, 0, 0.44, colour, value)


def sword_and_shield(pen: Pen) -> None:
    for turn in (-40, 40):
        with pen.at(0, 0, turn=turn):
            _sword(pen)
    with pen.at(0, 0.02, 0.66):
        pen.shape(icons.SHIELD, GOLD, edge=_EDGE / 0.66)
        pen.shape(scaled(icons.SHIELD, 0.82), _TEAL, edge=0.02)
    icons.heart(pen, 0, 0.02, 0.32)


def twenty_sider(pen: Pen) -> None:
    face, *sides = (scaled(facet, 0.58) for facet in d20_facets(0.62))
    for facet in sides:
        x, y = (sum(point[axis] for point in facet) for axis in (0, 1))
        pen.shape(facet, mix(GOLD, "#c2570c", 0.45 + 0.2 * (x + y)), edge=_EDGE)
    pen.shape(face, mix(GOLD, WHITE, 0.55), edge=_EDGE)
    _figures(pen, "20", 0, 0.02, 0.24)


def three_talents(pen: Pen) -> None:
    dice = ((12, 0, -0.24, _ORANGE, 0), (4, -0.29, 0.2, _LIME, -12), (8, 0.3, 0.24, _PURPLE, 12))
    for sides, x, y, colour, turn in dice:
        with pen.at(x, y, turn=turn):
            icons.sticker(pen, BADGES[sides], 0, 0, 0.52, colour)
            _figures(pen, str(sides), 0, 0.05 * (sides == 4), 0.26)


def story_flame(pen: Pen) -> None:
    """A fire that rises from an open book."""
    for size, colour, edge in ((1, _ORANGE, _EDGE), (0.58, mix(GOLD, WHITE, 0.4), 0)):
        with pen.at(0, 0.16 - 0.26 * size, size):
            pen.shape(_FLAME, colour, edge)
    for reach, drop, colour in ((0.56, 0.07, _PURPLE), (0.5, 0.035, CANVAS), (0.47, 0, PAPER)):
        for way in (-1, 1):
            x, top, foot = way * reach, 0.16 + drop, 0.4 + drop
            page = (
                (0, top + 0.06),
                (0.3 * x, top - 0.06, 0.6 * x, top - 0.04, 0.88 * x, top - 0.02),
                (x, foot),
                (0.65 * x, foot - 0.03, 0.3 * x, foot - 0.04, 0, foot + 0.07),
            )
            pen.shape(page, colour, edge=_EDGE)


def _sword(pen: Pen) -> None:
    pen.shape(_BLADE, _STEEL, edge=_EDGE)
    pen.line((0, -0.58), (0, 0.34), 0.012, mix(_STEEL, INK, 0.35))
    pen.box(Box(-0.035, 0.42, 0.07, 0.2), "#8a5a34", edge=_EDGE)
    pen.box(Box(-0.16, 0.38, 0.32, 0.07), GOLD, 0.035, _EDGE)
    pen.box(Box(-0.055, 0.6, 0.11, 0.11), GOLD, 0.055, _EDGE)


def _figures(pen: Pen, text: str, x: float, y: float, size: float) -> None:
    with pen.at(x, y, size / 20):
        pen.text(text, 0, 0, Style("Black", 20, INK), align=0.5)
