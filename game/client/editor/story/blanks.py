"""Filling a blank: a picker for each sort of blank, and one for verbs."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import pygame
from pygame import Event

from cad.figures.dungeon import full_words
from game.client.dialogs.menu import Choice, Menu
from game.client.dialogs.prompts import AskWords, Typing
from game.client.dialogs.refusals import attempt
from game.client.editor.document import AdventureDocument
from game.client.editor.new_kinds import new_kind
from game.client.editor.saving import command_key, save
from game.client.editor.story.words import brief, icon, picture_of
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.text_field import ENTER, TextField
from rules.core.phrases import counted
from rules.core.text import MAX_NAME, capital, plain_name
from rules.dungeon.adventure_file.values import MAX_LINE, MAX_TEXT
from rules.dungeon.drafting import own_kinds, paths, sentences
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.model.clauses import KeyPath
from rules.dungeon.model.kinds import KEY, Role
from rules.dungeon.model.story import Clause
from rules.dungeon.model.vocabulary import Blank, Sort, Verb, phrase

Then = Callable[[], object]

# For each sort of blank: what an empty one says, its picker's title, and an icon for its verbs.
SORTS: Mapping[Sort, tuple[str, str, str]] = {
    "room": ("a room", "Which room?", "door"),
    "thing": ("who or what", "Who or what?", "person"),
    "item": ("an item", "Which item?", "key"),
    "kind": ("what", "What sort of thing?", "flask"),
    "speaker": ("who", "Who?", "person"),
    "flag": ("a flag", "Which flag?", "star"),
    "ending": ("an ending", "Which ending?", "crown"),
    "coins": ("how many coins", "How many coins?", "dot"),
    "text": ("some words", "What are the words?", "page"),
    "line": ("some words", "What are the words?", "page"),
    "word": ("which", "Which?", "smile"),
}
_NEW: Mapping[Sort, tuple[str, str]] = {
    "flag": ("A new flag", "A flag is something for the story to remember, such as “fed the cat”."),
    "ending": ("A new ending", "What is it called? Write its words under Endings."),
    "item": ("A new item", "What is it called? Change its look and words under Treasure."),
    "speaker": ("Someone else", "What is their name?"),
}
_WANTED: Mapping[Role | Sort, str] = {
    "monster": "a monster or a person",
    "scenery": "some furniture",
    "thing": "someone or something",
    "room": "a room",
}


def choose_verb(
    doc: AdventureDocument, title: str, verbs: Mapping[str, Verb], chosen: Callable[[str], object]
) -> None:
    doc.app.push(Menu(doc.app, title, verb_choices(doc, verbs, chosen), searched=True))


def verb_choices(
    doc: AdventureDocument, verbs: Mapping[str, Verb], chosen: Callable[[str], object]
) -> list[Choice]:
    return [
        Choice(
            verb.label,
            partial(chosen, name),
            _example(name, verbs),
            picture=icon(doc, SORTS[verb.what.sort][2] if verb.what else "bolt"),
        )
        for name, verb in verbs.items()
    ]


def _example(name: str, verbs: Mapping[str, Verb]) -> str:
    """Its sentence with the blanks empty, but for a choice of words that it must have."""
    verb = verbs[name]
    what, other = (
        next(iter(blank.words)) if blank and blank.words else ""
        for blank in (verb.what, None if verb.short else verb.other)
    )
    return capital(phrase(Clause(name, what, other), verbs, str))


def fill_in(doc: AdventureDocument, clause: KeyPath, then: Then = lambda: None) -> None:
    """Asks for each empty blank of a clause in turn. Cancelling one leaves the rest empty."""

    def ask(blanks: list[KeyPath]) -> None:
        if blanks:
            open_blank(doc, blanks[0], partial(ask, blanks[1:]))
        else:
            then()

    ask(sentences.blanks_to_fill(doc.draft.adventure, clause))


def open_blank(
    doc: AdventureDocument,
    path: KeyPath,
    then: Then = lambda: None,
    without: str = "",
    title: str = "",
) -> None:
    """`then` follows once it is filled. `without` labels a choice that empties it."""
    adventure = doc.draft.adventure
    blank, now = sentences.blank_at(adventure, path), paths.at(adventure, path)

    def write(draft: Draft, typed: str) -> Draft:
        return sentences.fill(draft, path, typed)

    def fill(value: str) -> None:
        doc.edit_or_raise(lambda draft: write(draft, value))
        then()

    if blank.sort in ("text", "line"):
        longest = MAX_TEXT if blank.sort == "text" else MAX_LINE
        doc.app.push(Writing(doc, title or SORTS[blank.sort][1], now, write, longest, then))
    else:
        pick(doc, blank, fill, now, without)


def pick(
    doc: AdventureDocument,
    blank: Blank,
    chosen: Callable[[str], object],
    now: str = "",
    without: str = "",
) -> None:
    app, title = doc.app, SORTS[blank.sort][1]

    def typed(words: str) -> None:
        attempt(app, partial(chosen, words))

    if blank.sort == "coins":
        app.push(
            AskWords(app, title, "Type a number, or choose.", 4, typed, ("1", "5", "10", "25"))
        )
        return
    choices = [
        Choice(
            brief(label, 34),
            partial(chosen, value),
            brief(note, 40),
            on=value == now,
            picture=picture_of(doc, blank.sort, value),
        )
        for value, label, note in _options(doc, blank)
    ]
    choices += [
        Choice(
            brief(name, 34),
            partial(_offer_to_arm, doc, name, chosen),
            "A person, who cannot fight yet",
            picture=picture_of(doc, blank.sort, name),
        )
        for name in (own_kinds.bystanders(doc.draft) if blank.role == "monster" else ())
    ]
    last = [Choice(without, partial(chosen, ""), picture=icon(doc, "cross"))] * bool(without)
    if blank.sort in _NEW:
        label, question = _NEW[blank.sort]

        def make(name: str) -> None:
            if blank.sort == "item":
                kind = new_kind(doc.rules, doc.draft.stock, "key", name := plain_name(name))
                doc.edit_or_raise(partial(own_kinds.add, kind=kind))
            chosen(name)

        def ask() -> None:
            asking = AskWords(
                app, label, question, MAX_NAME, lambda n: attempt(app, partial(make, n))
            )
            app.push(asking)
            asking.text = menu.search.text

        last.append(Choice(f"{label}…", ask, picture=icon(doc, "plus")))
    empty = f"This needs {_WANTED.get(blank.role or blank.sort, 'something')} on the map first."
    app.push(menu := Menu(app, title, choices, searched=True, last=last, empty=empty))


def _offer_to_arm(doc: AdventureDocument, name: str, chosen: Callable[[str], object]) -> None:
    def arm() -> None:
        doc.edit_or_raise(lambda draft: own_kinds.able_to_fight(draft, doc.rules, name, full_words))
        chosen(name)

    note = "A monster that waits, with the same name, look and story"
    offer = Choice("Make them someone who can fight", arm, note, picture=icon(doc, "bolt"))
    doc.app.push(Menu(doc.app, f"{brief(name, 20)} cannot fight yet", [offer]))


def _options(doc: AdventureDocument, blank: Blank) -> Iterator[tuple[str, str, str]]:
    """Each value that can fill it, with a label and a note. The adventure's own come first."""
    draft, sort = doc.draft, blank.sort
    if blank.words:
        yield from ((word, capital(reads), "") for word, reads in blank.words.items())
    elif sort == "room":
        for number in sorted(draft.labels):
            inside = dict.fromkeys(each.name for each in draft.entries if each.room == number)
            yield str(number), draft.adventure.room_name(number), ", ".join(inside) or "Empty"
    elif sort in ("flag", "ending"):
        yield from ((name, name, "") for name in sentences.names_of(draft, sort))
    else:
        yield from _things_and_kinds(draft, blank)


def _things_and_kinds(draft: Draft, blank: Blank) -> Iterator[tuple[str, str, str]]:
    sort = blank.sort

    places: dict[str, list[str]] = {}
    for entry in draft.entries:
        if sort != "kind" and sentences.suits(blank, entry.role):
            places.setdefault(entry.name, []).append(draft.place_name(entry))
    for name in sorted(places, key=str.casefold):
        crowd = f"All {counted(len(places[name]), 'thing')} of this name"
        yield name, name, crowd if places[name][1:] else f"In {places[name][0]}"
    if sort != "thing":
        own = {kind.name for kind in draft.adventure.kinds}
        for name, kind in sorted(draft.kinds.items(), key=lambda k: (k[0] not in own, k[0])):
            if name not in places and kind is not KEY and sentences.suits(blank, kind.role):
                yield name, name, "Story item" if kind.role == "key" else capital(kind.role)


class Writing(Typing):
    """A line or a text, which goes into the adventure as it is typed."""

    holds_work = True

    def __init__(
        self,
        doc: AdventureDocument,
        title: str,
        text: str,
        write: Callable[[Draft, str], Draft],
        longest: int,
        then: Then = lambda: None,
    ) -> None:
        self._block = longest == MAX_TEXT
        super().__init__(doc.app, title, (900, 440 if self._block else 230), lambda _: then())
        self._doc, self._write, self._longest, self.text = doc, write, longest, text

    def change(self, text: str) -> None:
        self.text = text
        self._doc.edit(lambda draft: self._write(draft, text), self)

    def submit(self) -> None:
        self._answer(self.text)

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in ENTER and event.mod & pygame.KMOD_SHIFT:
            event = Event(pygame.TEXTINPUT, text="\n")
        if command_key(event) == pygame.K_s:
            save(self._doc)
        else:
            super().handle(event)

    def widgets(self) -> list[Widget]:
        return [
            TextField(
                self.FIELD,
                self.body,
                text=self.text,
                change=self.change,
                longest=self._longest,
                blank="Type here" + ". Shift and Enter start a new paragraph." * self._block,
                block=self._block,
            ),
            Button("done", row(self.foot, 1, widest=220)[0], self.submit, "Done", main=True),
        ]
