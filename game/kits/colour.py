"""A kit's painted files, and its parts in the colours that the order gives them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import json

from cad.colour.legend import Legend
from cad.part import Part
from cad.plates import making
from cad.plates.packing import Placement
from cad.plates.plate import PLATE, Plate
from cad.plates.slicer import layer_height
from cad.plates.store import Store, Task, key_of
from game.kits import credit
from game.kits.kit import Kit
from rules.core.errors import located

if TYPE_CHECKING:
    from manifold3d import Manifold

    from cad.colour.painting import Painting

FOLDER = "colour"
_PAINTED, _PICTURE, _LEGEND = "painted.3mf", "legend.png", "legend.json"


@dataclass(frozen=True)
class _Job:
    most: int
    spools: tuple[str, ...]
    layer: float
    centre: tuple[float, float]  # of the bed
    metadata: Mapping[str, str]


def file_of(part: Part) -> str:
    return f"{FOLDER}/{part.stem}.3mf"


def files_of(part: Part) -> dict[str, str]:
    """A painted part's files in the kit, each with its name in the task's folder."""
    picture, preview = f"{FOLDER}/{part.stem}.png", f"previews/{part.stem}.png"
    return {file_of(part): _PAINTED, picture: _PICTURE, preview: making.PREVIEW}


def paint_task(part: Part, kit: Kit) -> Task:
    job = _job(part, kit)
    key = key_of(_PAINTED, making.part_task(part).key, part.engraved, job)
    return Task(f"Painting {file_of(part)}", key, partial(_write, part, job))


def paint_tasks(parts: Iterable[Part], kit: Kit) -> list[Task]:
    return [paint_task(part, kit) for part in parts if kit.order.colours]


def legend_of(part: Part, kit: Kit, store: Store) -> Legend | None:
    """None unless the order has colours and the part has been painted."""
    if not kit.order.colours or not store.has(key := paint_task(part, kit).key):
        return None
    return json.decode((store.folder(key) / _LEGEND).read_bytes(), type=Legend)


def plate_task(plate: Plate, kit: Kit, store: Store) -> Task:
    """Makes the PLATE of parts that have been painted, and that agree on their slots."""
    used = sorted({place.index for place in plate.places})
    parts = [plate.parts[index] for index in used]
    places = [replace(place, index=used.index(place.index)) for place in plate.places]
    keys = [paint_task(part, kit).key for part in parts]
    files = {part: store.folder(key) / _PAINTED for part, key in zip(parts, keys, strict=True)}
    metadata = {"Title": plate.name, **credit.metadata(kit, parts)}
    work = partial(_write_plate, files, places, metadata)
    return Task(f"Packing {plate.name} in colour", key_of(PLATE, keys, places, metadata), work)


def shown(part: Part, kit: Kit, store: Store) -> Callable[[], "Manifold"]:
    """Gets a part's solid for a picture, in its colours. It pickles, and reads what is built."""
    if legend_of(part, kit, store):
        return partial(_read_painted, store.folder(paint_task(part, kit).key) / _PAINTED)
    # A part that is put together from pieces has no file of its own.
    if part.pieces:
        return partial(_unstored, part, _job(part, kit))
    return partial(_read_plain, part, making.stl_of(part, store))


def _job(part: Part, kit: Kit) -> _Job:
    order, printer = kit.order, kit.order.printer
    metadata = {"Title": part.title, **credit.metadata(kit, [part])}
    centre = printer.width / 2, printer.depth / 2
    return _Job(order.colours, order.spools, layer_height(printer.nozzle), centre, metadata)


def _painting(part: Part, job: _Job) -> "Painting":
    from cad.colour.painting import paint, with_plain_underside
    from cad.preview import with_one_extruder
    from cad.shape import sculpted

    with located(file_of(part)):
        shape = part.recipe()
    if not shape.has_paint:
        shape = sculpted(with_one_extruder(shape.mesh, part))
    painting = paint(shape, part.colour, job.most, job.spools)
    return with_plain_underside(painting) if part.engraved else painting


def _write(part: Part, job: _Job, folder: Path) -> None:
    from cad.colour.layers import layers_of
    from cad.colour.picture import legend_picture
    from cad.colour.threemf import NamedPainting, read_painted, write_painted
    from cad.preview import preview

    body = NamedPainting(part.title, _painting(part, job), part.engraved)
    write_painted(folder / _PAINTED, [body], [Placement(0, *job.centre, False)], job.metadata)
    written = read_painted(folder / _PAINTED)
    legend = Legend(written.spools, layers_of(written, job.layer))
    legend_picture(written.solid, legend).save(folder / _PICTURE)
    (folder / making.PREVIEW).write_bytes(preview([(written.solid, part.colour)], 420))
    (folder / _LEGEND).write_bytes(json.encode(legend))


def _write_plate(
    files: Mapping[Part, Path],
    places: Sequence[Placement],
    metadata: Mapping[str, str],
    folder: Path,
) -> None:
    from cad.colour.threemf import NamedPainting, read_painted, write_painted

    bodies = [NamedPainting(p.title, read_painted(file), p.engraved) for p, file in files.items()]
    write_painted(folder / PLATE, bodies, places, metadata)


def _read_painted(file: Path) -> "Manifold":
    from cad.colour.threemf import read_painted

    return read_painted(file).solid


def _read_plain(part: Part, stl: Path) -> "Manifold":
    from trimesh import load_mesh

    from cad.preview import with_one_extruder
    from cad.solids import from_mesh

    return with_one_extruder(from_mesh(load_mesh(stl)), part)


def _unstored(part: Part, job: _Job) -> "Manifold":
    from cad.preview import with_one_extruder

    return _painting(part, job).solid if job.most else with_one_extruder(part.build(), part)
