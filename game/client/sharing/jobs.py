"""The slow work of sharing, which a worker does."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from game.client.worker import report_progress
from game.sharing.keeping import Kept, Shelves
from game.sharing.reading import Arrival, Subject, read_arrivals
from game.sharing.sending import adventure_png, monster_png, with_belongings, with_own_kinds
from game.sharing.tabletop.exporting import Export
from game.sharing.taking import Side, taken_to
from rules.core.errors import RingsideError
from rules.core.storage.files import slug
from rules.core.storage.guarded_files import GuardedFile
from rules.core.user_files.pictures import refuse_outside
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import Kind
from rules.mayhem.monster import Monster

MOST_AT_ONCE = 500  # monsters in one file


def write_shared(game: str, subject: Subject, folder: Path) -> tuple[Path, bytes]:
    """An earlier picture of the same name is never replaced: this one gets a number."""
    report_progress("Drawing the picture", 0, 1)
    if isinstance(subject, Adventure):
        refuse_outside(kind.picture for kind in with_own_kinds(subject).kinds)
        png = adventure_png(subject)
    else:
        refuse_outside(each.picture for each in with_belongings(game, subject))
        png = monster_png(game, subject)
    names = (slug(subject.name) + f"-{number}" * (number > 1) for number in count(1))
    files = (GuardedFile.at(folder / f"{name}.png") for name in names)
    file = next(each for each in files if each.seen == png or not each.path.exists())
    file.write(png)
    return file.path, png


def write_for_tabletop(adventure: Adventure, folder: Path) -> Path:
    refuse_outside(kind.picture for kind in with_own_kinds(adventure).kinds)
    Export(adventure).write(folder := folder / slug(adventure.name), report=report_progress)
    return folder


@dataclass(frozen=True)
class Taken:
    """What became of an arrival."""

    arrival: Arrival
    kept: Kept
    new: bool  # or else the user had it already

    @property
    def role(self) -> str:
        return getattr(self.arrival.subject, "role", "adventure")


@dataclass
class Receipt:
    taken: list[Taken] = field(default_factory=list)
    clashes: list[Arrival] = field(default_factory=list)  # their names are in use
    faults: list[RingsideError] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    about: list[str] = field(default_factory=list)  # of one that came from another game

    def take(self, arrival: Arrival, shelves: Shelves) -> None:
        shelf, subject = shelves.of(arrival), arrival.subject
        if twin := shelf.twin(subject):
            self.taken.append(Taken(arrival, twin, new=False))
        elif shelf.rival(subject):
            self.clashes.append(arrival)
        else:
            self.taken.append(Taken(arrival, shelf.keep(subject), new=True))


def take_in(game: str, paths: Sequence[Path]) -> Receipt:
    """Keeps all that needs no question. A file with a fault adds nothing, and stops no other."""
    receipt, shelves = Receipt(), Shelves()
    for done, path in enumerate(paths):
        report_progress("Looking inside", done, len(paths))
        try:
            arrivals = read_arrivals(path, receipt.notices, game)
            if len(arrivals) > MOST_AT_ONCE:
                raise RingsideError(f"the window adds at most {MOST_AT_ONCE} monsters a file", path)
            for arrival in arrivals:
                receipt.take(arrival, shelves)
        except RingsideError as error:
            receipt.faults.append(error)
    return receipt


def take_to(game: str, monster: Monster | Kind, to: str, side: Side) -> Receipt:
    refuse_outside([monster.picture])
    report_progress("Packing its bags", 0, 1)
    newcomer = taken_to(game, monster, to, side, report_progress)
    receipt = Receipt(about=list(newcomer.lines[: 1 if newcomer.on_target else None]))
    if knacks := newcomer.kept_knacks():
        receipt.about.insert(0, knacks)
    receipt.take(newcomer.arrival, Shelves())
    return receipt
