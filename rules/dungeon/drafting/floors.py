"""Edits of floors: adding and naming them, keeping them apart, and the ways between them."""

from collections.abc import Collection
from dataclasses import dataclass

from msgspec.structs import replace

from rules.core.errors import RingsideError, quoted
from rules.dungeon.adventure_file import values
from rules.dungeon.checking.contents import PlacedThing
from rules.dungeon.drafting import digging, things
from rules.dungeon.drafting.digging import Corners
from rules.dungeon.drafting.draft import Draft, Listed
from rules.dungeon.drafting.map_edit import MapEdit
from rules.dungeon.map.grid import MAX_SIDE, Square
from rules.dungeon.model.adventure import Thing

GAP = 6  # squares of rock that are kept between floors
FIRST_ROOM = 6, 5  # of a new floor
# The kinds at the near end and the far end of each sort of link.
LINKS = {
    "ladder": ("Ladder", "Trapdoor"),
    "stairs": ("Stairs Up", "Stairs Down"),
    "trapdoor": ("Trapdoor", "Ladder"),
}


@dataclass(frozen=True)
class Storey:
    """A floor as its author sees it: with any rooms nearby that are not joined to it yet."""

    name: str
    rooms: tuple[int, ...]  # those that are joined come first
    squares: frozenset[Square]  # on the paper
    corners: Corners

    def distance(self, square: Square) -> int:
        return max(_gaps(self.corners, (square, square)))


def storeys(draft: Draft) -> list[Storey]:
    """A patch of the map is a floor if it has the stairs, a name, or one end of a link."""
    ends = {draft.floors.at(draft.on_map(end)) for link in links(draft) for end in link}
    found, loose = list[Storey](), list[Storey]()
    for floor in draft.floors:
        squares = frozenset(map(draft.on_paper, floor.squares))
        named = any(draft.room(number).floor for number in floor.rooms)
        storey = Storey(floor.name, floor.rooms, squares, _corners(squares))
        (found if named or floor in ends or not found else loose).append(storey)
    for patch in loose:
        at = min(range(len(found)), key=lambda n: max(_gaps(found[n].corners, patch.corners)))
        home, squares = found[at], found[at].squares | patch.squares
        found[at] = Storey(home.name, home.rooms + patch.rooms, squares, _corners(squares))
    return found


def nearest(floors: list[Storey], square: Square) -> Storey:
    return min(floors, key=lambda each: (square not in each.squares, each.distance(square)))


def links(draft: Draft) -> list[tuple[Square, Square]]:
    """From each thing that leads somewhere, to where that is."""
    return [
        (start, end)
        for entry in draft.entries
        if entry.fixture and entry.fixture.leads_to
        for start in draft.squares_of(entry)[:1]
        for end in draft.named.get(entry.fixture.leads_to, ())
        if end != start
    ]


def add(draft: Draft, name: str) -> Draft:
    """A new floor of one room: east of the rest or, if the map has no space there, south."""
    if not (name := _as_name(draft, name, None)):
        raise RingsideError("A floor needs a name.")
    (left, top), (wide, deep), grid = draft.corner, FIRST_ROOM, draft.grid
    eastward = grid.width + GAP + wide + 2 <= MAX_SIDE
    x, y = (left + grid.width + GAP, top + 1) if eastward else (left + 1, top + grid.height + GAP)
    draft = digging.room(draft, (x, y), (x + wide - 1, y + deep - 1))
    return _named(draft, (draft.room_of[x, y],), name)


def rename(draft: Draft, storey: Storey, name: str) -> Draft:
    if not (name := _as_name(draft, name, storey)):
        raise RingsideError("A floor needs a name.")
    return _named(draft, storey.rooms, name)


def _as_name(draft: Draft, typed: str, own: Storey | None) -> str:
    name, others = values.as_name(typed), (each for each in storeys(draft) if each != own)
    if name.casefold() in (each.name.casefold() for each in others):
        raise RingsideError(f"Another floor is called {quoted(name)}.")
    return name


def _named(draft: Draft, numbers: tuple[int, ...], name: str) -> Draft:
    rooms = {n: replace(draft.room(n), floor=name * (n == numbers[0])) for n in numbers}
    return draft.changed(replace(draft.adventure, rooms=draft.adventure.rooms | rooms))


def with_space(draft: Draft, start: Square, reach: Collection[Square]) -> Draft:
    """Slides the other floors away, so that the one at `start` can grow as far as `reach`."""
    if len(floors := storeys(draft)) < 2:
        return draft
    home = nearest(floors, start)
    grown = _corners({*home.corners, *reach})
    others = [each for each in floors if each is not home]
    sides = {each: _side(home.corners, each.corners) for each in others}
    pushes: dict[tuple[int, int], int] = {}
    for other, (axis, way) in sides.items():
        spare = max(_gaps(_corners(reach), other.corners))
        if way and grown != home.corners and spare < GAP:
            gap = way * (other.corners[way < 0][axis] - grown[way > 0][axis]) - 1
            pushes[axis, way] = max(pushes.get((axis, way), 0), GAP - gap)
    if not pushes:
        return draft
    shifts: dict[Square, Square] = {}
    for other in others:
        x, y = (
            sum(
                way * by
                for (along, way), by in pushes.items()
                if along == axis and _lies(other, home, axis, way)
            )
            for axis in (0, 1)
        )
        shifts |= {square: (square[0] + x, square[1] + y) for square in other.squares}
    edit = MapEdit(draft)
    edit.signs = {shifts.get(square, square): sign for square, sign in edit.signs.items()}
    edit.owner = {shifts.get(square, square): room for square, room in edit.owner.items()}
    edit.labels = {room: shifts.get(square, square) for room, square in edit.labels.items()}
    for item in edit.items:
        item.at = item.at and shifts.get(item.at, item.at)
    moved = edit.finished()
    tangled = len(moved.signs) != len(draft.signs) or len(moved.floors) != len(draft.floors)
    return draft if tangled else moved


def refuse_to_join(draft: Draft, start: Square, end: Square) -> None:
    """Raises RingsideError if a corridor between these squares would make two floors one."""
    for floor in (floors := storeys(draft)):
        if end in floor.squares and floor is not nearest(floors, start):
            raise RingsideError(f"{floor.name} is another floor. Link the two with Floors.")


def link(draft: Draft, start: Square, end: Square, sort: str, both_ways: bool) -> Draft:
    """Furniture that stands at an end is used. Elsewhere, one of the kinds in `LINKS` is placed."""
    if start == end or (start in draft.things and draft.things[start] is draft.things.get(end)):
        raise RingsideError("Choose another square for the other end.")
    ends = []
    for square, kind in zip((start, end), LINKS[sort], strict=True):
        draft, which = _end_at(draft, square, kind)
        ends.append(which)
    for near, far in (ends, ends[::-1])[: 1 + both_ways]:
        traits = draft.entry(near).thing.traits | {"leads_to": draft.entry(far).name}
        draft = things.change(draft, near, traits=traits)
    return draft


def _end_at(draft: Draft, square: Square, kind: str) -> tuple[Draft, Listed]:
    """With a thing there that has a name of its own."""
    if not has_an_end(draft, square):
        name = things.unused_name(draft, kind)
        draft = things.place(draft, square, Thing(kind, name * (name != kind)))
    which = Listed.of(entry := end_on(draft, square))
    if draft.named[entry.name][1:]:
        draft = things.rename(draft, which, things.unused_name(draft, entry.name))
    return draft, which


def has_an_end(draft: Draft, square: Square) -> bool:
    return any(map(_serves, draft.piles.get(square, ())))


def why_no_end(draft: Draft, square: Square, sort: str) -> str:
    """Why a link cannot start on a square, if it cannot."""
    new = Thing(LINKS[sort][0])
    return "" if has_an_end(draft, square) else things.why_not_free(draft, square, new)


def end_on(draft: Draft, square: Square) -> PlacedThing:
    return next(each for each in draft.piles[square] if _serves(each))


def _serves(entry: PlacedThing) -> bool:
    """Any furniture can be an end, but a rug is only what a ladder stands on."""
    if not entry.fixture:
        return False
    usual = any(entry.thing.kind in kinds for kinds in LINKS.values())
    return usual or bool(entry.fixture.leads_to) or not entry.fixture.flat


def _corners(squares: Collection[Square]) -> Corners:
    across, down = zip(*squares, strict=True)
    return (min(across), min(down)), (max(across), max(down))


def _gaps(one: Corners, other: Corners) -> list[int]:
    """The squares between two boxes, across and down. Less than 0 where they overlap."""
    return [max(other[0][n] - one[1][n], one[0][n] - other[1][n]) - 1 for n in (0, 1)]


def _side(home: Corners, other: Corners) -> tuple[int, int]:
    """The axis along which another box lies furthest off, and which way: 0 if they overlap."""
    gaps = _gaps(home, other)
    axis = int(gaps[1] > gaps[0])
    return axis, (1 if other[0][axis] > home[0][axis] else -1) * (gaps[axis] >= 0)


def _lies(other: Storey, home: Storey, axis: int, way: int) -> bool:
    """Whether a floor is wholly to that side of another."""
    return way * (other.corners[way < 0][axis] - home.corners[way > 0][axis]) > 0
