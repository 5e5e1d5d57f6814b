"""The adventure that is open in the editor, with its history, its problems and its files."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from msgspec import structs

from cad.figures.look_faults import look_faults
from game.client.pictures.card_jobs import unreadable
from game.client.saves.drafts import DraftSaver
from game.client.window.app import App
from game.client.worker import Worker
from rules.core.errors import RingsideError
from rules.core.history import History
from rules.core.storage.drafts import DraftFile
from rules.core.text import sentence
from rules.dungeon.adventure_file.library import self_contained
from rules.dungeon.checking import faults
from rules.dungeon.checking.fault import Fault
from rules.dungeon.checking.outcomes import UNFINISHED
from rules.dungeon.drafting import own_kinds, wording
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.floors import Storey, storeys
from rules.dungeon.drafting.problems import Problem, as_problems, draft_faults
from rules.dungeon.drafting.references import Links
from rules.dungeon.drafting.saving import SavedVersion, SaveResult, unsaved_folder, unsaved_json
from rules.dungeon.kind_files import library
from rules.dungeon.model.clauses import KeyPath
from rules.dungeon.play.ruleset import Ruleset

MESSAGE_SECONDS = 6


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
        # With the user's monsters written in, since a change to one of them is a change to save.
        self.standalone = self_contained(draft.adventure, rules, draft.stock)
        self._pictures: set[str] = set()  # those last sent to be opened
        self._unreadable: dict[str, str] = {}
        self._floors: tuple[Draft | None, list[Storey]] = None, []
        self._typing: tuple[Hashable, Draft] | None = None
        self.checking = False  # a long story's proof is still going on, in the background
        self._found: list[Fault] = []
        self._check()
        self.links = Links(draft)
        self._as_saved = (
            self_contained(saved_version.adventure, rules, draft.stock) if saved_version else None
        )
        file = recovered or DraftFile(unsaved_folder(rules.name))
        self.drafts = DraftSaver(file, app.save_queue, app.notices.add)
        self._said, self._refused, self._said_at = "", False, 0.0
        if self.unsaved or recovered:
            self._keep_draft()

    @property
    def unsaved(self) -> bool:
        return self.standalone != self._as_saved

    @property
    def faults(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.warning]

    def problems_at(self, path: KeyPath) -> list[Problem]:
        """Those in a part of the adventure. An empty path has none."""
        return [each for each in self.problems if path and each.fault.key[: len(path)] == path]

    @property
    def own_names(self) -> set[str]:
        shipped = library.shipped(self.rules)
        return {name for name, kind in self.draft.stock.items() if kind is not shipped.get(name)}

    def is_own(self, kind: str) -> bool:
        """Whether a kind is the adventure's or the user's, and not one that ships."""
        if any(each.name == kind for each in self.draft.adventure.kinds):
            return True
        return self.draft.stock.get(kind) is not library.shipped(self.rules).get(kind)

    @property
    def floors(self) -> list[Storey]:
        if self._floors[0] is not self.draft:
            self._floors = self.draft, storeys(self.draft)
        return self._floors[1]

    def outdated(self) -> list[str]:
        """The names of the user's own kinds that differ from the adventure's copies of them."""
        own, stock = self.own_names, self.draft.stock
        return [k.name for k in self.draft.adventure.kinds if k.name in own and k != stock[k.name]]

    # Messages

    def say(self, words: str, refused: bool = False) -> None:
        self._said, self._refused, self._said_at = words, refused, self.app.clock

    @property
    def message(self) -> tuple[str, bool]:
        """The latest message, for a few seconds, and whether it is a refusal."""
        fresh = self.app.clock < self._said_at + MESSAGE_SECONDS
        return (self._said, self._refused) if fresh else ("", False)

    # Changes

    def edit(self, change: Callable[[Draft], Draft], topic: Hashable = None) -> bool:
        """Make an edit, or say why not. Typing has a `topic`, so that it is undone as one."""
        try:
            self.edit_or_raise(change, topic)
        except RingsideError as error:
            self.say(sentence(error.cause), refused=True)
            return False
        return True

    def edit_or_raise(self, change: Callable[[Draft], Draft], topic: Hashable = None) -> None:
        # Each keystroke starts from before the typing began. Otherwise a name that passed through
        # another thing's would be tangled with it in the story.
        typing = self._typing
        start = typing[1] if typing and typing[0] == topic else self.draft
        draft = change(start)
        self.say("")
        if draft != self.draft:
            self.history.push((draft.adventure, draft.corner), topic)
            self._go_to(draft)
            self._typing = None if topic is None else (topic, start)

    def undo(self) -> None:
        if self.history.undo():
            self._go_to(self.draft.changed(*self.history.present))

    def redo(self) -> None:
        if self.history.redo():
            self._go_to(self.draft.changed(*self.history.present))

    def reload_kinds(self) -> list[str]:
        """Loads the kinds that have been made or changed since, and returns their names.

        A monster that the adventure uses is kept, even if its file has gone.
        """
        self.open_pictures()  # one may have been put back meanwhile
        before = self.draft.stock
        used = {kind.name: kind for kind in self.standalone.kinds if kind.name in before}
        now = library.all_kinds_or_shipped(self.rules)[0]
        news = [name for name, kind in now.items() if kind != before.get(name)]
        if (stock := {**used, **now}) != before:
            self._go_to(replace(self.draft, stock=stock))
            self.edit(partial(own_kinds.renew, names=news))
        return news

    def _check(self) -> None:
        draft = self.draft

        def proved(found: list[Fault]) -> None:
            if self.draft.without_text == draft.without_text:
                self._show(found)

        if self._pictures != {kind.picture for kind in self.standalone.kinds if kind.picture}:
            self.open_pictures()
        self._show(draft_faults(draft, self.rules, hurried=True))
        if self.checking:
            proof = partial(faults, draft.adventure, self.rules, dict(draft.kinds))
            self.prover.run(self, proof, proved, self.app.notices.add)

    def finish_checking(self) -> None:
        """Call it before the adventure is taken to be playable."""
        if self.checking:
            self._show(draft_faults(self.draft, self.rules))

    def _show(self, found: list[Fault]) -> None:
        self._found, self.checking = found, UNFINISHED in found
        also = *look_faults(self.draft.adventure, self.draft.stock), *self._picture_faults()
        self.problems = as_problems(self.draft, [*also, *(f for f in found if f != UNFINISHED)])

    @cached_property
    def prover(self) -> Worker:
        return self.app.new_worker()

    @cached_property
    def worker(self) -> Worker:
        return self.app.new_worker(idle_seconds=1)

    def open_pictures(self) -> None:
        """Has the kinds' own pictures opened in the background, since a photograph is slow."""

        def done(causes: dict[str, str]) -> None:
            self._unreadable = causes
            self._show(self._found)

        self._pictures = {kind.picture for kind in self.standalone.kinds if kind.picture}
        if self._pictures:
            self.worker.run(self, partial(unreadable, self._pictures), done, self.app.notices.add)

    def _picture_faults(self) -> Iterator[Fault]:
        """Warnings, since it can be played without them."""
        own = self.draft.adventure.kinds
        for kind in self.standalone.kinds:
            if cause := self._unreadable.get(kind.picture):
                key = ("kinds", own.index(kind), "picture") if kind in own else ()
                words = f"{kind.name}’s picture, {Path(kind.picture).name}: {cause}"
                yield Fault(words, key, warning=True)

    def _go_to(self, draft: Draft) -> None:
        before, old, self.draft = self.draft, self.standalone, draft
        self._typing = None
        if before.without_text == draft.without_text:
            self.standalone = structs.replace(draft.adventure, kinds=old.kinds)
        else:
            self.standalone = self_contained(draft.adventure, self.rules, draft.stock)
            self._check()
            self.links = Links(draft)
        if old != self.standalone:
            self._keep_draft()

    # The disk

    def save(self) -> SaveResult:
        """Raises RingsideError."""
        self.finish_checking()
        saved = self.saved_version.save(self.standalone, unfinished=bool(self.faults))
        self.edit(lambda draft: wording.story(draft, "name", saved.name))
        self._as_saved = self.standalone
        self._keep_draft()
        return saved

    def abandon(self) -> None:
        """Discards the draft file, because the user has chosen not to save."""
        self._as_saved = self.standalone
        self._keep_draft()

    def _keep_draft(self) -> None:
        file = self.saved_version.file
        path, seen = (file.path, file.seen) if file else (None, None)
        self.drafts.write(
            partial(unsaved_json, self.standalone, path, seen) if self.unsaved else None
        )
