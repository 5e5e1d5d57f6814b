"""Edits of the floor: rooms, corridors, walls, water and chasms."""

from rules.core.errors import RingsideError
from rules.dungeon.drafting import geometry, things
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.geometry import SHUT, rectangle
from rules.dungeon.drafting.map_edit import MapEdit
from rules.dungeon.drafting.routing import route
from rules.dungeon.map.grid import DOORS, FLOOR, SIDEWAYS, STAIRS, Square, beside
from rules.dungeon.model.adventure import Adventure, Room
from rules.dungeon.model.kinds import Kinds

NEW_NAME = "My Dungeon"

Corners = tuple[Square, Square]  # top left and bottom right


def blank(game: str, stock: Kinds, name: str = NEW_NAME) -> Draft:
    """One room, with the stairs in it."""
    first = room(Draft(Adventure(game, name, (), {}, None), stock), (0, 0), (4, 3))
    return Draft(first.adventure, stock)


def room(draft: Draft, one: Square, other: Square) -> Draft:
    """A new room. If it overlaps any, they all become one."""
    joined = rooms_under(draft, one, other)
    corners = room_corners(draft, one, other)
    edit = MapEdit(draft)
    number = joined[0] if joined else edit.new_room(Room())
    for square in rectangle(*corners):
        if square not in edit.signs or edit.is_door(square):
            edit.signs[square] = FLOOR
        edit.owner.setdefault(square, number)
    spots: list[list[Square]] = []  # for a door, in each wall
    has_door = bool(joined)
    for (x, y), wall in zip(SIDEWAYS, _walls(corners), strict=True):
        spots.append([])
        for square in wall:
            if draft.room_of.get(square) in joined:
                continue
            beyond = square[0] + x, square[1] + y
            if square in edit.signs and not edit.is_door(square):  # a corridor runs in here
                edit.fill([square])
                edit.signs |= {square: SHUT} if beyond in edit.signs else {}
            has_door |= square in edit.signs
            spots[-1] += [square] * (edit.signs.get(beyond, SHUT) not in DOORS)
    if not has_door and (shared := max(spots, key=len)):
        edit.signs[shared[len(shared) // 2]] = SHUT
    return edit.finished()


def rooms_under(draft: Draft, one: Square, other: Square) -> list[int]:
    return sorted({draft.room_of[s] for s in rectangle(one, other) if s in draft.room_of})


def room_corners(draft: Draft, one: Square, other: Square) -> Corners:
    """The corners of the room that would be dug: it shrinks to leave space for a wall beside
    another room or a corridor."""
    joined = rooms_under(draft, one, other)
    (left, right), (top, bottom) = (sorted(axis) for axis in zip(one, other, strict=True))
    edges = [top, right, bottom, left]

    def corners() -> Corners:
        return (edges[3], edges[0]), (edges[1], edges[2])

    def foreign(square: Square) -> bool:
        return (
            draft.signs.get(square, SHUT) not in DOORS and draft.room_of.get(square) not in joined
        )

    for side, (x, y) in enumerate(SIDEWAYS):
        for square in filter(foreign, _walls(corners())[side]):
            runs_along = foreign((square[0] + y, square[1] + x)) or foreign(
                (square[0] - y, square[1] - x)
            )
            runs_in = (square[0] - x, square[1] - y) in draft.signs
            if square in draft.room_of or (runs_along and not runs_in):
                edges[side] -= x + y
                break
        if edges[0] > edges[2] or edges[3] > edges[1]:
            raise RingsideError("A room needs more space than that: its walls take a square.")
    return corners()


def _walls(corners: Corners) -> list[list[Square]]:
    """The squares of the north, east, south and west walls."""
    (left, top), (right, bottom) = corners
    return [
        rectangle((left, top - 1), (right, top - 1)),
        rectangle((right + 1, top), (right + 1, bottom)),
        rectangle((left, bottom + 1), (right, bottom + 1)),
        rectangle((left - 1, top), (left - 1, bottom)),
    ]


def corridor(draft: Draft, start: Square, end: Square) -> Draft:
    """Digs a corridor, with a door wherever it meets a room."""
    way = route(draft, start, end)
    if way.keys() <= draft.signs.keys():
        raise RingsideError("There is a way there already. Drag a corridor out through a wall.")
    edit = MapEdit(draft)
    edit.signs |= way
    return edit.finished()


def line(one: Square, other: Square) -> Corners:
    """The two ends of the straight line that is nearest to this one."""
    across = abs(other[0] - one[0]) >= abs(other[1] - one[1])
    return one, (other[0], one[1]) if across else (one[0], other[1])


def wall(draft: Draft, one: Square, other: Square) -> Draft:
    """A straight wall, which may part a room in two. What stood there steps aside."""
    squares = rectangle(*line(one, other))
    if draft.signs.keys().isdisjoint(squares):
        raise RingsideError("Outer walls come by themselves. Draw this one across some floor.")
    edit = MapEdit(draft)
    edit.fill(squares)
    return edit.finished()


def cover(draft: Draft, one: Square, other: Square, sign: str) -> Draft:
    """Lay water, a chasm or bare floor over the ground that is there."""
    squares = [s for s in rectangle(one, other) if draft.signs.get(s, SHUT) not in (*DOORS, STAIRS)]
    if not squares:
        raise RingsideError("That goes on the floor of a room or a corridor.")
    edit = MapEdit(draft)
    edit.signs |= dict.fromkeys(squares, sign)
    return edit.finished()


def erase(draft: Draft, one: Square, other: Square) -> Draft:
    """Erases all that is in a rectangle. A single square loses only its top layer."""
    if one == other and one in draft.things:
        return things.remove(draft, one)
    if one == other and draft.signs.get(one, FLOOR) not in (FLOOR, STAIRS, *DOORS):
        return cover(draft, one, one, FLOOR)
    squares, edit = set(rectangle(one, other)), MapEdit(draft)
    if squares.isdisjoint(draft.signs) and squares.isdisjoint(draft.things):
        raise RingsideError("There is nothing there to erase.")
    things.take_out(
        edit, [item for item in edit.items if not squares.isdisjoint(edit.squares(item))]
    )
    edit.fill(squares)
    if one == other and draft.signs[one] in DOORS and _in_a_corridor(draft, one):
        edit.signs[one] = FLOOR
    return things.without_unused_keys(draft, edit.finished())


def _in_a_corridor(draft: Draft, door: Square) -> bool:
    through = geometry.leads_through(door, draft.signs)
    return through and not any(side in draft.room_of for side in beside(door))
