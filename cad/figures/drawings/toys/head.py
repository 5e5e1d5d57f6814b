"""Finds a drawing's face, and so its head and the way that it looks."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy import ndimage

from cad.figures.drawings.toys.sketch import PIXELS, Sketch
from cad.figures.sculpting import masks
from cad.figures.sculpting.shapes import Array

# The radius of the head that a hat is sized for. A pointed head gets more than its tip would.
SMALLEST, LARGEST = (2.8, 4.6), 7.5
CLIMB = 7  # how far to one side of the face a hat may sit
MOST_MARKS = 24


@dataclass(frozen=True)
class Head:
    """In the figure's units, from the corner of the sketch."""

    x: float
    top: float
    radius: float
    eyes: float  # their height
    faces: str


def find_head(sketch: Sketch) -> Head:
    middle = ndimage.center_of_mass(sketch.depth)[1]
    # The likelier places for a face are high up, and in the thick of the figure.
    height = np.arange(len(sketch.depth))[:, None] / PIXELS
    aptness = np.where(sketch.figure, 0.6 * height + 2.5 * np.minimum(sketch.depth, 2.5), -np.inf)
    row, column = _eyes(sketch, aptness, _highest_bulge(sketch, aptness, middle))
    eyes, aside = row / PIXELS, column - middle
    tall, wide = map(np.ptp, np.nonzero(sketch.figure))
    sideways = abs(aside) > wide * (0.14 if wide > 1.15 * tall else 0.22)
    faces = "front" if not sideways else "right" if aside > 0 else "left"

    # The head is the round mass over the face, without its ears, horns and aerials.
    thickest = float(sketch.depth[max(0, row - PIXELS) : row + 3 * PIXELS, column].max())
    radius = least = float(np.clip(thickest, *SMALLEST))
    mass = masks.opened(sketch.figure, 0.5 * min(least, thickest) * PIXELS)
    row, column = (int(each[row, column]) for each in masks.nearest(mass))
    top, column = _summit(mass, row, column)
    x = column / PIXELS
    for tried in np.arange(1, LARGEST, 0.25).tolist():
        left, right = _run(mass[max(row - PIXELS, top - int(0.7 * tried * PIXELS), 0)], column)
        if right - left >= 1.85 * tried:
            radius = max(least, tried)
            x = min(max(column / PIXELS, left + 0.92 * tried), right - 0.92 * tried)
        elif tried > least:
            break
    return Head(x, top / PIXELS, radius, eyes, faces)


def _eyes(sketch: Sketch, aptness: Array, guess: tuple[int, int]) -> tuple[int, int]:
    """The row and column of the likeliest eyes: marks that stand alone, best in a level pair."""
    marks = sketch.marks & ~masks.touching(sketch.lines < 0, ~sketch.figure)
    pieces, _ = ndimage.label(ndimage.binary_fill_holes(marks))
    areas = np.bincount(pieces.ravel())[1:]
    chosen = np.argsort(-areas)[:MOST_MARKS]
    places = np.reshape(ndimage.center_of_mass(pieces > 0, pieces, chosen + 1), (-1, 2)).astype(int)
    sizes = np.sqrt(areas[chosen]) / PIXELS
    found = {(*place,): 2 * min(size, 2) for place, size in zip(places, sizes, strict=True)}
    for a, b in combinations(range(len(places)), 2):
        rise, apart = np.abs(places[a] - places[b]) / PIXELS
        between, smaller = (places[a] + places[b]) // 2, min(sizes[a], sizes[b])
        alike = smaller / max(sizes[a], sizes[b])
        if rise < 0.5 * apart < 7 and alike > 0.55:
            below, beside = (between - places).T / PIXELS
            mouth = ((below > 0.5) & (below < 2 * apart) & (np.abs(beside) < 0.35 * apart)).any()
            found[*between] = 2 * min(smaller, 2) + 4 * alike + 5 * mouth
    found = {place: score for place, score in found.items() if sketch.depth[place] > 1}
    found.setdefault(guess, 0)
    row, column = max(found, key=lambda place: found[place] + aptness[place])
    return int(row), int(column)


def _highest_bulge(sketch: Sketch, aptness: Array, middle: float) -> tuple[int, int]:
    """Where the head is likeliest to be, if no face can be made out."""
    aside = np.abs(np.arange(aptness.shape[1]) - middle) / PIXELS
    best = np.argmax(aptness + np.minimum(sketch.depth, 4) - 0.25 * aside)
    return divmod(int(best), len(aside))


def _summit(mass: Array, row: int, column: int) -> tuple[int, int]:
    """The row and column of the top of the head, by climbing from the face."""
    tops = row + np.argmin(mass[row:], axis=0)
    near = np.abs(np.arange(len(tops)) - column) < CLIMB * PIXELS
    # The climb crosses no dip, for that is a neck, and stops once the ground is level.
    while True:
        step = max((0, -PIXELS // 2, PIXELS // 2), key=lambda by: tops[column + by])
        if not near[column + step] or tops[column + step] - tops[column] < 2:
            return int(tops[column]), column
        column += step


def _run(row: Array, column: int) -> tuple[float, float]:
    """The two ends of the stretch of figure round this column."""
    left, right = column - np.argmin(row[column::-1]), column + np.argmin(row[column:])
    return float(left / PIXELS), float(right / PIXELS)
