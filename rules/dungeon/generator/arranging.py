"""Setting out furniture as somebody would who lived there, and traps where the party will walk."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import partial

from rules.core.dice import Dice
from rules.dungeon.generator.themes import Layout
from rules.dungeon.map.grid import WATER, Grid, Square, around, beside, distance
from rules.dungeon.map.paths import Ways
from rules.dungeon.model.furniture import Fixture
from rules.dungeon.model.placing import RoomFloor

# Of a block of squares. The lowest wins.
Cost = Callable[[list[Square]], tuple[float, ...]]
Point = tuple[float, float]
OBSTACLE = Fixture(blocks="way")


class Arranger(RoomFloor):
    """Nothing that it places bars a door, cuts the room in two or shuts anything in."""

    def __init__(self, grid: Grid, room: int, dice: Dice) -> None:
        super().__init__(grid, room)
        self._dice = dice
        self._dry = {square for square in self.firm if grid.sign(square) != WATER}
        self._doorsteps = {square for door in self.doors for square in beside(door)}
        self._busy = {s for each in (*self.doors, *grid.stairs) for s in around(each)}

    def copy(self) -> "Arranger":
        new = copy(self)
        new.taken, new.flats, new.blocked = {*self.taken}, {*self.flats}, {*self.blocked}
        new.rims = self.rims[:]
        return new

    def arrange(self, layout: Layout, shapes: Sequence[Fixture]) -> Iterator[Square | None]:
        """A square for each, if there is one."""
        placed: list[list[Square]] = []
        for index, shape in enumerate(shapes):
            cost: Cost
            if layout == "rows":
                cost = partial(self._near, self._in_rows(index, len(shapes)))
            elif layout == "north":
                cost = partial(self._by_north_wall, placed[-1] if placed else [])
            elif layout == "about":
                cost = self._scattered(self._dice.pick(self.squares))
            elif layout == "corner":
                cost = partial(self._in_corner, placed[0] if placed else [])
            else:
                cost = partial(self._gathered, placed)
            if at := self._place(shape, cost):
                placed.append(shape.squares(at))
            yield at

    def in_the_open(self, shape: Fixture) -> Square | None:
        x, y = self.middle
        return self._place(shape, self._scattered((x, y)))

    def in_a_row(self, count: int) -> list[Square]:
        """Side by side, with floor kept free in front of each. Empty if there is no such place."""
        x, y = self.middle
        row = Fixture((count, 2), "way")
        if not (at := self._place(row, self._scattered((x, y)))):
            return []
        squares = row.squares(at)
        self.blocked.difference_update(squares[count:])
        self.rims[-1:] = [{square} for square in squares[count:]]
        return squares[:count]

    def close_to(self, square: Square, shape: Fixture) -> Square | None:
        return self._place(shape, partial(self._near, square), shy=False)

    def anywhere(self) -> Square | None:
        """For a thing that will not block, where nothing else would fit."""
        free = sorted(self.firm - self.taken - self.flats, key=lambda s: (s in self._doorsteps, s))
        return self.put(Fixture(), free[0]) if free else None

    def in_the_way(self, way_in: Square, nth: int) -> Square | None:
        """On the walk from the way in to another door, or to the far side. Just inside the door,
        the party has not yet turned aside for anything."""
        doors = [door for door in self.doors if self.grid.doors[door] != "secret"]
        ways = Ways(self.grid, way_in, within={*self._open, *doors})
        walks = [walk for end in (*doors, [*ways][-1]) if (walk := ways.to(end))]
        walk = walks[nth % len(walks)] if walks else ()
        verge = {square for step in walk for square in around(step)}

        def cost(squares: list[Square]) -> tuple[float, ...]:
            return squares[0] not in walk, squares[0] not in verge, distance(squares[0], way_in)

        return self._place(OBSTACLE, cost)

    def _place(self, shape: Fixture, cost: Cost, shy: bool = True) -> Square | None:
        """One that is `shy` keeps well back from the doors and the stairs, if it can."""
        free = self._dry - self.taken - self.flats
        free -= set() if shape.flat else self._doorsteps
        sites = [s for at in self.squares if at in free and free.issuperset(s := shape.squares(at))]
        sites.sort(key=lambda squares: (shy and not self._busy.isdisjoint(squares), cost(squares)))
        fitting = (squares for squares in sites if not shape.blocks or self.leaves_ways(squares))
        return next((self.put(shape, squares[0]) for squares in fitting), None)

    def _near(self, point: Point, squares: list[Square]) -> tuple[float, ...]:
        return _apart(squares, point), -self.off_centre(squares)

    def _in_rows(self, index: int, count: int) -> Point:
        """Two lines that face each other along the room. A pair stands left and right."""
        (x, y), (rank, side) = self.middle, divmod(index, 2)
        wide, deep = (max(axis) - min(axis) + 1 for axis in zip(*self.squares, strict=True))
        ranks = (count + 1) // 2
        along = (rank - (ranks - 1) / 2) * (2 if ranks > 2 else max(wide, deep) // 2)
        across = (side * 2 - 1) * max(1.0, (min(wide, deep) - 3) / 2 - (min(wide, deep) > 7))
        return (x + along, y + across) if wide >= deep and count > 2 else (x + across, y + along)

    def _by_north_wall(self, last: list[Square], squares: list[Square]) -> tuple[float, ...]:
        """From the middle outward, left and right by turns, with a gap between."""
        north, east, south, west = self.grid.walled_sides(squares)
        x = 2 * self.middle[0] - _centre(last)[0] if last else self.middle[0]
        southern = squares[0][1] > self.middle[1]
        wall = not north, not (east or west), south
        return (
            *wall[: 1 if north else 3],
            southern,
            self._cramped(squares),
            abs(_centre(squares)[0] - x),
        )

    def _in_corner(self, first: list[Square], squares: list[Square]) -> tuple[float, ...]:
        north, east, south, west = self.grid.walled_sides(squares)
        if first:
            return _apart(squares, _centre(first)), not (north or east or south or west)
        return -(north or south) - (east or west), self._cramped(squares), south

    def _gathered(self, placed: list[list[Square]], squares: list[Square]) -> tuple[float, ...]:
        """The first in the middle, and the rest round it, each opposite the one before."""
        if not placed:
            return (self.off_centre(squares),)
        (x, y), (last_x, last_y) = _centre(placed[0]), _centre(placed[-1])
        touching = any(each in placed[0] for square in squares for each in beside(square))
        return not touching, _apart(squares, (2 * x - last_x, 2 * y - last_y))

    def _scattered(self, point: Point) -> Cost:
        crowded = {square for each in self.taken for square in around(each)}
        return lambda squares: (not crowded.isdisjoint(squares), _apart(squares, point))

    def _cramped(self, squares: list[Square]) -> bool:
        return any(each in self.taken for square in squares for each in beside(square))


def _centre(squares: list[Square]) -> Point:
    (left, top), (right, bottom) = squares[0], squares[-1]
    return (left + right) / 2, (top + bottom) / 2


def _apart(squares: list[Square], point: Point) -> float:
    x, y = _centre(squares)
    return (x - point[0]) ** 2 + (y - point[1]) ** 2
