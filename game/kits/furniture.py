"""An adventure's furniture: what is painted on its map, and what needs a piece of its own."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from cad.figures.dungeon import look_of
from cards.maps.extras import extras
from cards.maps.furnishings import furnishings, moved_by_story
from cards.paper_pieces.furniture import Furniture
from rules.core.errors import located
from rules.dungeon.map.grid import Grid
from rules.dungeon.model.adventure import Adventure, Thing
from rules.dungeon.model.clauses import clauses
from rules.dungeon.model.furniture import fixture_of, furniture
from rules.dungeon.model.kinds import Kinds
from rules.dungeon.play.ruleset import Ruleset

_MOST_WRECKS = 3
_ONLY_WORDS = {"tell", "say", "describe", "news"}


@dataclass(frozen=True)
class FurnitureCounts:
    """How many of each piece any one room has, or the whole map."""

    loose: Counter[Furniture] = field(default_factory=Counter)  # it can move, change, come or go
    painted: Counter[Furniture] = field(default_factory=Counter)
    storied: Counter[Furniture] = field(default_factory=Counter)  # the story moves or needs it
    every: Counter[Furniture] = field(default_factory=Counter)


def as_furniture(thing: Thing, kinds: Kinds) -> Furniture | None:
    """None for anything else, and for one square of an author's or a game's own scenery, which
    has a token."""
    kind = kinds[thing.kind]
    fixture = fixture_of(kind, thing.traits)
    if not fixture or (fixture.size == (1, 1) and kind != furniture().get(kind.name)):
        return None
    with located(kind.name):
        return Furniture(kind.name, look_of(kind.name, kind.look | thing.look), fixture.size)


def count_furniture(
    rules: Ruleset[Any], adventure: Adventure, kinds: Kinds, whole_map: bool
) -> FurnitureCounts:
    needed, tables = _needed(adventure), dict[int, Sequence[Counter[Furniture]]]()

    def add(room: int, thing: Thing, painted: bool, storied: bool) -> None:
        if piece := as_furniture(thing, kinds):
            counts = tables.setdefault(0 if whole_map else room, [Counter() for _ in range(4)])
            for count, has in zip(counts, (not painted, painted, storied, True), strict=True):
                count.update([piece] * has)

    for each in furnishings(adventure, Grid(adventure.rows), kinds):
        thing, name = each.thing, each.thing.name or each.thing.kind
        suspect = any(it.disguise == thing.kind for it in adventure.rooms[each.room].things)
        add(each.room, thing, each.painted, name in needed or suspect)
    wrecks = Counter[int]()
    for extra in extras(rules, adventure, kinds):
        wrecks[extra.room] += (wreck := extra.how == "wreck")
        if not wreck or wrecks[extra.room] <= _MOST_WRECKS:
            add(extra.room, extra.thing, False, extra.source in needed and not wreck)
    most = [Counter[Furniture]() for _ in range(4)]
    for counts in tables.values():
        most = [so_far | count for so_far, count in zip(most, counts, strict=True)]
    return FurnitureCounts(*most)


def _needed(adventure: Adventure) -> set[str]:
    """What events move or change, what comes or leads somewhere, and what works something."""
    names = moved_by_story(adventure)
    for *_, clause in clauses(adventure):
        names.update([clause.what, clause.other] * (clause.verb == "covered"))
    for event in adventure.events:
        if event.when.verb == "used" and any(it.verb not in _ONLY_WORDS for it in event.then):
            names.add(event.when.what)
    for thing in (thing for room in adventure.rooms.values() for thing in room.things):
        if thing.later or thing.hidden or thing.disguise or thing.traits.get("leads_to"):
            names.add(thing.name or thing.kind)
    return names
