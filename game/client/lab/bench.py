"""The monster being worked on, its history, and the draft that outlives the window."""

import secrets
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec

from cad.figures.mayhem import look_of
from rules.core.errors import RingsideError
from rules.core.files import file_errors, read_bytes, write_file
from rules.core.places import data_folder
from rules.mayhem.monster import Monster
from rules.mayhem.monster_file import monster_data, monster_from

STEPS_KEPT = 200
FORMAT = 1


@dataclass(frozen=True)
class Work:
    """`start` is the monster as it was rolled, opened or last saved.

    `file` is the user's file that holds `start`. `rolled` means that nothing else holds it.
    """

    monster: Monster
    start: Monster
    file: Path | None = None
    rolled: bool = False

    @classmethod
    def on(cls, monster: Monster, file: Path | None = None, rolled: bool = False) -> "Work":
        whole = embodied(monster)
        return cls(whole, whole, file, rolled)

    @property
    def edited(self) -> bool:
        return self.monster != self.start

    @property
    def unsaved(self) -> bool:
        return self.edited or self.rolled


def embodied(monster: Monster) -> Monster:
    """With its look written out in full, so that no later edit can change its body."""
    return replace(monster, look=look_of(monster).words(), source="")


class Bench:
    def __init__(self, work: Work, drafts: "Drafts") -> None:
        self.work, self._drafts = work, drafts
        self.past: deque[Work] = deque(maxlen=STEPS_KEPT)
        self.future: list[Work] = []
        self._typing: Hashable = None

    @property
    def monster(self) -> Monster:
        return self.work.monster

    def edit(self, monster: Monster, typing: Hashable = None) -> None:
        """Edits in a row that are `typing` in one place are one step to undo."""
        if monster != self.monster:
            self.begin(replace(self.work, monster=monster), typing)

    def begin(self, work: Work, typing: Hashable = None) -> None:
        if typing is None or typing != self._typing:
            self.past.append(self.work)
        self.future.clear()
        self._set(work, typing)

    def end_typing(self) -> None:
        self._typing = None

    def undo(self) -> None:
        self.future.append(self.work)
        self._set(self.past.pop())

    def redo(self) -> None:
        self.past.append(self.work)
        self._set(self.future.pop())

    def hold(self) -> None:
        """Keep even a monster that nobody asked for, now that it has been put to use."""
        if not self.work.file:
            self._set(replace(self.work, rolled=True))

    def saved(self, file: Path) -> None:
        """Earlier versions of this monster now differ from its file, so they count as edits."""
        old, new = self.work, Work(self.monster, self.monster, file)

        def rebased(work: Work) -> Work:
            same = (work.start, work.file) == (old.start, old.file)
            return replace(new, monster=work.monster) if same else work

        self.past = deque(map(rebased, self.past), STEPS_KEPT)
        self.future = list(map(rebased, self.future))
        self._set(new)

    def _set(self, work: Work, typing: Hashable = None) -> None:
        self.work, self._typing = work, typing
        self._drafts.keep(work if work.unsaved else None)


class _Draft(msgspec.Struct):
    format: int
    monster: dict[str, Any]
    start: dict[str, Any]
    file: str | None
    rolled: bool


class Drafts:
    """Unsaved work, written at every edit. Each window has a file of its own."""

    def __init__(self, warn: Callable[[str], object]) -> None:
        self._warn = warn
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

    def keep(self, work: Work | None) -> None:
        try:
            if work:
                monsters = monster_data(work.monster), monster_data(work.start)
                file = str(work.file) if work.file else None
                write_file(
                    self._path, msgspec.json.encode(_Draft(FORMAT, *monsters, file, work.rolled))
                )
            elif self._path.exists():
                with file_errors(self._path, "delete"):
                    self._path.unlink()
        except RingsideError as error:
            self._warn(f"Unsaved work will be lost if the window closes. {error}")


def _read(path: Path) -> Work:
    try:
        data = msgspec.json.decode(read_bytes(path), type=dict[str, Any])
        if msgspec.convert(data.get("format"), int) > FORMAT:
            raise RingsideError("it is from a newer Ringside; update to open it", path)
        draft = msgspec.convert(data, _Draft)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise RingsideError(f"damaged: {error}", path) from error
    monster, start = (embodied(monster_from(m, str(path))) for m in (draft.monster, draft.start))
    return Work(monster, start, Path(draft.file) if draft.file else None, draft.rolled)
