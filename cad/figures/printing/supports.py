"""Makes a field print with no supports, by building the supports into the sculpture.

Undersides are filled out to a safe slope, and what still hangs is shaved. Where shaving would take
more than a skin, a gusset is grown instead, so an elbow is joined to the ribs and not cut off.
"""

import numpy as np
from scipy import ndimage
from scipy.spatial import ConvexHull

from cad.figures.sculpting import masks
from cad.figures.sculpting.pen import Pen
from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import Grid

# How far out a layer may step, in layers' heights: 42°, 45° and 40° from upright.
FILL_STEP = 0.9
TRIM_STEP = 1.0
GUSSET_STEP = 0.85
# In the figure's units: a gusset's greatest radius, and the most that a thin part may be shaved.
STOUTEST = 2.4
STRANDED = 0.9
POINT = 0.8  # the depth of a filling that only just reaches the ground
BULKY = 2.0  # what is deeper than this is a mass, such as a jaw or a belly, and no limb
ROD = 4  # a mending taller than this many of its radii shows as a strut

Cell = tuple[int, int, int]  # z, y, x


def _spread(layer: Array, step: float, pick: np.ufunc) -> Array:
    """The least or greatest value within `step` cells, looking eight ways."""
    best = layer.copy()
    inner, middle = best[1:-1, 1:-1], layer[1:-1, 1:-1]
    rows, columns = pick(layer[2:, 1:-1], layer[:-2, 1:-1]), pick(layer[1:-1, 2:], layer[1:-1, :-2])
    pick(inner, middle + step * (pick(rows, columns) - middle), out=inner)
    share = step * 0.5**0.5
    for beside in (layer[:, 2:], layer[:, :-2]):
        row = layer[:, 1:-1] + share * (beside - layer[:, 1:-1])
        pick(inner, row[1:-1] + share * (pick(row[2:], row[:-2]) - row[1:-1]), out=inner)
    return best


def support(grid: Grid, millimetre: float, floor: Array) -> list[Array]:
    """Fill, brace and shave. Gives the tops of the gussets.

    They stand on the figure, or on the cells marked in `floor`.
    """
    values, clay = grid.values, grid.values.copy()
    skin = max(0.75, 0.62 * millimetre)
    for z in range(len(values) - 2, 0, -1):
        np.minimum(values[z], _spread(values[z + 1], FILL_STEP, np.maximum), out=values[z])
    filled = values.copy()
    floor = floor & ~_spikes(filled[1], clay[1], grid.pitch)
    ground = np.where(floor, -np.inf, grid.pitch / 2)
    tried: set[Cell] = set()
    tops, z = [], 1
    while z < len(values):
        allowed = _spread(values[z - 1], TRIM_STEP, np.minimum) if z > 1 else ground
        np.maximum(filled[z], np.maximum(allowed, ground) if z == 2 else allowed, out=values[z])
        # A shield or a wing is all skin, so it is missed by how far it is from what still stands.
        deep = (clay[z] < -skin) & (values[z] > 0)
        stranded = (clay[z] < -0.3 * millimetre) & (values[z] > STRANDED)
        missed = np.argwhere(deep | stranded)
        lost = [
            (z, y, x) for y, x in missed[~_arched(missed, values[z], clay[z:], grid.pitch)].tolist()
        ]
        if lost := [cell for cell in lost if cell not in tried]:
            worst = max(lost, key=values.__getitem__)
            heart = _limb_centre(clay, worst)
            top = worst if heart in tried else heart
            tried.add(top)
            if foot := _footing(values, top, z, -0.45 * millimetre, floor):
                braced = Grid(filled, grid.origin, grid.pitch)
                if -clay[heart] < BULKY:
                    _gusset(braced, top, foot, -clay[top], skin)
                else:
                    _corbel(braced, clay, top, foot, max(-clay[top], skin))
                tops.append(grid.origin + grid.pitch * np.array(top[::-1]))
                z = max(1, foot[0] - 2)  # the layers beside it can now hold more
        else:
            z += 1
    return tops


def _spikes(filled: Array, clay: Array, pitch: float) -> Array:
    """Where on the ground the filling would stand on a point of its own, as between two legs."""
    alone = (filled < 0) & ~masks.touching(filled < 0, (clay < 0) | (filled < -POINT))
    return np.asarray(ndimage.binary_dilation(alone, iterations=round(1 / pitch)))


def _arched(cells: Array, standing: Array, clay: Array, pitch: float) -> Array:
    """Which of these shaved cells of a layer only hollow a belly a little, between its legs."""
    rows, columns = cells.T
    above = clay[: round(1.5 * STOUTEST / pitch), rows, columns]
    belly = (above[0] > -STOUTEST) & (above.min(axis=0) < -1.2 * STOUTEST)
    legs = np.argwhere(standing < 0) if belly.any() else cells[:0]
    if len(legs) < 9:
        return np.zeros(len(cells), bool)
    edges = ConvexHull(legs, qhull_options="QJ").equations
    return np.asarray(belly & ((cells @ edges[:, :2].T + edges[:, 2]).max(axis=1) < 0))


def mend(grid: Grid, flaws: Array, radius: float, floor: Array, pare: bool = False) -> None:
    """Buries each flaw in a small gusset, so that the field stays self-supporting.

    With `pare`, one whose gusset would be a rod, as from a lip to a paw, is cut away instead.
    """
    while len(flaws):
        place = flaws[flaws[:, 2].argmax()]
        flaws = flaws[np.linalg.norm(flaws - place, axis=1) > 0.8 * radius]
        x, y, z = np.round((place - grid.origin) / grid.pitch).astype(int).tolist()
        foot = _footing(grid.values, (z, y, x), z, -0.8 * radius, floor)
        if pare and foot and (z - foot[0]) * grid.pitch > ROD * radius:
            pen = Pen()
            pen.cut("skin").ball(place.tolist(), 0.8 * radius)
            grid.apply(pen.strokes[0])
        else:
            _gusset(grid, (z, y, x), foot or (z - 1, y, x), radius, radius)
    grid.values[1:3, ~floor] = np.maximum(grid.values[1:3, ~floor], grid.pitch / 2)


def _limb_centre(clay: Array, cell: Cell) -> Cell:
    """The middle of the limb that this cell is in."""
    while clay[cell] > -STOUTEST:
        z, y, x = cell
        near = clay[z - 1 : z + 2, y - 1 : y + 2, x - 1 : x + 2]
        dz, dy, dx = map(int, np.unravel_index(near.argmin(), near.shape))
        if near[dz, dy, dx] > clay[cell] - 0.1:
            break
        cell = z + dz - 1, y + dy - 1, x + dx - 1
    return cell


def _footing(values: Array, top: Cell, below: int, firm: float, floor: Array) -> Cell | None:
    """The nearest firm cell under layer `below` that a gusset from `top` can lean on."""
    height, y, x = top
    for z in range(min(below, height) - 1, -1, -1):
        reach = (height - z) * GUSSET_STEP
        south, west = max(0, y - int(reach)), max(0, x - int(reach))
        window = slice(south, y + int(reach) + 1), slice(west, x + int(reach) + 1)
        rows, columns = np.nonzero(values[z][window] < firm if z else floor[window])
        away = np.hypot(rows + south - y, columns + west - x)
        if len(away) and away.min() <= reach:
            return z, int(rows[away.argmin()]) + south, int(columns[away.argmin()]) + west
    return None


def _gusset(grid: Grid, top: Cell, foot: Cell, radius: float, least: float) -> None:
    start, end = (grid.origin + grid.pitch * np.array(cell[::-1]) for cell in (top, foot))
    pen = Pen()
    pen.add(blend=0.6).limb((*start, max(0.92 * radius, least)), (*end, max(0.6 * radius, least)))
    grid.apply(pen.strokes[0])


def _corbel(grid: Grid, clay: Array, top: Cell, foot: Cell, radius: float) -> None:
    """A broad gusset, solid up to the mass above it: a throat for a jaw, an arch for a belly."""
    start, end = (grid.origin + grid.pitch * np.array(cell[::-1]) for cell in (top, foot))
    pen = Pen()
    pen.add(blend=1.4).limb((*start, radius), (*end, min(0.8 * STOUTEST, 1.5 * radius)))
    (rod,) = pen.strokes
    layers, *across = grid.window(rod.box, 1)
    window = slice(layers.start, top[0] + 1), *across
    swept = np.minimum.accumulate(rod.distance(*grid.axes(window)))
    covered = np.minimum.accumulate(clay[window][::-1])[::-1] + 0.5
    grid.values[window] = rod.worked(grid.values[window], np.maximum(swept, covered))
    grid.values[window] = np.minimum(grid.values[window], rod.distance(*grid.axes(window)))
