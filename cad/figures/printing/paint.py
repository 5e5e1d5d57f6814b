"""A figure's paint for printing: flat colours with hard edges, and how much each place matters."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import ndimage

from cad.figures.drawings.toys.sketch import PIXELS
from cad.figures.drawings.toys.toy import toy_of
from cad.figures.look import Look
from cad.figures.printing.carving import carving_of
from cad.figures.printing.placing import Fit
from cad.figures.sculpting import masks
from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import LUMINANCE, PICTURED, Stroke, colours_at, sample
from cad.figures.sculptor import sculpt
from cad.figures.vocabulary.colours import palette
from cad.shape import Paint
from rules.core.user_files.bodies import FILE_KEY

BODY, FACE, EYE, PUPIL = 1.0, 3.0, 12.0, 24.0

_BUILT_ON = 0.3  # mm outside the sculpture
_BOLD = 0.33  # the least half-width of a line of a drawn face, in the figure's units
_ON_FACE = ("markings", "mouth", "nose", "beard", "eyes", "hat", "hair", "chest")
_OF_EYES = {"white": EYE, "flame": EYE, "glow": EYE, "ink": PUPIL}


def miniature_paint(look: Look, strokes: Sequence[Stroke], fit: Fit) -> Paint:
    """For these strokes, as they are placed in millimetres. Built-in supports have no paint."""

    def paint(points: Array) -> Array:
        points = fit.unplaced(points)
        found, grid = _flat_colours(look, strokes, points), sample(strokes, 0.5)
        cells = ((points - grid.origin) / grid.pitch).T[::-1]
        outside = ndimage.map_coordinates(grid.values, cells, order=1, mode="nearest")
        found[outside * fit.scale > _BUILT_ON] = np.nan
        return found

    return paint


def paint_of(look: Look) -> Paint:
    """For a user's drawing or model, at points in the figure's own units."""

    def paint(points: Array) -> Array:
        # A model's back is shaded for the screen alone.
        strokes = [s for s in sculpt(look) if s.printed and (s.slot, s.action) != ("body", "paint")]
        return (_drawn if look["body"] == "drawing" else _flat_colours)(look, strokes, points)

    return paint


def _drawn(look: Look, strokes: Sequence[Stroke], points: Array) -> Array:
    """The lines of the face are made bold enough to print, and the eyes are found."""
    toy = toy_of(look[FILE_KEY])
    carving, shape = carving_of(toy.sketch), np.array(toy.sketch.figure.shape)
    pixels = tuple(
        np.rint((points[:, ::2] - toy.corner) * PIXELS).astype(int)[:, ::-1].clip(0, shape - 1).T
    )
    front, points = points[:, 1] < 0, points.copy()
    matters = np.where(front & carving.proud[pixels], FACE, BODY)
    for mask, worth in ((carving.face, FACE), (carving.pupils, PUPIL)):
        if mask.any():
            middles = masks.middle_lines(mask)
            near = front & (masks.away(middles)[pixels] < _BOLD * PIXELS)
            rows, columns = (each[pixels][near] for each in masks.nearest(middles))
            points[near, ::2] = np.c_[columns, rows] / PIXELS + toy.corner
            matters[near | (front & mask[pixels])] = worth
    found = _flat_colours(look, strokes, points)
    drawn = found[:, 3] == BODY  # and not under a hat
    light = found[:, :3] @ LUMINANCE
    matters[(matters == PUPIL) & (light > 0.4)] = FACE
    matters[front & carving.proud[pixels] & (found[:, :3].min(axis=1) > 0.85)] = EYE
    found[drawn, 3] = matters[drawn]
    return found


def _flat_colours(look: Look, strokes: Sequence[Stroke], points: Array) -> Array:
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
