"""The adventure that is open in the editor, with its history, its problems and its files."""

import math
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import structs

from cad.figures.look_faults import look_faults
from game.client.saves.drafts import DraftSaver
from game.client.window.app import App
from rules.core.errors import RingsideError
from rules.core.history import History
from rules.core.storage.drafts import DraftFile
from rules.dungeon.adventure_file import self_contained
from rules.dungeon.drafting import own_kinds, wording
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.problems import Problem, problems
from rules.dungeon.drafting.saving import SavedVersion, SaveResult, unsaved_folder, unsaved_json
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import Kinds
from rules.dungeon.play.ruleset import Ruleset

SAYING_SECONDS = 6
TYPING_SECONDS = 1  # while words are typed, they go to the disk this often


def stock_of(rules: Ruleset[Any], warn: Callable[[str], object] = lambda _: None) -> Kinds:
    try:
        stock, faults = library.all_kinds(rules)
    except RingsideError as error:
        stock, faults = library.shipped(rules), [str(error)]
    for fault in faults:
        warn(f"A file of yours is left out. {fault}")
    return stock


class AdventureDocument:
    """With no `saved_version`, the draft is unsaved work from the start.

    `recovered` is the draft file that it was read from, if any.
    """

    def __init__(
        self,
        app: App,
        rules: Ruleset[Any],
        draft: Draft,
        saved_version: SavedVersion | None,
        recovered: DraftFile | None = None,
    ) -> None:
        self.app, self.rules, self.draft = app, rules, draft
        # Not whole drafts, whose cached grids would fill the memory.
        self.history = History((draft.adventure, draft.corner))
        self.saved_version = saved_version or SavedVersion(draft.adventure)
        self.problems = self._check()
        self._whole = self_contained(draft.adventure, rules, draft.stock)
        # With the user's monsters written in, since a change to one of them is a change to save.
        self._as_saved = (
            self_contained(saved_version.adventure, rules, draft.stock) if saved_version else None
        )
        file = recovered or DraftFile(unsaved_folder(rules.name))
        self._drafts = DraftSaver(file, app.save_queue, app.notices.add)
        self._draft_stale, self._draft_kept_at = self.unsaved or recovered is not None, -math.inf
        self._said, self._refused, self._said_at = "", False, 0.0

    @property
    def unsaved(self) -> bool:
        return self.whole() != self._as_saved

    @property
    def faults(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.warning]

    @property
    def home_made(self) -> set[str]:
        """The names of the user's own kinds."""
        shipped = library.shipped(self.rules)
        return {name for name, kind in self.draft.stock.items() if kind is not shipped.get(name)}

    def whole(self) -> Adventure:
        """The adventure, with the user's own monsters written in."""
        return self._whole

    def outdated(self) -> list[str]:
        """The user's own kinds that are no longer like the adventure's copies of them."""
        own, stock = self.home_made, self.draft.stock
        return [k.name for k in self.draft.adventure.kinds if k.name in own and k != stock[k.name]]

    # Messages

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
        if draft != self.draft:
            self.history.push((draft.adventure, draft.corner), topic)
            self._go_to(draft, typing=topic is not None)
        return True

    def undo(self) -> None:
        if self.history.undo():
            self._go_to(self.draft.changed(*self.history.present))

    def redo(self) -> None:
        if self.history.redo():
            self._go_to(self.draft.changed(*self.history.present))

    def restock(self) -> list[str]:
        """Take in the kinds that have just been made or changed, and give their names.

        A monster that is in use here outlives its file.
        """
        before = self.draft.stock
        used = {kind.name: kind for kind in self.whole().kinds if kind.name in before}
        now = stock_of(self.rules)
        news = [name for name, kind in now.items() if kind != before.get(name)]
        if (stock := {**used, **now}) != before:
            self._go_to(replace(self.draft, stock=stock))
            self.edit(partial(own_kinds.renew, names=news))
        return news

    def _check(self) -> list[Problem]:
        return problems(self.draft, self.rules, look_faults(self.draft.adventure))

    def _go_to(self, draft: Draft, typing: bool = False) -> None:
        before, whole, self.draft = self.draft, self._whole, draft
        if before.wordless == draft.wordless:
            self._whole = structs.replace(draft.adventure, kinds=whole.kinds)
        else:
            self._whole = self_contained(draft.adventure, self.rules, draft.stock)
            self.problems = self._check()
        if whole != self._whole:
            self._draft_stale = True
            self._draft_kept_at = self._draft_kept_at if typing else -math.inf
            self.update()

    # The disk

    def save(self) -> SaveResult:
        """Raises RingsideError."""
        saved = self.saved_version.save(self.whole(), unfinished=bool(self.faults))
        self.edit(lambda draft: wording.title(draft, saved.name))
        self._as_saved = self.whole()
        self._keep_draft()
        return saved

    def update(self) -> None:
        if self._draft_stale and self.app.clock >= self._draft_kept_at + TYPING_SECONDS:
            self._keep_draft()

    def flush(self) -> None:
        if self._draft_stale:
            self._keep_draft()

    def secure(self) -> bool:
        """Whether all the work is now on the disk, saved or not."""
        self.flush()
        return self._drafts.secure()

    def abandon(self) -> None:
        """The user has chosen not to save."""
        self._as_saved = self.whole()
        self._keep_draft()

    def close(self) -> None:
        self.flush()
        self._drafts.close()

    def _keep_draft(self) -> None:
        self._draft_stale, self._draft_kept_at, file = (
            False,
            self.app.clock,
            self.saved_version.file,
        )
        path, seen = (file.path, file.seen) if file else (None, None)
        self._drafts.keep(partial(unsaved_json, self.whole(), path, seen) if self.unsaved else None)
