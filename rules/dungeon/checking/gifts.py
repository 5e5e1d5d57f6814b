"""Gifts that a story needs, from people who have only a `Speech`."""

from typing import Any

from msgspec.structs import replace

from rules.dungeon.checking.contents import PlacedThing
from rules.dungeon.checking.pieces import speech_of
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.clauses import clauses
from rules.dungeon.model.kinds import Kinds
from rules.dungeon.model.speech import talks_from
from rules.dungeon.play.ruleset import Ruleset


def with_givers(
    adventure: Adventure, things: list[PlacedThing], rules: Ruleset[Any], kinds: Kinds
) -> Adventure:
    """With talks, after its own, for each who holds an item that the adventure asks for."""
    needed = {each.what for *_, each in clauses(adventure) if each.verb in ("has", "taken")}
    needed |= {room.lock for room in adventure.rooms.values() if room.lock}
    needed |= {adventure.goal.what} if adventure.goal and adventure.goal.verb == "find" else set()
    talks, speakers = list(adventure.talks), {talk.who for talk in adventure.talks}
    for entry in things if needed else ():
        if entry.role in ("monster", "bystander", "scenery") and entry.name not in speakers:
            speech = speech_of(rules, kinds, entry.thing)
            if needed.intersection(speech.holds):
                talks += talks_from(speech, entry.name, foe=entry.role == "monster")
                speakers.add(entry.name)
    return replace(adventure, talks=tuple(talks))
