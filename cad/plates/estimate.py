"""Minutes and grams without a slicer, for the settings in docs/parts.md.

A part is measured layer by layer for what a slicer would draw. `scripts/parts_times.py` fits the
rates to PrusaSlicer's own figures, and reports the errors.
"""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from manifold3d import CrossSection, JoinType, Manifold

from cad.checks import LAYER
from cad.plates.slicer import Cost

# Nine parts in ten come within these shares of the slicer's figures.
TIME_ERROR = 0.19
WEIGHT_ERROR = 0.11

_LINE = 0.42
_ANCHOR = 2.5
_SKIN = 3  # solid layers over and under sparse infill
_EVERY = 24  # layers that are all measured, since floors and bases end among them
_SMALL_LOOP = 41.0  # a shorter loop is drawn slowly
_QUICKEST = 5.0  # seconds; a layer is slowed to this, so that it cools
_SLOWEST = 10.0  # mm/s


class Work(NamedTuple):
    """Totals over all layers, in mm and mm²."""

    first_layer: float
    long_outlines: float
    short_outlines: float
    outer_lines: float
    inner_lines: float
    solid: float
    sparse: float
    loops: float
    waiting: float  # seconds
    anchors: float  # solid that runs on into the infill, of which a textured part has much
    gaps: float  # too narrow for a line, so they are filled slowly


SECONDS = Work(0.188, 0, 0.112, 0, 0.117, 0.0757, 0.00673, 0, 2.54, 0.17, 0.222)
GRAMS = Work(2.81e-4, 0, 2.37e-5, 7.18e-5, 3.49e-4, 2.35e-4, 4.07e-5, 0, 3.05e-3, 2.59e-4, 3.41e-4)


def estimate(mesh: Manifold) -> Cost:
    """For one copy, printed alone."""
    work = measure(mesh)
    return Cost(float(np.dot(work, SECONDS)) / 60, float(np.dot(work, GRAMS)))


def measure(mesh: Manifold) -> Work:
    """Above the lowest layers, one in every three stands for them all."""
    count = max(1, round(mesh.bounding_box()[5] / LAYER))
    numbers = [*range(min(count, _EVERY)), *range(_EVERY, count, _SKIN)]

    @cache
    def layer(n: int) -> CrossSection:
        return mesh.slice((n + 0.5) * LAYER).simplify(0.05)

    total = np.zeros(len(Work._fields))
    for n, following in pairwise([*numbers, count]):
        total += (following - n) * np.array(_work(layer(n), layer(n - _SKIN), layer(n + _SKIN), n))
    return Work(*total.tolist())


def _work(layer: CrossSection, below: CrossSection, above: CrossSection, number: int) -> Work:
    loops = [np.hypot(*(ring - np.roll(ring, 1, axis=0)).T).sum() for ring in layer.to_polygons()]
    short = sum(length for length in loops if length < _SMALL_LOOP)
    long = sum(loops) - short
    if number == 0:
        return Work(layer.area(), long, short, 0, 0, 0, 0, len(loops), 0, 0, 0)
    inner, middle, core = (layer.offset(-lines * _LINE, JoinType.Miter) for lines in (1, 2, 3))
    gaps = sum(map(_narrow, (inner, middle, core)))
    infill, skin = core ^ below ^ above, core - (below ^ above)
    anchors = (skin.offset(_ANCHOR, JoinType.Miter) ^ infill).area()
    sparse = infill.area()
    lines, solid = inner.area() - core.area(), core.area() - sparse
    slowed = min(_QUICKEST, (layer.area() - sparse) / _LINE / _SLOWEST)
    waiting = max(0.0, slowed - long / 30 - short / 15 - lines / 20 - solid / 8)
    outer = layer.area() - inner.area()
    return Work(0, long, short, outer, lines, solid, sparse, len(loops), waiting, anchors, gaps)


def _narrow(area: CrossSection) -> float:
    wide = area.offset(-0.9 * _LINE, JoinType.Miter).offset(0.95 * _LINE, JoinType.Miter)
    return float((area - wide).area())
