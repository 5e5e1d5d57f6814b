"""The sizes that parts share, in millimetres. They follow the tile, except what the nozzle sets."""

from dataclasses import dataclass, field
from enum import StrEnum

from cad.printer import Printer, check_size
from rules.mayhem.ring import SIZE

TILE = 45.0
TILES = (30.0, 65.0)  # the largest ring still fits the usual bed
HEIGHTS = (15.0, 80.0)

# A slicer fills strips of these widths with four or six whole lines, far faster than with infill.
FOUR_LINES = 1.7
SIX_LINES = 2.5

POST_RADIUS = 3.7
SLOT_START = 1.75  # from the middle of a post
SIDES = 4
MAT = 0.8  # the height at which bases stand
RIB = 2.0  # the height of the lines between tiles
APRON = 3.2
ROPE = 1.8
ROPES = 3
LUG = 8.2  # how far a split ring's joints stand out from the line of the posts
DIE_WELL = 25.0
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
    printer: Printer = field(default_factory=Printer)

    def __post_init__(self) -> None:
        check_size("the tile", self.tile, TILES)
        check_size("the height", self.figure_height, HEIGHTS)

    @property
    def scale(self) -> float:
        return self.tile / TILE

    @property
    def mat(self) -> float:
        return SIZE * self.tile

    @property
    def post_offset(self) -> float:
        """From the middle of the ring to the line of the posts, the apron and the ropes."""
        return self.mat / 2 + 0.6

    @property
    def ring(self) -> float:
        return 2 * (self.post_offset + POST_RADIUS)

    @property
    def is_split(self) -> bool:
        """Whether the ring is too large for the bed."""
        return self.ring > self.printer.room

    @property
    def rope_heights(self) -> list[float]:
        """The top rope is about waist high, so that fingers reach the figures."""
        return [APRON + (number + 1) * 5.6 * self.scale for number in range(ROPES)]

    @property
    def rope_length(self) -> float:
        return 2 * (self.post_offset - SLOT_START - self.printer.clearance)

    @property
    def post(self) -> float:
        return self.rope_heights[-1] + 3.8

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

    @property
    def heart_well(self) -> tuple[float, float]:
        """Room for four stacks of hearts."""
        return 2 * self.heart + 1.5, max(DIE_WELL, 1.8 * self.heart + 1.5)

    @property
    def stand(self) -> tuple[float, float]:
        width, depth = self.heart_well
        return width + 2 * DIE_WELL + 4 * FOUR_LINES, depth + FOUR_LINES + 7.5

    @property
    def box(self) -> float:
        """The side of the space inside."""
        return self.ring + 2

    @property
    def lid(self) -> float:
        return self.box + 4 * FOUR_LINES + 2 * self.printer.clearance
