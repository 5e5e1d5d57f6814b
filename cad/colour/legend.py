"""Which filament goes in which slot, and what the changes between them cost. Light to import."""

from collections.abc import Iterable
from dataclasses import dataclass

from cad.plates.slicer import DENSITY, Cost

# At each change, on a printer that feeds every filament through one nozzle.
PURGED = 140  # mm³, which is PrusaSlicer's default
CHANGE_MINUTES = 1.0


@dataclass(frozen=True)
class Spool:
    slot: int  # from 1
    name: str
    colour: str  # #rrggbb


@dataclass(frozen=True)
class Legend:
    spools: tuple[Spool, ...]  # only those that are used, by slot
    changes: int  # estimated

    @property
    def waste(self) -> Cost:
        """What the changes add to the time and the filament of one plate."""
        return Cost(self.changes * CHANGE_MINUTES, self.changes * PURGED * DENSITY / 1000)


def in_words(spools: Iterable[Spool]) -> str:
    return ", ".join(f"{spool.slot} {spool.name}" for spool in spools)
