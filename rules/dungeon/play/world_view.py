"""Read-only questions about the world: who is where, who sees whom, and which ways are open."""

from collections.abc import Callable, Container, Iterable
from functools import cached_property
from itertools import takewhile
from typing import Generic

from rules.dungeon.map.grid import (
    MAX_SIDE,
    Door,
    Square,
    around,
    beside,
    distance,
    in_circle,
    squares_within,
)
from rules.dungeon.map.paths import Ways, shared_ways
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.doors import Doors
from rules.dungeon.model.pieces import Pieces
from rules.dungeon.model.state import Piece, T, World
from rules.dungeon.play.setup import Setup

CREATURES = ("hero", "monster", "bystander")
# The distance at which a wary monster notices a hero, when it is in a doorway and in a corridor.
ARMS_LENGTH, EARSHOT = 1, 3
BAND = 6  # squares within which monsters in a corridor stand together
# How many extra steps a walker will take to avoid each of these.
TRAP_TOLL, LAIR_TOLL, TREASURE_TOLL = 60, 8, 1


class WorldView(Generic[T]):
    def __init__(self, setup: Setup[T], world: World[T]) -> None:
        self.setup, self.world = setup, world
        self.rules, self.grid = setup.rules, setup.grid
        self.mapless = setup.adventure.mapless

    @cached_property
    def _pieces(self) -> Pieces[T]:
        return Pieces.of(self.world.pieces)

    @cached_property
    def _doors(self) -> Doors:
        return Doors.of(self.world.doors, self.grid)

    # Who

    def __getitem__(self, piece: int) -> Piece[T]:
        return self.world.pieces[piece]

    def pieces(self) -> list[Piece[T]]:
        """All that is still on the map. What runs at every action should ask for fewer."""
        return [piece for piece in self.world.pieces.values() if not piece.gone]

    def active(self, or_on: Iterable[Square] = ()) -> list[Piece[T]]:
        """At least these: what the party sees, the creatures that it has met, whatever is fighting
        or `restless`, what this action has dealt with, and all that is on these squares."""
        return [piece for piece in self._pieces.active_or_on(or_on) if not piece.gone]

    def known(self) -> list[Piece[T]]:
        """The active pieces that the party knows of."""
        return [piece for piece in self._pieces.active if piece.known and not piece.gone]

    def unmissed(self) -> list[Piece[T]]:
        """Those that have left unseen, and that the party thinks are there. Only to be read."""
        pieces = map(self._pieces.peek_at, self.world.story.unmissed)
        return [piece for piece in pieces if piece and piece.gone]

    def called(self, piece: Piece[T], among: Iterable[Piece[T]] = ()) -> str:
        """Its name for a question: `Goblin (2)`, if others known or `among` these have the same."""
        # Which other things are active depends on whether the game has just been loaded.
        about = (p for p in self.known() if p.role in CREATURES or self.in_sight(p))
        same = sorted({p.id for p in (piece, *about, *among) if p.name == piece.name})
        return f"{piece.name} ({same.index(piece.id) + 1})" if same[1:] else piece.name

    def peek(self) -> Iterable[Piece[T]]:
        """Every piece, gone or not. It is quick since none is copied, so none may be changed."""
        return self._pieces.peek()

    def named(self, name: str) -> list[Piece[T]]:
        """Whatever the story calls by this name, gone or not, and only to be read."""
        pieces, peek = self.world.pieces, self._pieces.peek_at
        placed = map(peek, self.setup.numbers.get(name, ()))
        added = map(peek, takewhile(len(self.setup.cast).__le__, reversed(pieces)))
        return [*filter(None, placed), *(piece for piece in added if piece and piece.name == name)]

    def disguised(self, piece: Piece[T]) -> Thing | None:
        """What it really is, while it passes for something else. Never for the party to ask."""
        thing = self.setup.disguises.get(piece.id)
        return thing if thing and piece.kind == thing.disguise else None

    def look_of(self, name: str) -> dict[str, str]:
        """Of a piece or a kind. Empty if there is none of that name."""
        found = next(iter(self.named(name)), None) or self.setup.kinds.get(name)
        return found.look if found else {}

    def near(self, square: Square, radius: int) -> list[Piece[T]]:
        """The active pieces, and any that are in this square's room or within so many squares."""
        area = self.grid.area_of.get(square, 0)
        room = self.grid.areas[area] if area > 0 else []
        return self.active(room + squares_within(square, radius))

    def party(self) -> list[Piece[T]]:
        """The heroes, standing or not, in the order of their seats; then their allies."""
        party = [p for p in self._pieces.active if p.side == "party" and not p.gone]
        return sorted(party, key=lambda piece: (piece.role != "hero", piece.seat or 0))

    def heroes(self) -> list[Piece[T]]:
        return [piece for piece in self.party() if piece.role == "hero"]

    def standing(self) -> list[Piece[T]]:
        return [hero for hero in self.heroes() if self.rules.standing(hero)]

    def monsters(self) -> list[Piece[T]]:
        """Those on the dungeon's side, met or not."""
        return [p for p in self.world.pieces.values() if p.side == "dungeon" and not p.gone]

    def fighters(self) -> list[Piece[T]]:
        """The monsters in the fight."""
        return [p for p in self._pieces.active if p.fighting and p.side == "dungeon" and not p.gone]

    def foes(self, piece: Piece[T]) -> list[Piece[T]]:
        """Whom it is fighting, nearest first."""
        others = self.fighters() if piece.side == "party" else self.party()
        standing = [other for other in others if self.rules.standing(other)]
        return sorted(standing, key=lambda other: self.distance(piece, other))

    def opposed(self, one: Piece[T], other: Piece[T]) -> bool:
        return {one.side, other.side} == {"party", "dungeon"}

    def going(self) -> Piece[T] | None:
        """Whose turn it is, in a fight that goes turn by turn."""
        fight = self.world.fight
        return self[fight.turns[0]] if fight and fight.turns else None

    def walker(self) -> Piece[T]:
        """Who would walk: whoever is going, or else the party's leader."""
        return self.going() or self[self.world.leader]

    def hero_for(self, piece: Piece[T]) -> Piece[T]:
        """To whom the story happens, when this piece sets it off: itself, or else the leader."""
        return piece if piece.role == "hero" else self[self.world.leader]

    def seat_of(self, piece: Piece[T] | None) -> int:
        if piece is None or piece.side != "party":
            return self.setup.referee_seat
        return piece.seat if piece.seat is not None else self[self.world.leader].seat or 0

    def option(self, name: str) -> bool:
        return name in self.setup.options

    @property
    def quest(self) -> str:
        """The goal as it now stands, in words."""
        return self.world.story.goal or self.setup.adventure.quest

    def room_text(self, area: int) -> str:
        return self.world.story.texts.get(area) or self.setup.room(area).text

    # Where

    def distance(self, one: Piece[T], other: Piece[T]) -> int:
        """With no map, everyone is next to everyone. Another floor is beyond any range."""
        apart = distance(one.at, other.at)
        if one.fixture or other.fixture:
            apart = min(distance(a, b) for a in one.squares for b in other.squares)
        if self.mapless:
            return min(1, apart)
        return apart if self.setup.floors.same(one.at, other.at) else MAX_SIDE + apart

    def area(self, piece: Piece[T]) -> int | None:
        """The number of its room or corridor; None in a doorway."""
        return self.grid.area_of.get(piece.at)

    def together(self, one: Piece[T], other: Piece[T]) -> bool:
        """Whether they are in one room, or near each other in a corridor."""
        area = self.area(one)
        near = (area or 0) > 0 or distance(one.at, other.at) <= BAND
        return near and self.area(other) == area

    def at(self, square: Square) -> list[Piece[T]]:
        """All that stands on it, or is hidden there."""
        return [piece for piece in self._on(square) if piece.hidden or not piece.flat]

    def under(self, square: Square) -> list[Piece[T]]:
        """The flat things that lie there."""
        return [piece for piece in self._on(square) if piece.flat and not piece.hidden]

    def _on(self, square: Square) -> list[Piece[T]]:
        pieces = self.active([square])
        return [p for p in pieces if p.at == square or (p.fixture and square in p.squares)]

    def rim(self, piece: Piece[T]) -> list[Square]:
        """The squares one step from it."""
        own = piece.squares
        return [*{s: 0 for square in own for s in self.grid.steps(square) if s not in own}]

    @property
    def chasms(self) -> frozenset[Square]:
        """The map's, but for where a flat thing makes a bridge."""
        chasms = self.grid.chasms
        over = self._pieces.peek_on(chasms) if chasms else ()
        bridged = [s for p in over if p.flat and not (p.gone or p.hidden) for s in p.squares]
        return chasms.difference(bridged) if bridged else chasms

    def obstacles(self, of_scenery: bool = False) -> set[Square]:
        """The squares that something blocks."""
        return self._squares(lambda p: p.blocks and not p.hidden and (p.fixture or not of_scenery))

    def cluttered(self, but: Container[int] = (), known_only: bool = False) -> set[Square]:
        """The squares with anything at all on them that is not flat, apart from these pieces."""
        return self._squares(lambda piece: not (piece.flat or piece.id in but), known_only)

    def _squares(
        self, counts: Callable[[Piece[T]], object], known_only: bool = False
    ) -> set[Square]:
        """Those of the pieces that count, as whatever is resting furniture and blocks must."""
        fixed = self._pieces.furnishings
        squares = {*(fixed.known if known_only else fixed.blocked)}
        for piece in self._pieces.peek_at_the_rest():
            if not piece.gone and (piece.known or not known_only) and counts(piece):
                squares.update(piece.squares)
        return squares

    def door(self, square: Square) -> Door | None:
        """None if there is no door there, or if it is secret and this is a hero's view."""
        return self.world.doors.get(square)

    def closed(self) -> set[Square]:
        """The doors that are not open, secret ones too."""
        return set(self._doors.closed)

    def has_key(self, door: Square) -> bool:
        return any(lock in self.world.keys for lock in self.setup.locks(door))

    def occupied(self, known_only: bool = False) -> set[Square]:
        """The squares that hold a creature or an obstacle, so that nobody else can stop there."""
        return self._squares(
            lambda p: not p.hidden and (p.blocks or p.role in CREATURES), known_only
        )

    def vacant(self, square: Square) -> bool:
        """Whether it is floor or an open doorway, with nobody known to be on it."""
        firm = square in self.grid.ground and square not in self.chasms
        there = (p for p in self.at(square) if p.known and not p.hidden)
        return (firm or self.door(square) == "open") and not any(
            piece.blocks or piece.role in CREATURES for piece in there
        )

    # Sight

    def field(self, eye: Square) -> frozenset[Square]:
        """The squares in line of sight from this one, lit or not."""
        return self.setup.sight.field(eye, self._opaque())

    def _opaque(self) -> frozenset[Square]:
        pieces, closed = self._pieces, self._doors.closed
        squares = [s for p in pieces.active if p.blocks and p.screens for s in p.squares]
        resting = pieces.furnishings.screens
        return closed.union(resting, squares) if squares or resting else closed

    def line(self, one: Square, other: Square) -> bool:
        return self.mapless or other in self.field(one)

    def lights(self, fixed: bool = True) -> list[tuple[Square, int]]:
        """Those that the party knows of on its own floor, each with its radius. Without the
        `fixed` ones of furniture, only those that are carried or cast."""
        here, same, known = self[self.world.leader].at, self.setup.floors.same, self.known()
        lights = [(p.at, self.rules.light(self, p)) for p in known] + _glows(known) * fixed
        return [(square, radius) for square, radius in lights if radius and same(square, here)]

    def seen_from(self, eye: Square) -> frozenset[Square]:
        """The squares that are lit and in line of sight, and the adjacent ones even in the dark.

        A doorway also sees what the squares on each side of it see. A lit room is seen whole,
        unless something blocks sight out on its floor. What blocks the way is seen whole too.
        """
        shut, sight = self._opaque(), self.setup.sight
        field = sight.field(eye, shut)
        for area in self.grid.areas_at(eye):
            if (whole := self.setup.at_a_glance(area)) and not self._divided(area, shut):
                field |= whole
        if eye in self.grid.doors:
            sides = (side for side in beside(eye) if side in self.grid.ground and side not in shut)
            field = field.union(*(sight.field(side, shut) for side in sides))
        there = [p for p in self._pieces.peek_on(field) if p.fixture and not (p.gone or p.hidden)]
        # Furniture lights the way only while it is in sight, since the rest of it is resting.
        lights = self.lights(fixed=False)
        lights += _glows(p for p in there if not field.isdisjoint(p.squares))
        unlit = {
            s for s in field & self.setup.dark if not any(in_circle(s, *each) for each in lights)
        }
        for centre, radius in lights:
            if radius < 0:
                unlit.update(square for square in field if in_circle(square, centre, -radius))
        seen = (field - unlit).union(around(eye), [eye])
        return seen.union(
            *(p.squares for p in there if p.blocks and not seen.isdisjoint(p.squares))
        )

    def _divided(self, room: int, shut: frozenset[Square]) -> bool:
        squares = self.grid.areas[room]
        return not shut.isdisjoint(squares) and any(
            not (piece.furniture and any(self.grid.walled_sides(piece.squares)))
            for piece in self._pieces.peek_on(squares)
            if piece.screens and self.area(piece) == room
        )

    def in_sight(self, piece: Piece[T]) -> bool:
        return piece.known and not piece.gone and not self.world.sight.isdisjoint(piece.squares)

    # Danger

    def lair(self, monster: Piece[T]) -> set[Square]:
        """The squares on which a hero would rouse it."""
        area = self.area(monster)
        if area is not None and area > 0:
            return {*self.grid.areas[area], *self.grid.steps(monster.at)}
        near = EARSHOT if area else ARMS_LENGTH
        return {square for square in self.field(monster.at) if distance(square, monster.at) <= near}

    def lurking(self, among: Iterable[Piece[T]] | None = None) -> list[Piece[T]]:
        """The monsters that are not yet fighting, and would: all of them, or those among these."""
        pieces = self.pieces() if among is None else among
        return [p for p in pieces if p.side == "dungeon" and not p.gone and self._lurks(p)]

    def _lurks(self, monster: Piece[T]) -> bool:
        idle = not (monster.fighting or monster.hidden or monster.waiting)
        return idle and self.rules.wary(self, monster)

    def roused_by(self, square: Square) -> list[Piece[T]]:
        area = self.grid.area_of.get(square)
        return [
            monster
            for monster in self.near(square, EARSHOT)
            if monster.side == "dungeon"
            if self.area(monster) == area or distance(monster.at, square) <= EARSHOT
            if self._lurks(monster) and square in self.lair(monster)
        ]

    # Ways

    def ways(self, walker: Piece[T], longest: int | None = None) -> Ways:
        """Friends can be passed and foes cannot. The party keeps to what it has seen, and gives
        traps and lairs a wide berth. Monsters do not open doors."""
        world, ours = self.world, walker.side == "party"
        barred = self.closed()
        if ours:
            barred = {square for square in self._doors.fastened if not self._unlocks(square)}
        walkers = self.party() if ours and not world.fight else [walker]
        if self.grid.chasms and not all(self.rules.crosses_chasms(self, each) for each in walkers):
            barred |= self.chasms
        tolls: dict[Square, int] = {}
        other_side = {"party": "dungeon", "dungeon": "party"}.get(walker.side)
        if ours and not world.fight:
            for monster in self.lurking(self.known()):
                tolls |= dict.fromkeys(self.lair(monster), LAIR_TOLL)
        barred |= self._pieces.furnishings.known if ours else self._pieces.furnishings.blocked
        for piece in self._pieces.peek_at_the_rest():
            if (ours and not piece.known) or piece.gone or piece.hidden:
                continue
            if piece.blocks or (piece.side == other_side and self.rules.standing(piece)):
                barred.update(piece.squares)
            elif piece.role not in CREATURES and not piece.flat:
                tolls[piece.at] = TRAP_TOLL if piece.role == "trap" else TREASURE_TOLL
        within = self.walkable_for_party() if ours else None
        terms = frozenset(barred), within, frozenset(tolls.items()), longest
        return shared_ways(self.grid, walker.at, *terms)

    def _unlocks(self, square: Square) -> bool:
        return self.world.doors.get(square) == "locked" and self.has_key(square)

    def walkable_for_party(self) -> frozenset[Square]:
        """Where the party may walk: what it has seen, and in a fight the whole of its foes'
        rooms, as a foe in the dark can be heard."""
        seen = self.world.seen
        rooms = {self.area(foe) or 0 for foe in self.fighters()} if self.world.fight else ()
        unseen = [s for room in rooms if room > 0 for s in self.grid.areas[room] if s not in seen]
        return seen.union(unseen) if unseen else seen

    def ways_on(self) -> list[Square]:
        """The doors and the ends of corridors beyond which nobody has looked."""
        world, grid = self.world, self.grid
        unfinished = (a for a in world.visited if a < 0 and not grid.fringe(a) <= world.seen)
        squares = (*world.doors, *(square for area in unfinished for square in grid.areas[area]))
        return [square for square in squares if square in world.seen and self.leads_on(square)]

    def leads_on(self, square: Square) -> bool:
        """Whether something not yet seen lies beside a square, or a room not yet looked into."""
        if self.door(square) in ("open", "shut", "locked"):
            rooms = (area for area in self.grid.areas_at(square) if area > 0)
            if not self.world.visited.issuperset(rooms):
                return True
        return not self.world.seen.issuperset(beside(square))


def _glows(pieces: Iterable[Piece[T]]) -> list[tuple[Square, int]]:
    return [(s, p.fixture.glow) for p in pieces if p.fixture and p.fixture.glow for s in p.squares]
