"""The page that lies beside the key: the goal, the flags and the story's items, to tick."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from typing import Any

from assets.theme import MUTED
from cards.drawing.columns import Block, Drawing, Stack
from cards.drawing.pen import Box, Pen
from cards.maps.key.blocks import (
    BOLD,
    FLAG,
    PLAIN,
    QUIET,
    Run,
    heading,
    item,
    kept_with_next,
    prose,
)
from cards.maps.key.script import Script, pointers
from rules.core.phrases import listed
from rules.dungeon.kind_files import library
from rules.dungeon.model.clauses import clauses, mentions
from rules.dungeon.model.kinds import of_role
from rules.dungeon.model.state import Piece
from rules.dungeon.play.setup import piece_of


def tracker(script: Script, party: Sequence[Piece[Any]], width: float) -> Iterator[list[Block]]:
    """Nothing, for an adventure with no story."""
    if not script.index.parts:
        return
    story = script.rules.story
    for title, rows in (
        ("The goal", _goals(script)),
        ("Flags", _flags(script)),
        ("What the party carries", _items(script)),
        ("Who and what has changed", _changes(script)),
    ):
        if lines := [Stack([*item(row, width), Drawing(3)]) for row in rows]:
            yield kept_with_next([heading(title, width)], lines)
    verbs = {clause.verb for *_, clause in clauses(script.adventure)}
    if verbs & {"earn", "pay", "coins"} and not story.purses:
        yield [Stack([heading("The party’s coins", width), Drawing(30, _purse)])]
    rules = [f"{story.roll_rule} The hero with the best chance makes it.", story.mishap_rule]
    rules += ["An event that heals does so in full."] * ("heal" in verbs)
    blocks = [heading("Rolls, coins and hurts", width)]
    blocks += (Stack([*prose([(rule, PLAIN)], width), Drawing(3)]) for rule in rules)
    usual = (piece_of(script.rules, k) for k in of_role(library.shipped(script.rules), "hero"))
    for hero in party or usual:
        if talents := listed([*dict.fromkeys(story.talents(hero))]):
            blocks += prose([(f"{hero.name} ", BOLD), (f"is {talents}.", PLAIN)], width)
    yield [Stack(blocks)]


def _purse(pen: Pen, room: Box) -> None:
    pen.frame(room, 0.7, MUTED, 3)


def _notes(*notes: tuple[str, str]) -> Run:
    return "".join(f" {lead} {where}." for lead, where in notes if where), QUIET


def _goals(script: Script) -> Iterator[list[Run]]:
    yield [(script.adventure.quest, BOLD)]
    goals = (clause.what for *_, clause in clauses(script.adventure) if clause.verb == "goal")
    for goal in dict.fromkeys(goals):
        yield [(goal, BOLD), _notes(("From", script.sources("name", goal, "goal")))]


def _flags(script: Script) -> Iterator[list[Run]]:
    """In the order of the rooms in which they are first set."""
    index = script.index

    def first_room(flag: str) -> int:
        return min(
            (index.room(it.path) for it in index.speaking_of("flag", flag, "set")), default=0
        )

    flags = dict.fromkeys(each.value for each in mentions(script.adventure) if each.sort == "flag")
    for flag in sorted(flags, key=first_room):
        notes = _notes(
            ("Set at", script.sources("flag", flag, "set")),
            ("Cleared at", script.sources("flag", flag, "unset")),
            ("Then see", pointers(map(index.label, index.waiting("flag", flag)))),
            ("Matters at", script.sources("flag", flag, "flag")),
        )
        yield [(f"“{flag}”", FLAG), notes]


def _items(script: Script) -> Iterator[list[Run]]:
    """Keys, and whatever the story gives, takes or asks for."""
    chart, index, rooms = script.chart, script.index, script.adventure.rooms
    found: dict[str, list[str]] = {}
    for number, things in chart.rooms.items():
        for each in things:
            labels = chart.labels(each.extra.source if each.extra else each.name)
            here = (label for label in labels if label.rstrip(ascii_lowercase) == str(number))
            found.setdefault(each.name, []).extend(here)
    keys = (it.name for things in chart.rooms.values() for it in things if it.piece.role == "key")
    named = (each.value for each in mentions(script.adventure) if each.sort == "item")
    for name in dict.fromkeys([*keys, *named]):
        notes = _notes(
            ("Found at", pointers(found.get(name, ()), "or")),
            ("Given at", script.sources("name", name, "give")),
            ("Then see", pointers(map(index.label, index.waiting("taken", name)))),
            ("Wanted at", script.sources("name", name, "has", "take")),
            ("Unlocks room", pointers(str(n) for n, room in rooms.items() if room.lock == name)),
        )
        yield [(name, BOLD), notes]


def _changes(script: Script) -> Iterator[list[Run]]:
    """Allies and those who move from room to room, whose entries are left behind."""
    story = [clause for *_, clause in clauses(script.adventure)]
    allies = dict.fromkeys(it.what for it in story if it.verb == "turn" and it.other == "ally")
    for name in allies:
        where = pointers(script.chart.labels(name))
        yield [(f"{name} has joined the party.", BOLD), _notes(("Its entry is", where))]
    for name, room in dict.fromkeys((it.what, it.other) for it in story if it.verb == "arrive"):
        if room:
            where = pointers(script.chart.labels(name))
            yield [(f"{name} is in room {room}.", BOLD), _notes(("Its entry is", where))]
