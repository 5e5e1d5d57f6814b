"""Makes a field print with no supports, by building the supports into the sculpture.

Undersides are filled out to a safe slope. Whatever would still start in mid-air gets a prop down to
the nearest thing that stands, so a hanging hand is joined to the hip instead of being cut off.
"""

import numpy as np

from cad.figures.pen import Pen
from cad.figures.shapes import Array
from cad.figures.strokes import Grid

# How far out a layer may step, in layers' heights: 43° when filling, 45° when trimming.
FILL_STEP = 0.93
TRIM_STEP = 1.0
PROP_STEP = 0.85


def _spread(layer: Array, step: float, pick: np.ufunc) -> Array:
    """The least or greatest value within `step` cells, looking eight ways."""
    best = layer.copy()
    inner, middle = best[1:-1, 1:-1], layer[1:-1, 1:-1]
    straight = pick(
        pick(layer[2:, 1:-1], layer[:-2, 1:-1]), pick(layer[1:-1, 2:], layer[1:-1, :-2])
    )
    pick(inner, middle + step * (straight - middle), out=inner)
    share = step * 0.5**0.5
    for beside in (layer[:, 2:], layer[:, :-2]):
        row = layer[:, 1:-1] + share * (beside - layer[:, 1:-1])
        pick(inner, row[1:-1] + share * (pick(row[2:], row[:-2]) - row[1:-1]), out=inner)
    return best


def trim(values: Array) -> None:
    """Cuts away whatever reaches out too far over the layer below."""
    for z in range(2, len(values)):
        np.maximum(values[z], _spread(values[z - 1], TRIM_STEP, np.minimum), out=values[z])


def support(grid: Grid, prop: float, slack: float, floor: Array) -> None:
    """Fill, prop and trim, losing no clay deeper than `slack`.

    Props have the radius `prop`. They stand on the figure, or on the cells marked in `floor`.
    """
    values = grid.values
    kept = values < -slack
    for z in range(len(values) - 2, 0, -1):
        np.minimum(values[z], _spread(values[z + 1], FILL_STEP, np.maximum), out=values[z])
    values[1:3, ~floor] = np.maximum(values[1:3, ~floor], grid.pitch / 2)
    for z in range(2, len(values)):
        np.maximum(values[z], _spread(values[z - 1], TRIM_STEP, np.minimum), out=values[z])
        while (lost := kept[z] & (values[z] > 0)).any():
            y, x = np.unravel_index(np.argmax(np.where(lost, values[z], 0)), lost.shape)
            kept[z, y, x] = False
            if foot := _footing(values, (int(x), int(y), z), -slack, floor):
                pen = Pen()
                ends = (grid.origin + grid.pitch * np.array(cell) for cell in ((x, y, z), foot))
                pen.add(blend=prop / 2).limb(*((*end, prop) for end in ends))
                grid.apply(pen.strokes[0])
    trim(values)


def _footing(
    values: Array, cell: tuple[int, int, int], level: float, floor: Array
) -> tuple[int, int, int] | None:
    """The nearest firm cell that a prop from this one can lean on."""
    x, y, top = cell
    for z in range(top - 1, -1, -1):
        reach = (top - z) * PROP_STEP
        south, west = max(0, y - int(reach)), max(0, x - int(reach))
        window = slice(south, y + int(reach) + 1), slice(west, x + int(reach) + 1)
        rows, columns = np.nonzero(values[z][window] < level if z else floor[window])
        if len(rows):
            away = np.hypot(rows + south - y, columns + west - x)
            best = away.argmin()
            if away[best] <= reach:
                return int(columns[best]) + west, int(rows[best]) + south, z
    return None
