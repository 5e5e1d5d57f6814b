"""The user's printer, as far as it shapes parts."""

from dataclasses import dataclass

from rules.core.errors import RingsideError

BEDS = (120.0, 1000.0)
NOZZLES = (0.2, 0.6)
CLEARANCES = (0.05, 0.5)
MARGIN = 3.0  # left free at each edge of the bed


def check_size(what: str, size: float, limits: tuple[float, float]) -> None:
    least, most = limits
    if not least <= size <= most:
        raise RingsideError(f"{what} must be {least:g} to {most:g} mm, not {size:g}")


@dataclass(frozen=True)
class Printer:
    """In millimetres. `clearance` is the play on each side of a part that slides into another."""

    width: float = 220.0
    depth: float = 220.0
    nozzle: float = 0.4
    clearance: float = 0.25

    def __post_init__(self) -> None:
        for field, name, limits in (
            ("width", "bed's width", BEDS),
            ("depth", "bed's depth", BEDS),
            ("nozzle", "nozzle", NOZZLES),
            ("clearance", "clearance", CLEARANCES),
        ):
            size = getattr(self, field)
            check_size(f"the {name}", size, limits)
            object.__setattr__(self, field, float(size))  # 220 and 220.0 make one cache key

    @property
    def room(self) -> float:
        """The side of the largest square part that fits the bed."""
        return min(self.width, self.depth) - 2 * MARGIN

    @property
    def thinnest(self) -> float:
        """A strip that a slicer draws as two whole lines. None is drawn finer than for 0.4 mm."""
        return round(2.25 * max(self.nozzle, 0.4), 2)

    def tag(self, nozzle: bool = True, clearance: bool = True) -> str:
        """For a file's name: those of the settings that shape it and are not the usual ones."""
        usual = Printer()
        tag = f"-nozzle{self.nozzle:g}" * (nozzle and self.nozzle > usual.nozzle)
        return tag + f"-fit{self.clearance:g}" * (clearance and self.clearance != usual.clearance)
