"""Finds a corridor's route: few bends, clear of rooms' walls, and straight through them."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from heapq import heappop, heappush

from rules.core.errors import RingsideError
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.geometry import OPEN, SHUT, TOO_LARGE, Signs
from rules.dungeon.map.grid import (
    CHASM,
    DOORS,
    FLOOR,
    MAX_SIDE,
    SIDEWAYS,
    Square,
    around,
    beside,
    distance,
)

BEND, NEW_DOOR, CORNER, CROSSING, CLIMB = 4, 7, 9, 15, 60  # what each costs, in steps
HEURISTIC_WEIGHT = (
    1.3  # A*'s weight: routes follow the mouse, so a quick one beats the very shortest
)
DETOUR = 5  # how far it may stray outside the box round its two ends

_Step = tuple[Square, int]  # a square, and the way in which it was entered


def route(draft: Draft, start: Square, end: Square) -> Signs:
    """Each square from one end to the other, with the sign that it will have."""
    return RouteFinder(draft.signs, draft.room_of).route(start, end)


@dataclass(frozen=True)
class RouteFinder:
    """With `own`, a route opens no room or door but those, and crosses corridors only if it
    must."""

    signs: Signs
    room_of: Mapping[Square, int]
    own: Set[Square] | None = None

    def route(self, start: Square, end: Square) -> Signs:
        if distance(start, end) >= MAX_SIDE:
            raise RingsideError(TOO_LARGE)
        way, after_door = Signs(), False
        for square in self._cheapest(start, end):
            door = OPEN if after_door else SHUT
            way[square] = self.signs.get(square) or (door if self._faces(square) else FLOOR)
            after_door = way[square] in DOORS
        return way

    def _is_door(self, square: Square) -> bool:
        return self.signs.get(square, FLOOR) in DOORS

    def _faces(self, square: Square) -> set[int]:
        """For a room's wall, the axes on which the room lies: 0 down the map, 1 across it."""
        if square in self.signs:
            return set()
        return {way % 2 for way, side in enumerate(beside(square)) if side in self.room_of}

    def _extra_cost(self, square: Square, way: int) -> int | None:
        """The extra cost of entering a square in this direction, or None if that is barred."""
        crossing = 0
        if self.own is not None:
            opened = [square] if square in self.signs else beside(square)
            if others := [s for s in opened if s in self.signs and s not in self.own]:
                if any(s in self.room_of or self._is_door(s) for s in others):
                    return None
                crossing = CROSSING
        if square in self.signs:
            return crossing + CLIMB * (self.own is not None and self.signs[square] == CHASM)
        if faces := self._faces(square):
            by_a_door = any(map(self._is_door, beside(square)))
            return crossing + NEW_DOOR * (1 + by_a_door) if faces == {way % 2} else None
        return crossing + CORNER * any(each in self.room_of for each in around(square))

    def _cheapest(self, start: Square, end: Square) -> list[Square]:
        xs, ys = (range(min(a) - DETOUR, max(a) + DETOUR + 1) for a in zip(start, end, strict=True))
        before: dict[_Step, _Step | None] = {}
        waiting: list[tuple[float, int, int, _Step, _Step | None]] = []

        def offer(step: _Step, cost: int, last: _Step | None) -> None:
            (x, y), way = step
            if x in xs and y in ys and (extra := self._extra_cost((x, y), way)) is not None:
                across, down = abs(end[0] - x), abs(end[1] - y)
                left = HEURISTIC_WEIGHT * (across + down) + BEND * bool(across and down)
                heappush(waiting, (cost + extra + left, -cost, cost + extra, step, last))

        longer_first = abs(end[0] - start[0]) >= abs(end[1] - start[1])
        for way in range(4):
            offer((start, way), 2 * (way % 2 != longer_first), None)
        while waiting:
            _, _, cost, step, last = heappop(waiting)
            if step in before:
                continue
            before[step] = last
            (x, y), way = step
            if step[0] == end:
                path = [step]
                while last := before[path[-1]]:
                    path.append(last)
                return [square for square, _ in reversed(path)]
            straight_on = self._faces((x, y)) or self._is_door((x, y))
            for turn in (0,) if straight_on else (0, 1, 3):
                new = (way + turn) % 4
                onward = (x + SIDEWAYS[new][0], y + SIDEWAYS[new][1]), new
                if onward not in before:
                    offer(onward, cost + 1 + BEND * bool(turn), step)
        raise RingsideError("A corridor cannot get there. End it in a room, or out in the rock.")
