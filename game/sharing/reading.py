"""Reading what somebody else has sent: a shared picture, a TOML file, a spreadsheet or a folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cad.figures.monsters import look_of
from cad.own_pictures import check_picture
from cad.shared_pictures import ADD_COMMANDS, is_shared, read_parcel
from rules.core.errors import DamagedError, Faults, RingsideError, located
from rules.core.storage.files import read_toml
from rules.core.user_files.keys import Keys
from rules.core.user_files.monster_folders import is_toml
from rules.core.user_files.monster_library import Deck, with_changes
from rules.core.user_files.parcels import Holds, spread_out
from rules.core.user_files.pictures import SHARED_SUFFIXES, outside_notices
from rules.core.user_files.spreadsheets import WrongHeadingsError, holds_spreadsheet
from rules.dungeon.adventure_file.report import read_adventure
from rules.dungeon.importing.building import import_map
from rules.dungeon.importing.reading import OTHER_MAPS, is_foreign_map, read_map
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import Kind
from rules.games import DUNGEON_GAMES, GAMES, MAYHEM, game_of
from rules.mayhem.monster import Monster

Subject = Monster | Kind | Adventure

_UNUSABLE = (
    "Ringside cannot use this sort of file. It takes shared cards, photographs of drawings, "
    "models, spreadsheets, Watabou’s and donjon’s maps, and the TOML of monsters and adventures"
)


@dataclass(frozen=True)
class Arrival:
    game: str
    subject: Subject

    @property
    def holds(self) -> Holds:
        return "adventure" if isinstance(self.subject, Adventure) else "monster"


def is_picture(path: Path) -> bool:
    """Whether it is to be read as a shared picture, whatever it has been called since."""
    return os.path.isfile(path) and (path.suffix.lower() in SHARED_SUFFIXES or is_shared(path))  # noqa: PTH113


def read_arrivals(path: Path, notices: list[str], usual_game: str) -> list[Arrival]:
    """All that a file holds, checked. What names no game, such as a map, may be `usual_game`'s."""
    if is_picture(path):
        return list(open_shared(path).values())
    if not path.exists():
        raise RingsideError("there is no such file", path)
    if is_toml(path) and Keys(read_toml(path)).expect("map", "rooms", "goal"):
        return [read_adventure_file(path, notices)]
    if usual_game in DUNGEON_GAMES and is_foreign_map(path):
        return [_read_foreign_map(path, notices, usual_game)]
    if not (is_toml(path) or path.is_dir() or holds_spreadsheet(path)):
        if path.suffix.lower() in OTHER_MAPS:
            read_map(path, notices)  # which names it for what it is
        raise RingsideError(_UNUSABLE, path)
    game, deck = _deck_in(path, usual_game)
    notices += deck.notices
    beside = path / "any" if path.is_dir() else path
    arrivals = []
    with Faults() as faults:
        for monster, _, source in deck.entries():
            with faults.noted(source):
                arrivals.append(Arrival(game, _checked(monster, beside, notices)))
    return arrivals


def read_adventure_file(path: Path, notices: list[str]) -> Arrival:
    adventure, kinds = read_adventure(path, DUNGEON_GAMES, notices), []
    for kind in adventure.kinds:
        with located(path, kind.name):
            kinds.append(_checked(kind, path, notices))
    return Arrival(adventure.game, replace(adventure, kinds=tuple(kinds)))


def _read_foreign_map(path: Path, notices: list[str], game: str) -> Arrival:
    rules = DUNGEON_GAMES[game]
    return Arrival(game, import_map(path, rules, library.shipped(rules), notices))


def open_shared(path: Path, wanted: Holds | None = None) -> dict[Path, Arrival]:
    """What a shared picture holds, its subject first, each under an ordinary file of its own."""
    parcel = read_parcel(path)
    if wanted and parcel.holds != wanted:
        advice = f"take it in with `ringside {ADD_COMMANDS[parcel.holds]}`"
        raise RingsideError(f"this is a shared {parcel.holds}; {advice}", path)
    arrivals, doubts = {}, list[str]()
    read = read_adventure_file if parcel.holds == "adventure" else _read_monster_file
    for file in spread_out(parcel):
        with _named_as(path, file):
            arrivals[file] = read(file, doubts)
    if doubts:  # Ringside packs every picture that it names
        raise DamagedError("it names a picture that it does not hold", path, "damaged")
    return arrivals


def _read_monster_file(file: Path, notices: list[str]) -> Arrival:
    game = game_of([str(file)])
    monster = GAMES[game].library.from_data(read_toml(file), file, file.parent)
    return Arrival(game, _checked(monster, file, notices))


@contextmanager
def _named_as(path: Path, file: Path) -> Iterator[None]:
    """Errors name the picture that the user knows, not the file that came out of it."""
    with Faults() as faults:
        try:
            yield
        except RingsideError as error:
            for fault in error.every:
                faults.add(fault.at(path, *(p for p in fault.where if p != str(file))))


def _deck_in(path: Path, usual_game: str) -> tuple[str, Deck[Any]]:
    game = game_of([str(path)])
    try:
        return game, GAMES[game].library.find([str(path)])
    except WrongHeadingsError:
        if game != MAYHEM:  # the spreadsheet itself named that game
            raise
    return usual_game, GAMES[usual_game].library.find([str(path)])


def _checked(monster: Any, file: Path, notices: list[str]) -> Any:
    """A picture from outside the file's folder is left out unopened: it may be a private one."""
    look_of(monster)
    if outside_notices(monster.picture, file):
        notices.append(f"{monster.name} comes without its picture, which is outside its folder")
        return with_changes(monster, picture="")
    check_picture(monster.picture)
    return monster
