"""What is settled before play: the rules, the adventure, the party and the options."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic

from rules.core.errors import RingsideError, located, quoted
from rules.core.phrases import listed, the
from rules.core.user_files.keys import Keys
from rules.dungeon.map.grid import Grid, Square, around
from rules.dungeon.map.paths import Ways
from rules.dungeon.map.sight import Sight
from rules.dungeon.model.adventure import MAX_HEROES, Adventure, Room, Thing
from rules.dungeon.model.clauses import clauses, doors_that, mentions
from rules.dungeon.model.floors import Floors
from rules.dungeon.model.furniture import FIXTURE, Fixture, spoken_name
from rules.dungeon.model.kinds import OUTDOORS, Kind, Kinds
from rules.dungeon.model.placing import placed
from rules.dungeon.model.state import LATER, Piece, Side, T, World
from rules.dungeon.model.sturdiness import made_sturdy
from rules.dungeon.model.themes import area_themes

# A play calls the ruleset's hooks, and the hooks take a play. This import closes that circle.
if TYPE_CHECKING:
    from rules.dungeon.play.ruleset import Ruleset

GREAT_HALL = 200  # squares; a larger room is not seen all at once
NO_LOCK = "It has no lock to pick: something else opens it."
_MAKING = ("give", "change")  # the verbs that can make a key
_BLANK_ROOM = Room()
_SIDES: dict[str, Side] = {"hero": "party", "monster": "dungeon"}


def sheet_of(rules: "Ruleset[T]", kind: Kind, traits: dict[str, Any] | None = None) -> T:
    """Read a kind's traits, with any that are given in their place. Raises RingsideError."""
    return _read(rules, kind, traits or {})[0]


def _read(rules: "Ruleset[T]", kind: Kind, traits: dict[str, Any]) -> tuple[T, Fixture | None]:
    keys = Keys(kind.traits | traits)
    fixture = FIXTURE.read(keys) if kind.role == "scenery" else None
    return rules.fields_of(kind.role).read_all(keys), fixture


def _entries(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def piece_of(rules: "Ruleset[T]", kind: Kind, thing: Thing | None = None) -> Piece[T]:
    """A fresh piece that is not yet on any map: a hero for a party, say."""
    thing = thing or Thing(kind.name)
    with located(kind.name):
        sheet, fixture = _read(rules, kind, thing.traits)
    name = spoken_name(thing.name or kind.name)
    piece = Piece(0, kind.role, kind.name, name, sheet, fixture=fixture)
    piece.side = _SIDES.get(kind.role, "neutral")
    piece.flavor, piece.look = thing.flavor or kind.flavor, kind.look | thing.look
    piece.hidden, piece.waiting, piece.gone = thing.hidden, thing.waits, LATER * thing.later
    piece.blocks = fixture.blocks if fixture else ""
    rules.prepare(piece)
    return piece


@dataclass(frozen=True, eq=False)
class Setup(Generic[T]):
    """Hero number n has seat n, and the referee the seat after the last. With `refereed`, a person
    sits there. `stock` is every kind that may come into play beside the adventure's own."""

    rules: "Ruleset[T]"
    adventure: Adventure
    party: tuple[Piece[T], ...]
    stock: Kinds
    options: frozenset[str] = frozenset()
    refereed: bool = False

    def __post_init__(self) -> None:
        if not 1 <= len(self.party) <= MAX_HEROES:
            raise RingsideError(f"A party has from 1 to {MAX_HEROES} heroes.")
        names = [hero.name.casefold() for hero in self.party]
        for hero in self.party:
            if names.count(hero.name.casefold()) > 1:
                raise RingsideError(f"Two heroes are called {quoted(hero.name)}.")
        if objection := self.rules.party_objection(self.party, self.options):
            raise RingsideError(objection)
        if self.adventure.game != self.rules.name:
            raise RingsideError(
                f"{self.adventure.name} is not an adventure for {self.rules.title}."
            )

    @cached_property
    def kinds(self) -> Kinds:
        return self.adventure.kinds_with(self.stock)

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.adventure.rows)

    @cached_property
    def floors(self) -> Floors:
        return Floors(self.adventure, self.grid)

    @cached_property
    def sight(self) -> Sight:
        return Sight(self.grid)

    @cached_property
    def dark(self) -> frozenset[Square]:
        """The squares of the dark rooms, and those of their walls that no lit place shares."""
        grid = self.grid
        floor = {s for area, squares in grid.areas.items() if self.room(area).dark for s in squares}
        walls = {each for square in floor for each in around(square)} - grid.ground
        lit = grid.ground - floor
        return frozenset(floor | {wall for wall in walls if lit.isdisjoint(around(wall))})

    def at_a_glance(self, area: int) -> frozenset[Square]:
        """All that is seen on entering an area: a lit room and its walls, or else nothing."""
        if area not in self._glances:
            squares = self.grid.areas[area]
            plain = area > 0 and not self.room(area).dark and len(squares) <= GREAT_HALL
            rings = ([square, *around(square)] for square in squares if plain)
            whole = {s for ring in rings for s in ring if self.grid.area_of.get(s, area) == area}
            self._glances[area] = frozenset(whole)
        return self._glances[area]

    @cached_property
    def _glances(self) -> dict[int, frozenset[Square]]:
        return {}

    @cached_property
    def cast(self) -> list[str]:
        """The name that each piece of the first world has, by its number."""
        return [""] * len(self.party) + [thing.name or thing.kind for thing in self._things]

    @cached_property
    def in_story(self) -> frozenset[int]:
        """The numbers of the pieces that an event, a talk or an idea names."""
        named = (each.value for each in mentions(self.adventure) if each.sort in ("thing", "item"))
        return frozenset(number for name in named for number in self.numbers.get(name, ()))

    @cached_property
    def disguises(self) -> dict[int, Thing]:
        """The things that start in disguise, by their pieces' numbers."""
        sturdy, things = (
            made_sturdy(self.adventure, self.kinds),
            enumerate(self._things, len(self.party)),
        )
        return {number: sturdy(thing) for number, thing in things if thing.disguise}

    @property
    def _things(self) -> list[Thing]:
        things = (thing for room in self.adventure.rooms.values() for thing in room.things)
        return [thing for thing in things if thing.party <= len(self.party)]

    @cached_property
    def numbers(self) -> dict[str, list[int]]:
        """The numbers in `cast`, by name."""
        numbers: dict[str, list[int]] = {}
        for number, name in enumerate(self.cast):
            numbers.setdefault(name, []).append(number)
        return numbers

    @property
    def referee_seat(self) -> int:
        return len(self.party)

    def room(self, area: int | None) -> Room:
        return self.adventure.rooms.get(area or 0, _BLANK_ROOM)

    def locks(self, door: Square) -> list[str]:
        """The names of the keys that fit a door."""
        return [lock for area in self.grid.areas_at(door) if (lock := self.room(area).lock)]

    def keys_for(self, door: Square) -> list[str]:
        """Those of its `locks` that are to be had somewhere."""
        return [lock for lock in self.locks(door) if lock in self._keys]

    @cached_property
    def _keys(self) -> frozenset[str]:
        """The locks' keys that lie about, are given by the story, or that something holds."""
        rooms = self.adventure.rooms.values()
        things = [thing for room in rooms for thing in room.things]
        names = {thing.name or thing.kind for thing in things}
        names |= {c.other or c.what for *_, c in clauses(self.adventure) if c.verb in _MAKING}
        kinds = ({thing.kind for thing in things} | names) & self.kinds.keys()
        traits = [each.traits for each in things] + [self.kinds[name].traits for name in kinds]
        held = [str(each) for some in traits for value in some.values() for each in _entries(value)]
        locks = {room.lock for room in rooms if room.lock}
        return frozenset(k for k in locks if k in names or any(k in text for text in held))

    @cached_property
    def story_doors(self) -> frozenset[Square]:
        """The locked doors that the story opens and no key fits. They have no lock to pick."""
        story, grid = [clause for *_, clause in clauses(self.adventure)], self.grid
        locked = {door for door, state in grid.doors.items() if state == "locked"}
        locked |= doors_that("lock", story, grid)
        return frozenset(
            d for d in locked & doors_that("open", story, grid) if not self.keys_for(d)
        )

    def what_opens(self, door: Square) -> str:
        """A sentence about a locked door, for a party that has no key to it."""
        if keys := self.keys_for(door):
            return f"It needs {listed([*map(the, dict.fromkeys(keys))], 'or')}."
        return NO_LOCK if door in self.story_doors else "No key here fits it."

    @cached_property
    def _open_air(self) -> frozenset[int]:
        themes = area_themes(self.adventure, self.grid)
        return frozenset(area for area, theme in themes.items() if theme in OUTDOORS)

    def place_name(self, area: int) -> str:
        """Out of doors, what joins two rooms is a path."""
        return "A path" if area < 0 and area in self._open_air else self.adventure.room_name(area)

    @property
    def starts_outdoors(self) -> bool:
        """If so, the way in is no stairs."""
        return self.grid.area_of.get(self.grid.stairs[0]) in self._open_air

    def first_world(self) -> World[T]:
        sturdy = made_sturdy(self.adventure, self.kinds)
        things = [
            (self._as_first_seen(sturdy(thing)), square)
            for thing, square in placed(self.adventure, self.grid, self.kinds)
            if thing.party <= len(self.party)
        ]
        for piece, square in things:
            piece.at = square
        taken = {square for piece, _ in things if not piece.flat for square in piece.squares}
        blocked = {
            s for piece, _ in things if piece.furniture and piece.blocks for s in piece.squares
        }
        stairs = self.grid.stairs[0]
        ways = Ways(self.grid, stairs, self.grid.chasms | self.grid.doors.keys() | blocked)
        free = (square for square in ways if square not in taken)
        heroes = [(hero.copy(), next(free, stairs)) for hero in self.party]
        world: World[T] = World({}, dict(self.grid.doors))
        for number, (piece, square) in enumerate(heroes + things):
            piece.id, piece.at, piece.post = number, square, square
            if number < len(heroes):
                piece.seat, piece.known = number, True
            world.pieces[number] = piece
        return world

    def _as_first_seen(self, thing: Thing) -> Piece[T]:
        """In disguise it is wholly the other kind, so that nothing can give it away."""
        if not thing.disguise:
            return piece_of(self.rules, self.kinds[thing.kind], thing)
        guise = Thing(thing.disguise, hidden=thing.hidden, later=thing.later)
        piece = piece_of(self.rules, self.kinds[thing.disguise], guise)
        piece.side = "neutral"
        return piece
