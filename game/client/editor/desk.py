"""The dungeon that is open: its history, its problems, and keeping it safe."""

import math
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import structs

from cad.figures.look_faults import look_faults
from rules.core.drafts import DraftFile
from rules.core.errors import RingsideError
from rules.dungeon import library
from rules.dungeon.adventure import Adventure
from rules.dungeon.adventure_file import standing_alone
from rules.dungeon.drafting import own_kinds, wording
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.history import History
from rules.dungeon.drafting.manuscript import Manuscript, Saved, unsaved_folder, unsaved_json
from rules.dungeon.drafting.problems import Problem, problems
from rules.dungeon.kinds import Kinds
from rules.dungeon.ruleset import Ruleset

if TYPE_CHECKING:
    from game.client.app import App

SAYING_SECONDS = 6
TYPING_SECONDS = 1  # while words are typed, they go to the disk this often


def stock_of(rules: Ruleset[Any], warn: Callable[[str], object] = lambda _: None) -> Kinds:
    try:
        stock, faults = library.stock(rules)
    except RingsideError as error:
        stock, faults = library.shipped(rules), [str(error)]
    for fault in faults:
        warn(f"A file of yours is left out. {fault}")
    return stock


class Desk:
    """With no `manuscript`, the draft is unsaved work from the start."""

    def __init__(
        self,
        app: "App",
        rules: Ruleset[Any],
        draft: Draft,
        manuscript: Manuscript | None,
        spare: DraftFile | None = None,
    ) -> None:
        self.app, self.rules, self.history = app, rules, History(draft)
        self.manuscript = manuscript or Manuscript(draft.adventure)
        self.problems = self._check()
        self._whole = standing_alone(draft.adventure, rules, draft.stock)
        # With the user's monsters written in, since a change to one of them is a change to save.
        self._safe = (
            standing_alone(manuscript.adventure, rules, draft.stock) if manuscript else None
        )
        self._spare = spare or DraftFile(unsaved_folder(rules.name))
        self._spare_stale, self._spared_at = self.unsaved or spare is not None, -math.inf
        self._spare_failed = False
        self._said, self._refused, self._said_at = "", False, 0.0

    @property
    def draft(self) -> Draft:
        return self.history.draft

    @property
    def unsaved(self) -> bool:
        return self.whole() != self._safe

    @property
    def faults(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.warning]

    @property
    def home_made(self) -> set[str]:
        """The names of the user's own kinds."""
        shipped = library.shipped(self.rules)
        return {name for name, kind in self.draft.stock.items() if kind is not shipped.get(name)}

    def whole(self) -> Adventure:
        """With the user's own monsters written in."""
        return self._whole

    def outdated(self) -> list[str]:
        """The user's own kinds that are no longer like the adventure's copies of them."""
        own, stock = self.home_made, self.draft.stock
        return [k.name for k in self.draft.adventure.kinds if k.name in own and k != stock[k.name]]

    # Words to the user

    def say(self, words: str, refused: bool = False) -> None:
        self._said, self._refused, self._said_at = words, refused, self.app.clock

    @property
    def saying(self) -> tuple[str, bool]:
        """What was last said, while it is fresh, and whether it was a refusal."""
        fresh = self.app.clock < self._said_at + SAYING_SECONDS
        return (self._said, self._refused) if fresh else ("", False)

    # Changes

    def edit(self, change: Callable[[Draft], Draft], topic: Hashable = None) -> bool:
        """Make an edit, or say why not. Typing has a `topic`, so that it is undone as one."""
        try:
            draft = change(self.draft)
        except RingsideError as error:
            self.say(f"{error.cause[:1].upper()}{error.cause[1:].rstrip('.')}.", refused=True)
            return False
        self.say("")
        self._go_to(self.history.then(draft, topic), typing=topic is not None)
        return True

    def undo(self) -> None:
        self._go_to(self.history.undone())

    def redo(self) -> None:
        self._go_to(self.history.redone())

    def restock(self) -> list[str]:
        """Take in the kinds that have just been made or changed, and give their names.

        A monster that is in use here outlives its file.
        """
        before = self.draft.stock
        used = {kind.name: kind for kind in self.whole().kinds if kind.name in before}
        now = stock_of(self.rules)
        news = [name for name, kind in now.items() if kind != before.get(name)]
        if (stock := {**used, **now}) != before:
            self._go_to(replace(self.history, draft=replace(self.draft, stock=stock)))
            self.edit(partial(own_kinds.renew, names=news))
        return news

    def _check(self) -> list[Problem]:
        return problems(self.draft, self.rules, look_faults(self.draft.adventure))

    def _go_to(self, history: History, typing: bool = False) -> None:
        before, whole, self.history, draft = self.draft, self._whole, history, history.draft
        if before.wordless == draft.wordless:
            self._whole = structs.replace(draft.adventure, kinds=whole.kinds)
        else:
            self._whole = standing_alone(draft.adventure, self.rules, draft.stock)
            self.problems = self._check()
        if whole != self._whole:
            self._spare_stale = True
            self._spared_at = self._spared_at if typing else -math.inf
            self.update()

    # The disk

    def save(self) -> Saved:
        """Raises RingsideError."""
        saved = self.manuscript.save(self.whole(), unfinished=bool(self.faults))
        self.edit(lambda draft: wording.title(draft, saved.name))
        self._safe = self.whole()
        self._keep_spare()
        return saved

    def update(self) -> None:
        if self._spare_stale and self.app.clock >= self._spared_at + TYPING_SECONDS:
            self._keep_spare()

    def flush(self) -> None:
        if self._spare_stale:
            self._keep_spare()

    def secure(self) -> bool:
        """Whether all the work is now on the disk, saved or not."""
        if self._spare_stale or self._spare_failed:
            self._keep_spare()
        self.app.scribe.finish()
        return not (self.unsaved and self._spare_failed)

    def abandon(self) -> None:
        """The user has chosen not to save."""
        self._safe = self.whole()
        self._keep_spare()

    def close(self) -> None:
        self.secure()
        self._spare.release()

    def _keep_spare(self) -> None:
        self._spare_stale, self._spared_at, file = False, self.app.clock, self.manuscript.file
        path, seen = (file.path, file.seen) if file else (None, None)
        write = partial(_write, self._spare, self.whole(), path, seen)
        self.app.scribe.write(
            self._spare, write if self.unsaved else self._spare.discard, self._kept
        )

    def _kept(self, error: RingsideError | None) -> None:
        if error and self.unsaved and not self._spare_failed:
            self.app.notices.add(f"Unsaved work will be lost if the window closes. {error}")
        self._spare_failed = error is not None


def _write(spare: DraftFile, adventure: Adventure, path: Path | None, seen: bytes | None) -> None:
    spare.write(unsaved_json(adventure, path, seen))
