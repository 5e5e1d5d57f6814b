"""The verbs of events: their blanks and their sentences, for files, the editor and the printed key.

`story/effects.py` says what each of `THEN` does, and `play/conditions.py` when the others hold.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from rules.core.phrases import counted, listed
from rules.dungeon.model.furniture import HANDLINGS
from rules.dungeon.model.kinds import Role
from rules.dungeon.model.story import TALENTS, Clause, Clauses, Offer, StoryEvent, Talk

# A "thing" is anything placed in a room. An "item" is a treasure or a key, by the name of a kind
# or of a placed thing. A "speaker" is any name at all, and has a portrait if it is a thing or kind.
Sort = Literal[
    "room", "thing", "item", "kind", "speaker", "flag", "ending", "coins", "text", "line", "word"
]


@dataclass(frozen=True)
class Blank:
    sort: Sort
    key: str = ""  # of a second blank, in a file. The first goes by the verb
    words: Mapping[str, str] | None = None  # for a "word": each, and how it reads in a sentence
    role: Role | None = None  # for a "thing" that only one sort of thing makes sense as


@dataclass(frozen=True)
class Verb:
    """`sentence` has `{what}` and `{other}`. With a `short` one, the second blank may be empty."""

    label: str
    sentence: str
    what: Blank | None = None
    other: Blank | None = None
    short: str = ""

    def blanks(self, clause: Clause) -> list[tuple[Blank, str]]:
        """Each that it has, with what this clause fills it with."""
        pairs = (self.what, clause.what), (self.other, clause.other)
        return [(blank, value) for blank, value in pairs if blank]


_ROOM, _THING, _ITEM, _FLAG = Blank("room"), Blank("thing"), Blank("item"), Blank("flag")
_MONSTER, _SCENERY = Blank("thing", role="monster"), Blank("thing", role="scenery")
_COINS, _TEXT, _WHO = Blank("coins"), Blank("text"), Blank("speaker", "who")
SIDES = {"foe": "attacks the party", "friend": "makes peace", "ally": "joins the party"}
_COVERED = Verb(
    "Something is on a thing",
    "{other} is on {what}",
    _SCENERY,
    Blank("thing", "by"),
    "anyone or anything is on {what}",
)

WHEN: Mapping[str, Verb] = {
    "begins": Verb("The adventure begins", "the adventure begins"),
    "entered": Verb("A room is entered", "the party enters {what}", _ROOM),
    "cleared": Verb("A room is cleared", "no foe is left in {what}", _ROOM),
    "met": Verb("Someone is met", "the party first sees {what}", _THING),
    "used": Verb(
        "A thing is used",
        "{what} is {other}",
        _SCENERY,
        Blank("word", "how", HANDLINGS),
        "{what} is used",
    ),
    "covered": _COVERED,
    "taken": Verb("A thing is taken", "the party gets {what}", _ITEM),
    "hurt": Verb("Someone is badly hurt", "{what} is badly hurt", _MONSTER),
    "beaten": Verb("Someone is beaten", "{what} is beaten or won over", _THING),
    "flag": Verb("A flag is set", "“{what}” is set", _FLAG),
}
IF: Mapping[str, Verb] = {
    "flag": Verb("A flag is set", "“{what}” is set", _FLAG),
    "has": Verb("The party has an item", "the party has {what}", _ITEM),
    "coins": Verb("The party has coins", "the party has {what}", _COINS),
    "beaten": Verb("Someone is beaten", "{what} is beaten or won over", _THING),
    "here": Verb("Someone is here", "{what} is here", _THING),
    "covered": _COVERED,
    "visited": Verb("A room has been seen", "the party has been to {what}", _ROOM),
    "hero": Verb(
        "The hero has a talent", "the hero is {what}", Blank("word", words={t: t for t in TALENTS})
    ),
}
THEN: Mapping[str, Verb] = {
    "tell": Verb("Read something aloud", "read out “{what}”", _TEXT),
    "say": Verb("Someone speaks", "{other} says “{what}”", _TEXT, _WHO),
    "talk": Verb("A conversation starts", "{what} starts a conversation", _THING),
    "open": Verb(
        "Doors open",
        "the door between {what} and {other} opens",
        _ROOM,
        Blank("room", "from"),
        "the locked and secret doors of {what} open",
    ),
    "lock": Verb(
        "Doors lock",
        "the door between {what} and {other} locks",
        _ROOM,
        Blank("room", "from"),
        "the doors of {what} lock",
    ),
    "arrive": Verb(
        "Someone or something arrives",
        "{what} arrives in {other}",
        _THING,
        Blank("room", "in"),
        "{what} arrives",
    ),
    "leave": Verb("Someone or something leaves", "{what} leaves", _THING),
    "turn": Verb("Someone changes sides", "{what} {other}", _MONSTER, Blank("word", "to", SIDES)),
    "change": Verb("A thing changes", "{what} becomes {other}", _THING, Blank("kind", "into")),
    "give": Verb("The party gets an item", "the party gets {what}", _ITEM),
    "take": Verb("The party loses an item", "the party gives up {what}", _ITEM),
    "earn": Verb("The party gets coins", "the party gets {what}", _COINS),
    "pay": Verb("The party pays coins", "the party pays {what}", _COINS),
    "heal": Verb("The party is healed", "every hero is healed"),
    "harm": Verb("The hero is hurt", "the hero is hurt"),
    "go": Verb("The party is moved", "the party is taken to {what}", _ROOM),
    "describe": Verb(
        "A room’s text changes", "the text of {what} becomes “{other}”", _ROOM, Blank("text", "as")
    ),
    "set": Verb("Set a flag", "“{what}” is set", _FLAG),
    "unset": Verb("Clear a flag", "“{what}” is cleared", _FLAG),
    "goal": Verb("The goal changes", "the goal becomes “{what}”", Blank("line")),
    "news": Verb(
        "Home hears of it",
        "{other} will tell the town “{what}”",
        _TEXT,
        _WHO,
        "the town will hear “{what}”",
    ),
    "end": Verb("The story ends", "the story ends with “{what}”", Blank("ending")),
}

RoomName = Callable[[int], str]


def phrase(clause: Clause, verbs: Mapping[str, Verb], room_name: RoomName) -> str:
    """A clause in words, with no capital or full stop."""
    verb = verbs[clause.verb]
    what, other = (
        _filled(blank, value, room_name)
        for blank, value in ((verb.what, clause.what), (verb.other, clause.other))
    )
    sentence = verb.short if verb.short and not clause.other else verb.sentence
    return sentence.format(what=what, other=other)


def provided(part: StoryEvent | Talk | Offer, room_name: RoomName) -> str:
    """Its conditions: `if …, unless …`. Empty if it has none."""
    needs, unless = ([phrase(c, IF, room_name) for c in cs] for cs in (part.needs, part.unless))
    halves = [f"if {listed(needs)}"] * bool(needs)
    return ", ".join(halves + [f"unless {listed(unless, 'or')}"] * bool(unless))


def following(clauses: Clauses, room_name: RoomName) -> str:
    return "; ".join(phrase(each, THEN, room_name) for each in clauses) or "nothing happens"


def sentence(event: StoryEvent, room_name: RoomName) -> str:
    start = f"{'Whenever' if event.repeats else 'When'} {phrase(event.when, WHEN, room_name)}"
    whole = ", ".join(filter(None, [start, provided(event, room_name)]))
    whole += f": {following(event.then, room_name)}"
    return whole if whole.endswith((".”", "!”", "?”", "…”")) else f"{whole}."


def _filled(blank: Blank | None, value: str, room_name: RoomName) -> str:
    if not blank or not value:
        return "…"
    if blank.sort == "room":
        return room_name(int(value))
    if blank.sort == "coins":
        return counted(int(value), "coin")
    return blank.words[value] if blank.words else value
