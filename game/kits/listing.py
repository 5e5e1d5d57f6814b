"""A kit's parts with their counts, sizes, hours and grams."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from cad.plates.making import PREVIEW, facts_of, folder_of
from cad.plates.plate import Plate
from cad.plates.slicer import Cost
from cad.plates.store import Store, cache_store
from cad.plates.usual import usual_cost
from game.kits.colour import legend_of
from game.kits.colour_plates import ColourPlate, colour_plates
from game.kits.kit import Document, Group, Kit
from game.kits.listed_part import ListedPart


@dataclass(frozen=True)
class Listing:
    kit: Kit
    lines: Sequence[ListedPart]
    notices: Sequence[str]
    plates: Sequence[Plate] = ()  # these three are there after `build`
    guides: Sequence[Document] = ()
    files: Sequence[str] = ()

    @cached_property
    def colour_plates(self) -> list[ColourPlate]:
        return colour_plates(self.lines, self.kit.order)

    def changes(self, optional: bool = False) -> int:
        """Of filament, on all the colour plates that are needed, or on all that are optional."""
        plates = (each for each in self.colour_plates if each.optional == optional)
        return sum(each.changes * each.plate.copies for each in plates)

    def added(self, optional: bool = False) -> Cost:
        """By printing those plates in colour."""
        plates = (each for each in self.colour_plates if each.optional == optional)
        return _total((each.added, each.plate.copies) for each in plates)

    def in_all(self, optional: bool = False) -> Cost:
        return _total([(self.optional if optional else self.needed, 1), (self.added(optional), 1)])

    def of_colour_plate(self, plate: ColourPlate) -> Cost:
        return _total([(self.of_plate(plate.plate), 1), (plate.added, 1)])

    @property
    def needed(self) -> Cost:
        return _total((line.each, line.part.count) for line in self.lines if not line.optional)

    @property
    def optional(self) -> Cost:
        return _total((line.each, line.part.count) for line in self.lines if line.optional)

    def of_group(self, group: Group) -> Cost:
        return _total((line.each, line.part.count) for line in self.lines if line.group is group)

    def of_plate(self, plate: Plate) -> Cost:
        costs = {line.part: line.each for line in self.lines}
        return _total((costs[part], count) for part, count in plate.contents.items())


def quote(kit: Kit, store: Store | None = None) -> Listing:
    """Lists a kit's hours and grams, building nothing. A cached part gives its measured ones."""
    store, lines = store or cache_store(), []
    for section in kit.sections:
        for part in section.parts:
            if facts := facts_of(part, kit.order.printer, store):
                cost, size, preview = facts.cost, facts.size, folder_of(part, store) / PREVIEW
            else:
                cost, size, preview = usual_cost(part), None, None
            cost = Cost(0, 0, True) if part.resin else cost.with_nozzle(kit.order.printer.nozzle)
            swap = None if kit.order.one_colour else part.swap
            legend = legend_of(part, kit, store)
            lines.append(
                ListedPart(part, section.group, section.optional, cost, size, preview, swap, legend)
            )
    return Listing(kit, lines, kit.notices)


def _total(counted: Iterable[tuple[Cost, int]]) -> Cost:
    costs = list(counted)
    return Cost(
        sum(cost.minutes * count for cost, count in costs),
        sum(cost.grams * count for cost, count in costs),
        all(cost.sliced for cost, _ in costs),
    )
