"""The lines of an event, a talk, a reply, an idea, an ending or a picture."""

from collections.abc import Callable, Iterator
from functools import partial
from string import Formatter

from pygame import FRect

from assets.theme import DEFENSE, GOLD, GREEN, HEART
from game.client.editor.document import AdventureDocument
from game.client.editor.fields import text_field
from game.client.editor.story import blanks, words
from game.client.editor.story.lines import Chip, Line, Piece, id_for
from game.client.pictures.storybook import draw_storybook
from game.client.ui.draw.colours import darker
from rules.core.phrases import counted
from rules.core.text import MAX_NAME
from rules.dungeon.adventure_file.values import MAX_CAST, MAX_LINE, MAX_TEXT
from rules.dungeon.drafting import paths, sentences
from rules.dungeon.model.clauses import KeyPath
from rules.dungeon.model.story import Clause, Ending, Offer, StoryEvent, Talk
from rules.dungeon.model.vocabulary import Blank

ORDER = ("up", "down", "copy", "remove")
# For each list of clauses: the word that leads a further one, its colour, and its picker's title.
_LISTS = {
    "when": ("", darker(GOLD, 0.45), "When…"),
    "if": ("and if", DEFENSE, "Only if…"),
    "unless": ("or", darker(HEART, 0.25), "Unless…"),
    "then": ("and", darker(GREEN, 0.15), "Then…"),
    "otherwise": ("and", darker(HEART, 0.25), "If the roll fails…"),
}


class Script:
    """`open_page` shows another part, by its path."""

    def __init__(
        self, doc: AdventureDocument, path: KeyPath, open_page: Callable[[KeyPath], object]
    ) -> None:
        self._doc, self._path, self._open_page = doc, path, open_page
        self._adventure = doc.draft.adventure

    def lines(self) -> Iterator[Line]:
        match part := paths.at(self._adventure, self._path):
            case StoryEvent():
                yield self._clause((*self._path, "when"), "Whenever" if part.repeats else "When")
                yield from (*self._conditions(), *self._results("then", "then", "what happens"))
            case Talk():
                yield from self._talk(part)
            case Offer():
                yield from self._offer(part)
            case Ending():
                yield self._text("name", "Its name", "What is it called?", MAX_NAME)
                yield self._text("text", "Read aloud", "How does it all turn out?")
                yield from self._cast((*self._path, "picture"), 4)
            case tuple():
                yield from self._cast(self._path, 8)

    def _talk(self, talk: Talk) -> Iterator[Line]:
        who = (*self._path, "who")
        yield Line(who, "Who", [self._blank(who)])
        yield from self._conditions()
        portrait = words.picture_of(self._doc, "thing", talk.who)
        yield self._text("says", "says", "What do they say?", picture=portrait)
        yield from self._clauses("then", "at once")
        for index, reply in enumerate(talk.replies):
            path = (*self._path, "replies", index)
            chip = Chip(
                id_for(path),
                press=partial(self._open_page, path),
                label=f"“{reply.text}”" if reply.text else "some words",
                look="filled" if reply.text else "empty",
            )
            yield Line(path, "Reply", [chip, words.outcome(self._adventure, reply)], tools=ORDER)
        reply_chip = Chip("add-reply", press=self._add_reply, label="+ a reply", look="quiet")
        yield Line((), pieces=[reply_chip, self._adder("then", "something that happens at once")])

    def _add_reply(self) -> None:
        replies = (*self._path, "replies")
        index = len(paths.at(self._adventure, replies))
        if self._doc.edit(lambda draft: sentences.add(draft, replies, Offer(""))):
            self._open_page((*replies, index))

    def _offer(self, offer: Offer) -> Iterator[Line]:
        is_idea, path = self._path[0] == "rooms", self._path
        lead, hint = ("The idea", "Look under the cushion") if is_idea else ("The reply", "Hello!")
        yield self._text("text", lead, f"What the players choose, such as “{hint}”", MAX_LINE)
        at = [self._blank((*path, "at"), "+ at a thing", "Anywhere in the room")] * is_idea
        roll = self._blank((*path, "roll"), "+ a roll", "No roll")
        if offer.at:
            yield Line((*path, "at"), "Where", ["the hero walks up to", *at])
        if offer.roll:
            how_hard = self._blank((*path, "difficulty"))
            yield Line(
                (*path, "roll"), "Roll", ["the hero tries to be", roll, "and the roll is", how_hard]
            )
        yield from self._conditions(*at * (not offer.at), *[roll] * (not offer.roll))
        asks = "What do they find?" if is_idea else "What is said in answer?"
        yield self._text("answer", "If it works" if offer.roll else "Answer", asks)
        yield from self._results("then", "then", "what happens")
        if offer.roll or offer.failure or offer.otherwise:
            yield self._text("failure", "If it fails", "What goes wrong?")
            yield from self._results("otherwise", "then", "what happens if it fails")

    def _cast(self, path: KeyPath, tall: int) -> Iterator[Line]:
        doc, cast = self._doc, paths.at(self._adventure, path)

        def set_place(index: int, name: str) -> None:
            names = (*cast[:index], *[name] * bool(name), *cast[index + 1 :])
            doc.edit(lambda draft: sentences.put(draft, path, names))

        def chip(index: int, name: str) -> Chip:
            without = "Take out of the picture" * bool(name)
            press = partial(
                blanks.pick, doc, Blank("speaker"), partial(set_place, index), name, without
            )
            return Chip(
                id_for((*path, index)),
                press=press,
                label=name or "+ who or what",
                picture=words.picture_of(doc, "speaker", name),
                look="filled" if name else "quiet",
            )

        def draw(place: FRect) -> None:
            figures = [*filter(None, (words.figure_of(doc.draft, name) for name in cast))]
            frame = place.move_to(w=min(place.w, place.h * 3))
            draw_storybook(doc.app, doc.app.canvas, frame, self._adventure.theme, figures)

        chips = [chip(index, name) for index, name in enumerate((*cast, "")[:MAX_CAST])]
        yield Line(path, "Picture", chips)
        yield Line((), scene=draw, tall=tall)

    # Clauses

    def _conditions(self, *more: Chip) -> Iterator[Line]:
        yield from (*self._clauses("if", "if"), *self._clauses("unless", "unless"))
        yield Line(
            (), pieces=[self._adder("if", "only if"), self._adder("unless", "unless"), *more]
        )

    def _results(self, key: str, lead: str, label: str) -> Iterator[Line]:
        some = list(self._clauses(key, lead))
        yield from (*some, Line((), lead * (not some), [self._adder(key, label)]))

    def _clauses(self, key: str, lead: str) -> Iterator[Line]:
        for index in range(len(paths.at(self._adventure, path := (*self._path, key)))):
            yield self._clause((*path, index), _LISTS[key][0] if index else lead)

    def _clause(self, path: KeyPath, lead: str) -> Line:
        doc, clause, verbs = self._doc, paths.at(self._adventure, path), sentences.verbs_at(path)
        verb, pieces = verbs[clause.verb], list[Piece]()
        is_short = verb.short and not clause.other
        without = "Leave this out" * bool(verb.short)
        for plain, key, *_ in Formatter().parse(verb.short if is_short else verb.sentence):
            pieces += filter(None, [plain.strip(" “”")])
            if key:
                pieces.append(self._blank((*path, key), without=without * (key == "other")))
        if is_short and verb.other:
            pieces.append(self._blank((*path, "other"), f"+ {verb.other.key}…"))

        def change(name: str) -> None:
            if doc.edit(partial(sentences.change_verb, path=path, verb=name)):
                blanks.fill_in(doc, path)

        is_when = path[-1] == "when"
        _, colour, title = _LISTS[str(path[-1 if is_when else -2])]
        choose = partial(blanks.choose_verb, doc, title, verbs, change)
        return Line(path, lead, pieces, colour, choose, () if is_when else ORDER)

    def _adder(self, key: str, label: str) -> Chip:
        doc, path = self._doc, (*self._path, key)

        def add(verb: str) -> None:
            index = len(paths.at(doc.draft.adventure, path))
            if doc.edit(lambda draft: sentences.add(draft, path, Clause(verb))):
                blanks.fill_in(doc, (*path, index))

        choose = partial(blanks.choose_verb, doc, _LISTS[key][2], sentences.verbs_at(path), add)
        return Chip(f"add-{key}", press=choose, label=f"+ {label}", look="quiet")

    # Blanks

    def _blank(self, path: KeyPath, optional: str = "", without: str = "") -> Chip:
        """`optional` is what one that may stay empty says until it is filled."""
        value, blank = paths.at(self._adventure, path), sentences.blank_at(self._adventure, path)
        press = partial(blanks.open_blank, self._doc, path, without=without * bool(value))
        if not value:
            label = optional or f"{blanks.SORTS[blank.sort][0]}?"
            return Chip(
                id_for(path), press=press, label=label, look="quiet" if optional else "empty"
            )
        picture = words.picture_of(self._doc, blank.sort, value)
        return Chip(id_for(path), press=press, label=self._reading(blank, value), picture=picture)

    def _reading(self, blank: Blank, value: str) -> str:
        if blank.sort == "room":
            return self._adventure.room_name(int(value))
        if blank.sort == "coins":
            return counted(int(value), "coin")
        if blank.sort in ("text", "line"):
            return f"“{value}”"
        return blank.words[value] if blank.words else value

    def _text(
        self,
        key: str,
        lead: str,
        hint: str,
        longest: int = MAX_TEXT,
        picture: Callable[[FRect], object] | None = None,
    ) -> Line:
        path = (*self._path, key)
        text = paths.at(self._adventure, path)
        return Line(
            path,
            lead,
            field=lambda at: text_field(
                self._doc, key, at, text, sentences.fill, path, hint, longest
            ),
            picture=picture,
            tall=2 if longest == MAX_TEXT else 1,
        )
