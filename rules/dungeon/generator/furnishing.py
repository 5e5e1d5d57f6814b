"""Setting traps where the party will walk, and scenery where it will not, with a way round both."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from rules.dungeon.generator.digging import Chamber
from rules.dungeon.map.grid import FLOOR, Grid, Square, around, distance
from rules.dungeon.map.paths import Path, Ways
from rules.dungeon.model.adventure import MAX_HEROES, Thing
from rules.dungeon.model.kinds import Kinds

# Clockwise from the north, so that every other one is a straight step.
_RING = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_ELBOW_ROOM = MAX_HEROES + 3


def furnish(
    chamber: Chamber, way_in: Square, things: Sequence[Thing], kinds: Kinds, rows: Sequence[str]
) -> Iterator[Thing]:
    """The things that fit in the room, with a square chosen for each trap and bit of scenery."""
    floor = _Floor(chamber, way_in, rows)
    for thing in things[: chamber.shape.floor_area - _ELBOW_ROOM]:
        role = kinds[thing.kind].role
        if role not in ("trap", "scenery"):
            yield thing
        elif site := floor.take(in_the_way=role == "trap"):
            yield replace(thing, at=site)


class _Floor:
    """One room, cut out of the map so that finding ways in it is quick."""

    def __init__(self, chamber: Chamber, way_in: Square, rows: Sequence[str]) -> None:
        self._chamber, self._rows = chamber, rows
        (x, y), (across, down) = chamber.middle, chamber.shape.reach
        self._left, self._top = max(0, x - across - 1), max(0, y - down - 1)
        self._right, self._bottom = x + across + 2, y + down + 2
        self._way_in = self._within(way_in)
        self._taken: list[Square] = []

    def take(self, in_the_way: bool) -> Square | None:
        grid = self._grid
        doors = [self._within(door) for door in self._chamber.doors()]
        own = (self._within(self._chamber.at(square)) for square in self._chamber.shape.signs)
        free = [square for square in own if square not in grid.chasms and square not in self._taken]
        cramped = {s for each in (*doors, *grid.stairs, *self._taken) for s in around(each)}
        sites = [square for square in free if grid.sign(square) == FLOOR and square not in cramped]
        if in_the_way:
            walk = self._walks[len(self._taken) % len(self._walks)]
            verge = {square for step in walk for square in around(step)}
            # Just inside the door, the party has not yet turned aside for anything.
            sites.sort(key=lambda s: (s not in walk, s not in verge, distance(s, self._way_in)))
        else:
            middle, walked = self._within(self._chamber.middle), sum(self._walks, ())
            sites.sort(key=lambda s: (s in walked, distance(s, middle)))
        site = next((site for site in sites if _has_way_round(site, free)), None)
        if site is None:
            return None
        self._taken.append(site)
        return site[0] + self._left, site[1] + self._top

    def _within(self, square: Square) -> Square:
        return square[0] - self._left, square[1] - self._top

    @cached_property
    def _grid(self) -> Grid:
        return Grid([row[self._left : self._right] for row in self._rows[self._top : self._bottom]])

    @cached_property
    def _walks(self) -> list[Path]:
        """The paths from the way in to each other door, and to the treasure on the far side."""
        chamber, grid = self._chamber, self._grid
        own = {self._within(chamber.at(square)) for square in chamber.shape.signs} - grid.chasms
        doors = [self._within(p.door_of(chamber)) for p in chamber.passages if not p.secret]
        ways = Ways(grid, self._way_in, within={*own, *doors})
        farthest = [square for square in ways if square in own][-1]
        return [walk for end in (*doors, farthest) if (walk := ways.to(end))]


def _has_way_round(square: Square, free: Sequence[Square]) -> bool:
    """Whether the free squares beside this one are joined by those at its corners."""
    ring = [(square[0] + x, square[1] + y) in free for x, y in _RING]
    sides = sum(ring[::2])
    corners = sum(ring[n - 1] and ring[n] and ring[(n + 1) % 8] for n in range(1, 8, 2))
    return sides > 0 and sides - corners <= 1
