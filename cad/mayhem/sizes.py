"""The sizes that parts share, in millimetres. They follow the tile, except what the nozzle sets."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from cad.printer import Printer, check_size
from rules.mayhem.ring import SIZE
from rules.mayhem.state import TURNS_EACH

TILE = 45.0
TILES = (30.0, 65.0)  # the largest ring still fits the usual bed
HEIGHTS = (15.0, 80.0)

# A slicer fills strips of these widths with four or six whole lines, far faster than with infill.
FOUR_LINES = 1.7
SIX_LINES = 2.5

SIDES = 4
ROPES = 3
APRON = 12.0  # its height, from the table
MAT = APRON + 1.0  # the height at which bases stand
BORDER = 12.0  # of the apron round the mat
POST = 3.5  # its radius
PAD = 6.3  # the radius of a turnbuckle's pad
CAP = 8.0  # the height of the ball on a post
FACETS = 40  # round a post or a pad; any more only make the files larger
PLATE = 2.4  # the lid and the counter's dial are this thick, so that they share a swap
COUNTER = (49.0, 24.0)  # its width and height
BELL_PLACES = TURNS_EACH + 1  # on the counter: each turn, and then the star
BELL_STEP = 360 / BELL_PLACES

LIGHT_POST = 3.7
LIGHT_SLOT = 1.75  # from the middle of a post to its slot
LIGHT_MAT = 0.8
LIGHT_RIB = 2.0  # the height of the lines between tiles
LIGHT_APRON = 3.2
LIGHT_ROPE = 1.8
LIGHT_LUG = 8.2  # how far a split ring's joints stand out from the line of the posts

HEART_THICKNESS = 3.0  # enough for small fingers to pick up
DIE_WELL = 25.0
STAND_FLOOR = 0.8
STAND_RIM = 8.0  # above this height, a stand has the mat's colour
BASE_THICKNESS = 3.0
STANDEE_GRIP = 5.0  # how much of a paper standee is down in its slot

_ROUND_THE_RING = 2.0  # in the box, both sides together
_BOX_RIMS = 4 * FOUR_LINES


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
    light: bool = False  # the quick, thin ring
    base_thickness: float = BASE_THICKNESS  # a magnet may need more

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
    def mat_top(self) -> float:
        return LIGHT_MAT if self.light else MAT

    @property
    def ring(self) -> float:
        """Its side. The largest rings have a narrower border, so as to fit the usual bed."""
        if self.light:
            return 2 * (self.post_offset + LIGHT_POST)
        return min(self.mat + 2 * BORDER, Printer().room)

    @property
    def post_offset(self) -> float:
        """From the middle of the ring to the line of the posts and the ropes."""
        return self.mat / 2 + 0.6 if self.light else self.ring / 2 - PAD

    @property
    def is_split(self) -> bool:
        """Whether the ring is too large for the bed."""
        return self.ring > self.printer.room

    @property
    def rope_gap(self) -> float:
        """From one rope up to the next."""
        return 5.6 * self.scale if self.light else max(6, round(35 * self.scale) / 5)

    @property
    def rope_heights(self) -> list[float]:
        """The top rope is about waist high, so that fingers reach the figures."""
        lowest = LIGHT_APRON + self.rope_gap if self.light else APRON + self.rope_gap - 2
        return [lowest + number * self.rope_gap for number in range(ROPES)]

    @property
    def rope_length(self) -> float:
        """Of one side of the light ring's ropes."""
        return 2 * (self.post_offset - LIGHT_SLOT - self.printer.clearance)

    @property
    def ropes_lie_aslant(self) -> bool:
        """Whether the light ring's ropes are printed corner to corner, to fit the bed."""
        return self.rope_length > self.printer.room

    @property
    def post(self) -> float:
        """The height of the ring's corners."""
        return self.rope_heights[-1] + (3.8 if self.light else self.rope_gap + CAP)

    @property
    def base(self) -> float:
        """A base's side, which leaves play between the ribs of a tile."""
        return self.tile - 4

    @property
    def figure_height(self) -> float:
        return 40 * self.scale if self.height is None else self.height

    @property
    def footprint(self) -> float:
        """The width of a standee."""
        return 0.91 * self.base

    @property
    def heart(self) -> float:
        return 15 * self.scale

    @property
    def heart_well(self) -> tuple[float, float]:
        """Room for four stacks of hearts."""
        return 2 * self.heart + 1.5, max(DIE_WELL, 1.8 * self.heart + 1.5)

    @property
    def wells(self) -> list[tuple[float, float, float, float]]:
        """A stand's, from left to right: each one's middle, width and depth."""
        width, depth = self.heart_well
        x, y = (width + DIE_WELL) / 2 + FOUR_LINES, FOUR_LINES + depth / 2
        return [(-x, y, DIE_WELL, depth), (0, y, width, depth), (x, y, DIE_WELL, depth)]

    @property
    def stand(self) -> tuple[float, float]:
        width, depth = self.heart_well
        return width + 2 * DIE_WELL + 4 * FOUR_LINES, depth + FOUR_LINES + 7.5

    @property
    def box_holds_ring(self) -> bool:
        """On a bed too small for that, the box is as wide as the light ring's, for all the rest."""
        return self.light or self.ring + _ROUND_THE_RING + _BOX_RIMS <= self.printer.room

    @property
    def box(self) -> float:
        """The side of the space inside."""
        return (self if self.box_holds_ring else replace(self, light=True)).ring + _ROUND_THE_RING

    @property
    def box_outside(self) -> float:
        return self.box + _BOX_RIMS

    def tile_centre(self, tile: int) -> tuple[float, float]:
        row, column = divmod(tile, SIZE)
        return (column - 1) * self.tile, (1 - row) * self.tile
