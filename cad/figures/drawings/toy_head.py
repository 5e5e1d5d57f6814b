"""Finds a drawing's face, and so its head and the way that it looks."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy import ndimage

from cad.figures.drawings.toy_sketch import PIXELS, Sketch
from cad.figures.sculpting import masks
from cad.figures.sculpting.shapes import Array

RADII = (3.6, 7.5)  # of the head that a hat is sized for


@dataclass(frozen=True)
class Head:
    """In the figure's units, from the corner of the sketch."""

    x: float
    top: float
    radius: float
    eyes: float  # their height
    faces: str


def find_head(sketch: Sketch) -> Head:
    depth = masks.away(~sketch.figure)
    middle = np.array(ndimage.center_of_mass(depth)) / PIXELS
    face = _face(sketch, depth)
    if face is None:
        face = _highest_bulge(depth, middle)
    row, column = (face * PIXELS).astype(int)
    # From the face upward, keeping to the middle of the head: this leaves out ears and hands.
    top = row + int(np.argmin(sketch.figure[row:, column]))
    radius, x = RADII[0], float(face[1])
    for tried in np.arange(*RADII, 0.25):
        left, right = _run(sketch.figure[max(0, top - int(0.7 * tried * PIXELS))], column)
        if right - left < 1.75 * tried:
            break
        radius, x = float(tried), float(np.clip(face[1], left + 0.87 * tried, right - 0.87 * tried))
    height, width = (np.ptp(each) / PIXELS for each in np.nonzero(sketch.figure))
    aside = (face[1] - middle[1]) / width
    sideways = abs(aside) > (0.14 if width > 1.15 * height else 0.22)
    faces = "front" if not sideways else "right" if aside > 0 else "left"
    return Head(x, top / PIXELS, radius, float(face[0]), faces)


def _run(row: Array, column: int) -> tuple[float, float]:
    """The two ends of the stretch of figure round this column."""
    left, right = column - np.argmin(row[column::-1]), column + np.argmin(row[column:])
    return float(left / PIXELS), float(right / PIXELS)


def _face(sketch: Sketch, depth: Array) -> Array | None:
    """The z and x of the likeliest eyes: marks that stand alone, high up, and best in a pair."""
    marks = sketch.marks
    marks = ndimage.binary_fill_holes(marks & ~masks.touching(sketch.lines < 0, depth < 2))
    pieces, count = ndimage.label(marks)
    areas = np.bincount(pieces.ravel())[1:]
    chosen = np.argsort(-areas)[:24]
    if not count:
        return None
    places = np.array(ndimage.center_of_mass(marks, pieces, chosen + 1)) / PIXELS
    sizes = np.sqrt(areas[chosen]) / PIXELS
    scored = [
        (place[0] + 2 * min(size, 2), place) for place, size in zip(places, sizes, strict=True)
    ]
    for a, b in combinations(range(len(places)), 2):
        rise, apart = np.abs(places[a] - places[b])
        between = (places[a] + places[b]) / 2
        alike = min(sizes[[a, b]]) / max(sizes[[a, b]])
        if (
            rise < 0.5 * apart < 7
            and alike > 0.55
            and sketch.figure[*(between * PIXELS).astype(int)]
        ):
            below, beside = (between - places).T
            mouth = ((below > 0.5) & (below < 2 * apart) & (np.abs(beside) < 0.35 * apart)).any()
            scored.append((between[0] + 2 * min(sizes[a], 2) + 4 * alike + 5 * mouth, between))
    return np.asarray(max(scored, key=lambda each: each[0])[1])


def _highest_bulge(depth: Array, middle: Array) -> Array:
    """For a figure with no face: a high, thick place, not far from its middle."""
    z, x = np.indices(depth.shape) / PIXELS
    score = z + 3 * np.minimum(depth / PIXELS, 4) - 0.4 * np.abs(x - middle[1])
    best = np.argmax(np.where(depth > 0, score, -np.inf))
    return np.array(np.unravel_index(best, depth.shape)) / PIXELS
