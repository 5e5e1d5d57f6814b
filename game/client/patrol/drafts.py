"""A half-made hero on disk, so that closing the window, or a crash, loses nothing."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from rules.core.drafts import DraftFile
from rules.core.errors import RingsideError, located
from rules.core.places import data_folder
from rules.core.saves import as_json, read_json
from rules.dungeon.kinds import Kind
from rules.patrol.heroes import Draft, draft_of, kind_of

FORMAT = 1


class _Stored(msgspec.Struct):
    format: int
    name: str
    flavor: str
    look: dict[str, str]
    traits: dict[str, Any]  # as in a hero's file, but that they need not be legal yet
    file: str | None  # of the hero who is being changed


class HeroDrafts:
    def __init__(self, warn: Callable[[str], object]) -> None:
        self._warn = warn
        self.failed = False
        self.file = DraftFile(data_folder() / "hero-maker")

    def recover(self) -> tuple[Draft, Path | None] | None:
        """Take over the latest draft that opens, of those that no window is at work on."""
        for path in self.file.abandoned():
            try:
                work = read_draft(path)
                if self.file.take_over(path):
                    return work
            except RingsideError as error:
                self._warn(f"An unfinished hero would not open, and is left as it is. {error}")
        return None

    def keep(self, draft: Draft | None, file: Path | None = None) -> None:
        """With None there is nothing left to keep."""
        try:
            if draft:
                hero, source = kind_of(draft), str(file) if file else None
                stored = _Stored(FORMAT, hero.name, hero.flavor, hero.look, hero.traits, source)
                self.file.write(as_json(stored))
            else:
                self.file.discard()
            self.failed = False
        except RingsideError as error:
            if draft and not self.failed:
                self._warn(f"This hero will be lost if the window closes. {error}")
            self.failed = bool(draft)


def read_draft(path: Path) -> tuple[Draft, Path | None]:
    stored = read_json(path, _Stored, FORMAT)
    with located(path):
        draft = draft_of(Kind(stored.name, "hero", stored.flavor, stored.look, (), stored.traits))
    skills = tuple(sorted(draft.skills, key=lambda skill: -skill.size))
    return replace(draft, skills=skills), Path(stored.file) if stored.file else None
