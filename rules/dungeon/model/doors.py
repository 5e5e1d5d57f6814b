"""A world's doors. Rules ask which are closed far more often than one moves, so that is kept."""

from collections.abc import Mapping

from rules.dungeon.map.grid import Door, Grid, Square


class Doors(dict[Square, Door]):
    """How each door stands, by its square. Change one only by assigning to its square."""

    closed: frozenset[Square]  # all that are not open
    fastened: frozenset[Square]  # the locked and the secret

    @staticmethod
    def of(doors: Mapping[Square, Door], grid: Grid) -> "Doors":
        """A door of the map that is left out counts as secret."""
        if isinstance(doors, Doors):
            return doors
        made = Doors(doors)
        made.closed = frozenset(s for s in grid.doors if doors.get(s) != "open")
        made.fastened = frozenset(s for s in made.closed if doors.get(s) != "shut")
        return made

    def __setitem__(self, square: Square, door: Door) -> None:
        super().__setitem__(square, door)
        if "closed" in vars(self):  # `copy` and `pickle` fill the doors in first
            here = {square}
            self.closed = self.closed - here if door == "open" else self.closed | here
            fastened = door in ("locked", "secret")
            self.fastened = self.fastened | here if fastened else self.fastened - here

    def copy(self) -> "Doors":
        twin = Doors(self)
        twin.closed, twin.fastened = self.closed, self.fastened
        return twin

    def known(self) -> "Doors":
        """Without the secret ones."""
        twin = self.copy()
        for square in self.fastened:
            if self.get(square) == "secret":
                del twin[square]
        return twin
