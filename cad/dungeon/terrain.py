"""Which set of tiles is wanted, and for which printer. Light to import."""

from dataclasses import dataclass, field

from cad.dungeon import stone_sizes as sizes
from cad.dungeon.tiles import INCH
from cad.magnet import Magnet
from cad.printer import Printer

LIGHT_FLOOR = 1.2
LONGEST = 8  # squares; a longer tile would be of use in few rooms, and might warp


@dataclass(frozen=True)
class Terrain:
    printer: Printer = field(default_factory=Printer)
    light: bool = False  # the thin tiles, in place of the stone ones
    solid: bool = False  # closes the light floors
    magnet: Magnet | None = None  # a pocket under each square of the stone floors

    @property
    def floor(self) -> float:
        """The height at which figures stand."""
        return LIGHT_FLOOR if self.light else sizes.FLOOR

    @property
    def longest(self) -> int:
        """The side of the largest stone tile that fits the bed, in squares."""
        return min(LONGEST, int((self.printer.room - 2 * sizes.REACH) / INCH))
