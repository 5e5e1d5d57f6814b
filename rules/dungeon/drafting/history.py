"""Undo and redo."""

from collections.abc import Hashable
from dataclasses import dataclass

from rules.dungeon.adventure import Adventure
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.grid import Square

MOST_STEPS = 500

_Step = tuple[Adventure, Square]  # a draft, without all that it has worked out about itself


@dataclass(frozen=True)
class History:
    draft: Draft
    past: tuple[_Step, ...] = ()
    future: tuple[_Step, ...] = ()
    topic: Hashable = None

    def then(self, draft: Draft, topic: Hashable = None) -> "History":
        """Edits in a row on one topic, such as the letters of a name, are undone as one."""
        if draft == self.draft:
            return self
        runs_on = topic is not None and topic == self.topic
        past = self.past if runs_on else (*self.past, self._step)[-MOST_STEPS:]
        return History(draft, past, (), topic)

    def undone(self) -> "History":
        if not self.past:
            return self
        return History(self._at(self.past[-1]), self.past[:-1], (self._step, *self.future))

    def redone(self) -> "History":
        if not self.future:
            return self
        return History(self._at(self.future[0]), (*self.past, self._step), self.future[1:])

    @property
    def _step(self) -> _Step:
        return self.draft.adventure, self.draft.corner

    def _at(self, step: _Step) -> Draft:
        return self.draft.changed(*step)
