"""Doors. Shut is planks and a ring, locked is bars and a padlock, and open is an empty arch."""

from functools import partial
from itertools import pairwise

from assets.dungeon_themes import Theme
from assets.shapes import oval, turned
from assets.theme import GOLD, INK, PAPER
from game.client.dungeon.board.scenery.brush import Brush
from game.client.ui.draw.colours import darker, lighter
from game.client.ui.draw.raster import Point

TALL = 1.4  # the picture's height, in rows; its foot is on the south edge of the square
WOOD, IRON = "#c47f3d", "#565a70"
_SPRING, _HALF = 0.47, 0.35  # where the arch starts to curve, and half its opening


def _curve(radius: float, degrees: float) -> Point:
    ((x, y),) = turned([(0, -radius)], degrees)
    return 0.5 + x, _SPRING + y * 0.78


def _aslant(point: Point, depth: float = 0) -> Point:
    """Skews a point of a door in a side wall, so that the door's face shows."""
    across = point[0] - 0.5
    return 0.42 + across * 0.76 + depth, point[1] * 0.86 + 0.035 + across * 0.2 - depth / 8


def door(brush: Brush, theme: Theme, locked: bool, swing: float, sideways: bool) -> None:
    """`swing` runs from 0, shut, to 1, wide open."""
    if sideways:
        for depth in (0.15, 0.1, 0.05):
            brush.warp = partial(_aslant, depth=depth)
            _arch(brush, darker(theme.face, 0.3), darker(theme.face, 0.7 if depth > 0.1 else 0.3))
    stand = brush.warp = _aslant if sideways else lambda point: point
    _arch(brush, lighter(theme.face, 0.3), darker(theme.face, 0.7))

    def swung(point: Point) -> Point:
        out = point[0] - (0.5 - _HALF)
        return stand((point[0] - out * 0.66 * swing, point[1] - out * 0.16 * swing))

    brush.warp = swung
    _leaf(brush, darker(WOOD, 0.35 if locked else 0.15 * swing), locked)
    if locked:
        brush.warp = lambda point: point
        _padlock(brush, stand((0.5, 0.68)))
    elif swing < 0.5:
        brush.line([*oval((0.68, 0.68), 0.06, 0.05, 12), (0.74, 0.68)], INK, 0.06)
        brush.line([*oval((0.68, 0.68), 0.06, 0.05, 12), (0.74, 0.68)], GOLD, 0.03)


def _arch(brush: Brush, colour: str, edge: str) -> None:
    outer = 0.485
    for left, right in ((0.5 - outer, 0.5 - _HALF), (0.5 + _HALF, 0.5 + outer)):
        for top, foot in pairwise((_SPRING, 0.64, 0.81, 0.985)):
            brush.shape([(left, top), (right, top), (right, foot), (left, foot)], colour, edge)
    for start, end in pairwise(range(-90, 91, 36)):
        rim = outer + 0.05 * (start < 0 < end)
        angles = (start, (start + end) / 2, end)
        block = [*(_curve(rim, a) for a in angles), *(_curve(_HALF, a) for a in angles[::-1])]
        brush.shape(block, lighter(colour, 0.12), edge)


def _leaf(brush: Brush, wood: str, barred: bool) -> None:
    left, right = 0.5 - _HALF, 0.5 + _HALF
    top = [_curve(_HALF, degrees) for degrees in range(-90, 91, 15)]
    brush.shape([(left, 0.98), *top, (right, 0.98)], wood, INK)
    for degrees in (-30, 0, 30):
        x, y = _curve(_HALF, degrees)
        brush.line([(x, y + 0.01), (x, 0.97)], darker(wood, 0.4), 0.018)
    bands = ((0.44, 0.9), (0.9, 0.44)) if barred else ((0.48, 0.48), (0.85, 0.85))
    for start, end in bands:
        strap = [(left + 0.04, start), (right - 0.04, end)]
        brush.line(strap, INK, 0.1 if barred else 0.065)
        brush.line(strap, lighter(IRON, 0.5 * barred), 0.06 if barred else 0.04)


def _padlock(brush: Brush, at: Point) -> None:
    x, y = at
    shackle = [*oval((x, y - 0.07), 0.1, 0.12, 16)[8:], (x + 0.1, y - 0.07)]
    brush.line(shackle, INK, 0.09)
    brush.line(shackle, PAPER, 0.045)
    brush.box((x - 0.19, y - 0.09, 0.38, 0.25), INK, 0.06)
    brush.stone((x - 0.165, y - 0.07, 0.33, 0.21), GOLD, 0.045, 0.025)
    brush.dot((x, y + 0.01), 0.04, INK)
    brush.line([(x, y + 0.01), (x, y + 0.08)], INK, 0.035)


def secret(brush: Brush) -> None:
    """For the referee: the dotted outline of a door, to carry the map-maker's S."""
    posts = [(x, y) for x in (0.5 - _HALF, 0.5 + _HALF) for y in (0.61, 0.75, 0.89)]
    for at in (*posts, *(_curve(_HALF, degrees) for degrees in range(-90, 91, 30))):
        brush.dot(at, 0.06, INK)
        brush.dot(at, 0.04, GOLD)
