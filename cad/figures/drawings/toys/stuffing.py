"""Blows a flat figure up, as stuffing does: limbs come out round and bodies plump."""

import numpy as np
from scipy import ndimage, sparse
from scipy.sparse.linalg import spsolve

from cad.figures.drawings.toys.lines import WIDEST_LINE
from cad.figures.drawings.toys.sketch import LIMB, PIXELS, Sketch
from cad.figures.sculpting import masks
from cad.figures.sculpting.shapes import Array

STEP = 3  # the drawing's pixels to one of the shape's cells
CELL = STEP / PIXELS
PLUMP = 1.25  # against a limb that is as deep as it is wide, squared
QUILTING = 0.55  # how far a seam is pulled in: 0 for not at all, 1 for right through


def stuffing(sketch: Sketch, seams: Array) -> list[tuple[Array, Array]]:
    """The outline as a cord, then the cushion inside it. Each is a `Puff`'s two maps."""
    edge = _cells(masks.signed(sketch.figure, 2))
    # The cord is as thick as the outline is wide.
    ink = np.where(_cells(sketch.inside) < 0, -edge, 0)
    radius = ndimage.gaussian_filter(ndimage.maximum_filter(ink, 7), 2).clip(0.4, LIMB + 0.1)
    layers = [(np.maximum(edge + radius, 0), radius)]
    inner = _cells(masks.signed((sketch.inside > 0) | (sketch.depth * PIXELS > WIDEST_LINE), 3))
    if (inner < -CELL).any():
        stitched = _cells(masks.away(seams)) < CELL
        plain, quilted = _depth_squared(inner, 0), _depth_squared(inner, 12.0 * stitched)
        squared = PLUMP * (plain + QUILTING * (quilted - plain))
        layers.append(_as_limbs(squared, inner))
    return layers


def _cells(distance: Array) -> Array:
    return np.asarray(distance[::STEP, ::STEP] / PIXELS)


def _depth_squared(edge: Array, pull: Array | float) -> Array:
    """Solves ∇²u = -2 + pull * u inside the edge. Across a strip, √u is a half circle."""
    inside = edge < -1e-3
    number = np.cumsum(inside).reshape(inside.shape) - 1
    here = edge[inside]
    diagonal = (pull * np.ones_like(edge))[inside].astype(float) * CELL**2
    rows, columns = [], []
    for shift, axis in ((1, 0), (-1, 0), (1, 1), (-1, 1)):
        beside, joined = np.roll(edge, shift, axis)[inside], np.roll(inside, shift, axis)[inside]
        # The edge lies between two cells. Taking it to be on one would ripple the flanks.
        diagonal += np.where(joined, 1, 1 - np.maximum(beside, 0) / here)
        rows.append(np.flatnonzero(joined))
        columns.append(np.roll(number, shift, axis)[inside][joined])
    pairs = np.concatenate(rows), np.concatenate(columns)
    links = sparse.csc_array((np.ones(len(pairs[0])), pairs), shape=(len(here),) * 2)
    squared = np.zeros_like(edge)
    matrix = sparse.diags_array(diagonal, format="csc") - links
    squared[inside] = spsolve(matrix, np.full(len(here), 2 * CELL**2), "MMD_AT_PLUS_A")
    return squared


def _as_limbs(squared: Array, edge: Array) -> tuple[Array, Array]:
    """Each point as part of a round limb: how far it is from the axis, and the limb's radius."""
    firm = edge < -CELL
    slope = ndimage.gaussian_filter(squared, 0.8) / ndimage.gaussian_filter(
        np.maximum(-edge, 1e-6), 0.8
    )
    slope = ndimage.gaussian_filter(slope[masks.nearest(firm)], 1)
    radius = (slope + np.maximum(-edge, 0)) / 2
    return radius + edge, radius
