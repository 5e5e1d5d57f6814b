"""From another tool's floor to a map of Ringside's: one piece, with rooms, doorways and walls."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass

from rules.core.errors import RingsideError
from rules.core.phrases import counted
from rules.dungeon.importing.foreign_map import ForeignMap
from rules.dungeon.map.grid import (
    DOORS,
    FLOOR,
    ROCK,
    STAIRS,
    WALL,
    WATER,
    Door,
    Grid,
    Square,
    around,
    beside,
    distance,
    patches,
    steps_from,
)
from rules.dungeon.model.adventure import MAX_HEROES

MOST_ROOMS, MOST_PATCHES = 999, 200
SMALLEST_START = MAX_HEROES + 2  # squares
_SIGNS = {door: sign for sign, door in DOORS.items()}


@dataclass(frozen=True)
class DrawnMap:
    """Rooms are numbered outward from the stairs."""

    grid: Grid
    corner: Square  # the other tool's square that is this map's top left
    steps: dict[Square, int]  # from the stairs

    def square(self, foreign: Square) -> Square:
        return foreign[0] - self.corner[0], foreign[1] - self.corner[1]

    @property
    def rooms(self) -> list[int]:
        return sorted(area for area in self.grid.areas if area > 0)

    def room_near(self, foreign: Square) -> int:
        square, areas = self.square(foreign), self.grid.areas
        if (room := self.grid.area_of.get(square, 0)) > 0:
            return room
        return min(self.rooms, key=lambda room: min(distance(square, s) for s in areas[room]))


def draw_map(foreign: ForeignMap, notices: list[str]) -> DrawnMap:
    """Raises RingsideError for a map with nowhere for a party to stand."""
    floor = set(foreign.floor)
    doors = {door: sort for door, sort in foreign.doors.items() if _is_passed_through(door, floor)}
    if lost := len(foreign.doors) - len(doors):
        notices.append(f"{counted(lost, 'door')} led nowhere, and became plain floor")
    if tunnels := _join_up(floor, doors.keys()):
        notices.append(f"{counted(tunnels, 'tunnel')} had to be dug, to join up the map")
    wide = _wide_floor(floor - doors.keys() - foreign.gaps)
    doors |= dict.fromkeys(_doorways(floor, doors.keys(), wide), "open")
    parts = patches(floor - doors.keys())
    rooms = [patch for patch in parts if not wide.isdisjoint(patch)]
    if all(len(room) < SMALLEST_START for room in rooms):  # a maze, which is all corridor
        rooms += [p for p in parts if len(p) >= SMALLEST_START and p not in rooms]
    if len(rooms) > MOST_ROOMS:
        raise RingsideError(f"the map has {len(rooms):,} rooms, and the limit is {MOST_ROOMS}")
    stairs = _stairs(floor, doors, rooms, foreign.entrance)
    for column in foreign.columns:
        if all(s in wide and s in floor and s != stairs for s in (column, *around(column))):
            floor.remove(column)
    steps = steps_from(stairs, floor)
    signs = {square: WATER if square in foreign.water else FLOOR for square in floor}
    signs |= {door: _SIGNS[sort] for door, sort in doors.items()} | {stairs: STAIRS}
    _number(signs, sorted(rooms, key=lambda room: min(steps[s] for s in room if s in floor)))
    signs |= {each: WALL for square in floor for each in around(square) if each not in floor}
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*signs, strict=True))
    rows = (
        "".join(signs.get((x, y), ROCK) for x in range(left, right + 1)).rstrip()
        for y in range(top, bottom + 1)
    )
    on_map = {(x - left, y - top): count for (x, y), count in steps.items()}
    return DrawnMap(Grid([*rows]), (left, top), on_map)


def _is_passed_through(square: Square, floor: Set[Square]) -> bool:
    north, east, south, west = (each in floor for each in beside(square))
    return (north and south) or (east and west)


def _join_up(floor: set[Square], doors: Set[Square]) -> int:
    """Dig from each stray patch to the nearest other floor. Returns how many tunnels that took."""
    parts = sorted(patches(floor), key=len)
    if len(parts) > MOST_PATCHES:
        raise RingsideError(f"the map is in {len(parts):,} pieces that do not join")
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*floor, strict=True))
    posts = {square for door in doors for square in beside(door)} - floor
    tunnels = 0
    for stray in parts[:-1]:
        own = steps_from(stray[0], floor)
        if len(own) == len(floor):
            break
        came_from, edge = {square: square for square in own}, [*own]
        for square in edge:
            if square in floor and square not in own:
                while (square := came_from[square]) not in own:
                    floor.add(square)
                tunnels += 1
                break
            for x, y in beside(square):
                inside = left <= x <= right and top <= y <= bottom
                if inside and (x, y) not in came_from and (x, y) not in posts:
                    came_from[x, y] = square
                    edge.append((x, y))
    if len(patches(floor)) > 1:
        raise RingsideError("parts of the map cannot be joined to the rest")
    return tunnels


def _wide_floor(floor: Set[Square]) -> set[Square]:
    """The squares that are part of a block of four, as no corridor's are."""
    blocks = ([(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)] for x, y in floor)
    return {square for block in blocks if floor >= {*block} for square in block}


def _doorways(floor: Set[Square], doors: Set[Square], wide: Set[Square]) -> Iterator[Square]:
    """Where a corridor leaves a room with no door. What is too short for one joins the room."""
    taken, edge, seen = set(doors), sorted(wide), set(wide)
    for inside in edge:
        for square in beside(inside):
            if square not in floor or square in seen or square in taken:
                continue
            seen.add(square)
            near = [each for each in beside(square) if each in floor]
            goes_on = all(sum(s in floor for s in beside(each)) > 1 for each in near)
            straight = len(near) == 2 and _is_passed_through(square, floor)
            if straight and goes_on and taken.isdisjoint(near):
                taken.add(square)
                yield square
            else:
                edge.append(square)


def _stairs(
    floor: Set[Square],
    doors: dict[Square, Door],
    rooms: Iterable[list[Square]],
    entrance: Square | None,
) -> Square:
    """In the nearest room to the entrance that a party fits in, and out of any door's way."""
    roomy = {square for room in rooms if len(room) >= SMALLEST_START for square in room}
    if not roomy:
        raise RingsideError(f"no room of this map has space for {MAX_HEROES} heroes to start in")
    steps = steps_from(entrance or min(roomy), floor)
    nearest = steps_from(next(filter(roomy.__contains__, steps)), roomy)
    return min(nearest, key=lambda square: any(each in doors for each in beside(square)))


def _number(signs: dict[Square, str], rooms: Iterable[list[Square]]) -> None:
    """A room too narrow for its number stays a corridor."""
    number = 1
    for room in rooms:
        digits = str(number)
        runs = ([(x + n, y) for n in range(len(digits))] for y, x in sorted(s[::-1] for s in room))
        free = [run for run in runs if all(signs.get(s) in (FLOOR, WATER) for s in run)]
        if free:
            driest = min(free, key=lambda run: [signs[square] for square in run].count(WATER))
            signs |= zip(driest, digits, strict=True)
            number += 1
