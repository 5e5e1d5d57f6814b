"""What another tool's map says, before it has rooms, walls or anything in it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rules.core.errors import RingsideError
from rules.dungeon.map.grid import MAX_SIDE, Door, Square

LONGEST_SIDE = MAX_SIDE - 2  # it will need a wall at each end


@dataclass
class ForeignMap:
    """Squares count from wherever the tool counts them, so they may be negative."""

    source: str  # "Watabou"
    floor: set[Square]  # with the squares of doors and water
    doors: dict[Square, Door] = field(default_factory=dict)  # shut or secret
    gaps: set[Square] = field(default_factory=set)  # floor in a wall, which is part of no room
    water: set[Square] = field(default_factory=set)
    columns: list[Square] = field(default_factory=list)
    entrance: Square | None = None
    ending: Square | None = None  # in the last room, or near it
    ways_off: int = 0  # stairs and gates that lead to somewhere that is not on the map
    title: str = ""
    story: str = ""
    notes: list[tuple[Square, str]] = field(default_factory=list)


def check_size(corners: Iterable[Square]) -> None:
    """Raises RingsideError unless all these squares fit on a map, and there are some."""
    spans = [max(axis) - min(axis) + 1 for axis in zip(*corners, strict=True)]
    if not spans:
        raise RingsideError("this map has no floor")
    if max(spans) > LONGEST_SIDE:
        raise RingsideError(
            f"the map is {spans[0]:,} × {spans[1]:,} squares, "
            f"and the limit is {LONGEST_SIDE} × {LONGEST_SIDE}"
        )
