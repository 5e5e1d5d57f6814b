"""Flat outlines, from which parts are raised."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import cos, pi, sin

import numpy as np
from manifold3d import CrossSection, JoinType, OpType

Point = Sequence[float]
_FLATS = np.cos(np.pi / 16)


def polygon(corners: Iterable[Point]) -> CrossSection:
    """Its corners may go round either way."""
    ring = np.array(list(corners), float)
    outline = CrossSection([ring])
    return CrossSection([ring[::-1].copy()]) if outline.is_empty() else outline


def star(reach: float) -> list[tuple[float, float]]:
    """The corners of a star with five points, of which one is toward +y."""
    spokes = ((n * pi / 5, reach * (1, 0.455)[n % 2]) for n in range(10))
    return [(length * sin(angle), length * cos(angle)) for angle, length in spokes]


def grown(outline: CrossSection, by: float) -> CrossSection:
    return outline.offset(by, JoinType.Miter)


def padded(outline: CrossSection, by: float) -> CrossSection:
    """Grown with round corners."""
    return outline.offset(by, JoinType.Round, 2, 12)


def rounded(outline: CrossSection, radius: float) -> CrossSection:
    """With its points blunted, and without whatever is narrower than twice the radius."""
    return padded(grown(outline, -radius), radius).simplify(0.02)


def rectangle(width: float, depth: float, x: float = 0, y: float = 0) -> CrossSection:
    """Centred on this point."""
    return CrossSection.square((width, depth), True).translate((x, y))


def merged(outlines: Iterable[CrossSection]) -> CrossSection:
    return CrossSection.batch_boolean(list(outlines), OpType.Add)


def stroke(points: Sequence[Point], width: float) -> CrossSection:
    """A line through these points, as a round pen draws it."""
    dots = [CrossSection.circle(width / 2 / _FLATS, 16).translate(tuple(at)) for at in points]
    return merged(CrossSection.batch_hull(list(pair)) for pair in pairwise(dots))
