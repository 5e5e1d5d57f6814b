"""Kinds of save, and the registry that finds the saves of every kind."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.client.dialogs.dialog import Dialog
from game.client.dialogs.list_picker import RowContent
from game.client.saves.files import SaveFiles
from game.client.ui.draw.canvas import Canvas
from game.client.window.app import App
from game.client.window.scene import Scene
from rules.core.errors import RingsideError
from rules.core.storage.files import file_errors
from rules.core.storage.guarded_files import GuardedFile
from rules.core.storage.saves import name_in

T = TypeVar("T")
Paint = Callable[[Canvas], object]


@dataclass(frozen=True, kw_only=True)
class SaveKind(Generic[T]):
    """All that the title and Saved games know of a kind of save. See docs/extending.md.

    Each function is given the path of a save's main file, or what `read` made of it, and raises
    RingsideError if the save is faulty.
    """

    game: str
    files: SaveFiles
    read: Callable[[Path], T]
    summarise: Callable[[App, T], RowContent]
    open: Callable[[App, Path], Scene]
    # Paints the whole stage. Without a picture, the summary's portraits are shown.
    picture: Callable[[App, Path], Paint | None] = lambda app, path: None
    # If this returns true the save is deleted, so it must first store whatever outlives the save.
    finish: Callable[[Path, T], bool] = lambda path, save: False
    on_title: bool = False  # whether the title's Continue button offers it
    delete_noun: str = ""  # for "Delete this ...?", if more goes than `files.noun` suggests


@dataclass
class SavedGame:
    kind: SaveKind[Any]
    path: Path
    played: datetime
    summary: RowContent
    name: str  # what the user has called it, if anything

    @property
    def title(self) -> str:
        return self.name or self.summary.headline

    def open(self, app: App) -> None:
        open_save(app, self.kind.files, partial(self.kind.open, app, self.path))


class SaveRegistry:
    """Finds the saves of the given kinds. A save is read again only when its files change."""

    def __init__(self, app: App, kinds: Sequence[SaveKind[Any]]) -> None:
        self._app, self._kinds = app, kinds
        self._known: dict[Path, tuple[object, SavedGame]] = {}

    def any_saved(self) -> bool:
        return any(kind.files.paths() for kind in self._kinds)

    def find_all(self) -> tuple[list[SavedGame], list[str]]:
        """The saves, the latest first, and a message for each that would not open."""
        return self._find(self._kinds)

    def find_for_title(self, game: str) -> tuple[list[SavedGame], list[str]]:
        """The same, but only those that the title offers to continue for this game."""
        return self._find(self._on_title(game))

    def last_played(self, game: str) -> float:
        """When the latest of a game's saves on the title was written, or 0. It opens none."""
        files = [kind.files for kind in self._on_title(game)]
        return max((each.played(path) for each in files for path in each.paths()), default=0)

    def _on_title(self, game: str) -> list[SaveKind[Any]]:
        return [kind for kind in self._kinds if kind.game == game and kind.on_title]

    def _find(self, kinds: Iterable[SaveKind[Any]]) -> tuple[list[SavedGame], list[str]]:
        self._app.save_queue.finish()
        saves: list[SavedGame] = []
        faults = []
        for kind in kinds:
            found, more = kind.files.read_all(partial(self._read, kind))
            saves += filter(None, found)
            faults += more
        return sorted(saves, key=lambda save: save.played, reverse=True), faults

    def _read(self, kind: SaveKind[Any], path: Path) -> SavedGame | None:
        played = kind.files.played(path)
        with file_errors(path, "read"):
            status = path.stat()
        version = played, status.st_ino, status.st_mtime_ns, status.st_size
        if path not in self._known or self._known[path][0] != version:
            file, save = GuardedFile.at(path), kind.read(path)
            if kind.finish(path, save):
                with suppress(RingsideError):
                    file.delete()  # which refuses, if another window has just written to it
                    kind.files.delete(path)
                return None
            summary, name = kind.summarise(self._app, save), name_in(file.seen or b"")
            saved = SavedGame(kind, path, datetime.fromtimestamp(played), summary, name)
            self._known[path] = version, saved
        return self._known[path][1]


def open_save(app: App, files: SaveFiles, scene: Callable[[], Scene]) -> None:
    """Push the scene that plays on from a save, or a dialog that says why it would not open."""
    try:
        app.push(scene())
    except RingsideError as error:
        app.push(Dialog(app, f"That {files.noun} would not open", str(error)))


def show_faults(app: App, title: str, faults: Sequence[str]) -> None:
    """Open a dialog with the faults that have not been shown yet, if there are any."""
    if untold := [fault for fault in faults if fault not in app.notices.told]:
        for fault in untold:
            app.notices.record(fault)
        app.push(Dialog(app, title, "\n\n".join(untold[:3])))
