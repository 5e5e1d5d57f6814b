"""From a field to triangles, and from triangles to the pixels that they cover."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from skimage.measure import marching_cubes

from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import Grid
from cad.runs import runs


def triangles(grid: Grid) -> tuple[Array, Array]:
    """The closed surface of a field, cut off flat at the ground: its corners and its faces."""
    values = grid.values
    # A sample right on the surface would give triangles with no area.
    least = grid.pitch / 100
    values[np.abs(values) < least] = least
    values[0] = np.abs(values[1])
    for edge in (values[-1], values[:, 0], values[:, -1], values[:, :, 0], values[:, :, -1]):
        np.abs(edge, out=edge)
    solid = values < 0
    spans = [np.flatnonzero(solid.any(axis=others)) for others in ((1, 2), (0, 2), (0, 1))]
    window = tuple(slice(span[0] - 1, span[-1] + 2) for span in spans)
    corners, faces, _, _ = marching_cubes(values[window], 0.0)  # type: ignore[no-untyped-call]
    corners = (corners + [span.start for span in window])[:, ::-1] * grid.pitch + grid.origin
    corners[:, 2] = np.maximum(corners[:, 2], 0)
    return corners, np.ascontiguousarray(faces[:, ::-1])


def shells(faces: Array) -> Array:
    """For each face, the number of the closed shell that it belongs to."""
    starts, ends = faces[:, :2].ravel(), faces[:, 1:].ravel()
    edges = coo_array((np.ones(len(starts)), (starts, ends)), shape=(int(faces.max()) + 1,) * 2)
    return np.asarray(connected_components(edges, directed=False)[1][faces[:, 0]])


def covered(x: Array, y: Array, value: Array) -> tuple[Array, Array, Array, Array]:
    """Each whole (x, y) inside each triangle: its triangle's number, its x, its y and its value.

    The arguments hold three corners a row. A point on a shared edge falls to just one side.
    """
    order = np.argsort(y, axis=1)
    x0, x1, x2 = np.take_along_axis(x, order, axis=1).T
    y0, y1, y2 = np.take_along_axis(y, order, axis=1).T
    top = np.ceil(y0).astype(int)
    face, row = runs(top, np.ceil(y2).astype(int) - top)
    x0, x1, x2, y0, y1, y2 = (each[face] for each in (x0, x1, x2, y0, y1, y2))
    upper = row < y1
    ends = (x0, x1), (y0, y1), (x1, x2), (y1, y2)
    xa, ya, xb, yb = (np.asarray(np.where(upper, above, below)) for above, below in ends)
    long = np.ceil(x0 + (row - y0) * (x2 - x0) / (y2 - y0)).astype(int)
    short = np.ceil(xa + (row - ya) * (xb - xa) / (yb - ya)).astype(int)
    span, column = runs(np.minimum(long, short), np.abs(long - short))
    face, row = face[span], row[span]
    a, b, c = slopes(x, y, value)
    return face, column, row, a[face] * column + b[face] * row + c[face]


def twice_area(x: Array, y: Array) -> Array:
    """Of each triangle, positive when its corners run from +x round to +y."""
    return np.asarray(
        (x[:, 1] - x[:, 0]) * (y[:, 2] - y[:, 0]) - (x[:, 2] - x[:, 0]) * (y[:, 1] - y[:, 0])
    )


def slopes(x: Array, y: Array, value: Array) -> tuple[Array, Array, Array]:
    """For each triangle the a, b, c that give its corners' values as ax + by + c."""
    area = twice_area(x, y)
    a, b = twice_area(value, y) / area, twice_area(x, value) / area
    return a, b, value[:, 0] - a * x[:, 0] - b * y[:, 0]
