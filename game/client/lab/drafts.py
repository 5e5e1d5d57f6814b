"""Unsaved work on disk, so that closing the window, or a crash, loses nothing."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from game.client.lab.bench import Work, embodied
from rules.core.errors import RingsideError
from rules.core.files import file_errors
from rules.core.places import data_folder
from rules.core.saves import read_json, write_json
from rules.mayhem.monster_file import monster_data, monster_from

FORMAT = 1


class _Draft(msgspec.Struct):
    format: int
    monster: dict[str, Any]
    start: dict[str, Any]
    file: str | None
    rolled: bool


class Drafts:
    """Each window has a file of its own, which is written at every edit."""

    def __init__(self, warn: Callable[[str], object]) -> None:
        self._warn = warn
        self.failed = False
        self._path = data_folder() / "lab" / f"draft-{secrets.token_hex(4)}.json"

    def recover(self) -> Work | None:
        """Take over the latest draft that opens."""
        paths: list[Path] = []
        with suppress(OSError):
            paths = sorted(self._path.parent.glob("draft-*.json"), key=lambda p: -p.stat().st_mtime)
        for path in paths:
            try:
                work = _read(path)
                with file_errors(path, "rename"):
                    path.replace(self._path)
                return work
            except RingsideError as error:
                self._warn(f"An unfinished monster would not open, and is left as it is. {error}")
        return None

    def keep(self, work: Work) -> None:
        self.failed = False
        try:
            if work.unsaved:
                monsters = monster_data(work.monster), monster_data(work.start)
                file = str(work.file) if work.file else None
                write_json(self._path, _Draft(FORMAT, *monsters, file, work.rolled))
            elif self._path.exists():
                with file_errors(self._path, "delete"):
                    self._path.unlink()
        except RingsideError as error:
            self.failed = work.unsaved
            self._warn(f"Unsaved work will be lost if the window closes. {error}")


def _read(path: Path) -> Work:
    draft = read_json(path, _Draft, FORMAT)
    monster, start = (embodied(monster_from(m, str(path))) for m in (draft.monster, draft.start))
    return Work(monster, start, Path(draft.file) if draft.file else None, draft.rolled)
