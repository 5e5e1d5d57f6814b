"""The fit test's shapes: the tiles' own joint, at several clearances."""

from collections.abc import Sequence

from manifold3d import CrossSection

from cad import dovetail
from cad.lettering import lettered, smallest_capital
from cad.outlines import merged, rectangle, rounded
from cad.shape import Shape, prism

THICKNESS = 1.2
_RELIEF = 0.6
_MARGIN = 4.0  # from an edge to its numbers


def gauge(trials: Sequence[float], nozzle: float) -> Shape:
    capital = smallest_capital(nozzle)
    pitch, half = _measures(nozzle)
    plate = rounded(rectangle(pitch * len(trials) / 2 + 1, 2 * half), 1)
    numbers = []
    for number, trial in enumerate(trials):
        plate -= placed(dovetail.socket(trial), number, len(trials), nozzle)
        x, way = _place(number, len(trials), pitch)
        y = way * (half - _MARGIN - capital / 2)
        numbers.append(lettered(f"{100 * trial:.0f}", capital).translate((x, y)))
    return prism(plate, 0, THICKNESS) + prism(merged(numbers), _RELIEF, THICKNESS + _RELIEF)


def key() -> Shape:
    """Its handle stands back by half of the widest clearance, so that only the tail is tried."""
    handle = rounded(rectangle(7, 9, 0, -4.75), 1)
    return prism(handle + dovetail.tail(), 0, THICKNESS)


def placed(joint: CrossSection, number: int, count: int, nozzle: float) -> CrossSection:
    """A tail or a socket, at one trial's place on the gauge."""
    pitch, half = _measures(nozzle)
    x, way = _place(number, count, pitch)
    return joint.rotate(90 + 90 * way).translate((x, way * half))


def _measures(nozzle: float) -> tuple[float, float]:
    capital = smallest_capital(nozzle)
    return 5.6 + capital, _MARGIN + capital + 0.6


def _place(number: int, count: int, pitch: float) -> tuple[float, int]:
    """Along the gauge, and on its far (1) or near (-1) edge."""
    row, column = divmod(number, count // 2)
    return (column - (count // 2 - 1) / 2) * pitch, 1 - 2 * row
