"""What a maker may choose about the figures of any game, and what follows. Light to import."""

from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil

from cad.magnet import ROOF, WALL, Magnet
from cad.printer import MARGIN, Printer, check_size
from rules.core.errors import RingsideError

# In millimetres.
HEIGHTS = (15.0, 80.0)
BASE_SIZES = (15.0, 150.0)
SMALLEST_NAMED = 26.0  # on a smaller base, a name would leave no room for feet

_FLOOR = 0.8  # the least under a slot
_SPREAD = 1.5  # a figure may be this much wider than a base that has grown for it


class BaseShape(StrEnum):
    ARROW = "arrow"
    ROUND = "round"
    SQUARE = "square"
    NONE = "none"


@dataclass(frozen=True)
class Base:
    """In millimetres. Its front is toward -y."""

    shape: BaseShape
    size: float  # across
    thickness: float
    name: str = ""  # a base with a name has an arrow too, whatever its shape
    paved: bool = False
    magnet: Magnet | None = None
    nozzle: float = Printer.nozzle
    clearance: float = Printer.clearance  # round the magnet

    @property
    def has_arrow(self) -> bool:
        return bool(self.name) or self.shape is BaseShape.ARROW

    @property
    def has_name(self) -> bool:
        return bool(self.name) and self.size >= SMALLEST_NAMED

    @property
    def floor(self) -> float:
        """The height below which no slot may be cut."""
        return round(self.magnet.depth(self.clearance) + ROOF, 1) if self.magnet else _FLOOR


@dataclass(frozen=True)
class Mount:
    """A figure's base, and the room above it, in millimetres."""

    base: Base | None
    height: float  # of the figure above the base, unless it would then be too wide
    room: float  # the side of the centred square that it stays in
    resin: bool = False
    most_room: float = 0  # if any, the base and the room may grow to this, to give the full height

    @property
    def lift(self) -> float:
        return self.base.thickness if self.base else 0

    def widened(self, size: float) -> "Mount":
        """On a base of this size, which the figure may overhang."""
        assert self.base
        room = min(self.most_room, max(self.room, _SPREAD * size))
        return replace(self, base=replace(self.base, size=size), room=room)


@dataclass(frozen=True)
class FigureStyle:
    """In millimetres. Whatever is None is left to the game."""

    height: float | None = None  # above the base
    base: BaseShape | None = None
    base_size: float | None = None
    magnet: Magnet | None = None
    resin: bool = False  # as sculpted, with nothing added to hold it up
    grows: bool = False  # each base is as large as its figure needs, to reach its height

    def __post_init__(self) -> None:
        if self.height is not None:
            check_size("the height", self.height, HEIGHTS)
        if self.base_size is not None:
            check_size("the base's size", self.base_size, BASE_SIZES)
        sized = self.base_size or self.grows
        for option, given in (("--magnet", self.magnet), ("--base-size", sized)):
            if given and self.base is BaseShape.NONE:
                raise RingsideError(
                    f"{option} needs a base; leave it out, or choose another --base"
                )

    def base_for(self, usual: Base, printer: Printer) -> Base | None:
        """A game's usual base, in this style. Raises RingsideError if it cannot be made."""
        if self.base is BaseShape.NONE:
            return None
        size = float(self.base_size or usual.size)
        if size > printer.room:
            raise RingsideError(
                f"a {size:g} mm base needs a bed of {ceil(size + 2 * MARGIN)} mm each way; "
                "choose a smaller --base-size, or a larger --bed"
            )
        base = replace(usual, shape=self.base or usual.shape, size=size)
        if base.name:  # another printer must not cost the sculpting again for nothing
            base = replace(base, nozzle=printer.nozzle)
        if not self.magnet:
            return base
        if size < (least := ceil(self.magnet.width(printer.clearance) + 2 * WALL)):
            raise RingsideError(
                f"a {self.magnet.diameter:g} mm magnet needs a base of {least} mm, not {size:g}; "
                "choose a smaller --magnet, or a larger --base-size"
            )
        base = replace(base, magnet=self.magnet, clearance=printer.clearance)
        return replace(base, thickness=max(base.thickness, base.floor))

    def mount_for(self, usual: Mount, printer: Printer) -> Mount:
        """A game's usual mount, which is already of the right height, in this style."""
        assert usual.base
        if base := self.base_for(usual.base, printer):
            room = usual.room + max(0, base.size - usual.base.size)
        else:
            room = printer.room if self.height else usual.room
        most = printer.room if self.grows else 0
        return Mount(base, usual.height, min(room, printer.room), self.resin, most)

    def tag(self, usual: BaseShape, printer: Printer) -> str:
        """For a file's name: those of the choices that are not left to the game."""
        tags = [f"height{self.height:g}"] if self.height else []
        if self.base not in (None, usual):
            tags.append("nobase" if self.base is BaseShape.NONE else f"{self.base}")
        tags += [f"base{self.base_size:g}"] if self.base_size else ["autobase"] * self.grows
        tags += [f"magnet{self.magnet}{printer.tag(nozzle=False)}"] if self.magnet else []
        return "".join(f"-{tag}" for tag in tags + ["resin"] * self.resin)


USUAL = FigureStyle()
