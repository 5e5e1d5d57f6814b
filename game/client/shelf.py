"""The saves folder. Every game has a file of its own, so starting one never costs another."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Generic

from pygame import FRect

from game.client.ui.canvas import Canvas
from rules.core.engine import A, E, S
from rules.core.errors import RingsideError
from rules.core.files import file_errors
from rules.core.places import saves_folder
from rules.core.saves import Storage, read_save, set_aside
from rules.core.table import Table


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


class Shelf(Generic[S, A, E]):
    """One game's saves. `retire` is given each finished one before its file is cleared away."""

    def __init__(
        self,
        storage: Storage[S, A, E],
        label: Callable[[Table[S, A, E]], Label],
        retire: Callable[[Path, Table[S, A, E]], object] = lambda path, table: None,
    ) -> None:
        self._storage, self._label, self._retire = storage, label, retire
        self._read: dict[Path, tuple[tuple[int, ...], Saved]] = {}

    def unfinished(self) -> tuple[list[Saved], list[str]]:
        """Those that can go on, the latest first, and what to say of files that do not open."""
        saves, faults = [], []
        for path in files(self._storage.name):
            try:
                if saved := self._look_at(path):
                    saves.append(saved)
            except RingsideError as error:
                faults.append(keep(path, error) if str(path) in error.where else str(error))
        return sorted(saves, key=lambda saved: saved.played, reverse=True), faults

    def _look_at(self, path: Path) -> Saved | None:
        with file_errors(path, "read"):
            status = path.stat()
        edition = status.st_ino, status.st_mtime_ns, status.st_size
        if path not in self._read or self._read[path][0] != edition:
            table = read_save(path, self._storage)
            if table.game.outcome(table.state):
                self._retire(path, table)
                with suppress(RingsideError):
                    delete(path)
                return None
            played = datetime.fromtimestamp(status.st_mtime)
            self._read[path] = edition, Saved(path, played, self._label(table))
        return self._read[path][1]


def stamp() -> str:
    """For a name that is new, and that sorts by age."""
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"


def new_path(game: str) -> Path:
    return saves_folder() / f"{game}-{stamp()}.json"


def files(game: str) -> list[Path]:
    try:
        return sorted(saves_folder().glob(f"{game}*.json"))
    except OSError:
        return []  # the first save will say what is wrong with the folder


def last_played(game: str) -> float:
    """When its latest save was written, found without opening any; 0 if it has none."""
    with suppress(OSError):
        return max((path.stat().st_mtime for path in files(game)), default=0)
    return 0


def delete(path: Path) -> None:
    with file_errors(path, "delete"):
        path.unlink(missing_ok=True)


def keep(path: Path, error: RingsideError) -> str:
    """A file that is only too new, or locked, stays where it will be found when it can open."""
    if "damaged" in error.where:
        with suppress(RingsideError):
            return f"{error}. Nothing was deleted: it is kept as {set_aside(path).name}."
    return f"{error}. It is left as it is."
