"""Turns a drawing's lines and colours into heights, so that its face reads in one colour."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy import ndimage

from cad.figures.drawings.toys.sketch import PIXELS, Sketch
from cad.figures.sculpting import masks
from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import LUMINANCE

CONTRAST = 0.25  # between two colours that are told apart, where black to red is 1
FEATURE = 0.07  # a patch with more of the figure than this is skin, and no eye or mouth
TALLEST = 7 * PIXELS  # a longer upright line is a fold or a stripe


@dataclass(frozen=True)
class Carving:
    """Masks over the sketch."""

    face: Array  # carved deep
    lesser: Array  # carved lightly
    proud: Array  # raised: eyes, teeth, and other pale patches
    pupils: Array  # sunk into those


def carving_of(sketch: Sketch) -> Carving:
    paler, darker, borders = _patches(sketch)
    marks = _smoothed(sketch.marks | darker)
    proud = _smoothed(ndimage.binary_fill_holes(paler))
    pupils = marks & ndimage.binary_dilation(marks & (masks.away(~proud) > 6), iterations=4)
    low = np.arange(len(marks))[:, None] < 0.15 * len(marks)
    shoes = marks & ~masks.touching(marks, ~low)
    for eye in _dark_eyes(marks & ~proud & ~shoes):
        depth = masks.away(~eye)
        proud, pupils = proud | eye, pupils | (depth > 0.65 * depth.max())
    marks &= ~proud
    # What is left of a line round an eye would only fray its edge.
    marks = masks.touching(marks, masks.away(proud) > 10)
    face = (_face(marks, sketch) | (marks & darker)) & ~shoes
    borders = masks.without_specks(borders & (masks.away(marks | proud) > PIXELS), 2 * PIXELS)
    return Carving(face, marks | borders, proud, pupils)


def _smoothed(mask: Array) -> Array:
    return np.asarray(ndimage.gaussian_filter(np.float32(mask), 2.2) > 0.45)


def _patches(sketch: Sketch) -> tuple[Array, Array, Array]:
    """Those paler than the skin round them, those darker, and all borders between colours."""
    fill = ndimage.gaussian_filter(sketch.fill, (1.5, 1.5, 0))
    change = np.linalg.norm(ndimage.morphological_gradient(fill, (5, 5, 1)), axis=2)
    within = sketch.depth > 1
    edges = masks.touching(change > 0.6 * CONTRAST, change > CONTRAST)
    flat = ~edges & within
    skin = masks.touching(flat, sketch.depth < 1.2)
    skin |= masks.without_specks(flat, FEATURE * sketch.figure.sum())
    difference = fill - fill[masks.nearest(skin)]
    odd = masks.opened((np.linalg.norm(difference, axis=2) > CONTRAST) & within, 2)
    # Half of a border between two skins is odd too, but is only a sliver of the other skin.
    owner = ndimage.label(skin)[0][masks.nearest(skin)]
    meeting = ndimage.morphological_gradient(owner, 3) > 0
    odd &= ~masks.touching(odd, meeting) | masks.opened(odd, 6)
    odd = masks.without_specks(odd, 0.5 * PIXELS**2)
    paler = difference @ LUMINANCE > 0
    # Seen from further off, a crayon's streaks are no borders.
    broad = ndimage.gaussian_filter(fill - difference * odd[..., None], (6, 6, 0))
    borders = np.linalg.norm(ndimage.morphological_gradient(broad, (11, 11, 1)), axis=2)
    borders = masks.middle_lines(masks.touching(borders > 0.6 * CONTRAST, borders > CONTRAST))
    return odd & paler, odd & ~paler, borders & within


def _dark_eyes(marks: Array) -> list[Array]:
    """Large ones, which as pits would eat the face away. Unlike a mouth, they have a twin."""
    pieces, _ = ndimage.label(masks.opened(marks, 1.4 * PIXELS))
    twins = set()
    for (a, one), (b, other) in combinations(enumerate(ndimage.find_objects(pieces), 1), 2):
        shared = min(one[0].stop, other[0].stop) - max(one[0].start, other[0].start)
        if shared > 0.5 * max(*pieces[one].shape, *pieces[other].shape):
            twins |= {a, b}
    return [pieces == number for number in twins]


def _face(marks: Array, sketch: Sketch) -> Array:
    """Marks that stand alone, and those parts of the body's lines that are bold or in a new pen."""
    pieces, _ = ndimage.label(marks, np.ones((3, 3)))
    body = masks.touching(marks, masks.touching(sketch.lines < 0, ~sketch.figure))
    for number, (rows, columns) in enumerate(ndimage.find_objects(pieces), 1):
        if rows.stop - rows.start > max(TALLEST, 1.3 * (columns.stop - columns.start)):
            body |= pieces == number
    if not body.any():
        return marks
    usual = np.median(masks.away(~body)[masks.middle_lines(body)])
    tint = sketch.ink / sketch.ink.sum(axis=2, keepdims=True).clip(0.6)
    other_pen = np.linalg.norm(tint - np.median(tint[body], axis=0), axis=2) > 0.12
    bold = masks.opened(body, 1.7 * usual) | (body & other_pen)
    return (marks & ~body) | masks.without_specks(bold, PIXELS**2)
