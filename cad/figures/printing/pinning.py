"""Joins the loose pieces of a figure that gets no other supports."""

import numpy as np
from manifold3d import Manifold, OpType
from scipy.spatial import KDTree

from cad.figures.models.mesh import scattered
from cad.solids import to_mesh

PIN = 0.7  # millimetres: the radius of what holds on a piece that floats
DUST = 0.1  # mm³


def pinned(solid: Manifold) -> Manifold:
    """In one piece: each that floats is pinned to the nearest point of the rest."""
    pieces = sorted(solid.decompose(), key=lambda each: each.bounding_box()[2])
    held, *loose = (each for each in pieces if each.volume() > DUST)
    if not loose:
        return held
    points = [
        scattered(to_mesh(each).triangles, 20 + int(4 * each.surface_area()))[0]
        for each in (held, *loose)
    ]
    ball, reached, pins = Manifold.sphere(PIN, 12), points.pop(0), []
    for own in points:
        gaps, nearest = KDTree(reached).query(own)
        ends = own[gaps.argmin()], reached[nearest[gaps.argmin()]]
        pins.append(Manifold.batch_hull([ball.translate(end.tolist()) for end in ends]))
        reached = np.concatenate([reached, own])
    return Manifold.batch_boolean([held, *loose, *pins], OpType.Add)
