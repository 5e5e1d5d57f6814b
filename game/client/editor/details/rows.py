"""The rows of the Details screen, and the pickers for those that hold names."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.client.dialogs.menu import Choice, Menu
from game.client.dialogs.prompts import AskWords
from game.client.dialogs.refusals import refusal_of
from game.client.editor.details.subject import Subject
from game.client.editor.document import AdventureDocument
from game.client.editor.story import blanks
from game.client.editor.story.words import icon, picture_of
from game.client.lab.dungeon.trait_rows import TraitRows
from game.client.ui.draw.colours import PANEL
from rules.core.text import MAX_NAME
from rules.dungeon.drafting import details
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.model.lab_rows import NamesRow, Sections, Traits
from rules.dungeon.model.vocabulary import Blank


class DetailRows(TraitRows):
    control, fill = 640, PANEL

    def __init__(self, doc: AdventureDocument, subject: Subject, area: FRect) -> None:
        super().__init__(doc.app)
        self._doc, self.subject, self.area = doc, subject, area
        self._known: tuple[Draft, Subject, Sections] | None = None

    @property
    def sections(self) -> Sections:
        draft, subject, known = self._doc.draft, self.subject, self._known
        if not known or known[0] is not draft or known[1] != subject:
            kind, rules = subject.kind(draft), self._doc.rules
            found = details.sections(rules, draft.kinds, kind, subject.thing(draft)) if kind else {}
            self._known = known = draft, subject, self._paged(found)
        return known[2]

    def _put(self, put: Callable[[Any], Traits], value: object, typing: Hashable = None) -> str:
        doc, subject = self._doc, self.subject

        def change(draft: Draft) -> Draft:
            return subject.with_keys(draft, doc.rules, put(value))

        if refusal := refusal_of(lambda: doc.edit_or_raise(change, typing and (typing, subject))):
            doc.say(refusal, refused=True)
        return refusal

    def _choose_names(self, row: NamesRow) -> None:
        doc, names = self._doc, list(row.names)

        def put(at: int, name: str) -> None:
            self._put(row.put, [*names[:at], *[name] * bool(name), *names[at + 1 :]])

        def ask(at: int) -> None:
            now = "".join(names[at : at + 1])
            if row.sort != "line":
                blanks.pick(doc, Blank(row.sort), partial(put, at), now, "None" * bool(now))
                return
            question = "Leave it empty to take it out." if now else "What is the new one?"
            asking = AskWords(doc.app, row.label, question, MAX_NAME, partial(put, at), (), True)
            asking.text = now
            doc.app.push(asking)

        if row.most == 1 or not names:
            ask(0)
        else:
            self._list(row, names, ask)

    def _list(self, row: NamesRow, names: Sequence[str], ask: Callable[[int], object]) -> None:
        doc, note = self._doc, "Change it, or take it out"
        choices = [
            Choice(name, partial(ask, at), note, picture=picture_of(doc, row.sort, name))
            for at, name in enumerate(names)
        ]
        add = Choice("Add another", partial(ask, len(names)), picture=icon(doc, "plus"))
        doc.app.push(Menu(doc.app, row.label, choices, last=[add] * (len(names) < row.most)))
