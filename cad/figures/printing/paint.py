"""A figure's paint for printing: flat colours with hard edges, and how much each place matters."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import ndimage
from trimesh.util import unitize

from cad.figures.drawings.toys.paint import flat_paint
from cad.figures.drawings.toys.sketch import PIXELS
from cad.figures.drawings.toys.toy import toy_of
from cad.figures.look import Look
from cad.figures.printing.carving import carving_of
from cad.figures.printing.embossing import emboss
from cad.figures.printing.placing import Fit
from cad.figures.sculpting import masks
from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import LUMINANCE, PICTURED, Decal, Stroke, colours_at, sample
from cad.figures.sculptor import sculpt
from cad.figures.vocabulary.colours import palette
from cad.shape import Paint
from rules.core.user_files.bodies import FILE_KEY

BODY, FACE, EYE, PUPIL = 1.0, 3.0, 12.0, 24.0

_BUILT_ON = 0.3  # mm outside the sculpture
_BOLD = 0.33  # the least half-width of a line of a drawn face, in the figure's units
_ON_FACE = ("markings", "mouth", "nose", "beard", "eyes", "hat", "hair", "chest")
_OF_EYES = {"white": EYE, "flame": EYE, "glow": EYE, "ink": PUPIL}


def miniature_paint(look: Look, strokes: Sequence[Stroke], relief: float, fit: Fit) -> Paint:
    """For these strokes, as embossed and placed in millimetres. Built-in supports have no paint."""

    def paint(points: Array) -> Array:
        points, grid = fit.unplaced(points), sample(strokes, 0.45)
        cells = ((points - grid.origin) / grid.pitch).T[::-1]

        def at_points(values: Array) -> Array:
            return np.asarray(ndimage.map_coordinates(values, cells, order=1, mode="nearest"))

        # A raised marking has the paint of the place that it rose from.
        out = unitize(np.column_stack([*map(at_points, np.gradient(grid.values))])[:, ::-1])
        risen = at_points(grid.values).clip(0, 2 * relief)
        found = _flat_colours(look, strokes, points - out * risen[:, None])
        emboss(grid, strokes, relief)
        found[at_points(grid.values) * fit.scale > _BUILT_ON] = np.nan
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
    """With its lines made bold enough to print, and its eyes found."""
    toy = toy_of(look[FILE_KEY])
    sketch, carving = toy.sketch, carving_of(toy.sketch)
    lines = (sketch.lines < 0) & (carving.lesser | carving.face | carving.pupils)
    decal = Decal(toy.corner, 1 / PIXELS, flat_paint(sketch, lines | _bold(lines)))
    # Between two pixels their colours would be mixed.
    cells, points = np.rint((points[:, ::2] - toy.corner) * PIXELS).astype(int), points.copy()
    points[:, ::2] = cells / PIXELS + toy.corner
    found = _flat_colours(look, [replace(s, decal=s.decal and decal) for s in strokes], points)

    at = tuple(cells[:, ::-1].clip(0, np.array(lines.shape) - 1).T)
    light = np.where(sketch.lines < 0, sketch.ink @ LUMINANCE, sketch.fill @ LUMINANCE)
    dark = carving.proud & (ndimage.gaussian_filter(light, 3) < 0.4)
    sorts = {
        PUPIL: (dark | carving.pupils | _bold(carving.pupils))[at],
        EYE: carving.proud[at] & (found[:, :3].min(axis=1) > 0.85),
        FACE: (carving.proud | carving.face | _bold(carving.face))[at],
    }
    shown = (points[:, 1] < 0) & (found[:, 3] == BODY)  # on the front, and not under a hat
    found[shown, 3] = np.select(list(sorts.values()), list(sorts), BODY)[shown]
    found[found[:, 3] == PUPIL, :3] = 0.1
    return found


def _bold(lines: Array) -> Array:
    return np.asarray(masks.away(masks.middle_lines(lines)) < _BOLD * PIXELS)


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
