"""Faults of the rooms: their things, those things' traits and places, and their locks."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from operator import gt
from typing import Any

from rules.core.errors import RingsideError, quoted
from rules.dungeon.checking.fault import Fault, guess
from rules.dungeon.checking.pieces import cached_piece, held_by
from rules.dungeon.map.grid import Grid, Square
from rules.dungeon.map.paths import Ways
from rules.dungeon.model.adventure import MAX_HEROES, Adventure, Thing
from rules.dungeon.model.clauses import KeyPath, clauses, doors_that, mentions
from rules.dungeon.model.furniture import Fixture, fixture_of
from rules.dungeon.model.kinds import Kind, Kinds, Role
from rules.dungeon.model.placing import footprint, may_share, places
from rules.dungeon.model.sturdiness import made_sturdy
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
    sturdy = made_sturdy(adventure, kinds)
    indices = (index for room in adventure.rooms.values() for index in range(len(room.things)))
    return [
        PlacedThing(
            number,
            index,
            thing,
            kinds[thing.kind].role if thing.kind in kinds else None,
            square,
            fixture_of(kinds.get(thing.kind), sturdy(thing).traits),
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
    for entry in things:
        yield from _other_kinds(entry, rules, kinds)
    yield from _insides(adventure, things, kinds)
    yield from _ladders(things)
    yield from _places(grid, things, kinds)
    yield from _start(grid, things)
    yield from _locks(adventure, grid, things, rules, kinds)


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


def _other_kinds(entry: PlacedThing, rules: Ruleset[Any], kinds: Kinds) -> Iterator[Fault]:
    """Of the kind that it passes for, and the one that it turns into."""
    thing, fixture = entry.thing, entry.fixture or Fixture()
    for key, name in ("disguise", thing.disguise), ("becomes", fixture.becomes):
        cause = ""
        if name and name not in kinds:
            cause = f"{rules.title} has no {quoted(name)}{guess(name, kinds)}"
        elif name and kinds[name].role in ("hero", "spell"):
            cause = f"{name} is a {kinds[name].role}, and cannot stand in a room"
        elif key == "disguise" and name == thing.kind:
            cause = f"{name} is what it really is"
        elif key == "becomes" and (new := fixture_of(kinds.get(name), {})):
            cause = f"{name} takes up more room" * any(map(gt, new.size, fixture.size))
        if cause:
            yield entry.fault(f"{entry.name}: {key}: {cause}", key)
    if fixture.becomes and fixture.can[:1] in ((), ("push",)) and "becomes" in thing.traits:
        cause = (
            f"{entry.name} never becomes {fixture.becomes}, as nothing that it can do changes it"
        )
        yield entry.fault(cause, "becomes", warning=True)


def _insides(adventure: Adventure, things: list[PlacedThing], kinds: Kinds) -> Iterator[Fault]:
    """What is no kind is a plain key, which something must want."""
    wanted = _wanted_keys(adventure)
    for entry in things:
        fixture = entry.fixture or Fixture()
        for name in fixture.inside:
            if name not in kinds and name not in wanted:
                cause = f"nothing is called {quoted(name)}{guess(name, [*kinds, *sorted(wanted)])}"
                yield entry.fault(f"{entry.name}: inside: {cause}", "inside")
            elif name in kinds and kinds[name].role in ("hero", "spell"):
                cause = f"{name} is a {kinds[name].role}, and cannot be put there"
                yield entry.fault(f"{entry.name}: inside: {cause}", "inside")
        if fixture.inside and {"search", "break"}.isdisjoint(fixture.can):
            cause = f"{entry.name} has something inside, but cannot be searched or broken"
            yield entry.fault(cause, "can", warning=True)


def _ladders(things: list[PlacedThing]) -> Iterator[Fault]:
    names = Counter(entry.name for entry in things)
    for entry in things:
        if not (name := entry.fixture.leads_to if entry.fixture else ""):
            continue
        others = names[name] - (name == entry.name)
        if others > 1:
            cause = f"{others} other things are called {quoted(name)}; give each end its own name"
            yield entry.fault(f"{entry.name}: leads_to: {cause}", "leads_to")
        elif not others:
            advice = guess(name, sorted(names.keys() - {name}))
            cause = f"no other thing is called {quoted(name)}{advice}"
            yield entry.fault(f"{entry.name}: leads_to: {cause}", "leads_to")


def _places(grid: Grid, things: list[PlacedThing], kinds: Kinds) -> Iterator[Fault]:
    holders: dict[Square, list[PlacedThing]] = defaultdict(list)
    for entry in things:
        if (square := entry.thing.at) is None:
            continue
        there = f"{entry.name}, at [{square[0] + 1}, {square[1] + 1}],"
        area, shape = grid.area_of.get(square, 0), footprint(entry.thing, kinds)
        squares = shape.squares(square)
        others = (each for square in squares for each in holders[square])
        under = ["the stairs" for each in squares if each in grid.stairs]
        under += [each.name for each in others if not may_share(entry.thing, each.thing, kinds)]
        if not (0 <= square[0] < grid.width and 0 <= square[1] < grid.height):
            size = f"{grid.width} columns and {grid.height} rows"
            plain = f"{entry.name} is off the map."
            yield entry.fault(f"{there} is off the map, which has {size}", "at", plain=plain)
        elif square not in grid.ground and grid.doors.get(square, "secret") == "secret":
            yield entry.fault(f"{there} is in a wall", "at", plain=f"{entry.name} is in a wall.")
        elif squares[1:] and not grid.ground.issuperset(squares):
            where = f"is {shape.size[0]} × {shape.size[1]} squares, and runs into a wall or a door"
            yield entry.fault(f"{there} {where}", "at", plain=f"{entry.name} {where}.")
        elif under:
            where = f"is on top of {under[0]}"
            yield entry.fault(f"{there} {where}", "at", plain=f"{entry.name} {where}.")
        elif area > 0 and area != entry.room and entry.room in grid.areas:
            plain = f"{entry.name} stands in room {area}, but is listed with room {entry.room}."
            yield entry.fault(f"{there} is in room {area}", "at", warning=True, plain=plain)
        for each in squares:
            holders[each].append(entry)


def _start(grid: Grid, things: list[PlacedThing]) -> Iterator[Fault]:
    solid = [entry for entry in things if not (entry.fixture and entry.fixture.flat)]
    taken = {square for entry in solid for square in entry.squares}
    blocking = (entry for entry in solid if entry.fixture and entry.fixture.blocks)
    blocked = {square for entry in blocking for square in entry.squares}
    for stairs in grid.stairs[:1]:
        ways = Ways(grid, stairs, grid.chasms | grid.doors.keys() | blocked)
        free = (square for square in ways if square not in taken)
        if not all(next(free, None) for _ in range(MAX_HEROES)):
            cause = f"there is too little free floor by the stairs for {MAX_HEROES} heroes"
            plain = f"{MAX_HEROES} heroes need more room to stand by the stairs."
            yield Fault(cause, square=stairs, plain=plain)


def _wanted_keys(adventure: Adventure) -> set[str]:
    """The names that a lock, the goal or the story asks for."""
    wanted = {room.lock for room in adventure.rooms.values()}
    wanted |= {each.value for each in mentions(adventure) if each.sort in ("item", "thing")}
    return (wanted | {adventure.goal.what if adventure.goal else ""}) - {""}


def _locks(
    adventure: Adventure, grid: Grid, things: list[PlacedThing], rules: Ruleset[Any], kinds: Kinds
) -> Iterator[Fault]:
    keys = [entry for entry in things if entry.role == "key"]
    story = [clause for *_, clause in clauses(adventure)]
    names = [key.name for key in keys] + [each.what for each in story if each.verb == "give"]
    names += [name for entry in things if entry.fixture for name in entry.fixture.inside]
    names += [name for entry in things for name in held_by(rules, kinds, entry.thing)]
    opened, locked = (doors_that(verb, story, grid) for verb in ("open", "lock"))
    for number, room in adventure.rooms.items():
        if not (lock := room.lock):
            continue
        path = ("rooms", number, "lock")
        doors = grid.doors_of(number) if number in grid.areas else []
        fastened = {door for door in doors if grid.doors[door] == "locked" or door in locked}
        if lock not in names and not (fastened and fastened <= opened):
            cause = f"room {number}: no room holds the {quoted(lock)}{guess(lock, names)}"
            plain = f"Room {number} needs its {lock}. Place it from Treasure."
            yield Fault(cause, path, warning=True, plain=plain)
        if number in grid.areas and not fastened:
            cause = f"room {number} has a lock but no locked door"
            yield Fault(f"{cause} (L)", path, warning=True, plain=cause)
    wanted = _wanted_keys(adventure)
    for key in keys:
        if key.name not in wanted:
            cause = f"no room's lock is opened by the {quoted(key.name)}"
            yield key.fault(cause, warning=True, plain=f"The {key.name} opens no door.")
