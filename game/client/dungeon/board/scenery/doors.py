"""Doors. Shut is planks and a ring, locked is bars and a padlock, and open is an empty arch."""

from functools import partial
from itertools import pairwise

from pygame import Vector2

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
    """`swing` runs from 0, shut, to 1, wide open. Out of doors it is a gate."""
    if theme.outdoors:
        _gate(brush, locked, swing, sideways)
        return
    frame = lighter(theme.cap, 0.05) if theme.walling == "plaster" else theme.face
    if sideways:
        for depth in (0.15, 0.1, 0.05):
            brush.warp = partial(_aslant, depth=depth)
            _arch(brush, darker(frame, 0.3), darker(frame, 0.7 if depth > 0.1 else 0.3))
    stand = brush.warp = _aslant if sideways else lambda point: point
    _arch(brush, lighter(frame, 0.3), darker(frame, 0.7))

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


def _gate(brush: Brush, locked: bool, swing: float, sideways: bool) -> None:
    hinge, latch = ((0.3, 0.56), (0.68, 0.97)) if sideways else ((0.07, 0.86), (0.93, 0.86))
    ajar = (0.93, 0.5) if sideways else (0.26, 0.62)
    end = Vector2(latch).lerp(ajar, swing)
    wood = darker(WOOD, 0.3) if locked else lighter(WOOD, 0.2)

    def on_gate(along: float, up: float) -> Point:
        x, y = Vector2(hinge).lerp(end, along)
        return x, y - up

    def post(foot: Point) -> None:
        x, y = foot
        brush.box((x - 0.07, y - 0.47, 0.14, 0.49), INK, 0.05)
        brush.stone((x - 0.05, y - 0.455, 0.1, 0.46), darker(WOOD, 0.2), 0.04)

    post(hinge)
    rails = [[on_gate(0.05, up), on_gate(0.95, up)] for up in (0.12, 0.27)]
    pales = [[on_gate(n / 5, 0.05), on_gate(n / 5, 0.35 + 0.04 * (1 < n < 4))] for n in range(1, 5)]
    for bars, width in ((rails, 0.05), (pales, 0.07 if sideways else 0.11)):
        for bar in bars:
            brush.line(bar, INK, width + 0.04)
            brush.line(bar, darker(wood, 0.15 * (bars is rails)), width)
    post(latch)
    if locked:
        _padlock(brush, on_gate(0.5, 0.18))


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
