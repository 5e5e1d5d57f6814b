"""A look as one solid that prints with no supports, in millimetres."""

from dataclasses import dataclass

import numpy as np
from manifold3d import Manifold, Mesh

from cad.figures.look import Look
from cad.figures.printing.inspection import Inspection, inspect
from cad.figures.printing.placing import Fit, Stand, fitted
from cad.figures.printing.supports import mend, support
from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import Grid, Stroke, colours_at, sample
from cad.figures.sculpting.surface import shells, triangles
from cad.figures.sculptor import sculpt
from cad.figures.vocabulary.colours import palette
from cad.printer import check_size
from cad.shape import Paint
from rules.core.errors import RingsideError

# All that touches the base is in here, which leaves the front for the arrow and the name.
FOOT_AREA = (-0.44, -0.2, 0.44, 0.44)  # left, front, right and back, as shares of the footprint
HEIGHTS = (15.0, 80.0)
FOOTPRINTS = (20.0, 80.0)
LEAST_RADIUS = 0.66
MENDINGS = 4
# Creases come out flat for a cell's width, so a figure with too many is cast again more finely.
FINENESSES = (1.0, 0.8, 0.65, 0.5)


@dataclass(frozen=True)
class Miniature:
    solid: Manifold
    paint: Paint  # at points of that solid
    inspection: Inspection
    # As shares of the sculpture's volume: what was built on to hold it up, and what was shaved.
    added: float
    shaved: float
    webs: float  # mm³ of what was built on that is over a millimetre from the sculpture
    struts: list[Array]  # the top of each


def figure_mesh(look: Look, height: float, footprint: float) -> Manifold:
    """One printable body on z = 0, facing -y, inside a centred square of side `footprint`.

    It is `height` tall, unless it would then be too wide for the square: then it is smaller.
    """
    return make_miniature(look, height, footprint).solid


def make_miniature(
    look: Look, height: float, footprint: float, stand: Stand | None = None
) -> Miniature:
    """Meshes and inspects the figure, mending any flaw, until it passes."""
    sculpture = [stroke for stroke in sculpt(look) if stroke.printed]
    fit = _fit(sculpture, height, footprint, stand or _plain_stand(height, footprint))
    strokes = [stroke.for_print(LEAST_RADIUS / fit.scale) for stroke in sculpture]
    for fineness in FINENESSES:
        grid = sample(strokes, fineness * min(max(0.38 * fit.scale, 0.22), 0.4) / fit.scale)
        floor, clay = _floor(grid, fit), grid.values[1:] * fit.scale
        struts = support(grid, 1 / fit.scale, floor)
        for _ in range(MENDINGS):
            solid, dropped = _solid(grid, fit)
            left, front, _, right, back, top = solid.bounding_box()
            shrink = min(1.0, height / top, footprint / 2 / max(-left, -front, right, back))
            solid = solid.scale((shrink, shrink, shrink))
            inspection = inspect(solid, footprint)
            if not inspection.faults():
                cast, sculpted = grid.values[1:] < 0, clay < 0
                added = (cast & ~sculpted).sum()
                shaved = (sculpted & ~cast).sum() + dropped * cast.sum()
                fit = fit.shrunk(shrink)
                return Miniature(
                    solid,
                    _paint(look, strokes, fit),
                    inspection,
                    added / sculpted.sum(),
                    shaved / sculpted.sum(),
                    float((cast & (clay > 1)).sum() * (grid.pitch * fit.scale) ** 3),
                    [fit.placed(top) for top in struts],
                )
            if not len(flaws := np.vstack(inspection.flaws) / shrink):
                break
            mend(grid, fit.unplaced(flaws), 1 / fit.scale, floor)
    cause = f"this figure will not print {height:g} mm tall: {inspection.faults()[0]}"
    raise RingsideError(f"{cause}; try another height, or fewer parts in its [look]")


def clean_sculpt(
    look: Look, height: float, footprint: float, stand: Stand | None = None
) -> tuple[Manifold, Paint]:
    """For resin: placed as `figure_mesh` is, but finely meshed, with nothing added or shaved."""
    sculpture = [stroke for stroke in sculpt(look) if stroke.printed]
    fit = _fit(sculpture, height, footprint, stand or _plain_stand(height, footprint))
    strokes = [stroke.for_print(0.3 / fit.scale) for stroke in sculpture]
    solid, _ = _solid(sample(strokes, 0.2), fit)
    return solid.simplify(0.005), _paint(look, strokes, fit)


def _paint(look: Look, strokes: list[Stroke], fit: Fit) -> Paint:
    paints = palette(look["colour"], look["accent"], look["trim"])
    return lambda points: colours_at(strokes, fit.unplaced(points), paints)[0][:, :3]


def _plain_stand(height: float, footprint: float) -> Stand:
    """For a figure that is made with no base in mind."""
    check_size("a figure's height", height, HEIGHTS)
    check_size("a figure's footprint", footprint, FOOTPRINTS)
    left, front, right, back = np.array(FOOT_AREA) * footprint
    return Stand(np.array([(x, y) for x in (left, right) for y in (front, back)]))


def _fit(strokes: list[Stroke], height: float, footprint: float, stand: Stand) -> Fit:
    """The largest size that keeps the figure in its box and its feet in their area."""
    least = max(0.7, LEAST_RADIUS * 40 / min(height, footprint))
    grid = sample([each.for_print(least) for each in strokes if each.action in ("add", "cut")], 0.8)
    weight = np.argwhere(grid.values < 0).mean(axis=0)[::-1] * grid.pitch + grid.origin
    corners, _ = triangles(grid)
    return fitted(corners, corners[corners[:, 2] < 2.0], weight, 1.005 * height, footprint, stand)


def _floor(grid: Grid, fit: Fit) -> Array:
    """Which of the grid's columns stand inside the foot area."""
    x, y, _ = grid.axes()
    return fit.on_floor(x[0], y[0], grid.pitch * fit.scale)


def _solid(grid: Grid, fit: Fit) -> tuple[Manifold, float]:
    """The largest shell, and the share of the volume that was not joined to it."""
    corners, faces = triangles(grid)
    # The lesser shells should be only sealed pockets of air, and crumbs that shaving left.
    shell = shells(faces)
    kept = np.bincount(shell).argmax()
    a, b, c = corners[faces.T]
    volumes = np.bincount(shell, (a * np.cross(b, c)).sum(axis=1)).clip(0)
    faces = faces[shell == kept]
    corners = fit.placed(corners)
    solid = Manifold(Mesh(corners.astype(np.float32), faces.astype(np.uint32)))
    return solid, float(1 - volumes[kept] / volumes.sum())
