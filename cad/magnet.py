"""A round magnet, for which bases and floors can have pockets. Light to import."""

from dataclasses import dataclass

from cad.printer import check_size

DIAMETERS = (2.0, 15.0)
HEIGHTS = (0.5, 5.0)


@dataclass(frozen=True)
class Magnet:
    """In millimetres."""

    diameter: float
    height: float

    def __post_init__(self) -> None:
        check_size("a magnet's diameter", self.diameter, DIAMETERS)
        check_size("a magnet's height", self.height, HEIGHTS)
