"""The JSON of Watabou's One Page Dungeon."""

from math import floor, hypot
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from rules.core.errors import RingsideError
from rules.dungeon.importing.foreign_map import LONGEST_SIDE, ForeignMap, check_size
from rules.dungeon.map.grid import Door, Square, beside

MOST_RECTS = 20_000
_MOST_SQUARES = 4 * LONGEST_SIDE**2  # in all the rects together, which may overlap
# The types of door that can be shut: plain, portcullis, double, secret and steel.
_DOORS: dict[int, Door] = {1: "shut", 4: "shut", 5: "shut", 6: "secret", 7: "shut"}
_ENTRANCE, _STAIRS_DOWN = 3, 8

_Place = Annotated[float, Meta(ge=-1e9, le=1e9)]
_Length = Annotated[int, Meta(ge=1)]


class _Point(Struct):
    x: _Place
    y: _Place

    @property
    def square(self) -> Square:
        return floor(self.x), floor(self.y)


class _Rect(_Point):
    w: _Length
    h: _Length
    rotunda: bool = False
    ending: bool = False

    @property
    def squares(self) -> list[Square]:
        left, top = self.square
        return [(left + x, top + y) for x in range(self.w) for y in range(self.h)]

    def cut_off(self, square: Square) -> bool:
        """Whether it is a corner, outside a round room."""
        across, down = (
            (at + 0.5 - start) / length * 2 - 1
            for at, start, length in zip(square, self.square, (self.w, self.h), strict=True)
        )
        return self.rotunda and hypot(across, down) > 1.05


class _Door(_Point):
    type: int = 0


class _Note(Struct):
    text: str
    pos: _Point


class _Dungeon(Struct):
    rects: Annotated[list[_Rect], Meta(max_length=MOST_RECTS)]
    doors: list[_Door] = []
    notes: list[_Note] = []
    columns: list[_Point] = []
    water: list[_Point] = []
    title: str | None = None
    story: str | None = None


def read_watabou(data: object) -> ForeignMap:
    """Raises RingsideError."""
    try:
        dungeon = msgspec.convert(data, _Dungeon, strict=False)
    except msgspec.ValidationError as error:
        raise RingsideError(f"this Watabou map is damaged: {error}") from error
    doors, rects = {door.square: door.type for door in dungeon.doors}, dungeon.rects
    far_corners = ((r.square[0] + r.w - 1, r.square[1] + r.h - 1) for r in rects)
    check_size([*(rect.square for rect in rects), *far_corners, *doors] if rects else [])
    if sum(rect.w * rect.h for rect in rects) > _MOST_SQUARES:
        raise RingsideError("this Watabou map is damaged: its rooms lie on top of each other")
    by_doors = {square for door in doors for square in beside(door)}
    ground = {s for rect in rects for s in rect.squares if s in by_doors or not rect.cut_off(s)}
    ways_in = [square for square, type in doors.items() if type == _ENTRANCE]
    ways_off = [square for square, type in doors.items() if type == _STAIRS_DOWN]
    endings = [rect.squares[len(rect.squares) // 2] for rect in rects if rect.ending]
    return ForeignMap(
        "Watabou",
        ground | doors.keys(),
        doors={square: _DOORS[type] for square, type in doors.items() if type in _DOORS},
        gaps={square for square, type in doors.items() if type not in _DOORS},
        water={each.square for each in dungeon.water} & ground,
        columns=[each.square for each in dungeon.columns],
        entrance=min(ways_in, key=lambda square: square != (0, 0), default=None),
        ending=next(iter(endings + ways_off), None),
        ways_off=len(ways_in[1:] + ways_off),
        title=dungeon.title or "",
        story=dungeon.story or "",
        notes=[(note.pos.square, note.text) for note in dungeon.notes],
    )
