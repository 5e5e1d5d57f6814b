"""Raises painted markings, so that they show in one colour and their edges guide a brush."""

from collections.abc import Sequence

import numpy as np

from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import Grid, Stroke, touches, within

# Highlights are light and no marking, and what is painted in an eye or a mouth is shaped already.
_FLAT = {"spark", "mouth"}
_SECOND = 0.7  # how much a marking on a marking adds, against the first


def emboss(grid: Grid, strokes: Sequence[Stroke], depth: float) -> None:
    """Raises all hard-edged paint by `depth`, with walls square to the surface."""
    markings = [stroke for stroke in strokes if _is_marking(stroke)]
    if not markings:
        return
    reach, values = (1 + _SECOND) * depth + grid.pitch, grid.values
    painted = np.zeros(values.shape, bool)
    for stroke in markings:
        painted[grid.window(stroke.box, reach)] = True
    painted[[0, -1]] = False
    cells = np.flatnonzero(painted & (values > -grid.pitch) & (values < reach))
    flat, steps = values.ravel(), np.array([1, values.shape[2], values[0].size])
    slope = flat[cells[:, None] + steps] - flat[cells[:, None] - steps]
    out = slope / (np.linalg.norm(slope, axis=1, keepdims=True) + 1e-6)
    places = np.column_stack(np.unravel_index(cells, values.shape)[::-1]) * grid.pitch + grid.origin
    flat[cells] -= depth * _relief(strokes, places - out * flat[cells, None], 0.6 * grid.pitch)


def _is_marking(stroke: Stroke) -> bool:
    hard = stroke.action == "paint" and not stroke.shading
    return hard and not _FLAT & {stroke.tone, *stroke.over}


def _relief(strokes: Sequence[Stroke], points: Array, edge: float) -> Array:
    """How far each point stands out, in depths. Paint in the clay's own tone is a hole in a mask."""
    numbers: dict[str, int] = {}
    clay, tone = np.full((2, len(points)), -1)
    level, relief = np.zeros((2, len(points)), np.float32)
    for stroke, near, distance, taken in touches(strokes, points):
        number = numbers.setdefault(stroke.tone, len(numbers))
        if _is_marking(stroke):
            raised = np.where(level[near] > 0, 1 + _SECOND, 1)
            raised = np.where(tone[near] == number, level[near], raised) * (clay[near] != number)
            relief[near] += (raised - relief[near]) * within(distance, edge)
            level[taken] = raised[distance < 0]
        elif stroke.action in ("add", "cut"):
            clay[taken], level[taken], relief[taken] = number, 0, 0
        tone[taken] = number
    return relief
