"""The monster being worked on, and its history."""

from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from pathlib import Path

from cad.figures.mayhem import look_of
from rules.mayhem.monster import Monster

STEPS_KEPT = 200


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
    def __init__(self, work: Work, changed: Callable[[Work], object]) -> None:
        self.work, self._changed = work, changed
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
            if (work.start, work.file) == (old.start, old.file):
                return replace(new, monster=work.monster)
            return replace(work, file=None, rolled=True) if work.file == file else work

        self.past = deque(map(rebased, self.past), STEPS_KEPT)
        self.future = list(map(rebased, self.future))
        self._set(new)

    def _set(self, work: Work, typing: Hashable = None) -> None:
        self.work, self._typing = work, typing
        self._changed(work)
