"""Making a kit's files. All the work is done in the cache, and only then copied to the folder."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from shutil import copyfile

from cad.figures.printing.style import FigureStyle
from cad.output import check_targets, discard, staged
from cad.part import Filament, Part
from cad.plates import making, plate, slicer
from cad.plates.making import PartFacts, facts_of
from cad.plates.parallel import do_all
from cad.plates.store import Store, Task, cache_store, key_of, source_hash, with_store
from game.kits import colour, credit, figures, guides, pictures
from game.kits.kit import Document, Kit, Review, SetPicture
from game.kits.listed_part import ListedPart
from game.kits.listing import Listing, quote
from game.kits.parts_list import parts_list
from rules.core.errors import RingsideError
from rules.core.progress import Report, unreported
from rules.core.storage.files import file_errors

PARTS_LIST = "parts.txt"
SET_PREVIEW, PLATES_PREVIEW = "previews/whole-set.png", "previews/plates.png"
_RESULT = "result"

# For each file of the kit, the task that makes it and its name in that task's folder.
Sources = dict[str, tuple[Task, str]]


def check_folder(kit: Kit, folder: Path, force: bool = False) -> None:
    """Raises any error about the folder that `build` would, before any work."""
    if kit.order.sliced and not slicer.program():
        raise RingsideError(slicer.MISSING, "--slice")
    names = [*_first_sources(kit, ""), PARTS_LIST, credit.LICENCE_FILE]
    names += [guide.file for guide in guides.documents(kit, "", cache_store())]
    names += [SET_PREVIEW] * bool(kit.show) + [PLATES_PREVIEW] * bool(_in_filament(kit))
    names += [name for part in kit.parts if kit.order.colours for name in colour.files_of(part)]
    # Plates are numbered only once they are packed, so any of the same colour may be in the way.
    with file_errors(folder, "read"):
        for label in {_plate_sort(line, kit).label for line in quote(kit).lines}:
            names += plate.plates_in(folder, label)
        for group in kit.groups if kit.order.colours else ():
            names += _colour_plates_in(folder, group)
    check_targets(folder, names, force)


def _colour_plates_in(folder: Path, label: str = ".+") -> list[str]:
    return [f"{colour.FOLDER}/{name}" for name in plate.plates_in(folder / colour.FOLDER, label)]


def build(kit: Kit, folder: Path, force: bool = False, report: Report = unreported) -> Listing:
    """Makes the kit's files. Nothing reaches the folder unless every part passes its checks."""
    check_folder(kit, folder, force)
    return with_store(partial(_build, kit, folder, force, report))


def _build(kit: Kit, folder: Path, force: bool, report: Report, store: Store) -> Listing:
    code = _source_hash()
    listing, sources = _make_parts(kit, code, store, report)
    printer = kit.order.printer
    plates = plate.lay_out(_plate_groups(listing), (printer.width, printer.depth))
    later = _later_sources(kit, plates, code, store)
    for each in (each for each in listing.colour_plates if each.is_shared):
        later[each.file] = colour.plate_task(each.plate, kit, store), plate.PLATE
    # Pictures are first in the queue, to stay in this process, which has CadQuery running.
    do_all([*pictures.step_tasks(kit, code, store), *_tasks(later)], store, report)
    guiding = guides.documents(kit, code, store)
    last = _document_sources(guiding, code)
    do_all(_tasks(last), store, report, shared=False)
    sources |= later | last

    on_paper = [notice for each in kit.documents for notice in each.notices()]
    notices = [*dict.fromkeys([*listing.notices, *on_paper]), *_review(kit, code, store)]
    files = [PARTS_LIST, credit.LICENCE_FILE, *sources]
    listing = replace(listing, notices=notices, plates=plates, guides=guiding, files=files)
    with staged(folder, listing.files, force) as scratch:
        for name, (task, stored) in sources.items():
            copyfile(store.folder(task.key) / stored, scratch / name)
        (scratch / PARTS_LIST).write_bytes(parts_list(listing).encode())
        (scratch / credit.LICENCE_FILE).write_bytes(credit.licence(kit).encode())
    # An earlier run's plates would pass for a part of this one.
    earlier = *plate.plates_in(folder), *_colour_plates_in(folder)
    discard(folder / name for name in earlier if name not in sources)
    return listing


def _make_parts(kit: Kit, code: str, store: Store, report: Report) -> tuple[Listing, Sources]:
    """Makes all that needs no other part."""
    sources = _first_sources(kit, code)
    painted = colour.paint_tasks(kit.parts, kit)
    shown = pictures.part_tasks(
        kit, filter(None, [kit.show, *(step.picture for step in kit.steps)])
    )
    do_all([*_tasks(sources), *guides.scheme_tasks(kit, code), *painted, *shown], store, report)
    if kit.order.sliced:
        slices = [making.slice_task(part, kit.order.printer, store) for part in _in_filament(kit)]
        do_all(slices, store, report, shared=False)  # PrusaSlicer uses every core itself
    listing = quote(kit, store)
    for part in (line.part for line in listing.lines if line.legend):
        task = colour.paint_task(part, kit)
        sources |= {name: (task, stored) for name, stored in colour.files_of(part).items()}
    return listing, sources


def _later_sources(kit: Kit, plates: list[plate.Plate], code: str, store: Store) -> Sources:
    """The files that are made from several parts."""
    sources: Sources = {}
    if kit.show:
        sources[SET_PREVIEW] = pictures.set_task(kit, kit.show, code, store), pictures.PICTURE
    for each in plates:
        rights, nozzle = credit.metadata(kit, each.contents), kit.order.printer.nozzle
        sources[each.file] = plate.plate_task(each, rights, nozzle, store), plate.PLATE
    if plates:
        drawing = plate.picture_task(plates, kit.order.printer, store)
        sources[PLATES_PREVIEW] = drawing, plate.PICTURE
    return sources


def picture(kit: Kit, report: Report = unreported) -> bytes | None:
    """A PNG of the set on the table, for which only the parts in it are built."""
    return with_store(partial(_picture, kit, kit.show, report)) if kit.show else None


def _picture(kit: Kit, show: SetPicture, report: Report, store: Store) -> bytes:
    do_all(pictures.part_tasks(kit, [show]), store, report)
    task = pictures.set_task(kit, show, _source_hash(), store)
    do_all([task], store, report)
    return (store.folder(task.key) / pictures.PICTURE).read_bytes()


def _in_filament(kit: Kit) -> list[Part]:
    return [part for part in kit.parts if not part.resin]


def _tasks(sources: Sources) -> list[Task]:
    return [task for task, _ in sources.values()]


def _source_hash() -> str:
    return source_hash("assets", "rules", "cad", "cards", "game/kits")


def _first_sources(kit: Kit, code: str) -> Sources:
    """The files that need no packing. PDFs are first, as a card is the likeliest to be refused."""
    sources = _document_sources(kit.documents, code)
    for part in kit.parts:
        task = making.part_task(part)
        sources[part.file] = task, part.file
        sources[f"previews/{part.stem}.png"] = task, making.PREVIEW
        if kit.order.step and not part.sculpted:
            sources[f"step/{part.stem}.step"] = making.step_task(part), making.STEP
    return sources


def _document_sources(documents: Iterable[Document], code: str) -> Sources:
    sources: Sources = {}
    for document in documents:
        key, work = key_of(code, document), partial(_write_result, document.draw)
        sources[document.file] = Task(f"Making {document.file}", key, work), _RESULT
    return sources


def _write_result(draw: Callable[[], bytes], folder: Path) -> None:
    (folder / _RESULT).write_bytes(draw())


def _plate_sort(line: ListedPart, kit: Kit) -> plate.Sort:
    filament = Filament.ANY if kit.order.one_colour else line.part.filament
    word = "any-colour" if filament is Filament.ANY else filament.name.lower()
    label = f"{line.group}-{word}" if line.optional else word
    return plate.Sort(label, filament, line.swap and replace(line.swap, colours="", tint=""))


def _plate_groups(listing: Listing) -> plate.PlateGroups:
    groups: plate.PlateGroups = {}
    for line in listing.lines:
        if not line.part.resin:
            groups.setdefault(_plate_sort(line, listing.kit), {})[line.part] = line.footprint
    return groups


def _review(kit: Kit, code: str, store: Store) -> list[str]:
    """Notices that can be known only from the parts as they came out."""
    made = {
        part: facts for part in kit.parts if (facts := facts_of(part, kit.order.printer, store))
    }
    review = partial(_reviewed, kit.order.game, kit.order.figures, kit.review, made)
    task = Task("Looking the parts over", key_of(code, review), partial(_write_result, review))
    do_all([task], store, unreported)
    return list(json.loads((store.folder(task.key) / _RESULT).read_bytes()))


def _reviewed(
    game: str, style: FigureStyle, own: Review | None, made: Mapping[Part, PartFacts]
) -> bytes:
    return json.dumps(figures.review(game, style, made) + (own(made) if own else [])).encode()
