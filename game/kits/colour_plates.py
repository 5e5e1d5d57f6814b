"""What a colour kit has to print: its painted parts, packed so that they share their changes."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

from cad.colour.legend import Layers, Spool, count_changes, slowing, waste
from cad.colour.usual import usual_layers, usual_side
from cad.part import Filament, Part
from cad.plates.packing import Size
from cad.plates.plate import FOLDER, Plate, Sort, lay_out
from cad.plates.slicer import Cost, layer_height
from cad.printer import MARGIN, Printer
from game.kits import colour
from game.kits.kit import Order
from game.kits.listed_part import ListedPart

TOWER = 35  # mm at the back of a shared plate, for the slicer's purge tower


@dataclass(frozen=True)
class ColourPlate:
    plate: Plate
    optional: bool
    spools: tuple[Spool, ...]  # none until its parts have been painted
    changes: int  # these two are for one copy
    added: Cost  # by the changes, and by the walls between colours

    @property
    def is_shared(self) -> bool:
        return len(self.plate.places) > 1

    @property
    def file(self) -> str:
        """A part that is alone has its own file already."""
        if self.is_shared:
            return f"{colour.FOLDER}/{FOLDER}/{self.plate.name}.3mf"
        return colour.file_of(*self.plate.contents)


def colour_plates(lines: Sequence[ListedPart], order: Order) -> list[ColourPlate]:
    """For parts that are still to be painted, these are the plates that are usual."""
    groups: dict[Hashable, dict[Part, ListedPart]] = {}
    for line in lines:
        if order.colours and not line.part.resin:
            groups.setdefault((line.group, _sharing(line, order)), {})[line.part] = line
    found: list[ColourPlate] = []
    for group in groups.values():
        first = next(iter(group.values()))
        layers = {part: _layers(line, order) for part, line in group.items()}
        sizes = {part: _footprint(line, order.printer) for part, line in group.items()}
        for plate in _packed(sizes, order.printer):
            legends = filter(None, (group[part].legend for part in plate.contents))
            spools = sorted({s for each in legends for s in each.spools}, key=lambda s: s.slot)
            changes = count_changes(layers[part] for part in plate.contents)
            named = replace(plate, name=f"{sum(e.is_shared for e in found) + 1:02}-{first.group}")
            walls = sum(
                count * group[part].each.minutes * slowing(layers[part])
                for part, count in plate.contents.items()
            )
            added = replace(purged := waste(changes), minutes=purged.minutes + walls)
            found.append(ColourPlate(named, first.optional, tuple(spools), changes, added))
    return found


def _sharing(line: ListedPart, order: Order) -> Hashable:
    """Parts share a plate if they have the same filaments. Figures use most of one's own spools."""
    if line.part.sculpted:
        if order.spools:
            return None
        return line.legend.spools if line.legend else line.part
    return line.legend.spools if line.legend else (line.part.recipe.function, line.part.filament)


def _layers(line: ListedPart, order: Order) -> Layers:
    if line.legend:
        return line.legend.layers
    return usual_layers(line.part, order.colours, layer_height(order.printer.nozzle))


def _footprint(line: ListedPart, printer: Printer) -> Size:
    if line.size:
        return line.footprint
    side = min(usual_side(line.part, line.each.grams), printer.room)
    return side, side


def _packed(sizes: dict[Part, Size], printer: Printer) -> Iterator[Plate]:
    """A part that leaves no room for the tower has a plate to itself."""
    bed = printer.width, printer.depth - TOWER
    narrow, wide = sorted(side - 2 * MARGIN for side in bed)
    small = {p: size for p, size in sizes.items() if min(size) <= narrow and max(size) <= wide}
    sort = Sort("", Filament.ANY, None)
    for part in (part for part in sizes if part not in small):
        [alone] = lay_out(
            {sort: {replace(part, count=1): sizes[part]}}, (printer.width, printer.depth)
        )
        yield replace(alone, parts=(part,), copies=part.count)
    yield from lay_out({sort: small}, bed)
