"""Plates: parts of one filament and swap, packed for the bed, and the tasks that make them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cad.part import Filament, Part, Swap
from cad.plates import swaps
from cad.plates.making import TOP_VIEW, folder_of, part_task, stl_of
from cad.plates.packing import Placement, Size, pack
from cad.plates.store import Store, Task, key_of
from cad.printer import Printer

FOLDER = "plates"
PLATE, PICTURE = "plate.3mf", "plates.png"


class Sort(NamedTuple):
    """Parts may share a plate if these agree."""

    label: str
    filament: Filament
    swap: Swap | None  # with no word of what it colours, which differs from part to part


PlateGroups = dict[Sort, dict[Part, Size]]  # each part with its footprint


@dataclass(frozen=True)
class Plate:
    name: str
    filament: Filament
    parts: tuple[Part, ...]
    places: tuple[Placement, ...]  # each with the index of its part
    copies: int  # how often it is to be printed
    swap: Swap | None = None

    @property
    def file(self) -> str:
        return f"{FOLDER}/{self.name}.3mf"

    @property
    def contents(self) -> Counter[Part]:
        return Counter(self.parts[place.index] for place in self.places)


def plates_in(folder: Path, label: str = ".+") -> list[str]:
    """The files in a kit's folder that are named as plates are, such as an earlier run's."""
    names = (file.name for file in (folder / FOLDER).glob("*.3mf"))
    return [f"{FOLDER}/{name}" for name in names if re.fullmatch(rf"\d+-{label}\.3mf", name)]


def lay_out(groups: PlateGroups, bed: Size) -> list[Plate]:
    """Packs each group on plates. Identical plates become one, with several copies."""
    plates: list[Plate] = []
    for (label, filament, swap), sizes in groups.items():
        parts = tuple(sizes)
        pieces = [index for index, part in enumerate(parts) for _ in range(part.count)]
        packed = pack([sizes[parts[n]] for n in pieces], bed)
        alike = Counter(
            tuple(replace(place, index=pieces[place.index]) for place in places)
            for places in packed
        )
        for places, copies in alike.items():
            name = f"{len(plates) + 1:02}-{label}"
            plates.append(Plate(name, filament, parts, places, copies, swap))
    return plates


def plate_task(plate: Plate, rights: Mapping[str, str], nozzle: float, store: Store) -> Task:
    titles = [part.title for part in plate.parts]
    key = key_of(PLATE, _described(plate), titles, rights, nozzle)
    return Task(f"Packing {plate.file}", key, partial(_write, plate, rights, nozzle, store))


def picture_task(plates: Sequence[Plate], printer: Printer, store: Store) -> Task:
    key = key_of(PICTURE, [*map(_described, plates)], printer)
    return Task("Drawing the plates", key, partial(_draw, plates, printer, store))


def _described(plate: Plate) -> object:
    keys = [part_task(part).key for part in plate.parts]
    return plate.name, plate.filament, keys, plate.places, plate.copies, plate.swap


def _write(
    plate: Plate, rights: Mapping[str, str], nozzle: float, store: Store, folder: Path
) -> None:
    from cad.plates.threemf import NamedMesh, write_3mf

    bodies = [NamedMesh(part.title, stl_of(part, store)) for part in plate.parts]
    metadata, attached = {"Title": plate.name, **rights}, {}
    if plate.swap:
        metadata["Description"] = f"Swap the filament to {swaps.in_words(plate.swap, nozzle)}."
        attached = swaps.for_prusaslicer(plate.swap, nozzle)
    write_3mf(folder / PLATE, metadata, plate.filament.value, bodies, plate.places, attached)


def _draw(plates: Sequence[Plate], printer: Printer, store: Store, folder: Path) -> None:
    from cad.plates.pictures import BedView, beds_picture

    beds = [
        BedView(
            plate.name + f"  × {plate.copies}" * (plate.copies > 1),
            f"swap at layer {swaps.first_layer(plate.swap, printer.nozzle)}" if plate.swap else "",
            (plate.filament.value, (plate.swap or plate).filament.value),
            [(folder_of(plate.parts[p.index], store) / TOP_VIEW, p) for p in plate.places],
        )
        for plate in plates
    ]
    beds_picture(beds, (printer.width, printer.depth)).save(folder / PICTURE)
