"""Which filament goes in which slot, and what the changes between them cost. Light to import."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from itertools import zip_longest
from operator import or_

from cad.plates.slicer import DENSITY, Cost

# At each change, on a printer that feeds every filament through one nozzle.
PURGED = 140  # mm³, which is PrusaSlicer's default
CHANGE_MINUTES = 1.0
_WALLED = 0.6  # a layer with several filaments takes this much longer, since each patch has walls

Layers = tuple[int, ...]  # from the bed up, each with a bit set for each slot that it has


@dataclass(frozen=True)
class Spool:
    slot: int  # from 1
    name: str
    colour: str  # #rrggbb


@dataclass(frozen=True)
class Legend:
    spools: tuple[Spool, ...]  # only those that are used, by slot
    layers: Layers

    @property
    def changes(self) -> int:
        return count_changes([self.layers])


def count_changes(parts: Iterable[Layers]) -> int:
    """For parts on one plate.

    A layer starts with the filament that is loaded, if it has it, and takes the rest in turn.
    """
    changes, loaded = 0, 0
    for layer in zip_longest(*set(parts), fillvalue=0):
        if wanted := reduce(or_, layer) & ~loaded:
            changes += wanted.bit_count() - (not loaded)
            loaded = 1 << wanted.bit_length() - 1
    return changes


def slowing(layers: Layers) -> float:
    """The share by which a part takes longer for being painted, changes aside."""
    return _WALLED * sum(layer.bit_count() > 1 for layer in layers) / max(len(layers), 1)


def waste(changes: int) -> Cost:
    """What they add to the time and the filament."""
    return Cost(changes * CHANGE_MINUTES, changes * PURGED * DENSITY / 1000)


def in_words(spools: Iterable[Spool]) -> str:
    return ", ".join(f"{spool.slot} {spool.name}" for spool in spools)
