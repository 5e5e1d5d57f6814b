"""The tasks that turn a part into files, and the size and cost that they measure."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from hashlib import blake2b
from pathlib import Path

from msgspec import json

from cad.part import Part
from cad.plates import slicer
from cad.plates.slicer import Cost
from cad.plates.store import Store, Task, key_of, source_hash
from cad.printer import Printer
from rules.core.errors import located

STEP, PREVIEW, TOP_VIEW = "part.step", "preview.png", "top.png"
_FACTS, _COST = "facts.json", "cost.json"


@dataclass(frozen=True)
class PartFacts:
    size: tuple[float, float, float]
    cost: Cost
    digest: str  # of the STL
    volume: float  # mm³
    tilt: float  # degrees that it can lean before it tips
    neck: float | None = None  # mm², if it is too thin for its load


@cache
def _source_hash() -> str:
    return source_hash("cad")


@lru_cache(maxsize=1024)
def part_task(part: Part) -> Task:
    """The task that makes a part's checked STL, its PREVIEW and its TOP_VIEW."""
    key = key_of(_source_hash(), repr(part.recipe), part.stem, part.colour, part.widest, part.swap)
    return Task(f"Making {part.file}", key, partial(_make, part))


def step_task(part: Part) -> Task:
    key = key_of(_source_hash(), STEP, repr(part.recipe))
    return Task(f"Making {part.stem}.step", key, partial(_write_step, part))


def slice_task(part: Part, printer: Printer, store: Store) -> Task:
    """The task that slices a built part. Its result is cached until the STL changes."""
    key = key_of(_COST, _facts(part, store).digest, printer.nozzle)
    return Task(f"Slicing {part.file}", key, partial(_slice, stl_of(part, store), printer))


def folder_of(part: Part, store: Store) -> Path:
    return store.folder(part_task(part).key)


def stl_of(part: Part, store: Store) -> Path:
    return folder_of(part, store) / part.file


def facts_of(part: Part, printer: Printer, store: Store) -> PartFacts | None:
    """A built part's size and cost, or None. The cost is PrusaSlicer's if that is cached."""
    if not store.has(part_task(part).key):
        return None
    facts, sliced = _facts(part, store), slice_task(part, printer, store).key
    if store.has(sliced):
        cost = json.decode((store.folder(sliced) / _COST).read_bytes(), type=Cost)
        return replace(facts, cost=cost)
    return facts


def _facts(part: Part, store: Store) -> PartFacts:
    return json.decode((folder_of(part, store) / _FACTS).read_bytes(), type=PartFacts)


def _make(part: Part, folder: Path) -> None:
    from cad.plates.estimate import estimate
    from cad.plates.pictures import top_view
    from cad.preview import preview, with_one_extruder

    solid, measures = part.write(folder)
    (folder / PREVIEW).write_bytes(preview([(with_one_extruder(solid, part), part.colour)], 420))
    top_view(solid, part.swap.height if part.swap else 0).save(folder / TOP_VIEW)
    digest = blake2b((folder / part.file).read_bytes(), digest_size=16).hexdigest()
    facts = PartFacts(
        measures.size, estimate(solid), digest, measures.volume, measures.tilt, measures.neck
    )
    (folder / _FACTS).write_bytes(json.encode(facts))


def _write_step(part: Part, folder: Path) -> None:
    part.write_step(folder / STEP)


def _slice(stl: Path, printer: Printer, folder: Path) -> None:
    with located(stl.name):
        (folder / _COST).write_bytes(json.encode(slicer.slice_file(stl, printer)))
