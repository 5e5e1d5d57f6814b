"""The monster that is open in the Lab, with its history."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic

from game.client.lab.editing.following import followed, texts
from game.client.lab.editing.monsters import M
from game.games import TOOLS
from rules.core.history import History


@dataclass(frozen=True)
class WorkingCopy(Generic[M]):
    """`start` is the monster as it was rolled, opened or last saved, and `file` is the user's file
    that holds it. `rolled` means that no file does, so it is unsaved even if not edited. `made`
    means that the user drew or described it, which counts as an edit. `following` has the fields
    whose words the user has left to the Lab."""

    monster: M
    start: M
    file: Path | None = None
    rolled: bool = False
    made: bool = False
    following: frozenset[str] = frozenset()

    @classmethod
    def on(
        cls, game: str, monster: M, file: Path | None = None, rolled: bool = False
    ) -> "WorkingCopy[M]":
        whole = TOOLS[game].with_full_look(monster)
        return cls(whole, whole, file, rolled)

    @classmethod
    def new(cls, game: str, monster: M, rolled: bool = True) -> "WorkingCopy[M]":
        """For a monster that the Lab has just made, all of whose words follow it."""
        return replace(cls.on(game, monster, rolled=rolled), following=frozenset(texts(monster)))

    @property
    def edited(self) -> bool:
        return self.made or self.monster != self.start

    @property
    def unsaved(self) -> bool:
        return self.edited or self.rolled


class MonsterDocument(Generic[M]):
    """Edits, undo and redo. `on_change` is given the working copy after each of them."""

    def __init__(self, work: WorkingCopy[M], on_change: Callable[[WorkingCopy[M]], object]) -> None:
        self.history, self._on_change = History(work), on_change
        self.changes = 0  # a count, by which caches know that they are stale

    @property
    def work(self) -> WorkingCopy[M]:
        return self.history.present

    @property
    def monster(self) -> M:
        return self.work.monster

    def edit(self, monster: M, typing: Hashable = None) -> None:
        """Edits in a row with the same `typing` are one step to undo."""
        if monster != self.monster:
            monster, following = followed(self.monster, monster, self.work.following)
            self.begin(replace(self.work, monster=monster, following=following), typing)

    def begin(self, work: WorkingCopy[M], typing: Hashable = None) -> None:
        self.history.push(work, typing)
        self._changed()

    def undo(self) -> None:
        if self.history.undo():
            self._changed()

    def redo(self) -> None:
        if self.history.redo():
            self._changed()

    def mark_unsaved(self) -> None:
        """Count a monster with no file as unsaved work, even if it has not been edited."""
        if not self.work.file:
            self.history.present = replace(self.work, rolled=True)
            self.history.end_group()
            self._changed()

    def saved(self, file: Path) -> None:
        """Earlier versions of this monster now differ from its file, so they count as edits."""
        old, new = self.work, WorkingCopy(self.monster, self.monster, file)

        def rebased(work: WorkingCopy[M]) -> WorkingCopy[M]:
            if (work.start, work.file) == (old.start, old.file):
                return replace(new, monster=work.monster, following=work.following)
            return replace(work, file=None, rolled=True) if work.file == file else work

        self._rewrite(rebased)

    def deleted(self, file: Path) -> None:
        """Notes that a file has gone. Undo still brings its monster back, as unsaved work."""
        self._rewrite(lambda w: replace(w, file=None, rolled=True) if w.file == file else w)

    def _rewrite(self, change: Callable[[WorkingCopy[M]], WorkingCopy[M]]) -> None:
        self.history.rewrite(change)
        self._changed()

    def _changed(self) -> None:
        self.changes += 1
        self._on_change(self.work)
