"""A look as one solid that prints with no supports, in millimetres."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from manifold3d import Manifold, Mesh

from cad.figures.look import Look
from cad.figures.sculptor import sculpt
from cad.figures.strokes import Stroke, sample
from cad.figures.supports import support
from cad.figures.surface import triangles
from rules.core.errors import RingsideError


class Area(NamedTuple):
    """A rectangle, in fractions of the footprint from its centre. The front is -y."""

    left: float
    front: float
    right: float
    back: float


# All that touches the base is in here, which leaves the front for the arrow and the name.
FOOT_AREA = Area(left=-0.44, front=-0.2, right=0.44, back=0.44)
HEIGHTS = (15.0, 80.0)
FOOTPRINTS = (20.0, 80.0)
LEAST_RADIUS = 0.55
PROP_RADIUS = 0.7
SLACK = 0.25


@dataclass(frozen=True)
class Fit:
    scale: float  # millimetres to one of the sculpture's units
    x: float  # where its origin goes
    y: float


def _fit(strokes: list[Stroke], height: float, footprint: float) -> Fit:
    """The largest size that keeps the figure in its box and its feet in their area."""
    rough = sample([stroke.for_print(0.7) for stroke in strokes], 0.7)
    corners, _ = triangles(rough)
    feet = corners[corners[:, 2] < 2.0, :2]
    spare = 0.6
    area = np.reshape(FOOT_AREA, (2, 2)) * footprint
    room = np.array([[-0.5, -0.5], [0.5, 0.5]]) * footprint
    scale = height / corners[:, 2].max()
    while True:
        low = np.maximum(room[0] - scale * corners[:, :2].min(0), area[0] - scale * feet.min(0))
        high = np.minimum(room[1] - scale * corners[:, :2].max(0), area[1] - scale * feet.max(0))
        if (high - low >= 2 * spare).all():
            return Fit(float(scale), *np.clip(0, low + spare, high - spare).tolist())
        scale *= 0.99


def figure_mesh(look: Look, height: float, footprint: float) -> Manifold:
    """One body on z = 0, facing -y, inside a centred square of side `footprint`.

    It is `height` tall, unless it would then be too wide for the square: then it is smaller.
    """
    for name, size, (least, most) in (
        ("height", height, HEIGHTS),
        ("footprint", footprint, FOOTPRINTS),
    ):
        if not least <= size <= most:
            raise RingsideError(f"a figure's {name} must be {least:g} to {most:g} mm, not {size:g}")
    strokes = sculpt(look)
    fit = _fit(strokes, height, footprint)
    pitch = min(max(0.3 * fit.scale, 0.22), 0.36)
    grid = sample([s.for_print(LEAST_RADIUS / fit.scale) for s in strokes], pitch / fit.scale)
    x, y, _ = grid.axes(tuple(slice(0, size) for size in grid.values.shape))
    x, y = x[0] * fit.scale + fit.x, y[0] * fit.scale + fit.y
    left, front, right, back = (side * footprint for side in FOOT_AREA)
    floor = (x > left + pitch) & (x < right - pitch) & (y > front + pitch) & (y < back - pitch)
    support(grid, PROP_RADIUS / fit.scale, SLACK / fit.scale, floor)
    corners, faces = triangles(grid)
    corners = corners * fit.scale + (fit.x, fit.y, 0)
    solid = Manifold(Mesh(corners.astype(np.float32), faces.astype(np.uint32)))
    solid = max(solid.decompose(), key=Manifold.volume).simplify(0.02)
    # Simplifying ripples the soles, so they are cut flat again.
    return solid.translate((0, 0, -0.05)).trim_by_plane((0, 0, 1), 0)
