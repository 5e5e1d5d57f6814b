"""An adventure's floors: the patches of its one map that no door joins to each other."""

from dataclasses import dataclass

from rules.dungeon.map.grid import Grid, Square, around, steps_from
from rules.dungeon.model.adventure import Adventure


@dataclass(frozen=True, eq=False)
class Floor:
    name: str
    rooms: tuple[int, ...]
    squares: frozenset[Square]  # its ground and its doors

    @property
    def bounds(self) -> tuple[Square, Square]:
        """Its top left and bottom right squares, walls included."""
        across, down = zip(*self.squares, strict=True)
        return (min(across) - 1, min(down) - 1), (max(across) + 1, max(down) + 1)

    @property
    def size(self) -> tuple[int, int]:
        """Of its `bounds`, across and down."""
        (left, top), (right, bottom) = self.bounds
        return right - left + 1, bottom - top + 1


class Floors(list[Floor]):
    """The floor with the stairs, and then the others in the order of their rooms' numbers."""

    def __init__(self, adventure: Adventure, grid: Grid) -> None:
        self._at: dict[Square, Floor] = {}
        walkable = grid.ground | grid.doors.keys()
        areas = sorted(grid.areas, key=lambda area: (area < 0, abs(area)))
        for start in (*grid.stairs[:1], *(grid.areas[area][0] for area in areas)):
            if start not in self._at:
                squares = frozenset(steps_from(start, walkable))
                rooms = tuple(a for a in areas if a > 0 and grid.areas[a][0] in squares)
                names = (adventure.rooms[n].floor for n in rooms if n in adventure.rooms)
                name = next(filter(None, names), f"Floor {len(self) + 1}")
                self.append(Floor(name, rooms, squares))
                self._at |= dict.fromkeys(squares, self[-1])

    def at(self, square: Square) -> Floor | None:
        """The floor that a square is on, or that it is a wall of. None out in the rock."""
        return self._at.get(square) or next(filter(None, map(self._at.get, around(square))), None)

    def same(self, one: Square, other: Square) -> bool:
        return len(self) == 1 or self.at(one) is self.at(other)
