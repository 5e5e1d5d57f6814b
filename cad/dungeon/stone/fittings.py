"""What stands loose on a square of floor, centred on the origin."""

from itertools import pairwise
from math import cos, radians, sin
from random import Random

from manifold3d import CrossSection

from cad.dungeon.stone.stones import STONE, SUNK, chipped, stacked
from cad.outlines import grown, merged, polygon, rectangle
from cad.shape import Shape, prism, union

_SHAFT = 6.2
_DRUMS = (5.8, 13.4, 20.6, 28.0)
_STEPS, _RISE, _TREAD = 8, 2.6, 36  # the tread is in degrees
_WELL = 12.0


def pillar() -> Shape:
    """Fluted drums, between a plinth and a capital."""
    luck = Random("pillar")
    plinth, abacus = (chipped(rectangle(side, side), luck, (0.8, 1.2, 2)) for side in (20, 14.6))
    top = _DRUMS[-1]
    stones = [
        stacked((plinth, 0), (plinth, 2.4), (grown(plinth, -0.6), 3)),
        _turned((8.4, 3 - SUNK), (8.4, 4.2), (_SHAFT + 0.3, _DRUMS[0] + SUNK)),
        _turned((_SHAFT - 0.8, top - SUNK), (_SHAFT + 0.8, top + 1.6), (_SHAFT - 0.4, top + 2.8)),
        stacked(
            (_round(_SHAFT - 0.6), top + 2.2),
            (abacus, top + 6.8),
            (abacus, top + 8.4),
            (grown(abacus, -0.6), top + 9),
        ),
    ]
    drums = union(
        _turned(
            (_SHAFT - 0.6, low - SUNK),
            (_SHAFT, low + 0.6),
            (_SHAFT, high - 0.6),
            (_SHAFT - 0.6, high + SUNK),
        )
        for low, high in pairwise(_DRUMS)
    )
    flute = CrossSection.circle(1.3, 12).translate((_SHAFT + 0.6, 0))
    flutes = prism(merged(flute.rotate(30 * n) for n in range(12)), 0, top + 1)
    return union([*stones, drums - flutes]).painted(STONE)


def spiral_stairs() -> Shape:
    """Steps that wind up round a newel, course upon course."""
    newel = _turned((2.8, 1), (2.8, _STEPS * _RISE + 2.4), (1.4, _STEPS * _RISE + 3.8))
    stones = [newel, _turned((_WELL, 0), (_WELL, 1.2), (_WELL - 0.5, 1.6))]
    for step in range(_STEPS):
        # Each course runs from its own step right round to the last.
        low, high = 1.6 + step * _RISE, 1.6 + (step + 1) * _RISE
        course = _turned(
            (_WELL - 0.7, low - SUNK),
            (_WELL - 0.2, low + 0.5),
            (_WELL - 0.2, high - 0.5),
            (_WELL - 0.7, high),
        )
        stones.append(course & prism(_fan(_TREAD * step, _TREAD * _STEPS), 0, high + 1))
    return union(stones).turned(-150).painted(STONE)


def _round(radius: float) -> CrossSection:
    return CrossSection.circle(radius, 24)


def _turned(*profile: tuple[float, float]) -> Shape:
    """A convex stone with these radii at these heights."""
    return stacked(*((_round(radius), z) for radius, z in profile))


def _fan(start: float, end: float) -> CrossSection:
    """From the origin, between these angles."""
    angles = (radians(start + (end - start) * n / 6) for n in range(7))
    return polygon([(0, 0), *((2 * _WELL * cos(a), 2 * _WELL * sin(a)) for a in angles)])
