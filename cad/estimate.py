"""Hours and grams without a slicer, for the settings in docs/parts.md.

A part is measured layer by layer for what a slicer would draw. `scripts/parts_times.py` fits the
rates to PrusaSlicer's own figures, and reports the errors.
"""

from typing import NamedTuple

import numpy as np
from manifold3d import CrossSection, JoinType, Manifold

from cad.checks import LAYER

# Nine parts in ten come within these shares of the slicer's figures.
TIME_ERROR = 0.12
WEIGHT_ERROR = 0.05

_LINE = 0.42
_SKIN = 3  # solid layers over and under sparse infill
_SMALL_LOOP = 41.0  # a shorter loop is drawn slowly
_QUICKEST = 5.0  # seconds; a layer is slowed to this, so that it cools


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


SECONDS = Work(0.1, 0.04, 0.08, 0.0, 0.06, 0.15, 0.01, 0.5, 0.8)
GRAMS = Work(0.00025, 0, 0, 0.00025, 0.00025, 0.00025, 0.00004, 0, 0)


class Estimate(NamedTuple):
    hours: float
    grams: float


def estimate(mesh: Manifold) -> Estimate:
    """For one copy, printed alone."""
    work = measure(mesh)
    return Estimate(float(np.dot(work, SECONDS)) / 3600, float(np.dot(work, GRAMS)))


def measure(mesh: Manifold) -> Work:
    """Above the lowest layers, one in every three stands for them all."""
    count = max(1, round(mesh.bounding_box()[5] / LAYER))
    numbers = [*range(min(count, 4 * _SKIN)), *range(4 * _SKIN, count, _SKIN)]
    layers = {n: mesh.slice((n + 0.5) * LAYER).simplify(0.05) for n in numbers}
    total = np.zeros(len(Work._fields))
    for n, following in zip(numbers, [*numbers[1:], count], strict=True):
        above = next((layers[m] for m in range(n + _SKIN, n + 2 * _SKIN) if m in layers), None)
        total += (following - n) * np.array(_work(layers[n], layers.get(n - _SKIN), above, n == 0))
    return Work(*total.tolist())


def _work(
    layer: CrossSection, below: CrossSection | None, above: CrossSection | None, first: bool
) -> Work:
    loops = [np.hypot(*(ring - np.roll(ring, 1, axis=0)).T).sum() for ring in layer.to_polygons()]
    short = sum(length for length in loops if length < _SMALL_LOOP)
    long = sum(loops) - short
    if first:
        return Work(layer.area(), long, short, 0, 0, 0, 0, len(loops), 0)
    inner, core = (layer.offset(-lines * _LINE, JoinType.Miter) for lines in (1, 3))
    sparse = 0.0 if below is None or above is None else (core ^ below ^ above).area()
    lines, solid = inner.area() - core.area(), core.area() - sparse
    waiting = max(0.0, _QUICKEST - long / 30 - short / 15 - lines / 20 - solid / 8)
    outer = layer.area() - inner.area()
    return Work(0, long, short, outer, lines, solid, sparse, len(loops), waiting)
