"""Starting a new part of the story: from nothing, from a thing on the map, or from a pattern."""

from collections.abc import Callable
from functools import partial

from game.client.dialogs.menu import Choice, Menu
from game.client.editor.document import AdventureDocument
from game.client.editor.pictures import draw_door
from game.client.editor.story import blanks, words
from game.client.editor.story.page import open_page
from game.client.editor.tools import DOOR_KINDS
from game.client.pictures.figures import draw_portrait
from game.client.ui.widgets.rows import Picture
from rules.core.text import capital
from rules.dungeon.drafting import paths, patterns, sentences, things
from rules.dungeon.drafting.draft import Draft, Listed
from rules.dungeon.drafting.patterns import PATTERNS, Pattern, Subject
from rules.dungeon.map.grid import DOORS, Square
from rules.dungeon.model.clauses import KeyPath
from rules.dungeon.model.story import Clause, Offer, StoryEvent
from rules.dungeon.model.vocabulary import WHEN, Blank, phrase

Start = tuple[str, Callable[[], object]]  # a button's label, and what it does


def _start(doc: AdventureDocument, where: KeyPath, edit: Callable[[Draft], Draft]) -> None:
    """Makes an edit that adds a part to the list at `where`, and opens that part."""
    path = (*where, len(paths.at(doc.draft.adventure, where)))
    if doc.edit(edit):
        open_page(doc, path)
        if where == ("events",):
            blanks.fill_in(doc, (*path, "when"))


def add(doc: AdventureDocument, where: KeyPath, part: object) -> None:
    _start(doc, where, lambda draft: sentences.add(draft, where, part))


def new_event(doc: AdventureDocument) -> None:
    blanks.choose_verb(doc, "When…", WHEN, lambda v: add(doc, ("events",), StoryEvent(Clause(v))))


def new_talk(doc: AdventureDocument) -> None:
    def start(who: str) -> None:
        add(doc, ("talks",), sentences.new_talk(doc.draft, who, doc.rules))

    blanks.pick(doc, Blank("thing"), start)


def new_idea(doc: AdventureDocument) -> None:
    blanks.pick(doc, Blank("room"), lambda n: add(doc, ("rooms", int(n), "ideas"), Offer("")))


def new_ending(doc: AdventureDocument, name: str) -> None:
    _start(doc, ("endings",), partial(sentences.add_ending, name=name))


# From the map


def for_thing(doc: AdventureDocument, which: Listed) -> list[Start]:
    entry = doc.draft.entry(which)
    square = doc.draft.squares_of(entry)[0]

    def start(where: KeyPath, part: Callable[[Draft, str], object]) -> None:
        def edit(draft: Draft) -> Draft:
            draft = things.singled_out(draft, which)
            return sentences.add(draft, where, part(draft, draft.entry(which).name))

        _start(doc, where, edit)

    def when(verb: str) -> None:
        start(("events",), lambda _, name: StoryEvent(Clause(verb, name)))

    talk = partial(sentences.new_talk, rules=doc.rules)
    speak = "Give them something to say", partial(start, ("talks",), talk)
    idea = (
        "Add an idea",
        partial(start, ("rooms", entry.room, "ideas"), lambda _, n: Offer("", at=n)),
    )
    usual: dict[str | None, list[Start]] = {
        "monster": [speak, ("When they are beaten…", partial(when, "beaten"))],
        "bystander": [speak, ("When they are met…", partial(when, "met"))],
        "scenery": [("When this is used…", partial(when, "used")), idea],
    }
    is_item = entry.role in ("treasure", "key")
    label, verb = ("When this is taken…", "taken") if is_item else ("When this is seen…", "met")
    first = usual.get(entry.role, [(label, partial(when, verb)), idea])

    def arrive(verb: str) -> None:
        _start(doc, ("events",), lambda draft: patterns.arriving(draft, which, Clause(verb)))

    def more() -> None:
        later = partial(blanks.choose_verb, doc, f"{entry.name} arrives when…", WHEN, arrive)
        choices = [
            *(_patterns_on(doc, "monster", square) if doc.draft.things[square] is entry else ()),
            *(Choice(*each, picture=words.icon(doc, "page")) for each in (speak, idea)),
            Choice(
                "Arrives later…", later, "It is not there at first", picture=words.icon(doc, "door")
            ),
            *_whens(doc, lambda blank: sentences.suits(blank, entry.role), entry.name, when),
        ]
        _menu(doc, entry.name, choices)

    return [*first, ("More…", more)]


def for_door(doc: AdventureDocument, door: Square) -> list[Start]:
    def when(verb: str) -> None:
        _start(doc, ("events",), lambda draft: patterns.opened_by(draft, door, Clause(verb)))

    def choose() -> None:
        ways = [*_patterns_on(doc, "door", door), *blanks.verb_choices(doc, WHEN, when)]
        _menu(doc, "Opened by…", ways)

    return [("Opened by…", choose)] if doc.draft.rooms_at(door) else []


def for_room(doc: AdventureDocument, number: int) -> list[Start]:
    def when(verb: str) -> None:
        add(doc, ("events",), StoryEvent(Clause(verb, str(number))))

    def more() -> None:
        choices = [
            *_patterns_on(doc, "room", doc.draft.labels[number]),
            *_whens(doc, lambda blank: blank.sort == "room", str(number), when),
        ]
        _menu(doc, doc.draft.adventure.room_name(number), choices)

    return [
        ("When it is entered…", partial(when, "entered")),
        ("Add an idea", partial(add, doc, ("rooms", number, "ideas"), Offer(""))),
        ("Private notes", partial(write_notes, doc, ("rooms", number, "notes"))),
        ("More…", more),
    ]


def write_notes(doc: AdventureDocument, path: KeyPath) -> None:
    blanks.open_blank(doc, path, title="Notes that only the referee sees")


def _whens(
    doc: AdventureDocument, fits: Callable[[Blank], bool], value: str, when: Callable[[str], object]
) -> list[Choice]:
    room_name = doc.draft.adventure.room_name
    return [
        Choice(
            words.brief(f"When {phrase(Clause(name, value), WHEN, room_name)}", 44) + "…",
            partial(when, name),
            picture=words.icon(doc, "bolt"),
        )
        for name, verb in WHEN.items()
        if verb.what and fits(verb.what)
    ]


def _menu(doc: AdventureDocument, title: str, choices: list[Choice]) -> None:
    doc.app.push(Menu(doc.app, title, choices, searched=True))


# Patterns


def ready_made(doc: AdventureDocument) -> None:
    """Asks for a pattern, and then for what it is to be built round."""

    def ask(pattern: Pattern) -> None:
        choices = [
            Choice(label, partial(_build, doc, pattern, square), note, picture=picture)
            for square in patterns.subjects(doc.draft, pattern.subject)
            for label, note, picture in [_subject(doc, pattern.subject, square)]
        ]
        _menu(doc, f"Which {pattern.subject}?", choices)

    def choice(pattern: Pattern) -> Choice:
        needed = "a door" if pattern.subject == "door" else "a monster"
        refusal = (
            "" if patterns.subjects(doc.draft, pattern.subject) else f"It needs {needed} first"
        )
        picture = _picture(doc, pattern)
        return Choice(
            pattern.label, partial(ask, pattern), pattern.note, refusal=refusal, picture=picture
        )

    _menu(doc, "Ready-made", [*map(choice, PATTERNS.values())])


def _patterns_on(doc: AdventureDocument, subject: Subject, square: Square) -> list[Choice]:
    if square not in patterns.subjects(doc.draft, subject):
        return []
    return [
        Choice(
            each.label, partial(_build, doc, each, square), each.note, picture=_picture(doc, each)
        )
        for each in PATTERNS.values()
        if each.subject == subject
    ]


def _build(doc: AdventureDocument, pattern: Pattern, square: Square) -> None:
    """Opens the part that has the most to reword."""
    before = doc.draft.adventure
    doc.edit_or_raise(lambda draft: pattern.make(draft, square))
    talks = (n for n, talk in enumerate(doc.draft.adventure.talks) if talk not in before.talks)
    open_page(doc, next((("talks", n) for n in talks), ("events", len(before.events))))


def _picture(doc: AdventureDocument, pattern: Pattern) -> Picture:
    look = {"like": pattern.like}
    return lambda place: draw_portrait(doc.app, pattern.like, look, doc.app.canvas, place)


def _subject(
    doc: AdventureDocument, subject: Subject, square: Square
) -> tuple[str, str, Picture | None]:
    """Its label, note and picture."""
    draft, adventure = doc.draft, doc.draft.adventure
    if subject == "monster":
        entry = draft.things[square]
        return (
            entry.name,
            f"In {draft.place_name(entry)}",
            words.picture_of(doc, "thing", entry.name),
        )
    if subject == "room":
        number = draft.room_of[square]
        return adventure.room_name(number), "", words.picture_of(doc, "room", str(number))
    state, (first, *rest) = (
        DOORS[draft.signs[square]],
        map(adventure.room_name, draft.rooms_at(square)),
    )
    note = f"{DOOR_KINDS[state][0]}, to {rest[0] if rest else 'a corridor'}"
    return (
        words.brief(capital(f"{first}: {_wall(draft, square)} door"), 40),
        words.brief(note, 44),
        lambda place: draw_door(doc.app.canvas, place.inflate(-8, -8), state, adventure.theme),
    )


def _wall(draft: Draft, door: Square) -> str:
    """Which wall of its first room a door is in."""
    (x, y), room = door, draft.rooms_at(door)[0]
    insides = {"north": (x, y + 1), "south": (x, y - 1), "east": (x - 1, y), "west": (x + 1, y)}
    return next(wall for wall, inside in insides.items() if draft.room_of.get(inside) == room)
