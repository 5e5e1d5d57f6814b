"""The saves folder. Every match has a file of its own, so starting one never costs another."""

import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from rules.core.errors import RingsideError
from rules.core.files import file_errors
from rules.core.places import saves_folder
from rules.core.saves import read_save, set_aside
from rules.core.table import Table
from rules.mayhem.events import Event
from rules.mayhem.match import Mayhem
from rules.mayhem.state import Action, Phase, State
from rules.mayhem.storage import STORAGE

MayhemTable = Table[State, Action, Event]


@dataclass(frozen=True)
class SavedMatch:
    path: Path
    played: datetime
    game: Mayhem
    state: State

    @property
    def players(self) -> str:
        return " v ".join(self.game.players)


def game_of(table: MayhemTable) -> Mayhem:
    assert isinstance(table.game, Mayhem)
    return table.game


def stamp() -> str:
    """For a name that is new, and that sorts by age."""
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"


def new_path() -> Path:
    return saves_folder() / f"{STORAGE.name}-{stamp()}.json"


def unfinished() -> tuple[list[SavedMatch], list[str]]:
    """The matches that can go on, the latest first, and what to say of files that do not open.

    Finished matches are cleared away.
    """
    matches, faults = [], []
    for path in _files():
        try:
            table = read_save(path, STORAGE)
            with file_errors(path, "read"):
                played = datetime.fromtimestamp(path.stat().st_mtime)
        except RingsideError as error:
            faults.append(keep(path, error))
            continue
        if table.state.phase is Phase.OVER:
            with suppress(RingsideError):
                delete(path)
        else:
            matches.append(SavedMatch(path, played, game_of(table), table.state))
    return sorted(matches, key=lambda match: match.played, reverse=True), faults


def delete(path: Path) -> None:
    with file_errors(path, "delete"):
        path.unlink(missing_ok=True)


def _files() -> list[Path]:
    try:
        return sorted(saves_folder().glob(f"{STORAGE.name}*.json"))
    except OSError:
        return []  # the first save will say what is wrong with the folder


def keep(path: Path, error: RingsideError) -> str:
    """A file that is only too new, or locked, stays where it will be found when it can open."""
    if "damaged" in error.where:
        with suppress(RingsideError):
            return f"{error}. Nothing was deleted: it is kept as {set_aside(path).name}."
    return f"{error}. It is left as it is."
