"""What a scene wants pointed out on the board."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from rules.dungeon.map.grid import Square


@dataclass
class Marks:
    """Pieces go by their ids. Change the fields, or give the board a new one, at any time."""

    going: int | None = None  # whose turn it is
    selected: int | None = None
    hovered: int | None = None
    pointed: Square | None = None  # under the mouse
    cursor: Square | None = None  # the keyboard's
    reachable: Collection[Square] = ()  # where one may walk, or aim
    path: Sequence[Square] = ()  # the start left out
    targets: Collection[int] = ()
    notes: Mapping[int, str] = field(default_factory=dict)  # a word over a piece: "67%"
    area: Mapping[Square, float] = field(default_factory=dict)  # shares of a spell's full force
    ways_on: Collection[Square] = ()  # doors and last squares seen; each gets an arrow
