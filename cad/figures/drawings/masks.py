"""Small operations on masks: arrays that say yes or no for each pixel."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy import ndimage

from cad.figures.drawings.filters import closed, highest, lowest

Mask = NDArray[np.bool_]
Floats = NDArray[np.floating[Any]]
Labels = NDArray[np.int32]
Numbers = NDArray[Any]
Window = tuple[slice, slice]

_AROUND = np.ones((3, 3), bool)


def grown(mask: Mask, by: int, across: int | None = None) -> Mask:
    """Grown by a square, or by a rectangle if it is to grow another amount `across`."""
    return highest(mask, by, across)


def shrunk(mask: Mask, by: int) -> Mask:
    """What is beyond the array counts as outside the mask."""
    return lowest(np.pad(mask, 1), by)[1:-1, 1:-1]


def bridged(mask: Mask, reach: int) -> Mask:
    """With the gaps of up to twice this reach filled, and nothing added at the array's edge."""
    return closed(np.pad(mask, reach), reach)[reach:-reach, reach:-reach]


def distance_to(mask: Mask) -> Floats:
    return np.asarray(ndimage.distance_transform_edt(~mask))


def pieces_of(mask: Mask, link: int = 0) -> Labels:
    """Numbers the pieces from 1. Those within twice `link` of each other are one."""
    labels: Labels = ndimage.label(grown(mask, link) if link else mask, _AROUND)[0]
    return labels * mask


def patches_of(paper: Mask) -> Labels:
    """Like `pieces_of`, but a patch does not leak through a slanting line one pixel wide."""
    return np.asarray(ndimage.label(paper)[0])


def areas(labels: Labels) -> NDArray[np.intp]:
    """By label, with nothing for label 0."""
    return np.bincount(labels[labels > 0], minlength=1)


def touching(labels: Labels, seeds: Mask) -> Mask:
    """All the pieces that have a pixel among the seeds."""
    wanted = np.zeros(labels.max() + 1, bool)
    wanted[labels[seeds]] = True
    wanted[0] = False
    return wanted.take(labels)


def each_piece(labels: Labels, margin: int = 0, least: float = 1) -> Iterator[tuple[Window, Mask]]:
    """A window round each piece of at least this area, and the piece as seen through it."""
    for label, window in enumerate(ndimage.find_objects(labels), 1):
        if window and labels[window].size >= least:
            window = _widened(window, margin)
            if np.count_nonzero(piece := labels[window] == label) >= least:
                yield window, piece


def window_of(mask: Mask, margin: int = 0) -> Window:
    rows, columns = np.flatnonzero(mask.any(1)), np.flatnonzero(mask.any(0))
    return _widened((slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)), margin)


def _widened(window: Window, by: int) -> Window:
    rows, columns = (slice(max(0, each.start - by), each.stop + by) for each in window)
    return rows, columns


def filled(mask: Mask) -> Mask:
    patches = patches_of(np.pad(~mask, 1, constant_values=True))
    return np.asarray(patches[1:-1, 1:-1] != patches[0, 0])


def hull_corners(mask: Mask) -> Floats:
    """The x and y of the convex hull's corners. (Loading scipy's takes longer than a cut-out.)"""
    rows = np.flatnonzero(mask.any(1))
    lefts, rights = mask[rows].argmax(1), mask.shape[1] - 1 - mask[rows, ::-1].argmax(1)
    corners: list[tuple[int, int]] = []
    for xs, ys in ((rights, rows), (lefts[::-1], rows[::-1])):
        side: list[tuple[int, int]] = []
        for x, y in zip(xs.tolist(), ys.tolist(), strict=True):
            while len(side) > 1:
                (x0, y0), (x1, y1) = side[-2:]
                if (x1 - x0) * (y - y0) > (y1 - y0) * (x - x0):
                    break
                side.pop()
            side.append((x, y))
        corners += side
    return np.array(corners, float)


def polygon(corners: Floats, shape: tuple[int, ...]) -> Mask:
    image = Image.new("L", (shape[1], shape[0]))
    ImageDraw.Draw(image).polygon(corners.ravel().tolist(), 1)
    return np.asarray(image) > 0


def hull(mask: Mask) -> Mask:
    return polygon(hull_corners(mask), mask.shape) | mask


def four_corners(corners: Floats) -> Floats:
    """Those of a convex polygon that matter most."""
    while len(corners) > 4:
        back, on = np.roll(corners, 1, 0) - corners, np.roll(corners, -1, 0) - corners
        cut_off = abs(back[:, 0] * on[:, 1] - back[:, 1] * on[:, 0])
        corners = np.delete(corners, cut_off.argmin(), 0)
    return corners


def resized(values: NDArray[Any], shape: Sequence[int]) -> Floats:
    """Smoothly, to so many rows and columns."""
    image = Image.fromarray(values.astype(np.float32))
    return np.asarray(image.resize((shape[1], shape[0]), Image.Resampling.BILINEAR))


def cover(mask: Mask, reach: int) -> Floats:
    """How much of each pixel's surroundings the mask covers, from 0 to 1."""
    return resized(resized(mask, [side // reach + 1 for side in mask.shape]), mask.shape)
