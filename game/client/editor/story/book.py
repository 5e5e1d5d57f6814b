"""The whole story, in tabs: its beginning, and lists of its events, people, ideas and the rest."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from msgspec import to_builtins
from pygame import Event, FRect

from assets.theme import GREEN
from game.client.dialogs.prompts import AskWords
from game.client.dialogs.search import NOTHING_FOUND, Search
from game.client.editor.document import AdventureDocument
from game.client.editor.story import starts
from game.client.editor.story.front import Front
from game.client.editor.story.lines import TOOL, id_for, tool_buttons
from game.client.editor.story.page import open_page
from game.client.editor.story.popup import StoryPopup
from game.client.editor.story.script import ORDER
from game.client.editor.story.words import Summary, draw_summary, icon, picture_of, summary
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import HAZE, PANEL
from game.client.ui.draw.layout import grid, row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.tiles import Tile, word_tile
from rules.core.phrases import counted
from rules.core.text import MAX_NAME, texts_in
from rules.dungeon.drafting import sentences
from rules.dungeon.model.clauses import KeyPath, mentions


@dataclass(frozen=True)
class Tab:
    label: str
    hint: str
    empty: str = ""
    new: str = ""  # the label of the button that adds one


TABS = {
    "front": Tab("Beginning", "The other tabs make things happen along the way."),
    "events": Tab(
        "Events",
        "When something happens, things follow. Choose a sentence to change it.",
        "Nothing happens yet.\nMake a lever open a door, or a monster give in: try Ready-made.",
        "New event",
    ),
    "talks": Tab(
        "People",
        "Of someone’s conversations, the first in this list that applies is the one they use.",
        "Nobody has a conversation yet.\nAnyone on the map can have one, even a statue.",
        "New conversation",
    ),
    "ideas": Tab(
        "Ideas",
        "Heroes are offered a room’s ideas as things to try.",
        "No room has an idea yet, such as “Look under the cushion”.",
        "New idea",
    ),
    "endings": Tab(
        "Endings",
        "An event, a reply or an idea brings one about, with “The story ends”.",
        "Meeting the goal is the only ending so far.\nAdd others, happy or not.",
        "New ending",
    ),
    "flags": Tab(
        "Flags",
        "Choose a flag to rename it. Search for it in the other tabs to see its uses.",
        "A flag is something for the story to remember.\nMake one with “Set a flag”.",
    ),
    "notes": Tab("Notes", "Only the referee sees these."),
}


@dataclass(frozen=True)
class Entry:
    path: KeyPath
    summary: Summary
    press: Callable[[], object]
    tools: tuple[str, ...] = ()
    also: str = ""  # further words that a search finds it by


class StoryBook(StoryPopup):
    def __init__(self, doc: AdventureDocument, tab: str = "front") -> None:
        super().__init__(doc, "The story")
        self.tab, self.search = tab, Search(self.pages)
        self._tabs = row(self.body.move_to(h=44), len(TABS), 6)
        self._below = self.body.move_to(y=self.body.y + 54, h=self.body.h - 56)
        self._front, self._places = Front(doc, self._below), grid(self._below, 1, 7, 5)
        self._listed: tuple[object, list[Entry]] = None, []

    def _turn_to(self, tab: str) -> None:
        self.tab, self.search.text, self.pages.page = tab, "", 0

    def _found(self) -> list[Entry]:
        """Kept from frame to frame, since a long story is slow to put into words."""
        state = self.doc.draft.adventure, self.tab, self.search.text
        if self._listed[0] != state:
            found = self.search.among(self._entries(), lambda e: (e.summary.words, e.also))
            self._listed = state, found
        return self._listed[1]

    def _entries(self) -> Iterator[Entry]:
        doc, adventure = self.doc, self.doc.draft.adventure
        if self.tab == "flags":
            uses = Counter(each.value for each in mentions(adventure) if each.sort == "flag")
            for index, flag in enumerate(sentences.names_of(doc.draft, "flag")):
                words = f"“{flag}” is mentioned {counted(uses[flag], 'time')}."
                rename = partial(self._rename_flag, flag)
                yield Entry(("flags", index), Summary(words, icon(doc, "star")), rename)
        elif self.tab == "notes":
            yield self._notes(("notes",), "The whole adventure", adventure.notes, 0)
            for n in sorted(doc.draft.labels):
                name, notes = adventure.room_name(n), doc.draft.room(n).notes
                yield self._notes(("rooms", n, "notes"), name, notes, n)
        else:
            lists: list[tuple[KeyPath, tuple[object, ...]]] = (
                [(("rooms", n, "ideas"), room.ideas) for n, room in adventure.rooms.items()]
                if self.tab == "ideas"
                else [((self.tab,), getattr(adventure, self.tab, ()))]
            )
            for where, parts in lists:
                for index, part in enumerate(parts):
                    path = (*where, index)
                    also = " ".join(texts_in(to_builtins(part)))
                    yield Entry(
                        path, summary(doc, path), partial(open_page, doc, path), ORDER, also
                    )

    def _notes(self, path: KeyPath, name: str, notes: str, room: int) -> Entry:
        picture = picture_of(self.doc, "room", str(room or "")) or icon(self.doc, "book")
        write = partial(starts.write_notes, self.doc, path)
        return Entry(path, Summary(f"{name}: {notes or 'no notes yet'}", picture), write)

    def _rename_flag(self, flag: str) -> None:
        def rename(name: str) -> None:
            self.doc.edit(lambda draft: sentences.rename(draft, "flag", flag, name))

        question = "It changes in every sentence."
        self.app.push(asking := AskWords(self.app, "Rename the flag", question, MAX_NAME, rename))
        asking.text = flag

    def _new(self) -> None:
        new = {"events": starts.new_event, "talks": starts.new_talk, "ideas": starts.new_idea}
        if self.tab in new:
            new[self.tab](self.doc)
        else:
            named = partial(starts.new_ending, self.doc)
            self.app.push(AskWords(self.app, "A new ending", "What is it called?", MAX_NAME, named))

    def _open_first(self) -> None:
        for entry in self._found()[:1]:
            entry.press()

    def handle(self, event: Event) -> None:
        if self.tab == "front" or not self.search.takes(self, event, self._open_first):
            super().handle(event)

    def widgets(self) -> list[Widget]:
        rows = [
            widget
            for entry, place in self.pages.shown(self._found(), self._places)
            for widget in self._row(entry, place)
        ]
        tabs = [
            word_tile(f"tab-{id}", place, partial(self._turn_to, id), id == self.tab, tab.label)
            for (id, tab), place in zip(TABS.items(), self._tabs, strict=True)
        ]
        body = self._front.widgets() if self.tab == "front" else [*rows, *self._adding()]
        return [*tabs, *body, *self.foot_buttons()]

    def _row(self, entry: Entry, place: FRect) -> list[Widget]:
        words = place.move_to(w=place.w - len(entry.tools) * (TOOL + 4) - 6 * bool(entry.tools))
        paint = partial(draw_summary, self.doc, entry.path, entry.summary)
        tile = Tile(id_for(entry.path), words, entry.press, paint=paint, fill=PANEL)
        return [tile, *tool_buttons(self, self.doc, entry.path, entry.tools, place)]

    def _adding(self) -> list[Widget]:
        new, ready, search = row(self.between, 3, 10)
        widgets: list[Widget] = []
        if label := TABS[self.tab].new:
            widgets.append(Button("new", new, self._new, label, colour=GREEN))
        if self.tab in ("events", "talks"):
            press = partial(starts.ready_made, self.doc)
            widgets.append(Button("ready-made", ready, press, "Ready-made", icon="star"))
        return [*widgets, self.search.field(search.inflate(0, -6))]

    def hint(self) -> tuple[str, bool]:
        return TABS[self.tab].hint, False

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.tab == "front":
            self._front.paint(canvas)
        elif not self._found():
            words = NOTHING_FOUND if self.search.text else TABS[self.tab].empty
            canvas.paragraph(words, self._below, 22, HAZE, anchor=CENTRE)
