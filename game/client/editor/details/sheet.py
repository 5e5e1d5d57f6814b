"""The Details screen: the name, look, flavor and every key of a thing, or of its kind."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from assets.theme import GREEN, NIGHT
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.prompts import AskWords
from game.client.dialogs.refusals import attempt
from game.client.editor.details.looks import LookBench
from game.client.editor.details.rows import DetailRows
from game.client.editor.details.subject import Subject
from game.client.editor.document import AdventureDocument
from game.client.editor.fields import text_field
from game.client.editor.story.popup import StoryPopup
from game.client.editor.story.words import brief
from game.client.pictures.figures import draw_portrait
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.text_field import TextField
from game.client.ui.widgets.tiles import word_tile
from rules.core.phrases import counted
from rules.core.text import MAX_NAME, plain_name
from rules.dungeon.drafting import own_kinds, things
from rules.dungeon.drafting.details import GIFTS, WORDS
from rules.dungeon.drafting.draft import Listed
from rules.dungeon.kind_files.library import FLAVOR
from rules.dungeon.model.furniture import furniture
from rules.dungeon.model.kinds import KEY, Kind

SIDE = 290  # the width of the column with the picture


def open_details(doc: AdventureDocument, which: Listed | str, heading: str = "") -> None:
    doc.app.push(sheet := DetailsSheet(doc, Subject(which)))
    sheet.rows.turn_to(heading)


class DetailsSheet(StoryPopup):
    def __init__(self, doc: AdventureDocument, subject: Subject) -> None:
        super().__init__(doc, "")
        side = self.body.move_to(w=SIDE)
        self._name, self._picture = side.move_to(h=46), side.move_to(y=side.y + 54, h=210)
        self._dress = side.move_to(y=self._picture.bottom + 8, h=48)
        self._flavor = side.move_to(
            y=self._dress.bottom + 8, h=side.bottom - self._dress.bottom - 8
        )
        area = self.body.move_to(x=side.right + 16, w=self.body.w - SIDE - 16)
        self.rows = DetailRows(doc, subject, area)

    @property
    def subject(self) -> Subject:
        return self.rows.subject

    def update(self, seconds: float) -> None:
        if not self.subject.kind(self.doc.draft):  # it has been undone
            self.back()

    def widgets(self) -> list[Widget]:
        doc, subject = self.doc, self.subject
        if not (kind := subject.kind(doc.draft)):
            return self.foot_buttons()
        flavor = TextField(
            "flavor",
            self._flavor,
            text=subject.shown(doc.draft).flavor,
            change=lambda typed: doc.edit(partial(subject.with_flavor, typed=typed), subject),
            longest=FLAVOR.longest,
            blank="What do the heroes notice about it?",
            block=True,
        )
        return [
            self._name_widget(kind),
            Button("look", self._dress, self._change_look, "Change its look", colour=GREEN),
            flavor,
            *self.rows.widgets(),
            *self._scope(kind),
            *self.foot_buttons(),
        ]

    def _name_widget(self, kind: Kind) -> Widget:
        doc, one = self.doc, self.subject.one
        if not one:
            return Button(
                "rename", self._name, partial(self._rename, kind), "Rename", icon="pencil"
            )
        name = doc.draft.entry(one).thing.name
        return text_field(doc, "name", self._name, name, things.rename, one, kind.name)

    def _scope(self, kind: Kind) -> list[Widget]:
        """Whether one thing or its whole kind is changed; or else a way to be rid of the kind."""
        first, second = row(self.between.inflate(0, -6), 2, 8)
        if isinstance(self.subject.which, str):
            label = "Undo my changes" if self._has_original(kind) else "Delete it"
            forget = Button(
                "forget", first, partial(self._ask_to_forget, kind), label, icon="cross"
            )
            return [forget] * (kind in self.doc.draft.adventure.kinds)
        if kind is KEY:
            return []
        whole, every = self.subject.whole, f"Every {brief(kind.name, 22)}"
        return [
            word_tile("one", first, partial(self._widen, False), not whole, "Just this one"),
            word_tile("every", second, partial(self._widen, True), whole, every),
        ]

    def _widen(self, whole: bool) -> None:
        self.rows.subject = replace(self.subject, whole=whole)

    def _has_original(self, kind: Kind) -> bool:
        return kind.name in furniture() or kind.name in self.doc.draft.stock

    def _ask_to_forget(self, kind: Kind) -> None:
        doc = self.doc
        count = sum(entry.thing.kind == kind.name for entry in doc.draft.entries)
        edit = partial(own_kinds.forget, index=doc.draft.adventure.kinds.index(kind))
        if count and not self._has_original(kind):
            words = f"{counted(count, 'thing')} on the map will go with it."
            answers = [("Delete it", partial(doc.edit, edit))]
            self.app.push(Dialog(self.app, f"Delete {kind.name}?", words, "Keep it", answers))
        else:
            doc.edit(edit)

    def _rename(self, kind: Kind) -> None:
        def rename(name: str) -> None:
            self.doc.edit_or_raise(partial(self.subject.renamed, name=name))
            if isinstance(self.subject.which, str):
                self.rows.subject = Subject(plain_name(name))

        def typed(name: str) -> None:
            attempt(self.app, partial(rename, name))

        self.app.push(asking := AskWords(self.app, "Rename", "What is it called?", MAX_NAME, typed))
        asking.text = kind.name

    def _change_look(self) -> None:
        def wear(words: Mapping[str, str]) -> None:
            self.doc.edit(partial(self.subject.with_look, words=words))

        self.app.push(LookBench(self.doc, self.subject.shown(self.doc.draft), wear))

    def hint(self) -> tuple[str, bool]:
        draft, one = self.doc.draft, self.subject.one
        if not one or not (entry := draft.find(one)):
            return "This is for all of its kind, in this adventure, and is saved with it.", False
        if problems := self.doc.problems_at(("rooms", one.room, "things", one.index)):
            return brief(problems[0].words, 150), True
        if self.rows.heading in (WORDS, GIFTS) and any(
            t.who == entry.name for t in draft.adventure.talks
        ):
            return f"{entry.name} has a conversation in the story, which is used instead.", True
        return "This is all that it has. What you change here is for this one alone.", False

    def paint(self, canvas: Canvas) -> None:
        draft, subject = self.doc.draft, self.subject
        kind = subject.kind(draft)
        if kind:
            self.title = draft.entry(subject.one).name if subject.one else kind.name
        super().paint(canvas)
        if kind:
            canvas.box(self._picture, NIGHT, 14)
            look = subject.shown(draft).look
            draw_portrait(self.app, kind.name, look, canvas, self._picture.inflate(-8, -8))
            self.rows.paint(canvas)
            if not self.rows.sections:
                words = "The party carries it. What it is for is up to the story."
                canvas.text(words, self.rows.area.center, 22, HAZE, room=self.rows.area.w)
