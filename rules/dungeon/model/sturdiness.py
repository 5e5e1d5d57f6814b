"""Keeping heroes from smashing a thing that the adventure needs whole."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.dungeon.model.adventure import Adventure, Thing
from rules.dungeon.model.clauses import clauses
from rules.dungeon.model.furniture import fixture_of
from rules.dungeon.model.kinds import Kinds


def made_sturdy(adventure: Adventure, kinds: Kinds) -> Callable[[Thing], Thing]:
    """What leads somewhere, or is wanted on a plate, cannot be broken, though its kind can. An
    author who gives it a `can` of its own, or waits for it to break, has the last word."""
    story = [clause for *_, clause in clauses(adventure)]
    needed = {each.other for each in story if each.verb == "covered"}
    doomed = {each.what for each in story if each.verb == "used" and each.other == "break"}

    def sturdy(thing: Thing) -> Thing:
        name = thing.name or thing.kind
        if not (name in needed or "leads_to" in thing.traits) or name in doomed:
            return thing
        fixture = fixture_of(kinds.get(thing.kind), thing.traits)
        if not fixture or "can" in thing.traits or "break" not in fixture.can:
            return thing
        can = [how for how in fixture.can if how != "break"]
        becomes = {"becomes": ""} if fixture.can[0] == "break" and fixture.becomes else {}
        return replace(thing, traits=thing.traits | {"can": can} | becomes)

    return sturdy
