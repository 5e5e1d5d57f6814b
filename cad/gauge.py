"""The fit test's shapes: the stone tiles' own joint, at several clearances."""

from collections.abc import Sequence

from manifold3d import CrossSection

from cad.dungeon.stone import joint
from cad.dungeon.stone_sizes import REACH
from cad.lettering import lettered, smallest_capital
from cad.outlines import merged, padded, rectangle, rounded
from cad.shape import Shape, prism

_DEPTH = 2.0  # of the sockets
_PLATE = 0.6
_RELIEF = 0.4
_COLLAR = 1.7  # round a socket
_MARGIN = REACH + _COLLAR + 1  # from an edge to its numbers


def gauge(trials: Sequence[float], nozzle: float) -> Shape:
    capital = smallest_capital(nozzle)
    pitch, half = _measures(nozzle)
    plate = rounded(rectangle(pitch * len(trials) / 2 + 1, 2 * half), 1)
    sockets, numbers = [], []
    for number, trial in enumerate(trials):
        sockets.append(placed(joint.socket(trial), number, len(trials), nozzle))
        x, way = _place(number, len(trials), pitch)
        y = way * (half - _MARGIN - capital / 2)
        numbers.append(lettered(f"{100 * trial:.0f}", capital).translate((x, y)))
    plate -= merged(sockets)
    collars = prism(plate ^ padded(merged(sockets), _COLLAR), _PLATE, _DEPTH)
    return (
        prism(plate, 0, _PLATE) + collars + prism(merged(numbers), _PLATE - 0.2, _PLATE + _RELIEF)
    )


def key() -> Shape:
    """Its handle stands back by half of the widest clearance, so that only the tail is tried."""
    handle = rounded(rectangle(7, 9, 0, -4.75), 1)
    return prism(handle + joint.tail(), 0, _DEPTH)


def placed(outline: CrossSection, number: int, count: int, nozzle: float) -> CrossSection:
    """A tail or a socket, at one trial's place on the gauge."""
    pitch, half = _measures(nozzle)
    x, way = _place(number, count, pitch)
    return outline.rotate(90 + 90 * way).translate((x, way * half))


def _measures(nozzle: float) -> tuple[float, float]:
    capital = smallest_capital(nozzle)
    return max(11.6, 5.6 + capital), _MARGIN + capital + 0.6


def _place(number: int, count: int, pitch: float) -> tuple[float, int]:
    """Along the gauge, and on its far (1) or near (-1) edge."""
    row, column = divmod(number, count // 2)
    return (column - (count // 2 - 1) / 2) * pitch, 1 - 2 * row
