"""Unsaved work on disk, so that closing the window, or a crash, loses nothing."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic

import msgspec

from game.client.lab.bench import Work
from game.client.lab.homes import Home
from game.client.lab.subject import M, embodied
from rules.core.drafts import DraftFile
from rules.core.errors import RingsideError, located
from rules.core.saves import as_json, read_json

FORMAT = 1


class _Draft(msgspec.Struct):
    format: int
    monster: dict[str, Any]
    start: dict[str, Any]
    file: str | None
    rolled: bool


class Drafts(Generic[M]):
    """Each window has a file of its own for each game, which is written at every edit."""

    def __init__(self, home: Home[M], warn: Callable[[str], object]) -> None:
        self._home, self._warn = home, warn
        self.failed = False
        self.file = DraftFile(home.drafts)

    def recover(self) -> Work[M] | None:
        """Take over the latest draft that opens, of those that no window is at work on."""
        for path in self.file.abandoned():
            try:
                work = read_draft(path, self._home)
                if self.file.take_over(path):
                    return work
            except RingsideError as error:
                self._warn(f"An unfinished monster would not open, and is left as it is. {error}")
        return None

    def keep(self, work: Work[M]) -> None:
        self.failed = False
        try:
            if work.unsaved:
                monsters = self._home.data(work.monster), self._home.data(work.start)
                file = str(work.file) if work.file else None
                self.file.write(as_json(_Draft(FORMAT, *monsters, file, work.rolled)))
            else:
                self.file.discard()
        except RingsideError as error:
            self.failed = work.unsaved
            self._warn(f"Unsaved work will be lost if the window closes. {error}")


def read_draft(path: Path, home: Home[M]) -> Work[M]:
    draft = read_json(path, _Draft, FORMAT)
    monster, start = (home.from_data(data, path) for data in (draft.monster, draft.start))
    with located(path):
        file = Path(draft.file) if draft.file else None
        return Work(embodied(monster), embodied(start), file, draft.rolled)
