"""What the search needs to know of an adventure, worked out once: its zones and its cast."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from rules.core.errors import RingsideError
from rules.dungeon.checking.contents import PlacedThing
from rules.dungeon.checking.goals import room_to_reach, wanted_by
from rules.dungeon.checking.pieces import cached_piece, loot_of
from rules.dungeon.checking.proof.script import Script
from rules.dungeon.checking.proof.zones import Zone, zones_of
from rules.dungeon.map.grid import Grid, Square
from rules.dungeon.model.adventure import Adventure, Room, Thing
from rules.dungeon.model.furniture import Fixture, fixture_of
from rules.dungeon.model.kinds import Kinds, Role
from rules.dungeon.model.story import Clause
from rules.dungeon.play.ruleset import Ruleset

ITEMS: tuple[Role, ...] = ("treasure", "key")
PLAIN, _BARE = Fixture(), Room()


@dataclass(frozen=True, eq=False)
class Actor:
    """A thing that can make a difference. One with no name stands for several nameless monsters."""

    name: str
    role: Role
    fixture: Fixture
    square: Square
    thing: Thing
    coins: int = 0
    wanted: bool = False  # by the goal
    within: "Actor | None" = None  # what it starts inside


@dataclass(frozen=True)
class District:
    """Zones among which any party can always come and go, with nothing to show for it."""

    zones: frozenset[Zone]
    floors: dict[int, Zone]  # by area, one of them that is in it
    doorways: dict[int, Zone]  # and for the areas that it only looks into, a door
    exits: list[tuple[Zone, Zone]]


class Stage:
    def __init__(
        self,
        adventure: Adventure,
        grid: Grid,
        things: list[PlacedThing],
        rules: Ruleset[Any],
        kinds: Kinds,
    ) -> None:
        self.adventure, self.grid, self.rules, self.kinds = adventure, grid, rules, kinds
        self.script = script = Script(adventure, grid)
        self.things = [e for e in things if e.square in grid.ground or e.square in grid.doors]
        goal, rooms = adventure.goal, adventure.rooms
        self.goal_room = room_to_reach(goal) if goal else None
        self._wanted = {id(entry) for entry in wanted_by(goal, self.things)} if goal else set()
        self._names = {*script.names, *(room.lock for room in adventure.rooms.values())}
        self._names |= {goal.what} if goal and goal.verb != "story" else set()
        self.ladders = [e for e in self.things if e.fixture and e.fixture.leads_to]
        self._cast_ladders()
        plates = [entry for entry in self.things if entry.name in script.covers]
        self._plates = {square for plate in plates for square in plate.squares}
        self._plate_rooms = {plate.room for plate in plates}
        scenery = [e for e in self.things if e.fixture and not self._acts(e) and not e.thing.later]
        self.furniture = frozenset(s for e in scenery if self._stays_put(e) for s in e.squares)
        self.chasms = grid.chasms.difference(
            s for e in scenery if e.fixture and e.fixture.flat for s in e.squares
        )
        self.actors = list(self._actors())
        self.named: dict[str, list[Actor]] = defaultdict(list)
        self.gates: dict[Square, list[Actor]] = defaultdict(list)  # who may block it, or bridge it
        for actor in self.actors:
            self.named[actor.name].append(actor)
            for square in self._gated_by(actor):
                self.gates[square].append(actor)
        barred = self.furniture | self.chasms.difference(self.gates)
        barred = barred.difference(grid.stairs)
        self.zones = zones_of(grid, rules.climbs_chasms, barred, frozenset(self.gates))
        self.locks = {
            door: [lock for a in grid.areas_at(door) if (lock := rooms.get(a, _BARE).lock)]
            for door in grid.doors
        }
        self.areas = cache(grid.areas_at)
        self._districts: dict[Zone, District] = {}
        self._reach: dict[Actor, tuple[Zone, ...]] = {}

    def areas_of(self, zones: Iterable[Zone]) -> set[int]:
        return {area for zone in zones for area in self.areas(zone)}

    def reach(self, actor: Actor) -> tuple[Zone, ...]:
        """Where a hero must stand to lay a hand on it, while it is where it began."""
        if actor not in self._reach:
            own = actor.fixture.squares(actor.square)
            if actor.within:
                self._reach[actor] = self.reach(actor.within)
            else:
                stood_on = actor.role in ITEMS and not actor.thing.later
                self._reach[actor] = self.zones.among(own if stood_on else self.by(own))
        return self._reach[actor]

    def by(self, squares: list[Square]) -> list[Square]:
        """These and the squares round them, doorways last."""
        near = [*squares, *(step for square in squares for step in self.grid.steps(square))]
        return sorted(near, key=self.grid.doors.__contains__)

    def middle(self, room: int) -> Zone:
        """Where an event sets things down in a room."""
        squares = self.grid.areas[room]
        firm = [square for square in squares if square not in self.grid.chasms] or squares
        return self._footing(firm[len(firm) // 2 :] + firm)

    def landing(self, square: Square, fixture: Fixture) -> Zone:
        """Where the party steps off a ladder."""
        own, (x, y) = fixture.squares(square), square
        rim = (s for s in self.by(own) if s not in own and s in self.grid.ground)
        return self._footing([*sorted(rim, key=lambda s: (s[0] != x and s[1] != y, -s[1])), square])

    def _footing(self, squares: list[Square]) -> Zone:
        return next(
            filter(None, (self.zones.of(s) for s in squares if s not in self.gates)), squares[0]
        )

    def fixture(self, kind: str) -> Fixture:
        return fixture_of(self.kinds.get(kind), {}) or PLAIN

    @cached_property
    def links(self) -> dict[Zone, list[Zone]]:
        """From each zone, those a step away, or at the end of a ladder that nothing can change."""
        links = defaultdict(list, self.zones.links)
        for ladder in self.ladders:
            if ladder.name not in self._names and (end := self.far_end(ladder)) and end.square:
                for zone in self.zones.among(self.by(ladder.squares)):
                    links[zone] = [*links[zone], self.landing(end.square, end.fixture or PLAIN)]
        return links

    def far_end(self, ladder: PlacedThing) -> PlacedThing | None:
        ends = self._placed.get(ladder.fixture.leads_to, ()) if ladder.fixture else ()
        return next((end for end in ends if end is not ladder), None)

    @cached_property
    def _placed(self) -> dict[str, list[PlacedThing]]:
        placed = defaultdict(list)
        for entry in self.things:
            placed[entry.name].append(entry)
        return placed

    @cached_property
    def lodgers(self) -> dict[int, list[Actor]]:
        """The actors, by the area in which they begin."""
        lodgers = defaultdict(list)
        for actor in self.actors:
            for area in self.areas(actor.square):
                lodgers[area].append(actor)
        return lodgers

    @cached_property
    def wanted(self) -> list[Actor]:
        return [actor for actor in self.actors if actor.wanted]

    @cached_property
    def keys(self) -> set[str]:
        """The names of those that fit a lock."""
        return {room.lock for room in self.adventure.rooms.values()} - {""}

    @cached_property
    def strangers(self) -> list[Actor]:
        """Those whom an event waits for the party to meet."""
        return [a for a in self.actors if Clause("met", a.name) in self.script.asked]

    @cached_property
    def rovers(self) -> list[Actor]:
        """Those that may end up in another room."""
        names = self.script.allies | self.script.arrivals.keys()
        return [actor for actor in self.actors if actor.name in names]

    @cached_property
    def has_secrets(self) -> bool:
        return "secret" in self.grid.doors.values() or any(a.thing.hidden for a in self.actors)

    @cached_property
    def stops_at_goal(self) -> bool:
        goal = self.adventure.goal
        return bool(self.script.parts and goal and goal.verb in ("defeat", "find"))

    def weighs(self, actor: Actor) -> bool:
        """Whether it may be on a thing that the story asks about."""
        movable = "push" in actor.fixture.can or actor.name in self.script.allies
        return movable or actor.square in self._plates

    def district(self, zone: Zone) -> District:
        if zone not in self._districts:
            links, doors = self.links, self.grid.doors
            zones, found = [zone], {zone}
            for here in zones if self._open(zone) else ():
                ways = (z for z in links[here] if z not in found and here in links[z])
                zones += (fresh := dict.fromkeys(filter(self._open, ways)))
                found.update(fresh)
            floors = {self.areas(z)[0]: z for z in sorted(zones) if z not in doors}
            doorways = {a: z for z in sorted(zones) for a in self.areas(z) if a not in floors}
            exits = [(z, there) for z in zones for there in links[z] if there not in found]
            district = District(frozenset(zones), floors, doorways, exits)
            self._districts |= dict.fromkeys(zones, district)
        return self._districts[zone]

    def _open(self, zone: Zone) -> bool:
        fastened = self.grid.doors.get(zone) in ("locked", "secret")
        return not fastened and zone not in self.gates and self.quiet(zone)

    def quiet(self, zone: Zone) -> bool:
        """Whether stepping into it or out of it could never change anything."""
        return zone not in self._touchy and self._lively.isdisjoint(self.areas(zone))

    @cached_property
    def _touchy(self) -> set[Zone]:
        """The doors that may be opened and then barred again."""
        takes, feared = self.script.takes, self.script.fear_gain
        return {
            door
            for door, locks in self.locks.items()
            if ("door", door) in feared or any(key in takes for key in locks)
        }

    @cached_property
    def _lively(self) -> set[int | None]:
        """The areas in which arriving may count for something."""
        goal, script = self.adventure.goal, self.script
        sought = [*self.strangers, *(self.wanted if goal and goal.verb == "rescue" else ())]
        if any(actor.name in script.allies for actor in sought):
            return {*self.grid.areas}
        areas = {area for actor in sought for area in self.areas(actor.square)}
        areas.update(room for actor in sought for room in script.arrivals.get(actor.name, ()))
        entered = (int(clause.what) for clause in script.asked if clause.verb == "entered")
        return {*areas, *entered, *script.rooms, self.goal_room}

    @cached_property
    def stock_items(self) -> list[str]:
        """The game's own treasures that the story asks for, which a hero might have anyway."""
        asked = {clause.what for clause in self.script.asked if clause.verb in ("has", "taken")}
        own = {kind.name for kind in self.adventure.kinds}
        return sorted(
            n for n in asked - own if n in self.kinds and self.kinds[n].role == "treasure"
        )

    def unique(self, item: str) -> bool:
        """Whether a gift of it is the very one that is placed, and not another like it."""
        own = any(kind.name == item for kind in self.adventure.kinds)
        return item in self._placed and (own or item not in self.kinds)

    @cached_property
    def sizes(self) -> list[int]:
        """The sizes of party that find different casts."""
        return sorted({1, *(actor.thing.party for actor in self.actors if actor.name)})

    def _cast_ladders(self) -> None:
        """Both ends of a ladder are actors, if either may be missing."""
        for ladder in self.ladders:
            ends = [ladder, *filter(None, [self.far_end(ladder)])]
            doubtful = (e.thing.later or e.thing.hidden or e.thing.party > 1 for e in ends)
            if any(doubtful) or any(end.name in self.script.names for end in ends):
                self._names.add(ladder.name)
        led_to = (each.fixture for each in self.ladders if each.name in self._names)
        while fresh := {each.leads_to for each in led_to if each} - self._names:
            self._names |= fresh
            led_to = (each.fixture for each in self.ladders if each.name in fresh)

    def _acts(self, entry: PlacedThing) -> bool:
        fixture = entry.fixture or PLAIN
        if entry.name in self._names or entry.role == "key":
            return True
        if entry.square in self._plates or (
            "push" in fixture.can and entry.room in self._plate_rooms
        ):
            return True
        if entry.thing.party > 1 and (fixture.blocks or fixture.flat):
            return True
        held = (*fixture.inside, *self.loot(entry.thing))
        return any(name in self._names or self._coins(Thing(name)) for name in held)

    def loot(self, thing: Thing) -> list[str]:
        """The items that matter, of those that the party gets by taking or beating it."""
        return [name for name in loot_of(self.rules, self.kinds, thing) if name in self._names]

    def _stays_put(self, entry: PlacedThing) -> bool:
        """Whether it blocks the way, and no hero can get it out of the way."""
        fixture = entry.fixture or PLAIN
        changes = fixture.can and fixture.becomes and not self.fixture(fixture.becomes).blocks
        lasting = not (entry.thing.hidden or changes or "break" in fixture.can)
        return lasting and self.in_the_way(fixture, entry.squares[0])

    def in_the_way(self, fixture: Fixture, square: Square) -> bool:
        """Only in a room is there space to push a thing aside."""
        return bool(fixture.blocks) and not (
            "push" in fixture.can and self.grid.area_of.get(square, 0) > 0
        )

    def _coins(self, thing: Thing) -> int:
        if not self.script.most_coins or thing.kind not in self.kinds:
            return 0
        try:
            return self.rules.story.coins_in(
                cached_piece(self.rules, self.kinds[thing.kind], thing)
            )
        except RingsideError:
            return 0

    def _actors(self) -> Iterator[Actor]:
        bands: dict[tuple[object, bool], Actor] = {}
        for entry in self.things:
            if not (entry.role and entry.square):
                continue
            thing, fixture, wanted = entry.thing, entry.fixture or PLAIN, id(entry) in self._wanted
            coins = self._coins(thing) if thing.party == 1 else 0
            actor = Actor(entry.name, entry.role, fixture, entry.square, thing, coins, wanted)
            area = self.grid.area_of.get(entry.square, 0)
            foe = entry.role == "monster" and not (thing.hidden or thing.later)
            if self._acts(entry) or (not foe and (coins or wanted)):
                yield actor
                yield from self._contents(actor)
            elif foe and (wanted or coins or area in self.script.cleared):
                key = area or entry.square, thing.party > 1
                coins += bands[key].coins if key in bands else 0
                bands[key] = replace(actor, name="", coins=coins)
        yield from bands.values()

    def _contents(self, box: Actor) -> Iterator[Actor]:
        for name in box.fixture.inside:
            role = self.kinds[name].role if name in self.kinds else "key"
            thing, fixture = Thing(name, party=box.thing.party), self.fixture(name)
            yield Actor(name, role, fixture, box.square, thing, self._coins(thing), within=box)

    def _gated_by(self, actor: Actor) -> Iterable[Square]:
        """The squares that it blocks or bridges, as it is or as anything that it may become."""
        kinds = (*self.script.changes.get(actor.name, ()), actor.fixture.becomes)
        for form in (
            () if actor.within else (actor.fixture, *map(self.fixture, filter(None, kinds)))
        ):
            for square in form.squares(actor.square):
                bridges = form.flat and square in self.chasms
                on_map = square in self.grid.ground or square in self.grid.doors
                if on_map and (bridges or self.in_the_way(form, actor.square)):
                    yield square
