"""Where saves are on the disk. Each has its own file or folder, so none replaces another."""

import os
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path, PurePath
from typing import TypeVar

from game.reports import reported
from rules.core.errors import MissingFileError, RingsideError
from rules.core.storage.files import delete_file
from rules.core.storage.folders import data_folder
from rules.core.storage.guarded_files import GuardedFile
from rules.core.storage.saves import damage_reported, set_aside_if_damaged, with_name

T = TypeVar("T")


@dataclass(frozen=True)
class SaveFiles:
    """The files of one kind of save. A save is known by the path of its main JSON file.

    `pattern` is that path inside Ringside's folder, with a `*` for what makes each one unique.
    If the `*` is in a folder's name, the other JSON files in that folder are parts of the save.
    """

    noun: str  # what messages call one of them
    pattern: str
    search: str = ""  # a wider pattern, if saves may also have other names

    @classmethod
    def of_game(cls, game: str, noun: str) -> "SaveFiles":
        """For saves that are one file in `saves/`, such as matches."""
        return cls(noun, f"saves/{game}-*.json", f"saves/{game}*.json")

    @property
    def main(self) -> str:
        """The main file's name if each save has a folder, and otherwise empty."""
        name = PurePath(self.pattern).name
        return "" if "*" in name else name

    def new_path(self) -> Path:
        """A path that no save has. Such paths sort by age."""
        unique = f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"
        return data_folder() / self.pattern.replace("*", unique)

    def paths(self) -> list[Path]:
        try:
            return sorted(data_folder().glob(self.search or self.pattern))
        except OSError:
            return []  # the first save will say what is wrong with the folder

    def parts(self, path: Path) -> list[Path]:
        """All of one save's files."""
        return sorted(path.parent.glob("*.json")) if self.main else [path]

    def played(self, path: Path) -> float:
        """When any file of a save was last written; 0 if it is gone."""
        times = [0.0]
        for part in self.parts(path):
            with suppress(OSError):
                times.append(part.stat().st_mtime)
        return max(times)

    def read_all(self, read: Callable[[Path], T]) -> tuple[list[T], list[str]]:
        """Every save that opens, the latest first, and a message for each that does not."""
        saves, faults = [], []
        for path in sorted(self.paths(), key=self.played, reverse=True):
            try:
                saves.append(read(path))
            except RingsideError as error:
                if error.file != path:
                    faults.append(str(error))
                elif not isinstance(error, MissingFileError):  # another window has just deleted it
                    faults.append(set_aside_if_damaged(path, error))
            except Exception as error:  # no one file may keep the user from the others
                fault = reported(error, f"Opening: {path}")
                faults.append(f"{path}: {fault}. It is left as it is.")
        return saves, faults

    def delete(self, path: Path) -> None:
        """A save is gone once its main file is. Damaged files that were set aside stay."""
        delete_file(path)
        if self.main:
            with suppress(RingsideError, OSError):
                for part in self.parts(path):
                    delete_file(part)
                path.parent.rmdir()

    def rename(self, path: Path, name: str) -> None:
        """An empty name gives the usual one back. Renaming does not count as playing."""
        file, played = GuardedFile.at(path), self.played(path)
        if file.seen is None:
            raise RingsideError("it is no longer there", path)
        with damage_reported(path):
            data = with_name(file.seen, name)
        file.write(data)
        with suppress(OSError):
            os.utime(path, (played, played))
