"""A look as one solid that prints with no supports, in millimetres."""

from dataclasses import dataclass

import numpy as np
from manifold3d import Manifold, Mesh

from cad.checks import MAX_STEEP_SHARE
from cad.figures.look import Look
from cad.figures.printing.embossing import emboss
from cad.figures.printing.inspection import Inspection, inspect
from cad.figures.printing.paint import miniature_paint
from cad.figures.printing.pinning import pinned
from cad.figures.printing.placing import Fit, Stand, fitted
from cad.figures.printing.supports import mend, support
from cad.figures.printing.thickening import STOUT, thickened, weakest_points
from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import Grid, Stroke, sample
from cad.figures.sculpting.surface import shells, triangles
from cad.figures.sculptor import sculpt
from cad.printer import check_size
from cad.shape import Paint
from cad.strength import LEAST_SECTION, LOAD, necks
from rules.core.errors import RingsideError

# All that touches the base is in here, which leaves the front for the arrow and the name.
FOOT_AREA = (-0.44, -0.2, 0.44, 0.44)  # left, front, right and back, as shares of the footprint
HEIGHTS = (15.0, 80.0)
FOOTPRINTS = (20.0, 80.0)
LEAST_RADIUS = 0.66
MENDING = 0.66  # the radius of what buries a flaw
MENDINGS = 5
THICKENINGS = 3
RELIEF = 0.42  # of a marking, in the sculpture's units
RELIEFS = (0.25, 0.5)  # and the least and most that it may be in filament
RESIN_RADIUS = 0.3
RESIN_PITCH = 0.17  # in the sculpture's units
# Creases come out flat for a cell's width, so a figure with too many is cast again more finely.
# The last try leaves its markings flat.
FINENESSES = (1.0, 0.8, 0.65, 0.5, 0.4)
# The mesh is simplified before its file is checked, which takes a little from a thin limb.
_SECTION, _LOAD = 1.08 * LEAST_SECTION, LOAD - 0.1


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


@dataclass(frozen=True)
class _Cast:
    grid: Grid  # with its supports
    floor: Array  # the columns in which it may touch the ground
    clay: Array  # how far each cell above the ground is outside the sculpture, in millimetres
    struts: list[Array]


def figure_mesh(look: Look, height: float, footprint: float) -> Manifold:
    """One printable body on z = 0, facing -y, inside a centred square of side `footprint`.

    It is `height` tall, unless it would then be too wide for the square: then it is smaller.
    """
    return make_miniature(look, height, footprint).solid


def make_miniature(
    look: Look, height: float, footprint: float, stand: Stand | None = None
) -> Miniature:
    """As large as fits this height and footprint, and its stand."""
    sculpture = [stroke for stroke in sculpt(look) if stroke.printed]
    fit = _fit(sculpture, height, footprint, stand or _plain_stand(height, footprint))
    return cast_to_fit(look, sculpture, fit, height, footprint)


def cast_to_fit(
    look: Look, sculpture: list[Stroke], fit: Fit, height: float, footprint: float
) -> Miniature:
    """Casts and inspects the figure, thickening limbs and mending flaws, until it passes."""
    millimetre, thickenings = 1 / fit.scale, 0
    strokes = [stroke.for_print(LEAST_RADIUS * millimetre) for stroke in sculpture]
    for fineness in FINENESSES:
        pitch = fineness * min(max(0.38, 0.22 * millimetre), 0.4 * millimetre)
        relief = np.clip(RELIEF, *np.multiply(RELIEFS, millimetre)) * (fineness > FINENESSES[-1])
        cast, mendings, strong = _cast(strokes, pitch, relief, fit), 0, False
        while mendings < MENDINGS:
            solid, dropped = _solid(cast.grid, fit)
            solid, final = _within(solid, fit, height, footprint)
            found = [] if strong else necks(solid, _SECTION, _LOAD)
            strong = not found  # and it stays so, since mending only adds
            weak = [(neck.section, final.unplaced(neck.outline)) for neck in found]
            if thickenings < THICKENINGS and (stouter := thickened(strokes, weak, millimetre)):
                strokes, thickenings = stouter, thickenings + 1
                cast = _cast(strokes, pitch, relief, fit)
                continue
            inspection = inspect(solid, footprint)
            if not (faults := [*inspection.faults(), *found]):
                paint = miniature_paint(look, strokes, relief, final)
                return _finished(solid, paint, inspection, cast, dropped, final)
            flaws = final.unplaced(np.vstack(inspection.flaws))
            if inspection.steep > 1.1 * MAX_STEEP_SHARE or not (len(flaws) or weak):
                break  # only a finer cast will help
            mend(cast.grid, flaws, MENDING * millimetre, cast.floor, pare=mendings < 2)
            mend(cast.grid, weakest_points(weak), STOUT * millimetre, cast.floor)
            mendings += 1
    cause = f"this figure will not print {height:g} mm tall: {faults[0]}"
    raise RingsideError(f"{cause}; try another height, or fewer parts in its [look]")


def clean_sculpt(
    look: Look, height: float, footprint: float, stand: Stand | None = None
) -> tuple[Manifold, Paint]:
    """For resin: placed as `figure_mesh` is, but finely meshed, with nothing added or shaved.

    Only a piece that touches no other is pinned on.
    """
    sculpture = [stroke for stroke in sculpt(look) if stroke.printed]
    fit = _fit(sculpture, height, footprint, stand or _plain_stand(height, footprint))
    return clean_to_fit(look, sculpture, fit, height, footprint)


def clean_to_fit(
    look: Look, sculpture: list[Stroke], fit: Fit, height: float, footprint: float
) -> tuple[Manifold, Paint]:
    strokes = [stroke.for_print(RESIN_RADIUS / fit.scale) for stroke in sculpture]
    grid = sample(strokes, RESIN_PITCH)
    emboss(grid, strokes, RELIEF)
    solid = _manifold(*triangles(grid), fit).simplify(0.005 * fit.scale)
    solid, fit = _within(pinned(solid).trim_by_plane((0, 0, 1), 0), fit, height, footprint)
    return solid, miniature_paint(look, strokes, RELIEF, fit)


def rough_body(look: Look, height: float) -> tuple[Array, Array, Array]:
    """What `fitted` needs to say how large a figure of about this height can be."""
    return _rough([stroke for stroke in sculpt(look) if stroke.printed], height, height)


def _cast(strokes: list[Stroke], pitch: float, relief: float, fit: Fit) -> _Cast:
    grid = sample(strokes, pitch)
    emboss(grid, strokes, relief)
    x, y, _ = grid.axes()
    floor, clay = fit.on_floor(x[0], y[0], pitch * fit.scale), grid.values[1:] * fit.scale
    return _Cast(grid, floor, clay, support(grid, 1 / fit.scale, floor))


def _within(solid: Manifold, fit: Fit, height: float, footprint: float) -> tuple[Manifold, Fit]:
    """Shrunk, if it has come out a little larger than it was fitted."""
    left, front, _, right, back, top = solid.bounding_box()
    shrink = min(1.0, height / top, footprint / 2 / max(-left, -front, right, back))
    return solid.scale((shrink, shrink, shrink)), fit.shrunk(shrink)


def _finished(
    solid: Manifold, paint: Paint, inspection: Inspection, cast: _Cast, dropped: float, fit: Fit
) -> Miniature:
    plastic, sculpted = cast.grid.values[1:] < 0, cast.clay < 0
    added = (plastic & ~sculpted).sum() / sculpted.sum()
    shaved = ((sculpted & ~plastic).sum() + dropped * plastic.sum()) / sculpted.sum()
    webs = float((plastic & (cast.clay > 1)).sum() * (cast.grid.pitch * fit.scale) ** 3)
    return Miniature(solid, paint, inspection, added, shaved, webs, [*map(fit.placed, cast.struts)])


def _plain_stand(height: float, footprint: float) -> Stand:
    """For a figure that is made with no base in mind."""
    check_size("a figure's height", height, HEIGHTS)
    check_size("a figure's footprint", footprint, FOOTPRINTS)
    left, front, right, back = np.array(FOOT_AREA) * footprint
    return Stand(np.array([(x, y) for x in (left, right) for y in (front, back)]))


def _fit(strokes: list[Stroke], height: float, footprint: float, stand: Stand) -> Fit:
    """The largest size that keeps the figure in its box and its feet in their area."""
    return fitted(*_rough(strokes, height, footprint), 1.005 * height, footprint, stand)


def _rough(strokes: list[Stroke], height: float, footprint: float) -> tuple[Array, Array, Array]:
    """The corners of a coarse mesh, those of them that are its feet, and its centre of mass."""
    least = max(0.7, LEAST_RADIUS * 40 / min(height, footprint))
    grid = sample([each.for_print(least) for each in strokes if each.action in ("add", "cut")], 0.8)
    weight = np.argwhere(grid.values < 0).mean(axis=0)[::-1] * grid.pitch + grid.origin
    corners, _ = triangles(grid)
    return corners, corners[corners[:, 2] < 2.0], weight


def _solid(grid: Grid, fit: Fit) -> tuple[Manifold, float]:
    """The largest shell, and the share of the volume that was not joined to it."""
    corners, faces = triangles(grid)
    # The lesser shells should be only sealed pockets of air, and crumbs that shaving left.
    shell = shells(faces)
    kept = np.bincount(shell).argmax()
    a, b, c = corners[faces.T]
    volumes = np.bincount(shell, (a * np.cross(b, c)).sum(axis=1)).clip(0)
    return _manifold(corners, faces[shell == kept], fit), float(1 - volumes[kept] / volumes.sum())


def _manifold(corners: Array, faces: Array, fit: Fit) -> Manifold:
    return Manifold(Mesh(fit.placed(corners).astype(np.float32), faces.astype(np.uint32)))
