"""A figure's paint for printing: flat colours with hard edges, and how much each place matters."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import ndimage

from cad.figures.look import Look
from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import PICTURED, Stroke, colours_at, sample
from cad.figures.vocabulary.colours import palette
from cad.shape import Paint

BODY, FACE, EYE, PUPIL = 1.0, 3.0, 12.0, 24.0

_BUILT_ON = 0.3  # mm outside the sculpture
_ON_FACE = ("markings", "mouth", "nose", "beard", "eyes", "hat", "hair", "chest")
_OF_EYES = {"white": EYE, "flame": EYE, "glow": EYE, "ink": PUPIL}


def miniature_paint(look: Look, strokes: Sequence[Stroke], scale: float, origin: Array) -> Paint:
    """For these strokes, as scaled to millimetres and moved. Built-in supports have no paint."""

    def paint(points: Array) -> Array:
        points = (points - origin) / scale
        found, grid = flat_colours(look, strokes, points), sample(strokes, 0.5)
        cells = ((points - grid.origin) / grid.pitch).T[::-1]
        outside = ndimage.map_coordinates(grid.values, cells, order=1, mode="nearest")
        found[outside * scale > _BUILT_ON] = np.nan
        return found

    return paint


def flat_colours(look: Look, strokes: Sequence[Stroke], points: Array) -> Array:
    """Red, green, blue and how much it matters, at points in the sculpture's units."""
    # A gleam is too small to print, and would only notch the pupil.
    strokes = [stroke for stroke in strokes if (stroke.tone, stroke.action) != ("spark", "paint")]
    paints = palette(look["colour"], look["accent"], look["trim"])
    coats = list(dict.fromkeys([("skin", BODY), *map(_coat, strokes)]))
    strokes = [
        replace(
            stroke,
            tone=str(_coat(stroke)),
            over=tuple(str(coat) for coat in coats if coat[0] in stroke.over),
        )
        for stroke in strokes
        if not stroke.over or any(tone in stroke.over for tone, _ in coats)
    ]
    # Each coat has a channel of its own, so that where two are blended the stronger can be found.
    flat = np.array([(*paints[tone][:3], matters) for tone, matters in coats])
    channels = np.hstack([flat[:, :3], np.eye(len(coats))]).tolist()
    mixed, tones = colours_at(strokes, points, dict(zip(map(str, coats), channels, strict=True)))
    found = flat[mixed[:, 3:].argmax(axis=1)]
    found[tones == PICTURED, :3] = mixed[tones == PICTURED, :3]
    return np.asarray(found)


def _coat(stroke: Stroke) -> tuple[str, float]:
    if stroke.slot == "eyes":
        return stroke.tone, _OF_EYES.get(stroke.tone, FACE)
    return stroke.tone, FACE if stroke.slot in _ON_FACE else BODY
