"""Litter for floors and hangings for walls. None is a thing that a hero would want to try."""

from collections.abc import Callable
from itertools import product

from assets.dungeon_themes import Theme
from assets.icons import ICONS
from assets.shapes import turned
from assets.theme import GOLD, INK, WHITE, mix
from game.client.dungeon.board.scenery.brush import Brush
from game.client.ui.draw.colours import darker, lighter
from game.client.ui.draw.raster import Point

LEAF, IRON = "#4fa845", "#565a70"


def _spots(brush: Brush, count: int, spread: float = 0.13) -> list[Point]:
    """Points clustered near one corner, from the back to the front."""
    x, y = (brush.chance.choice((0.3, 0.7)) for _ in range(2))
    across = [x + spread * (2 * n / (count - 1) - 1) if count > 1 else x for n in range(count)]
    return sorted(((a, y + brush.between(-spread, spread)) for a in across), key=lambda p: p[1])


def _placed(shape: list[Point], at: Point, size: float, degrees: float = 0) -> list[Point]:
    return [(at[0] + x * size, at[1] + y * size) for x, y in turned(shape, degrees)]


def _jagged(brush: Brush, start: Point, step: Point, count: int = 5) -> list[Point]:
    return [
        (start[0] + step[0] * n + brush.between(-0.06, 0.06), start[1] + step[1] * n)
        for n in range(count)
    ]


def _pebbles(brush: Brush, theme: Theme) -> None:
    for x, y in _spots(brush, 3):
        size = brush.between(0.04, 0.075)
        brush.oval((x, y + 0.015), size * 1.15, size * 0.85, darker(theme.floor, 0.5))
        brush.oval((x, y - 0.01), size, size * 0.7, lighter(theme.fleck, 0.12))


def _blot(brush: Brush, colour: str, rim: str) -> None:
    blobs = [(at, brush.between(0.09, 0.14)) for at in _spots(brush, 4, 0.1)]
    for shade, grown, drop in ((rim, 0.014, 0.012), (colour, 0, 0)):
        for (x, y), size in blobs:
            brush.oval((x, y + drop), size + grown, size * 0.62 + grown, shade)


def _crack(brush: Brush, theme: Theme, colour: str = "") -> None:
    """It runs in from the edge, thinning as it goes."""
    run = _jagged(brush, (brush.between(-0.15, 0.15), -0.42), (0.03, 0.1), 6)
    run = _placed(run, (0.5, 0.5), 1, brush.chance.choice((30, 110, 200, 300)))
    for shade, width in ((theme.grout, 0.09), (colour, 0.05)) if colour else ((theme.grout, 0.03),):
        for n in range(5):
            brush.line(run[n : n + 2], shade, width * (1 - 0.16 * n))


def _straw(brush: Brush, theme: Theme) -> None:
    for at in _spots(brush, 7):
        stalk = _placed([(-1, 0), (1, 0)], at, 0.09, brush.between(-50, 50))
        brush.line(stalk, darker(GOLD, brush.between(0.1, 0.35)), 0.018)


def _glint(brush: Brush, theme: Theme) -> None:
    brush.line([(0.22, 0.52), (0.5, 0.2)], WHITE, 0.06)
    brush.line([(0.34, 0.58), (0.54, 0.35)], WHITE, 0.022)


def _fern(brush: Brush, theme: Theme) -> None:
    ((x, y),) = _spots(brush, 1)
    frond: list[Point] = [(0, 0), (0.2, -0.55), (0, -1), (-0.2, -0.55)]
    for degrees in (-75, 75, -38, 38, 0):
        leaf = _placed(frond, (x, y + 0.1), brush.between(0.2, 0.27), degrees)
        brush.shape(leaf, lighter(LEAF, brush.between(0, 0.2)), darker(LEAF, 0.5), 0.012)


def _flowers(brush: Brush, theme: Theme) -> None:
    for at in _spots(brush, 3):
        brush.oval((at[0] + 0.03, at[1] + 0.04), 0.07, 0.035, LEAF)
        brush.shape(_placed(ICONS["star"], at, 0.05), theme.accent, theme.accent)
        brush.dot(at, 0.018, GOLD)


def _crystals(brush: Brush, theme: Theme) -> None:
    shard: list[Point] = [(-0.16, 0), (-0.22, -0.7), (0, -1), (0.22, -0.7), (0.16, 0)]
    x, colour = brush.between(0.4, 0.6), mix(theme.accent, theme.face, 0.5)
    for degrees, size in ((-38, 0.3), (35, 0.34), (-3, 0.46)):
        points = _placed(shard, (x, 0.93), size, degrees)
        brush.shape(points, colour, darker(theme.face, 0.65))
        brush.shape([(x, 0.92), *points[2:4]], lighter(colour, 0.5))


def _trailing(brush: Brush, colour: str, leafy: bool) -> None:
    for x in (0.22, 0.5, 0.78):
        stem = _jagged(brush, (x, 0.26), (0, 0.12), brush.chance.randint(3, 6))
        brush.line(stem, darker(colour, 0.45), 0.035)
        for n, (a, b) in enumerate(stem if leafy else ()):
            brush.oval((a + (0.05, -0.05)[n % 2], b + 0.012), 0.075, 0.05, darker(colour, 0.5))
            brush.oval((a + (0.05, -0.05)[n % 2], b), 0.065, 0.04, lighter(colour, 0.1 * (n % 3)))


def _cobweb(brush: Brush, theme: Theme) -> None:
    silk, corner = lighter(theme.face, 0.6), (0.06, 0.29)
    spokes = [turned([(1, 0)], degrees)[0] for degrees in (2, 30, 60, 88)]
    for end in _placed(spokes, corner, 0.58):
        brush.line([corner, end], silk, 0.012)
    for reach in (0.18, 0.33, 0.48):
        brush.line(_placed(spokes, corner, reach), silk, 0.012)


def _banner(brush: Brush, theme: Theme) -> None:
    cloth = [(0.27, 0.3), (0.73, 0.3), (0.73, 0.95), (0.5, 0.82), (0.27, 0.95)]
    brush.shape(cloth, theme.accent, darker(theme.accent, 0.55))
    brush.line([(0.2, 0.31), (0.8, 0.31)], GOLD, 0.045)
    brush.shape(_placed(ICONS["crown"], (0.5, 0.57), 0.13), GOLD)


def _pipe(brush: Brush, theme: Theme) -> None:
    for radius, colour in ((0.21, INK), (0.19, lighter(IRON, 0.3)), (0.13, INK)):
        brush.dot((0.5, 0.56), radius, colour)
    brush.box((0.42, 0.62, 0.16, 0.38), theme.accent, 0.04)
    brush.line([(0.47, 0.68), (0.47, 0.88)], lighter(theme.accent, 0.5), 0.025)


def _icicles(brush: Brush, theme: Theme) -> None:
    for n in range(5):
        x = 0.04 + n * 0.185
        spike = [(x, 0.26), (x + 0.18, 0.26), (x + 0.09, brush.between(0.48, 0.88))]
        brush.shape(spike, lighter(theme.face, 0.8), darker(theme.face, 0.2), 0.012)
    brush.box((0.01, 0.17, 0.98, 0.14), WHITE, 0.06)


def _lava(brush: Brush, theme: Theme) -> None:
    run = _jagged(brush, (0.5, 0.36), (0, 0.145))
    for colour, width in (("#8f1f14", 0.17), (theme.accent, 0.1), ("#ffe27a", 0.035)):
        brush.line(run, colour, width)


def _carving(brush: Brush, theme: Theme) -> None:
    """A frieze, cut shallow."""
    key = (0, 4), (0, 0), (4, 0), (4, 3), (2, 3), (2, 2)
    for left in (0.16, 0.56):
        for drop, colour in ((0.02, lighter(theme.face, 0.3)), (0, darker(theme.face, 0.5))):
            brush.line([(left + x * 0.07, 0.48 + drop + y * 0.07) for x, y in key], colour, 0.035)


def _window(brush: Brush, theme: Theme) -> None:
    brush.box((0.22, 0.36, 0.56, 0.44), theme.cap, 0.03)
    for x, y in product((0.26, 0.515), (0.4, 0.59)):
        brush.box((x, y, 0.225, 0.165), lighter(theme.water, 0.55))
    for left in (0.11, 0.78):
        brush.stone((left, 0.36, 0.11, 0.44), theme.accent, 0.02)


def _brace(brush: Brush, theme: Theme) -> None:
    ends = brush.chance.choice(((0.04, 0.96), (0.96, 0.04)))
    brush.line([(ends[0], 0.33), (ends[1], 0.86)], theme.cap, 0.075)


def _knot(brush: Brush, theme: Theme) -> None:
    x = brush.between(0.3, 0.7)
    for size, colour in ((1, darker(theme.fleck, 0.15)), (0.7, theme.floor), (0.4, theme.grout)):
        brush.oval((x, 0.5), 0.11 * size, 0.055 * size, colour)


def _tuft(brush: Brush, theme: Theme) -> None:
    for at in _spots(brush, 2, 0.1):
        for degrees in (-35, 0, 30):
            brush.line(_placed([(0, 0), (0, -1)], at, 0.12, degrees), LEAF, 0.03)


def _leaves(brush: Brush, colours: tuple[str, ...]) -> None:
    leaf: list[Point] = [(-1, 0), (-0.3, -0.45), (0.4, -0.4), (1, 0), (0.3, 0.45), (-0.4, 0.4)]
    for at in _spots(brush, 4, 0.15):
        brush.shape(_placed(leaf, at, 0.065, brush.between(0, 180)), brush.chance.choice(colours))


def _ripples(brush: Brush, theme: Theme) -> None:
    for x, y in ((0.2, 0.35), (0.35, 0.52), (0.25, 0.69)):
        wave = [(x + n * 0.055, y + (0, -0.02, 0, 0.02)[n % 4]) for n in range(9)]
        brush.line(wave, mix(theme.floor, theme.grout, 0.7), 0.022)


DECORATIONS: dict[str, Callable[[Brush, Theme], None]] = {
    "pebbles": _pebbles,
    "puddle": lambda brush, theme: _blot(brush, mix(theme.water, theme.floor, 0.45), theme.fleck),
    "moss": lambda brush, theme: _blot(brush, mix(LEAF, theme.floor, 0.35), darker(LEAF, 0.2)),
    "snow": lambda brush, theme: _blot(brush, WHITE, theme.grout),
    "crack": _crack,
    "embers": lambda brush, theme: _crack(brush, theme, theme.accent),
    "straw": _straw,
    "glint": _glint,
    "fern": _fern,
    "flowers": _flowers,
    "crystals": _crystals,
    "roots": lambda brush, theme: _trailing(brush, "#f0c890", leafy=False),
    "vines": lambda brush, theme: _trailing(brush, LEAF, leafy=True),
    "cobweb": _cobweb,
    "banner": _banner,
    "pipe": _pipe,
    "icicles": _icicles,
    "lava": _lava,
    "carving": _carving,
    "window": _window,
    "brace": _brace,
    "knot": _knot,
    "tuft": _tuft,
    "leaves": lambda brush, theme: _leaves(brush, ("#e0a030", "#c9702e")),
    "weed": lambda brush, theme: _leaves(brush, (mix(LEAF, theme.grout, 0.5),)),
    "ripples": _ripples,
}
