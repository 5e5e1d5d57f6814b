"""Raises painted markings, so that they show in one colour and their edges guide a brush."""

from collections.abc import Sequence

import numpy as np

from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import Grid, Stroke, touches, within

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
    cells = np.flatnonzero(painted & (values > -1.5 * grid.pitch) & (values < reach))
    flat, steps = values.ravel(), np.array([1, values.shape[2], values[0].size])
    slope = flat[cells[:, None] + steps] - flat[cells[:, None] - steps]
    out = slope / (np.linalg.norm(slope, axis=1, keepdims=True) + 1e-6)
    places = np.column_stack(np.unravel_index(cells, values.shape)[::-1]) * grid.pitch + grid.origin
    flat[cells] -= depth * _relief(strokes, places - out * flat[cells, None], 0.8 * grid.pitch)


def _is_marking(stroke: Stroke) -> bool:
    """A highlight is only light, and an eye or a mouth is shaped already."""
    hard = stroke.action == "paint" and not stroke.shading
    return hard and stroke.tone != "spark" and stroke.slot not in ("eyes", "mouth")


def _relief(strokes: Sequence[Stroke], points: Array, edge: float) -> Array:
    """How far each point stands out, in depths. Paint in the clay's tone is a hole in a mask."""
    markings = list(filter(_is_marking, strokes))
    tones = np.array(sorted({tone for each in markings for tone in (each.tone, *each.over)}))
    # By point and tone, as shares so that no edge is jagged: the clay, and what shows.
    clay, shown = np.zeros((2, len(points), len(tones)), np.float32)
    relief = np.zeros(len(points), np.float32)
    for stroke, close, outside in touches([each for each in strokes if not each.shading], points):
        near, share = close[outside < edge], within(outside[outside < edge], edge)
        own = tones == stroke.tone
        if stroke.over:
            share *= shown[near] @ np.isin(tones, stroke.over)
        if _is_marking(stroke):
            raised = (1 + _SECOND * np.minimum(relief[near], 1)) * (1 - clay[near] @ own)
            relief[near] += (raised - relief[near]) * share * (1 - shown[near] @ own)
        elif stroke.action in ("add", "cut"):
            relief[near] *= 1 - share
            clay[near] += (own - clay[near]) * share[:, None]
        shown[near] += (own - shown[near]) * share[:, None]
    return relief
