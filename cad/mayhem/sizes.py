"""The sizes that parts share, in millimetres. They follow the tile, except what the nozzle sets."""

from dataclasses import dataclass
from enum import StrEnum

from rules.core.errors import RingsideError
from rules.mayhem.ring import SIZE

TILE = 45.0
TILES = (30.0, 65.0)  # the largest ring still fits the bed
HEIGHTS = (15.0, 80.0)
BED = 220.0
CLEARANCE = 0.25  # on each side of a part that slides into another

# A slicer fills strips of these widths with four or six whole lines, far faster than with infill.
FOUR_LINES = 1.7
SIX_LINES = 2.5

BASE_THICKNESS = 3.0
STANDEE_GRIP = 5.0  # how much of a paper standee is down in its slot


class Piece(StrEnum):
    """What stands for a monster in the ring."""

    MINIATURE = "miniature"
    BASE = "base"
    STANDEE = "standee"


@dataclass(frozen=True)
class Sizes:
    tile: float = TILE
    height: float | None = None  # of a figure above its base; None follows the tile

    def __post_init__(self) -> None:
        for name, size, (least, most) in (
            ("tile", self.tile, TILES),
            ("height", self.figure_height, HEIGHTS),
        ):
            if not least <= size <= most:
                raise RingsideError(f"the {name} must be {least:g} to {most:g} mm, not {size:g}")

    @property
    def scale(self) -> float:
        return self.tile / TILE

    @property
    def mat(self) -> float:
        return SIZE * self.tile

    @property
    def base(self) -> float:
        """A base's side, which leaves play between the ribs of a tile."""
        return self.tile - 4

    @property
    def figure_height(self) -> float:
        return 40 * self.scale if self.height is None else self.height

    @property
    def footprint(self) -> float:
        """The side of the square that holds a figure, and the width of a standee."""
        return 0.91 * self.base

    @property
    def heart(self) -> float:
        return 15 * self.scale
