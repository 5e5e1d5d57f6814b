"""A watertight model, with its own surface, on a game's base."""

import numpy as np
from manifold3d import Manifold, OpType
from scipy.optimize import linprog
from scipy.spatial import ConvexHull, KDTree

from cad.checks import LEAST_TILT
from cad.figures.look import Look
from cad.figures.models.figure import RELIEF, body_of_model
from cad.figures.models.mesh import Mesh, scattered
from cad.figures.printing.miniature import LEAST_RADIUS
from cad.figures.printing.slotted import free_top
from cad.figures.printing.sorts import Mount
from cad.figures.sculpting.strokes import sample
from cad.figures.sculpting.surface import triangles
from cad.figures.sculptor import sculpt
from cad.shape import Shape, sculpted
from cad.solids import to_mesh
from rules.core.user_files.bodies import FILE_KEY

# In millimetres.
SINK = 0.3  # into the base, so that they fuse
PIN = 0.7  # the radius of what holds on a piece that floats
MARGIN = 0.3
DUST = 0.1  # mm³

_SOLES = 16  # the least area to stand on, in the sculpture's units
_DEEPEST = 2.5


def mounted(look: Look, mount: Mount) -> Shape:
    base, figure = mount.base().mesh, _figure(look, mount)
    scale, x, y = _fit(figure, base, mount)
    sink = min(SINK, scale * figure.bounding_box()[5] / 2)
    figure = figure.scale([scale] * 3).translate((x, y, mount.thickness - sink))
    return sculpted(_pinned(base + figure))


def _figure(look: Look, mount: Mount) -> Manifold:
    """In its hat, without a base of its own, and cut off flat where it has enough to stand on."""
    mesh = body_of_model(look[FILE_KEY]).mesh
    figure = mesh.solid().trim_by_plane((0, 0, 1), 0)
    top = figure.bounding_box()[5]
    relief = min(RELIEF, top) if mesh.corners[:, 2].min() < 0 else 0
    pieces = [each for each in figure.decompose() if each.bounding_box()[5] >= relief]
    least = LEAST_RADIUS * top / mount.height
    worn = [stroke.for_print(least) for stroke in sculpt(look)[1:] if stroke.printed]
    if any(stroke.action == "add" for stroke in worn):
        pieces.append(Mesh(*triangles(sample(worn, 0.25))).solid().simplify(0.02))
    figure = Manifold.batch_boolean(pieces, OpType.Add)
    cuts = np.arange(0, min(_DEEPEST, top / 4), 0.25).tolist()
    cut = next((z for z in cuts if figure.slice(z + SINK).area() > _SOLES), cuts[-1])
    return figure.trim_by_plane((0, 0, 1), cut).translate((0, 0, -cut))


def _fit(figure: Manifold, base: Manifold, mount: Mount) -> list[float]:
    """The scale, x and y at which it is largest: in its room, its feet on the base, and steady.

    Each limit is linear: a row holds what the three add to it, and then its bound.
    """
    left, front, _, right, back, top = figure.bounding_box()
    feet = np.concatenate(
        figure.trim_by_plane((0, 0, -1), -min(1, top / 2)).project().to_polygons()
    )
    free = np.concatenate(free_top(base, mount).to_polygons())
    weight = to_mesh(figure).center_mass
    lean, edge = np.tan(np.radians(LEAST_TILT + 1)), mount.room / 2 - MARGIN
    rows = [(top, 0, 0, mount.height + SINK), (right, 1, 0, edge), (-left, -1, 0, edge)]
    rows += [(back, 0, 1, edge), (-front, 0, -1, edge)]
    for a, b, c in ConvexHull(free).equations:
        rows.append(((feet @ (a, b)).max(), a, b, -c - MARGIN))
    # The base's own weight is left out, which errs on the safe side.
    for a, b, c in ConvexHull(np.concatenate(base.slice(0.01).to_polygons())).equations:
        rows.append((weight @ (a, b, lean), a, b, -c - lean * mount.thickness))
    limits = np.array(rows)
    scale = 0.999 * linprog((-1, 0, 0), limits[:, :3], limits[:, 3], bounds=(None, None)).x[0]
    # At that size it stands as near the middle as it can. Each way is a length of its own.
    steps = np.c_[limits[1:, 1:3], -limits[1:, 1:3]]
    ways = linprog(np.ones(4), steps, limits[1:, 3] - scale * limits[1:, 0]).x
    return [float(each) for each in (scale, *(ways[:2] - ways[2:]))]


def _pinned(solid: Manifold) -> Manifold:
    """In one piece: each that floats is pinned to the nearest point of the rest."""
    pieces = sorted(solid.decompose(), key=lambda each: each.bounding_box()[2])
    held, *loose = (each for each in pieces if each.volume() > DUST)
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
