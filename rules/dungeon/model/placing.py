"""Choosing a square for each thing that its author has not placed."""

from collections.abc import Iterator, Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from rules.core.errors import RingsideError
from rules.dungeon.map.grid import FLOOR, Grid, Square, around, beside, distance
from rules.dungeon.model.adventure import Adventure, Thing
from rules.dungeon.model.furniture import Fixture, fixture_of, is_furniture
from rules.dungeon.model.kinds import Kinds, Role

_POINT = Fixture()


def placed(adventure: Adventure, grid: Grid, kinds: Kinds) -> Iterator[tuple[Thing, Square]]:
    """Every thing in every room, with its square."""
    for number, thing, square in places(adventure, grid, kinds):
        if square is None:
            raise RingsideError("there is not floor enough for all that is in it", f"room {number}")
        yield thing, square


def places(
    adventure: Adventure, grid: Grid, kinds: Kinds
) -> Iterator[tuple[int, Thing, Square | None]]:
    """The same with each room's number, and with no square for what does not fit."""
    wants = {
        number: tuple(_want(thing, kinds) for thing in room.things)
        for number, room in adventure.rooms.items()
    }
    fixed: dict[int | None, list[_Want]] = {}
    for want in (want for each in wants.values() for want in each if want.at):
        for area in {
            a for s in want.footprint.squares(want.at or (0, 0)) for a in grid.areas_at(s)
        }:
            fixed.setdefault(area, []).append(want)
    for number, room in adventure.rooms.items():
        loose = tuple(want for want in wants[number] if not want.at)
        squares = iter(_lay_out(grid, number, (*fixed.get(number, ()),), loose) if loose else ())
        yield from ((number, thing, thing.at or next(squares)) for thing in room.things)


def footprint(thing: Thing, kinds: Kinds) -> Fixture:
    """The floor that it needs, both as itself and in its disguise."""
    own = fixture_of(kinds.get(thing.kind), thing.traits)
    guise = fixture_of(kinds.get(thing.disguise), {})
    if not guise:
        return own or _POINT
    wide, deep = map(max, guise.size, (own or _POINT).size)
    stands = guise.stands if guise.stands == "wall" or (own and own.flat) else ""
    return Fixture((wide, deep), guise.blocks or (own or _POINT).blocks, stands=stands)


def may_share(one: Thing, other: Thing, kinds: Kinds) -> bool:
    """Whether two things may have a square in common: one lies flat under the other, comes later,
    or is hidden under what can be pushed aside."""
    for lower, upper in (one, other), (other, one):
        fixture = fixture_of(kinds.get(upper.kind), upper.traits)
        movable = fixture and "push" in fixture.can and not upper.hidden
        beneath = footprint(lower, kinds).flat and not footprint(upper, kinds).flat
        if lower.later or beneath or (lower.hidden and movable):
            return True
    return False


class _Want(NamedTuple):
    role: Role
    at: Square | None
    footprint: Fixture
    furniture: bool


def _want(thing: Thing, kinds: Kinds) -> _Want:
    name, shape = thing.disguise or thing.kind, footprint(thing, kinds)
    role = kinds[name].role if name in kinds else "monster"
    return _Want(
        role, thing.at, shape, is_furniture(name, shape) and (role == "scenery" or shape != _POINT)
    )


@lru_cache(maxsize=1_000)  # the editor asks again and again
def _lay_out(
    grid: Grid, room: int, fixed: Sequence[_Want], loose: Sequence[_Want]
) -> list[Square | None]:
    """Furniture goes in first, the largest before the rest."""
    squares: list[Square | None] = [None] * len(loose)
    if room in grid.areas:
        plan = RoomFloor(grid, room)
        for want in fixed:
            plan.put(want.footprint, want.at or (0, 0))
        bulk = [want.furniture * len(want.footprint.squares((0, 0))) for want in loose]
        for index in sorted(range(len(loose)), key=lambda n: -bulk[n]):
            want = loose[index]
            at = plan.site_for(want.footprint) if want.furniture else plan.spot_for(want.role)
            if at:
                squares[index] = plan.put(want.footprint, at)
    return squares


class RoomFloor:
    """One room, and what has been put in it so far."""

    def __init__(self, grid: Grid, room: int) -> None:
        self.grid, self.squares = grid, grid.areas[room]
        self.firm = {*self.squares} - grid.chasms
        self.doors = grid.doors_of(room)
        self.middle = [sum(axis) / len(self.squares) for axis in zip(*self.squares, strict=True)]
        self.taken, self.flats, self.blocked = {*grid.stairs}, set[Square](), set[Square]()
        self.rims: list[set[Square]] = []  # of each obstacle, the squares that it is reached from
        self.landings = {*grid.stairs}

    def put(self, shape: Fixture, at: Square) -> Square:
        squares = shape.squares(at)
        (self.flats if shape.flat else self.taken).update(squares)
        if shape.blocks:
            self.blocked.update(squares)
            self.rims.append(_rim(squares))
        if shape.leads_to:
            self.landings.update(squares)
        return at

    def spot_for(self, role: Role) -> Square | None:
        """Traps lie inside doors, monsters stand in the middle, and the rest keep to the far
        side."""

        def cost(square: Square) -> tuple[float, ...]:
            off_centre = self.off_centre([square])
            from_door = min(distance(square, door) for door in self.doors or self.squares[:1])
            crowded = not self.taken.isdisjoint(around(square))
            if role == "trap":
                return not any(each in self.grid.doors for each in beside(square)), off_centre
            if role == "monster":
                return from_door < 2, crowded, off_centre
            return crowded, -from_door, off_centre

        free = [s for s in self.squares if s in self.firm and s not in self.taken]
        reached = [s for s in free if not self.blocked or self._open.intersection(beside(s))]
        return min(reached or free, key=cost, default=None)

    def site_for(self, shape: Fixture) -> Square | None:
        """What belongs by a wall goes by the north one, where it hides nothing. Rugs and large
        things go in the middle, and small ones out of the way."""
        free = self.firm - self.taken - self.flats
        if not shape.flat:
            free -= {square for door in self.doors for square in beside(door)}
        ways_in = {square for each in (*self.doors, *self.landings) for square in around(each)}
        crowded = {square for each in self.taken | self.flats for square in beside(each)}
        central = shape.stands != "wall" and (shape.flat or shape.size != (1, 1))

        def cost(at: Square) -> tuple[float, ...]:
            squares = shape.squares(at)
            wet = any(self.grid.sign(s) != FLOOR and s not in self.grid.labels for s in squares)
            north, east, south, west = self.grid.walled_sides(squares)
            loose = not (north or east or south or west)
            first = wet, not ways_in.isdisjoint(squares)
            cramped, off_centre = not crowded.isdisjoint(squares), self.off_centre(squares)
            if central:
                return *first, cramped, off_centre
            if shape.stands == "wall":
                return wet, not north, loose, *first, south, cramped, off_centre
            return *first, loose, south, cramped, -off_centre

        sites = sorted((s for s in self.squares if free.issuperset(shape.squares(s))), key=cost)
        fitting = (s for s in sites if not shape.blocks or self.leaves_ways(shape.squares(s)))
        return next(fitting, None)

    @property
    def _open(self) -> set[Square]:
        return self.firm - self.blocked

    def leaves_ways(self, squares: list[Square]) -> bool:
        """Whether the floor round an obstacle here is still joined up, and every obstacle can
        still be walked up to."""
        before = self._open
        after, rim = before.difference(squares), _rim(squares) & before
        shut_in = any(each.isdisjoint(after) and not each.isdisjoint(before) for each in self.rims)
        return bool(rim) and not shut_in and _joined(rim, after)

    def off_centre(self, squares: list[Square]) -> float:
        (left, top), (right, bottom), (x, y) = squares[0], squares[-1], self.middle
        return ((left + right) / 2 - x) ** 2 + ((top + bottom) / 2 - y) ** 2


def _rim(squares: list[Square]) -> set[Square]:
    return {each for square in squares for each in beside(square)}.difference(squares)


def _joined(ends: Set[Square], within: Set[Square]) -> bool:
    edge = [min(ends)]
    found = {*edge}
    for square in edge:
        if ends <= found:
            return True
        edge += (fresh := [s for s in beside(square) if s in within and s not in found])
        found.update(fresh)
    return False
