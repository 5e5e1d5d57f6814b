"""The page for whatever the game says can be changed: a row for each trait, under headings."""

from collections.abc import Callable, Hashable
from typing import Any

from msgspec.structs import replace

from game.client.lab.dungeon.trait_rows import TraitRows
from game.client.lab.editing.document import MonsterDocument
from game.client.lab.pages.page import PAGE, Page
from game.client.window.app import App
from rules.core.errors import RingsideError
from rules.core.text import sentence
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.model.lab_rows import Sections, Traits
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import piece_of


class TraitsPage(TraitRows, Page):
    """`refusal` is why the game would not take the last change, until the next one."""

    label, area = "Traits", PAGE

    def __init__(self, app: App, rules: Ruleset[Any], doc: MonsterDocument[Kind]) -> None:
        super().__init__(app)
        self._rules, self._doc = rules, doc
        self.kinds: Kinds = {}
        self._refused = -1, ""
        self._known: tuple[int, Kinds, Sections] = -1, {}, {}

    @property
    def refusal(self) -> str:
        return self._refused[1] if self._refused[0] == self._doc.changes else ""

    @property
    def sections(self) -> Sections:
        if self._known[0] != self._doc.changes or self._known[1] is not self.kinds:
            sections = self._paged(self._rules.lab_rows(self._doc.monster, self.kinds))
            self._known = self._doc.changes, self.kinds, sections
        return self._known[2]

    def _put(self, put: Callable[[Any], Traits], value: object, typing: Hashable = None) -> str:
        try:
            monster = replace(self._doc.monster, traits=put(value))
            piece_of(self._rules, monster)
        except RingsideError as error:
            self._refused = self._doc.changes, f"That is not allowed: {error.cause}"
            return sentence(error.cause)
        self._refused = -1, ""
        self._doc.edit(monster, typing)
        return ""
