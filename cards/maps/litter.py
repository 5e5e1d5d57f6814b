"""A battle map's ornaments: litter, a third of a square across, and what hangs from a wall."""

from collections.abc import Callable
from itertools import pairwise
from math import cos, radians, sin

from assets.dungeon_themes import Theme
from assets.theme import GOLD, GREEN, HEART, INK, WHITE, mix
from cards.drawing.pen import Box, Pen

_LINE = 0.008


def _blob(pen: Pen, x: float, y: float, across: float, down: float, fill: str) -> None:
    pen.oval(x, y, across + _LINE, down + _LINE, mix(fill, INK, 0.35))
    pen.oval(x, y, across, down, fill)


def _pebbles(pen: Pen, theme: Theme) -> None:
    for x, y, size in ((0, 0, 0.06), (0.11, -0.05, 0.035), (-0.06, 0.09, 0.03)):
        _blob(pen, x, y, size, 0.78 * size, mix(theme.face, WHITE, 0.45))


def _puddle(pen: Pen, theme: Theme) -> None:
    for x, y, across, down in (
        (0, 0, 0.14, 0.08),
        (0.08, 0.05, 0.1, 0.06),
        (-0.15, 0.1, 0.03, 0.02),
    ):
        pen.oval(x, y, across, down, mix(theme.water, WHITE, 0.5))
    pen.line((-0.07, -0.025), (0.02, -0.025), 0.014, WHITE)


def _crack(pen: Pen, theme: Theme) -> None:
    fork = -0.02, -0.02
    for end in ((-0.16, 0.05), (0.03, -0.15), (0.09, 0.04)):
        pen.line(fork, end, 0.011, mix(theme.grout, WHITE, 0.35))
    pen.line((0.09, 0.04), (0.12, 0.14), 0.008, mix(theme.grout, WHITE, 0.35))


def _straw(pen: Pen, theme: Theme) -> None:
    for y, turn in ((-0.04, 20), (0, -25), (0.05, 5), (0.01, 65)):
        with pen.at(0, y, turn=turn):
            pen.line((-0.12, 0), (0.12, 0), 0.014, mix(GOLD, theme.grout, 0.25))


def _mound(pen: Pen, fill: str) -> None:
    humps = (-0.06, 0.02, 0.085), (0.05, -0.02, 0.07), (0.09, 0.06, 0.05)
    for x, y, size in humps:
        _blob(pen, x, y, size, 0.8 * size, fill)
    for x, y, size in humps:
        pen.oval(x, y, size, 0.8 * size, fill)


def _glint(pen: Pen, theme: Theme) -> None:
    for x, y, size in ((0, 0, 0.12), (0.13, -0.09, 0.05)):
        points = ((radians(45 * n), size / (4 if n % 2 else 1)) for n in range(8))
        star = [(x + reach * cos(turn), y + reach * sin(turn)) for turn, reach in points]
        pen.shape(star, WHITE, _LINE, theme.grout)


def _embers(pen: Pen, theme: Theme) -> None:
    for x, y, size in ((0, 0, 0.055), (0.11, 0.05, 0.03), (-0.08, 0.08, 0.025)):
        pen.oval(x, y, 1.7 * size, 1.5 * size, mix(theme.flame, WHITE, 0.55))
        _blob(pen, x, y, size, 0.8 * size, theme.deep)


def _fern(pen: Pen, theme: Theme) -> None:
    leaf = [(0, 0), (-0.06, -0.1, -0.03, -0.18, 0, -0.22), (0.03, -0.18, 0.06, -0.1, 0, 0)]
    for turn in (-70, 70, -35, 35, 0):
        with pen.at(0, 0.1, turn=turn):
            pen.shape(leaf, mix(GREEN, WHITE, 0.35), _LINE, theme.cap)


def _flowers(pen: Pen, theme: Theme) -> None:
    for x, y in ((-0.05, -0.03), (0.08, 0.06)):
        for turn in map(radians, range(0, 360, 72)):
            pen.oval(x + 0.04 * cos(turn), y + 0.04 * sin(turn), 0.028, 0.028, theme.accent)
        pen.oval(x, y, 0.022, 0.022, GOLD)


def _knot(pen: Pen, theme: Theme) -> None:
    for size, fill in ((1, theme.floor), (0.7, WHITE), (0.4, theme.fleck)):
        pen.oval(0, 0.04, 0.08 * size, 0.04 * size, fill)


def _tuft(pen: Pen, theme: Theme) -> None:
    for x, y in ((-0.06, -0.05), (0, -0.09), (0.06, -0.06)):
        pen.line((0, 0.05), (x, y), 0.02, mix(GREEN, WHITE, 0.3))


def _leaves(pen: Pen, fill: str) -> None:
    for x, y, turn in ((-0.08, 0, 20), (0.06, -0.06, 100), (0.05, 0.08, 150)):
        with pen.at(x, y, 0.06, turn):
            pen.shape([(-1, 0), (-0.4, -0.7, 0.4, -0.7, 1, 0), (0.4, 0.7, -0.4, 0.7, -1, 0)], fill)


def _ripples(pen: Pen, theme: Theme) -> None:
    for x, y in ((-0.12, -0.06), (-0.06, 0), (-0.1, 0.06)):
        pen.line((x, y), (x + 0.2, y), 0.012, theme.fleck)


# By the names in `Theme.litter`.
LITTER: dict[str, Callable[[Pen, Theme], None]] = {
    "pebbles": _pebbles,
    "puddle": _puddle,
    "crack": _crack,
    "straw": _straw,
    "moss": lambda pen, theme: _mound(pen, mix(GREEN, theme.floor, 0.55)),
    "snow": lambda pen, theme: _mound(pen, WHITE),
    "glint": _glint,
    "embers": _embers,
    "fern": _fern,
    "flowers": _flowers,
    "knot": _knot,
    "tuft": _tuft,
    "leaves": lambda pen, theme: _leaves(pen, mix(GOLD, HEART, 0.3)),
    "weed": lambda pen, theme: _leaves(pen, mix(GREEN, theme.floor, 0.45)),
    "ripples": _ripples,
}


def _banner(pen: Pen, theme: Theme) -> None:
    pen.shape([(-0.16, 0), (0.16, 0), (0.16, 0.34), (0, 0.25), (-0.16, 0.34)], theme.accent, 0.012)
    pen.shape([(0, 0.06), (0.06, 0.13), (0, 0.2), (-0.06, 0.13)], GOLD)
    pen.box(Box(-0.21, -0.03, 0.42, 0.05), GOLD, 0.025, edge=0.01)


def _points(pen: Pen, theme: Theme) -> None:
    """Crystals, or icicles."""
    for x, length, half in ((-0.13, 0.17, 0.05), (0.12, 0.21, 0.055), (0, 0.3, 0.07)):
        side = [(x + half, 0), (x + half, 0.6 * length), (x, length)]
        pen.shape([*side, (x - half, 0.6 * length), (x - half, 0)], theme.accent, _LINE, theme.cap)
        pen.shape([*side, (x, 0)], mix(theme.accent, theme.cap, 0.25))


def _cobweb(pen: Pen, theme: Theme) -> None:
    ink = mix(theme.grout, WHITE, 0.25)
    rays = [(cos(radians(turn)), sin(radians(turn))) for turn in range(0, 181, 36)]
    for x, y in rays:
        pen.line((0, 0), (0.36 * x, 0.36 * y), _LINE, ink)
    for reach in (0.12, 0.21, 0.3):
        for start, end in pairwise((reach * x, reach * y) for x, y in rays):
            pen.line(start, end, _LINE, ink)


def _pipe(pen: Pen, theme: Theme) -> None:
    _blob(pen, 0.02, 0.22, 0.17, 0.1, mix(theme.accent, WHITE, 0.3))
    for box in (Box(-0.08, -0.05, 0.16, 0.2), Box(-0.105, 0.12, 0.21, 0.06)):
        pen.box(box, mix(theme.cap, WHITE, 0.45), 0.015, edge=0.012)


def _vines(pen: Pen, theme: Theme) -> None:
    for x, leaves in ((-0.15, 3), (0, 5), (0.15, 2)):
        pen.line((x, -0.1), (x, 0.07 * leaves), 0.012, theme.cap)
        for leaf in range(leaves):
            _blob(pen, x + 0.035 * (-1) ** leaf, 0.07 * leaf, 0.04, 0.025, mix(GREEN, WHITE, 0.3))
        pen.oval(x, 0.07 * leaves, 0.03, 0.03, theme.accent)


def _window(pen: Pen, theme: Theme) -> None:
    for left in (-0.28, 0):
        pen.box(Box(left, -0.18, 0.28, 0.13), mix(theme.water, WHITE, 0.55), edge=0.016)


# By the names in `Theme.hangings`: one for each indoor theme. They hang down from y = 0.
HANGINGS: dict[str, Callable[[Pen, Theme], None]] = {
    "banner": _banner,
    "crystals": _points,
    "cobweb": _cobweb,
    "pipe": _pipe,
    "vines": _vines,
    "window": _window,
}
