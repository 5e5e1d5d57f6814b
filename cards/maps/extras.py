"""What can come into play though no room lists it: what is inside, given, or turned into."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from rules.dungeon.model.adventure import Adventure, Thing
from rules.dungeon.model.clauses import clauses
from rules.dungeon.model.furniture import WRECK, fixture_of
from rules.dungeon.model.kinds import KEY, Kinds
from rules.dungeon.model.sturdiness import made_sturdy
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import piece_of

How = Literal["inside", "given", "change", "becomes", "wreck", "disguise"]


class Extra(NamedTuple):
    thing: Thing
    how: How
    room: int = 0  # with 0, an event gives it
    source: str = ""  # the name of the placed thing that it comes of


def extras(rules: Ruleset[Any], adventure: Adventure, kinds: Kinds) -> list[Extra]:
    story = [clause for *_, clause in clauses(adventure)]
    placed = [(n, thing) for n, room in adventure.rooms.items() for thing in room.things]
    names, sturdy = {thing.name or thing.kind for _, thing in placed}, made_sturdy(adventure, kinds)
    changes: dict[str, list[str]] = {}
    for each in story:
        if each.verb == "change" and each.other in kinds:
            changes.setdefault(each.what, []).append(each.other)

    def item(name: str) -> Thing:
        return Thing(name) if name in kinds else Thing(KEY.name, name)

    def come_of(thing: Thing, changed: bool) -> Iterator[tuple[Thing, How]]:
        if thing.disguise:
            yield Thing(thing.disguise), "disguise"
        for kind in dict.fromkeys(() if changed else changes.get(thing.name or thing.kind, ())):
            yield Thing(kind, thing.name), "change"
        if fixture := fixture_of(kinds[thing.kind], thing.traits):
            yield from ((item(name), "inside") for name in fixture.inside)
            if fixture.can and fixture.becomes in kinds:
                yield Thing(fixture.becomes), "becomes"
            if "break" in fixture.can[bool(fixture.becomes) :]:
                yield Thing(WRECK), "wreck"
        if speech := rules.story.speech(piece_of(rules, kinds[thing.kind], thing)):
            yield from ((item(name), "given") for name in speech.holds if name not in names)

    found = []
    for room, thing in placed:
        queue, followed = [(sturdy(thing), False)], {thing.kind}
        for latest, changed in queue:
            for new, how in come_of(latest, changed):
                # A lever that turns back into itself brings nothing more.
                if how != "becomes" or new.kind not in followed:
                    found.append(Extra(new, how, room, thing.name or thing.kind))
                if how != "disguise" and new.kind not in followed:
                    followed.add(new.kind)
                    queue.append((new, how in ("change", "becomes")))
    given = dict.fromkeys(each.what for each in story if each.verb == "give" and each.what)
    return found + [Extra(item(name), "given") for name in given if name not in names]
