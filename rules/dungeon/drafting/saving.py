"""Saving an edited adventure to its file, and the format of the editor's unsaved work."""

import tomllib
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.core.errors import ChangedError, RingsideError, located
from rules.core.storage.files import as_bytes
from rules.core.storage.folders import data_folder
from rules.core.storage.guarded_files import GuardedFile, write_new
from rules.core.storage.saves import as_json, damage_reported, read_json
from rules.dungeon.adventure_file.library import adventures_folder, save_new_adventure, saved_path
from rules.dungeon.adventure_file.reading import Reading
from rules.dungeon.adventure_file.report import CheckReport, examine
from rules.dungeon.adventure_file.writing import adventure_toml
from rules.dungeon.map.grid import Grid
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import Kinds
from rules.dungeon.play.ruleset import Ruleset

FORMAT = 1


@dataclass(frozen=True)
class SaveResult:
    name: str  # with a number after it, if its own was taken
    clashed: bool = False  # its file had been changed elsewhere, and was spared
    original: Path | None = None  # the copy of a hand-written file


@dataclass
class SavedVersion:
    """An adventure as it was last opened or saved. It has no file until it is first saved."""

    adventure: Adventure
    file: GuardedFile | None = None
    by_hand: bool = False  # the file holds comments, or more, that saving would not write
    unread: tuple[str, ...] = ()

    @classmethod
    def at(cls, path: Path, rules: Ruleset[Any], stock: Kinds) -> "SavedVersion":
        """Read a file, even a faulty one. Raises RingsideError if it cannot be drawn."""
        file, report = GuardedFile.at(path), examine(path, {rules.name: rules}, stock)
        adventure = drawable(report)
        ours = as_bytes(adventure_toml(adventure, path.parent, report.unfinished))
        return cls(adventure, file, file.seen != ours, report.unread)

    def save(self, adventure: Adventure, unfinished: bool) -> SaveResult:
        """Raises RingsideError, having changed nothing, if it cannot be written."""
        original, clashed = None, False
        if self.file:
            try:
                original = self._back_up_original(self.file)
                if not self._wants_new_file(self.file, adventure.name):
                    self.file.write(adventure_toml(adventure, self.file.path.parent, unfinished))
                    self.adventure, self.by_hand = adventure, False
                    return SaveResult(adventure.name, original=original)
            except ChangedError:
                clashed = self.file.path.exists()
        name, file = save_new_adventure(adventure, unfinished)
        if self.file and not clashed and self.file.path != file.path:
            with suppress(RingsideError):  # then there are two, and nothing is lost
                self.file.delete()
        self.adventure, self.file, self.by_hand = replace(adventure, name=name), file, False
        return SaveResult(name, clashed, original)

    def _wants_new_file(self, file: GuardedFile, name: str) -> bool:
        """A file that is named after its adventure follows a change of name."""
        game = self.adventure.game
        return file.path == saved_path(game, self.adventure.name) != saved_path(game, name)

    def _back_up_original(self, file: GuardedFile) -> Path | None:
        if file.changed:
            raise ChangedError("it has been changed in another window", file.path)
        if not self.by_hand or (seen := file.seen) is None:
            return None
        names = (f"{file.path.name}.kept-{number}" for number in count(1))
        return write_new(names, file.path.with_name, lambda _: seen)[1].path


def drawable(report: CheckReport) -> Adventure:
    """The adventure, if enough of it was read to be shown. Raises RingsideError."""
    adventure = report.adventure or report.playable()
    with located(report.path):
        Grid(adventure.rows)
    return adventure


class _Unsaved(Struct):
    format: int
    adventure: str  # as its file would have it
    file: str = ""  # in the game's folder of adventures
    seen: str = ""  # the SHA-256 of that file, as it was opened


def unsaved_folder(game: str) -> Path:
    return data_folder() / "editor" / game


def unsaved_json(adventure: Adventure, file: Path | None, seen: bytes | None) -> bytes:
    name, digest = (file.name, sha256(seen or b"").hexdigest()) if file else ("", "")
    return as_json(_Unsaved(FORMAT, adventure_toml(adventure), name, digest))


def read_unsaved(
    path: Path, rules: Ruleset[Any], stock: Kinds
) -> tuple[Adventure, SavedVersion | None]:
    """The work, and its file if nobody has changed that since. Raises RingsideError."""
    unsaved, folder = read_json(path, _Unsaved, FORMAT), adventures_folder(rules.name)
    with damage_reported(path):
        try:
            data = tomllib.loads(unsaved.adventure)
        except ValueError as error:
            raise RingsideError(str(error)) from error
        adventure = Reading(data, rules, stock, folder).adventure
        Grid(adventure.rows)
    with suppress(RingsideError, ValueError):
        saved = SavedVersion.at(folder / Path(unsaved.file).name, rules, stock)
        if saved.file and sha256(saved.file.seen or b"").hexdigest() == unsaved.seen:
            return adventure, saved
    return adventure, None
