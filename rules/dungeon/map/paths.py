"""Shortest paths on the map, by Dijkstra's search."""

import math
from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from heapq import heappop, heappush

from rules.dungeon.map.grid import Grid, Square, distance

Path = tuple[Square, ...]  # the squares stepped on, the start left out

# A diagonal costs a hair more, so that of equally short paths the straightest wins.
STEP, SLANT = 1000, 1001


@dataclass
class Ways:
    """The cheapest ways out from `start`. A square's toll is its extra cost, in steps."""

    grid: Grid
    start: Square
    barred: Container[Square] = ()
    within: Container[Square] | None = None
    tolls: Mapping[Square, int] = field(default_factory=dict)
    longest: int | None = None

    def __post_init__(self) -> None:
        self._before = {self.start: self.start}
        self._cost = {self.start: 0}
        self._open = [(0, 0, self.start)]
        self._found: list[Square] = []

    def __iter__(self) -> Iterator[Square]:
        """Every square that can be reached, nearest first. It searches only as far as is asked."""
        index, found = 0, self._found
        while index < len(found) or self._search_on():
            yield found[index]
            index += 1

    def to(self, goal: Square) -> Path | None:
        # A way is the cheapest once nothing that is left to try is cheaper.
        while self._open and self._open[0][0] < self._cost.get(goal, math.inf):
            self._search_on()
        return self._back_from(goal) if goal in self._cost else None

    def to_first(self, wanted: Callable[[Square], object]) -> Path | None:
        square = next(filter(wanted, self), None)
        return None if square is None else self._back_from(square)

    def reaches(self, goal: Square) -> bool:
        """Whether there is a way of any length. It heads for the goal, so is quicker than `to`."""
        found, edge = {self.start}, [(0, self.start)]
        while edge and goal not in found:
            _, square = heappop(edge)
            for step in self.grid.steps(square):
                if step not in found and self._allows(square, step):
                    found.add(step)
                    heappush(edge, (distance(step, goal), step))
        return goal in found

    def _back_from(self, square: Square) -> Path:
        path = []
        while square != self.start:
            path.append(square)
            square = self._before[square]
        return tuple(reversed(path))

    def _search_on(self) -> bool:
        while self._open:
            cost, steps, square = heappop(self._open)
            if cost == self._cost[square]:
                self._found.append(square)
                if steps != self.longest:
                    self._spread(square, cost, steps + 1)
                return True
        return False

    def _spread(self, square: Square, cost: int, steps: int) -> None:
        known, (x, y), least = self._cost.get, square, cost + STEP
        for step in self.grid.steps(square):
            before = known(step)
            if (before is not None and before <= least) or not self._allows(square, step):
                continue
            slant = step[0] != x and step[1] != y
            total = cost + (SLANT if slant else STEP) + STEP * self.tolls.get(step, 0)
            if before is None or total < before:
                self._cost[step], self._before[step] = total, square
                heappush(self._open, (total, steps, step))

    def _allows(self, square: Square, step: Square) -> bool:
        barred = self.barred
        if step in barred or (self.within is not None and step not in self.within):
            return False
        # A diagonal cannot squeeze between two barred squares.
        return (step[0], square[1]) not in barred or (square[0], step[1]) not in barred


@lru_cache(maxsize=4)
def shared_ways(
    grid: Grid,
    start: Square,
    barred: frozenset[Square],
    within: frozenset[Square] | None,
    tolls: frozenset[tuple[Square, int]],
    longest: int | None,
) -> Ways:
    """A cached `Ways`: a state's buttons, its previews and the walk all need the same search."""
    return Ways(grid, start, barred, within, dict(tolls), longest)
