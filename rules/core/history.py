"""Undo and redo, for anything that is edited."""

from collections import deque
from collections.abc import Callable, Hashable, MutableSequence
from typing import Generic, TypeVar

T = TypeVar("T")

MOST_STEPS = 500


class History(Generic[T]):
    """The `present` version of an immutable value, and the versions before and after it."""

    def __init__(self, present: T, most_steps: int = MOST_STEPS) -> None:
        self.present = present
        self.past: deque[T] = deque(maxlen=most_steps)
        self.future: list[T] = []
        self._group: Hashable = None

    def push(self, version: T, group: Hashable = None) -> None:
        """Edits in a row in one `group`, such as the letters of a name, are undone as one."""
        if group is None or group != self._group:
            self.past.append(self.present)
        self.present, self.future, self._group = version, [], group

    def end_group(self) -> None:
        self._group = None

    def undo(self) -> bool:
        """False if there is nothing to undo."""
        return self._step(self.past, self.future)

    def redo(self) -> bool:
        """False if there is nothing to redo."""
        return self._step(self.future, self.past)

    def rewrite(self, change: Callable[[T], T]) -> None:
        """Change every version, without adding a step."""
        self.past = deque(map(change, self.past), self.past.maxlen)
        self.present, self.future = change(self.present), list(map(change, self.future))
        self.end_group()

    def _step(self, source: MutableSequence[T], target: MutableSequence[T]) -> bool:
        if not source:
            return False
        target.append(self.present)
        self.present = source.pop()
        self.end_group()
        return True
