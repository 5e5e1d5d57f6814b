"""Faults of the rooms: their things, those things' traits and places, and their locks."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rules.core.errors import RingsideError, quoted
from rules.dungeon.checking.fault import Fault, KeyPath, guess
from rules.dungeon.checking.pieces import cached_piece
from rules.dungeon.map.grid import Grid, Square
from rules.dungeon.map.paths import Ways
from rules.dungeon.model.adventure import MAX_HEROES, Adventure, Thing
from rules.dungeon.model.furniture import Fixture, fixture_of
from rules.dungeon.model.kinds import Kind, Kinds, Role
from rules.dungeon.model.placing import places
from rules.dungeon.play.ruleset import Ruleset


@dataclass(frozen=True)
class PlacedThing:
    """A thing in a room. It has no role if its kind is unknown, and no square if none is free."""

    room: int
    index: int
    thing: Thing
    role: Role | None
    square: Square | None
    fixture: Fixture | None = None  # if it is scenery

    @property
    def squares(self) -> list[Square]:
        return (self.fixture or Fixture()).squares(self.square) if self.square else []

    @property
    def name(self) -> str:
        return self.thing.name or self.thing.kind

    def fault(self, cause: str, *key: str, warning: bool = False, plain: str = "") -> Fault:
        path: KeyPath = ("rooms", self.room, "things", self.index, *key)
        return Fault(f"room {self.room}: {cause}", path, self.square, warning, plain or cause)


def placed_things(adventure: Adventure, grid: Grid, kinds: Kinds) -> list[PlacedThing]:
    """Every thing, on the square where play would put it."""
    indices = (index for room in adventure.rooms.values() for index in range(len(room.things)))
    return [
        PlacedThing(
            number,
            index,
            thing,
            kinds[thing.kind].role if thing.kind in kinds else None,
            square,
            fixture_of(kinds.get(thing.kind), thing.traits),
        )
        for index, (number, thing, square) in zip(
            indices, places(adventure, grid, kinds), strict=True
        )
    ]


def content_faults(
    adventure: Adventure, grid: Grid, things: list[PlacedThing], rules: Ruleset[Any], kinds: Kinds
) -> Iterator[Fault]:
    yield from _own_kinds(adventure, rules)
    yield from _rooms(adventure, grid, things)
    for entry in things:
        yield from _kind_and_traits(entry, rules, kinds)
    yield from _misreadings(adventure, things, rules, kinds)
    yield from _places(grid, things)
    yield from _start(grid, things)
    yield from _locks(adventure, grid, things)


def _refusal(rules: Ruleset[Any], kind: Kind, traits: dict[str, Any]) -> RingsideError | None:
    try:
        cached_piece(rules, kind, Thing(kind.name, traits=traits))
    except RingsideError as error:
        return error.without(kind.name)
    return None


def _own_kinds(adventure: Adventure, rules: Ruleset[Any]) -> Iterator[Fault]:
    names = set()
    for index, kind in enumerate(adventure.kinds):
        path: KeyPath = ("kinds", index)
        if kind.name.casefold() in names:
            yield Fault(f"two kinds are called {quoted(kind.name)}", (*path, "name"))
        names.add(kind.name.casefold())
        if error := _refusal(rules, kind, {}):
            yield Fault(f"{kind.name}: {error}", (*path, error.key))


def _misreadings(
    adventure: Adventure, things: list[PlacedThing], rules: Ruleset[Any], kinds: Kinds
) -> Iterator[Fault]:
    """Only warnings, so that an adventure that is already saved can still be played."""
    for index, kind in enumerate(adventure.kinds):
        for error in rules.fields_of(kind.role).misreadings(kind.traits):
            key = "kinds", index, error.key
            yield Fault(f"{kind.name}: {error}", key, warning=True, misread=True)
    told = {kind.name for kind in adventure.kinds}
    for entry in things:
        if not entry.role:
            continue
        kind = kinds[entry.thing.kind]
        traits = entry.thing.traits if kind.name in told else kind.traits | entry.thing.traits
        told.add(kind.name)
        for error in rules.fields_of(entry.role).misreadings(traits):
            fault = entry.fault(f"{entry.name}: {error}", error.key, warning=True)
            yield dataclasses.replace(fault, misread=True)


def _rooms(adventure: Adventure, grid: Grid, things: list[PlacedThing]) -> Iterator[Fault]:
    crowded = {entry.room for entry in things if entry.square is None}
    numbers = {*grid.labels.values()}
    for number in adventure.rooms:
        if number not in numbers:
            cause = f"room {number} is not on the map: write its number on its floor"
            plain = f"Room {number} has words or things, but is not on the map."
            yield Fault(cause, ("rooms", number), plain=plain)
        elif number in crowded and number in grid.areas:
            cause = f"room {number} has too little floor for all that is in it"
            yield Fault(cause, ("rooms", number), grid.areas[number][0])


def _kind_and_traits(entry: PlacedThing, rules: Ruleset[Any], kinds: Kinds) -> Iterator[Fault]:
    thing = entry.thing
    if entry.role is None:
        advice = guess(thing.kind, kinds) or "; describe it under [[kinds]]"
        cause = f"{rules.title} has no {quoted(thing.kind)}"
        yield entry.fault(cause + advice, "kind", plain=f"{cause}. Erase it, or make one.")
    elif entry.role == "hero":
        yield entry.fault(f"{thing.kind} is a hero, and heroes come with the party", "kind")
    elif thing.traits and not _refusal(rules, kinds[thing.kind], {}):
        traits = dict(thing.traits)
        while error := _refusal(rules, kinds[thing.kind], traits):
            yield entry.fault(f"{entry.name}: {error}", error.key)
            if traits.pop(error.key, None) is None:
                break
    if not 1 <= thing.party <= MAX_HEROES:
        yield entry.fault(f"{entry.name}: a party has from 1 to {MAX_HEROES} heroes", "party")


def _places(grid: Grid, things: list[PlacedThing]) -> Iterator[Fault]:
    holders = dict.fromkeys(grid.stairs, "the stairs")
    for entry in things:
        if (square := entry.thing.at) is None:
            continue
        there = f"{entry.name}, at [{square[0] + 1}, {square[1] + 1}],"
        area = grid.area_of.get(square, 0)
        if not (0 <= square[0] < grid.width and 0 <= square[1] < grid.height):
            size = f"{grid.width} columns and {grid.height} rows"
            plain = f"{entry.name} is off the map."
            yield entry.fault(f"{there} is off the map, which has {size}", "at", plain=plain)
        elif square not in grid.ground and grid.doors.get(square, "secret") == "secret":
            yield entry.fault(f"{there} is in a wall", "at", plain=f"{entry.name} is in a wall.")
        elif square in holders:
            where = f"is on top of {holders[square]}"
            yield entry.fault(f"{there} {where}", "at", plain=f"{entry.name} {where}.")
        elif area > 0 and area != entry.room and entry.room in grid.areas:
            plain = f"{entry.name} stands in room {area}, but is listed with room {entry.room}."
            yield entry.fault(f"{there} is in room {area}", "at", warning=True, plain=plain)
        holders.setdefault(square, entry.name)


def _start(grid: Grid, things: list[PlacedThing]) -> Iterator[Fault]:
    taken = {entry.square for entry in things}
    for stairs in grid.stairs[:1]:
        ways = Ways(grid, stairs, grid.chasms | grid.doors.keys())
        free = (square for square in ways if square not in taken)
        if not all(next(free, None) for _ in range(MAX_HEROES)):
            cause = f"there is too little free floor by the stairs for {MAX_HEROES} heroes"
            plain = f"{MAX_HEROES} heroes need more room to stand by the stairs."
            yield Fault(cause, square=stairs, plain=plain)


def _locks(adventure: Adventure, grid: Grid, things: list[PlacedThing]) -> Iterator[Fault]:
    keys = [entry for entry in things if entry.role == "key"]
    names = [key.name for key in keys]
    locks = {number: room.lock for number, room in adventure.rooms.items() if room.lock}
    for number, lock in locks.items():
        path = ("rooms", number, "lock")
        if lock not in names:
            cause = f"room {number}: no room holds the {quoted(lock)}{guess(lock, names)}"
            plain = f"Room {number} needs its {lock}. Place it from Treasure."
            yield Fault(cause, path, warning=True, plain=plain)
        if number in grid.areas and "locked" not in map(grid.doors.get, grid.doors_of(number)):
            cause = f"room {number} has a lock but no locked door"
            yield Fault(f"{cause} (L)", path, warning=True, plain=cause)
    wanted = {*locks.values(), adventure.goal and adventure.goal.what}
    for key in keys:
        if key.name not in wanted:
            cause = f"no room's lock is opened by the {quoted(key.name)}"
            yield key.fault(cause, warning=True, plain=f"The {key.name} opens no door.")
