"""One line of a kit's list."""

from dataclasses import dataclass
from pathlib import Path

from cad.colour.legend import Legend
from cad.part import Part, Swap
from cad.plates.slicer import Cost
from game.kits.kit import Group, Size


@dataclass(frozen=True)
class ListedPart:
    part: Part
    group: Group
    optional: bool
    each: Cost
    size: Size | None  # these two are known once the part has been built, for any order
    preview: Path | None
    swap: Swap | None  # the part's, unless all is in one colour
    legend: Legend | None  # once it has been painted for this order

    @property
    def footprint(self) -> tuple[float, float]:
        """Rounded, so that parts of one size keep their order on every machine."""
        assert self.size
        return round(self.size[0], 2), round(self.size[1], 2)
