"""The saves folder. Every game has a file of its own, so starting one never costs another."""

import os
import secrets
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Generic

from pygame import FRect

from game.client.autosave import Autosave
from game.client.ui.canvas import Canvas
from game.client.ui.dialog import Dialog
from game.reports import reported
from rules.core.engine import A, E, S
from rules.core.errors import MissingFileError, RingsideError
from rules.core.files import delete_file, file_errors
from rules.core.guarded_files import GuardedFile
from rules.core.places import data_folder, saves_folder
from rules.core.saves import (
    Storage,
    damage_reported,
    name_in,
    read_save,
    spare,
    with_name,
)
from rules.core.table import Table

if TYPE_CHECKING:
    from game.client.app import App

BRACKETS = "saves/tournament-*/bracket.json"
CASTS = "heroquest/**/cast.json"


@dataclass(frozen=True)
class Label:
    """What tells one save from another in a list."""

    headline: str
    details: str
    portraits: Sequence[Callable[[Canvas, FRect], object]]
    players: str = ""  # if the headline does not name them


@dataclass(frozen=True)
class Saved:
    path: Path
    played: datetime
    label: Label
    name: str = ""  # what the user has called it

    @property
    def title(self) -> str:
        return self.name or self.label.headline


class Shelf(Generic[S, A, E]):
    """One game's saves. `retire` is given each finished one before its file is cleared away."""

    def __init__(
        self,
        storage: Storage[S, A, E],
        label: Callable[[Table[S, A, E]], Label],
        retire: Callable[[Path, Table[S, A, E]], object] = lambda path, table: None,
    ) -> None:
        self.storage, self._label, self._retire = storage, label, retire
        self._read: dict[Path, tuple[tuple[int, ...], Saved | None]] = {}

    def unfinished(self) -> tuple[list[Saved], list[str]]:
        """Those that can go on, the latest first, and what to say of files that do not open."""
        return survey(files(self.storage.name), self._look_at)

    def _look_at(self, path: Path) -> Saved | None:
        with file_errors(path, "read"):
            status = path.stat()
        edition = status.st_ino, status.st_mtime_ns, status.st_size
        if path not in self._read or self._read[path][0] != edition:
            file = GuardedFile.at(path)
            table = read_save(path, self.storage)
            if table.game.outcome(table.state):
                self._retire(path, table)
                with suppress(RingsideError):
                    file.delete()
                return None
            self._read[path] = edition, described(file, self._label(table))
        return self._read[path][1]


def described(file: GuardedFile, label: Label, *parts: Path) -> Saved:
    """`parts` are the game's other files, which may have been played later."""
    played = datetime.fromtimestamp(written(file.path, *parts))
    return Saved(file.path, played, label, name_in(file.seen or b""))


def survey(
    paths: Iterable[Path], look_at: Callable[[Path], Saved | None]
) -> tuple[list[Saved], list[str]]:
    """The latest first, and faults. No one file can keep the others off the shelf."""
    saves, faults = [], []
    for path in paths:
        try:
            if saved := look_at(path):
                saves.append(saved)
        except RingsideError as error:
            if error.file != path:
                faults.append(str(error))
            elif not isinstance(error, MissingFileError):  # another window has just deleted it
                faults.append(spare(path, error))
        except Exception as error:
            faults.append(f"{path}: {reported(error, f'Opening: {path}')}. It is left as it is.")
    return sorted(saves, key=lambda saved: saved.played, reverse=True), faults


def tell(app: "App", title: str, faults: Sequence[str]) -> bool:
    """Show the faults that the user has not yet read, and say whether there were any."""
    if untold := [fault for fault in faults if fault not in app.notices.told]:
        for fault in untold:
            app.notices.record(fault)
        app.push(Dialog(app, title, "\n\n".join(untold[:3])))
    return bool(untold)


def autosave(app: "App", game: str, what: str, path: Path | None = None) -> Autosave:
    """For one game in a file of its own: the one at `path`, or a new one."""
    return Autosave(app, what, path or new_path(game), partial(new_path, game))


def rename(path: Path, name: str) -> None:
    """An empty name gives the usual one back. It does not count as playing."""
    file, played = GuardedFile.at(path), written(path)
    if file.seen is None:
        raise RingsideError("it is no longer there", path)
    with damage_reported(path):
        data = with_name(file.seen, name)
    file.write(data)
    with suppress(OSError):
        os.utime(path, (played, played))


def delete_folder(main: Path) -> None:
    """A game that has a folder is gone once its main file is. What was set aside stays."""
    delete_file(main)
    with suppress(RingsideError, OSError):
        for part in main.parent.glob("*.json"):
            delete_file(part)
        main.parent.rmdir()


def stamp() -> str:
    """For a name that is new, and that sorts by age."""
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"


def new_path(game: str) -> Path:
    return saves_folder() / f"{game}-{stamp()}.json"


def found(pattern: str) -> list[Path]:
    try:
        return sorted(data_folder().glob(pattern))
    except OSError:
        return []  # the first save will say what is wrong with the folder


def files(game: str) -> list[Path]:
    return found(f"saves/{game}*.json")


def anything_saved() -> bool:
    return any(map(found, ("saves/*.json", BRACKETS, CASTS)))


def written(*paths: Path) -> float:
    """When the latest of these was written; 0 if none is there."""
    times = [0.0]
    for path in paths:
        with suppress(OSError):
            times.append(path.stat().st_mtime)
    return max(times)


def last_played(game: str) -> float:
    """Found without opening any save."""
    return written(*files(game))
