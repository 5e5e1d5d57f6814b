"""Finding the way."""

from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass, field
from heapq import heappop, heappush

from rules.dungeon.grid import Grid, Square

Path = tuple[Square, ...]  # the squares stepped on, the start left out

# A diagonal costs a hair more, so that of equally short paths the straightest wins.
STEP, SLANT = 1000, 1001


@dataclass
class Ways:
    """The cheapest ways out from `start`. A toll is in steps: how long a detour is worth making."""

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
        index = 0
        while index < len(self._found) or self._search_on():
            yield self._found[index]
            index += 1

    def to(self, goal: Square) -> Path | None:
        return self.to_first(goal.__eq__)

    def to_first(self, wanted: Callable[[Square], object]) -> Path | None:
        square = next(filter(wanted, self), None)
        if square is None:
            return None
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
        barred, within = self.barred, self.within
        for step in self.grid.steps(square):
            if self._cost.get(step, cost + 1) <= cost or step in barred:
                continue
            if within is not None and step not in within:
                continue
            slant = step[0] != square[0] and step[1] != square[1]
            if slant and (step[0], square[1]) in barred and (square[0], step[1]) in barred:
                continue
            total = cost + (SLANT if slant else STEP) + STEP * self.tolls.get(step, 0)
            if total < self._cost.get(step, total + 1):
                self._cost[step], self._before[step] = total, square
                heappush(self._open, (total, steps, step))
