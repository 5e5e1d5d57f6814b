"""A round magnet, for which bases and floors can have pockets. Light to import."""

from dataclasses import dataclass
from math import ceil
from typing import TYPE_CHECKING

from cad.printer import check_size

if TYPE_CHECKING:
    from cad.shape import Shape

# In millimetres.
DIAMETERS = (2.0, 15.0)
HEIGHTS = (0.5, 5.0)
ROOF = 1.0  # the least over a pocket: a bridge, and four layers to close it
WALL = 1.6  # the least round it

_MOUTH = 0.3  # a first layer spreads, so the pocket's edge is cut back
_WIDEST_ROOF = 14.0  # a longer bridge would sag
_LAYERS = 5  # to a millimetre


@dataclass(frozen=True)
class Magnet:
    """In millimetres."""

    diameter: float
    height: float

    def __post_init__(self) -> None:
        check_size("a magnet's diameter", self.diameter, DIAMETERS)
        check_size("a magnet's height", self.height, HEIGHTS)

    def __str__(self) -> str:
        return f"{self.diameter:g}x{self.height:g}"

    def width(self, clearance: float) -> float:
        """Of its pocket."""
        return self.diameter + 2 * clearance

    def depth(self, clearance: float) -> float:
        """Of its pocket, in whole layers. A part must be `ROOF` thicker than this."""
        narrowing = max(0, self.width(clearance) - _WIDEST_ROOF) / 2
        return ceil(round((self.height + clearance + narrowing) * _LAYERS, 3)) / _LAYERS


def pocket(magnet: Magnet, clearance: float) -> "Shape":
    """What to cut from a part that lies on z = 0. It opens downward, round the z axis."""
    from cad.shape import lathed

    side, depth = magnet.width(clearance) / 2, magnet.depth(clearance)
    roof = min(side, _WIDEST_ROOF / 2)
    mouth = [(0, -1), (side + _MOUTH, -1), (side + _MOUTH, 0), (side, _MOUTH)]
    top = dict.fromkeys([(side, depth - (side - roof)), (roof, depth), (0, depth)])
    return lathed([*mouth, *top])
