"""A prop at the scale of the map, on a thin plinth that covers its squares. In millimetres."""

import numpy as np

from cad.figures.footprint import FIGURE_SPAN
from cad.figures.look import Look
from cad.figures.printing.miniature import Miniature, cast_to_fit, clean_to_fit, rough_body
from cad.figures.printing.mounted import DETAIL
from cad.figures.printing.placing import Fit, Stand
from cad.figures.rendering.pictures import SPRITE_SPAN
from cad.figures.sculpting.library import SQUARE
from cad.figures.sculpting.moving import carried
from cad.figures.sculpting.pen import Pen
from cad.figures.sculpting.strokes import Stroke
from cad.figures.sculptor import sculpt
from cad.shape import Shape, sculpted

PLINTH = 1.2
PLAY = 0.5  # is left on every side, so that neighbours fit
_LEAN = 0.33  # the tangent of 18°
_TALLEST = 5 * SQUARE
_FINEST = 0.85  # mm to a unit. A larger piece is cast at this scale and enlarged, which is quicker

Squares = tuple[int, int]


def furniture(look: Look, size: Squares, square: float, resin: bool = False) -> Shape:
    """Centred on the origin, with south toward -y. `square` is the side of one."""
    strokes, fit, times = _arranged(look, size, square)
    if resin:
        shape = sculpted(*clean_to_fit(look, strokes, fit, *_room(fit)))
    else:
        made = cast_to_fit(look, strokes, fit, *_room(fit))
        shape = sculpted(made.solid.simplify(DETAIL / max(times)), made.paint)
    return shape.remeshed(shape.mesh.scale(times))


def as_cast(look: Look, size: Squares, square: float) -> Miniature:
    """Before it is enlarged, with the measurements of what was built on."""
    strokes, fit, _ = _arranged(look, size, square)
    return cast_to_fit(look, strokes, fit, *_room(fit))


def _room(fit: Fit) -> tuple[float, float]:
    """A height and a width that hold it with no shrinking."""
    return _TALLEST * fit.scale, 2 * float(fit.stand.floor.max())


def _arranged(
    look: Look, size: Squares, square: float
) -> tuple[list[Stroke], Fit, tuple[float, float, float]]:
    """The strokes on their plinth, the scale to cast them at, and how much to enlarge the cast."""
    assert look.prop
    half = np.array(size) * square / 2 - PLAY
    body, _, (_, y, z) = rough_body(look, 40)
    corners = body[:, :2]
    reach = np.abs(corners).max(axis=0)
    if look.squares:
        scales = square / SQUARE * np.divide(size, look.squares)
    else:  # as large as its sprite is drawn
        scales = square * FIGURE_SPAN * look.size / SPRITE_SPAN * np.array(size)
    scales = np.minimum(scales, half / reach)
    scale = min(float(scales.min()), _FINEST)
    grow = float(scales.min()) / scale
    # What lies flat is stretched over its squares, as its sprite is.
    across, down = scales / scale if look.flat else (grow, grow)
    wide, deep = half / (across, down) / scale
    north = 0.0
    if look.prop.stands == "wall":
        # As far back as it can stand, and not be easily tipped over backwards.
        north = min(deep - corners[:, 1].max(), max(-y, deep - y - _LEAN * z))
    thick = PLINTH / scale
    strokes = [carried(each, (0, 0, 0), (0, north, thick)) for each in sculpt(look) if each.printed]
    Pen(strokes).add("rock", 0.1).block((0, 0, thick - 4), (wide, deep, 4), 0.6)
    floor = np.array([(x * wide, y * deep) for x in (-1, 1) for y in (-1, 1)]) * scale
    fit = Fit(scale, np.zeros(3), Stand(floor + np.sign(floor) * PLAY))
    return strokes, fit, (float(across), float(down), 1 if look.flat else grow)
