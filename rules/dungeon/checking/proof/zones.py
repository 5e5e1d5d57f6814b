"""The map, boiled down to zones: stretches of floor, doors, and squares that may open or close."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from rules.dungeon.map.grid import SIDEWAYS, Grid, Square, beside, patches

WIDEST_CLIMB = 6  # squares of chasm, straight across, in a game whose heroes can climb

Zone = Square  # one of its squares


class Zones:
    """Nobody ever stands on a `barred` square. Each of `gates` is a zone to itself."""

    def __init__(
        self, grid: Grid, climbs: bool, barred: frozenset[Square], gates: frozenset[Square]
    ) -> None:
        self.grid, self.barred = grid, barred
        self._own = (gates | grid.doors.keys()) - barred
        gaps: dict[int, set[Square]] = defaultdict(set)
        for square in (barred | gates) & grid.ground:
            gaps[grid.area_of[square]].add(square)
        self._pieces = {area: _split(grid, area, frozenset(gaps[area])) for area in gaps}
        self.links: dict[Zone, list[Zone]] = defaultdict(list)
        for square in sorted(self._own):
            for step in beside(square):
                self._join(square, step)
        banks = {bank for square in grid.chasms for bank in beside(square)} if climbs else ()
        for bank in sorted(banks):
            for far in far_banks(grid, bank):
                self._join(bank, far)

    def of(self, square: Square) -> Zone | None:
        if square in self._own:
            return square
        if (area := self.grid.area_of.get(square)) is None:
            return None
        return self._pieces[area].get(square) if area in self._pieces else self.grid.areas[area][0]

    def among(self, squares: Iterable[Square]) -> tuple[Zone, ...]:
        return tuple(dict.fromkeys(filter(None, map(self.of, squares))))

    def _join(self, one: Square, other: Square) -> None:
        here, there = self.of(one), self.of(other)
        if here and there and here != there and there not in self.links[here]:
            self.links[here].append(there)
            self.links[there].append(here)


@lru_cache(maxsize=2)  # most edits move no wall and no furniture
def zones_of(
    grid: Grid, climbs: bool, barred: frozenset[Square], gates: frozenset[Square]
) -> Zones:
    return Zones(grid, climbs, barred, gates)


@lru_cache(maxsize=1_000)
def _split(grid: Grid, area: int, gaps: frozenset[Square]) -> dict[Square, Zone]:
    """Straight steps are enough: two can replace any diagonal."""
    return {square: zone[0] for zone in patches({*grid.areas[area]} - gaps) for square in zone}


def far_banks(grid: Grid, bank: Square) -> Iterator[Square]:
    for x, y in SIDEWAYS if bank in grid.ground and bank not in grid.chasms else ():
        line = ((bank[0] + x * n, bank[1] + y * n) for n in range(1, WIDEST_CLIMB + 2))
        far = next((square for square in line if square not in grid.chasms), None)
        if far and far in grid.ground:
            yield far
