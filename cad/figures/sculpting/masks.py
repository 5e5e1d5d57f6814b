"""Flat shapes as arrays of booleans. Lengths are in pixels."""

import numpy as np
from scipy import ndimage
from skimage.draw import line
from skimage.morphology import skeletonize

from cad.figures.sculpting.shapes import Array


def away(mask: Array) -> Array:
    """How far each pixel is from the shape."""
    if not mask.any():
        return np.full(mask.shape, sum(mask.shape), np.float32)
    return np.asarray(ndimage.distance_transform_edt(~mask), np.float32)


def signed(mask: Array, smoothing: float = 1) -> Array:
    """How far each pixel is outside the shape's edge: negative inside."""
    distance = np.where(mask, 0.5 - away(~mask), away(mask) - 0.5)
    return np.asarray(ndimage.gaussian_filter(distance, smoothing))


def nearest(mask: Array) -> tuple[Array, Array]:
    """An index that gives each pixel the value of the shape's nearest."""
    rows, columns = ndimage.distance_transform_edt(
        ~mask, return_distances=False, return_indices=True
    )
    return rows, columns


def opened(mask: Array, radius: float) -> Array:
    """Without whatever is too narrow for a disc of this radius."""
    return mask & (away(away(~mask) > radius) <= radius + 0.5)


def middle_lines(mask: Array) -> Array:
    return np.asarray(skeletonize(mask))  # type: ignore[no-untyped-call]


def touching(mask: Array, other: Array) -> Array:
    """The whole pieces of `mask` that overlap `other`."""
    pieces, count = ndimage.label(mask, np.ones((3, 3)))
    chosen = np.bincount(pieces[mask & other], minlength=count + 1) > 0
    return np.asarray(chosen[pieces])


def without_specks(mask: Array, least: float) -> Array:
    pieces, _ = ndimage.label(mask, np.ones((3, 3)))
    return np.asarray(mask & (np.bincount(pieces.ravel()) >= least)[pieces])


def thickened(mask: Array, radius: float) -> Array:
    """With every limb at least this radius. A mere bump or corner is left as it is."""
    body = opened(mask, radius)
    limbs = touching(mask & ~body, away(body) > 1.5 * radius)
    return mask | (away(middle_lines(mask) & limbs) <= radius)


def joined(mask: Array, radius: float) -> Array:
    """In one piece: each stray one is tied to the rest across the shortest gap."""
    mask = mask.copy()
    while True:
        pieces, count = ndimage.label(mask)
        if count <= 1:
            return mask
        main = pieces == np.bincount(pieces[mask]).argmax()
        rows, columns = nearest(main)
        gaps = np.where(mask & ~main, away(main), np.inf)
        row, column = divmod(int(gaps.argmin()), mask.shape[1])
        tie = np.zeros_like(mask)
        tie[line(row, column, rows[row, column], columns[row, column])] = True  # type: ignore[no-untyped-call]
        mask |= away(tie) <= radius
