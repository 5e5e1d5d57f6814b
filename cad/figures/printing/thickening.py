"""Makes a limb stouter where it is too thin for what it carries. It keeps its form."""

from collections.abc import Sequence
from dataclasses import replace
from math import pi, sqrt

import numpy as np

from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import Stroke

# In millimetres.
STOUT = 1.26  # the radius to aim for, which gives 5 mm²
_TOUCHING = 0.45  # a stroke this near a neck's outline may be what forms it

_LEAST_SHARE = 0.1  # of the outline


def thickened(
    strokes: Sequence[Stroke], necks: Sequence[tuple[float, Array]], millimetre: float
) -> list[Stroke] | None:
    """The strokes with those that form these necks swollen, or None if no thin one does.

    A neck is its section in mm², and points round it in the sculpture's units.
    """
    if not necks:
        return None
    sizes = [len(outline) for _, outline in necks]
    neck = np.repeat(np.arange(len(necks)), sizes)
    points = np.concatenate([outline for _, outline in necks])
    lacking = np.array([STOUT - sqrt(section / pi) for section, _ in necks]) * millimetre
    touching = _TOUCHING * millimetre
    stouter = list(strokes)
    for index, stroke in enumerate(strokes):
        low, high = stroke.box + np.array([[-1], [1]]) * (touching + stroke.swell)
        near = np.flatnonzero(((points > low) & (points < high)).all(axis=1))
        if stroke.action != "add" or not len(near):
            continue
        distance = stroke.distance(*points[near].T)
        # A body that a neck only touches is no thinner there than a stout limb would be.
        room = distance - stroke.for_print(STOUT * millimetre - stroke.swell).distance(
            *points[near].T
        )
        own = near[(np.abs(distance) < touching) & (room > 0.01)]
        formed = np.bincount(neck[own], minlength=len(necks)) > _LEAST_SHARE * np.array(sizes)
        if formed.any():
            swell = min(lacking[formed].max(), room.max() + 0.03 * millimetre)
            stouter[index] = replace(stroke, swell=stroke.swell + float(swell))
    return stouter if any(a is not b for a, b in zip(strokes, stouter, strict=True)) else None


def weakest_points(necks: Sequence[tuple[float, Array]]) -> Array:
    """For necks that no one stroke forms, as where two only touch: a point on each."""
    points = [
        outline[np.linalg.norm(outline - outline.mean(axis=0), axis=1).argmin()]
        for _, outline in necks
    ]
    return np.reshape(points, (-1, 3))
