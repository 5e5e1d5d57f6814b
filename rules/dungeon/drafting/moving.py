"""Moving a room or a door, whose corridors are removed and dug again; and removing a room.

A move returns its `MapEdit` unfinished, which is quick enough to show while the mouse moves.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache

from rules.core.errors import RingsideError
from rules.core.phrases import the
from rules.core.text import capital
from rules.dungeon.drafting import geometry, things
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.geometry import LOCKED, OPEN, SECRET, SHUT
from rules.dungeon.drafting.map_edit import Item, MapEdit
from rules.dungeon.drafting.routing import RouteFinder
from rules.dungeon.map.grid import DOORS, FLOOR, Square, beside
from rules.dungeon.model.clauses import clauses
from rules.dungeon.model.placing import footprint

_BY_STRENGTH = (OPEN, SHUT, SECRET, LOCKED)  # of two doors that become one, the stronger stays


@dataclass(frozen=True)
class _Link:
    """A corridor that has been removed as far back as `start`, and the doors that it had."""

    start: Square
    near: str
    far: str = SHUT  # if `start` is in a room


def room(draft: Draft, start: Square, end: Square) -> MapEdit:
    """Moves the room that `start` lies in, with its contents, so that `start` lands on `end`."""
    number, edit = draft.room_of[start], MapEdit(draft)
    body = {draft.on_paper(square) for square in draft.grid.areas[number]}

    def shifted(square: Square) -> Square:
        return square[0] + end[0] - start[0], square[1] + end[1] - start[1]

    links: list[tuple[_Link, Square]] = []
    for door, inside in _doors(draft, number):
        outside = _across(door, inside)
        if door not in edit.signs:  # it was the far end of a loop
            continue
        if outside in body or outside not in draft.signs:
            body.add(door)
            continue
        link = _remove_corridor(draft, edit, door, inside, [each.start for each, _ in links])
        links += [(link, shifted(inside))] * (link.start not in body)
    signs = {shifted(square): edit.signs.pop(square) for square in body}
    floor = [shifted(square) for square in body if edit.owner.pop(square, None)]
    if met := [s for each in signs for s in (each, *beside(each)) if s in edit.signs]:
        raise _in_the_way(edit, met)
    edit.signs |= signs
    edit.owner |= dict.fromkeys(floor, number)
    edit.labels[number] = shifted(edit.labels[number])
    for item in edit.items:
        item.at = shifted(item.at) if item.at in body else item.at
    for link, inside in links:
        _dig_again(edit, link, inside)
    return _unless_blocked(draft, edit)


def remove_room(draft: Draft, number: int) -> Draft:
    """Removes a room, its contents, and the corridors that led only there."""
    edit = MapEdit(draft)
    floor = {draft.on_paper(square) for square in draft.grid.areas[number]}
    for door, inside in _doors(draft, number):
        if door in edit.signs:
            _remove_corridor(draft, edit, door, inside, ())
    edit.fill(floor)
    things.take_out(edit, [item for item in edit.items if item.at in floor])
    return things.without_unused_keys(draft, edit.finished())


def door(draft: Draft, start: Square, end: Square) -> MapEdit:
    """Moves a room's door along the room's walls, or a corridor's door to another corridor
    square."""
    edit, rooms = MapEdit(draft), draft.rooms_at(start)
    if not rooms:
        in_a_corridor = draft.signs.get(end) == FLOOR and end not in draft.room_of
        if not (in_a_corridor and geometry.is_a_gap(end, draft.signs)):
            raise RingsideError("This door goes across a corridor.")
        edit.signs |= {start: FLOOR, end: draft.signs[start]}
        return edit
    insides = [side for side in beside(end) if draft.room_of.get(side) in rooms]
    if end in draft.signs or not insides or _is_an_inner_corner(end, insides):
        raise RingsideError("Drop it on a bare wall of the same room.")
    inside, outside = insides[0], _across(end, insides[0])
    was_inside = next(s for s in beside(start) if draft.room_of.get(s) == draft.room_of[inside])
    if draft.room_of.get(outside) in rooms or _across(start, was_inside) not in draft.signs:
        edit.signs[end] = edit.signs.pop(start)
        return _unless_blocked(draft, edit)
    link = _remove_corridor(draft, edit, start, was_inside, ())
    edit.signs[end] = link.near
    met = [side for side in beside(end) if side != inside and side in edit.signs]
    if met == [outside] and outside in geometry.area_at(link.start, edit.signs):
        edit.signs[end] = max(link.near, link.far, key=_BY_STRENGTH.index)
    elif met:
        raise _in_the_way(edit, met)
    else:
        _dig_again(edit, link, end)
    return _unless_blocked(draft, edit)


def _unless_blocked(draft: Draft, edit: MapEdit) -> MapEdit:
    """Refuses a move that brings a door up against furniture."""

    def by_a_door(on: MapEdit, item: Item) -> bool:
        return any(on.is_door(side) for square in on.squares(item) for side in beside(square))

    before = cache(lambda: MapEdit(draft))  # it copies the map, and few moves need it
    for index, item in enumerate(edit.items):
        blocks = item.at and footprint(item.thing, draft.kinds).blocks
        if blocks and by_a_door(edit, item) and not by_a_door(before(), before().items[index]):
            name = capital(the(item.thing.name or item.thing.kind))
            raise RingsideError(f"{name} would block the door. Move that first.")
    return edit


def _opened_by_story(draft: Draft) -> set[int]:
    opening = (clause for *_, clause in clauses(draft.adventure) if clause.verb == "open")
    return {int(clause.what) for clause in opening if clause.what}


def _doors(draft: Draft, number: int) -> Iterator[tuple[Square, Square]]:
    """Each door of a room, with the square just inside it."""
    for door in map(draft.on_paper, draft.grid.doors_of(number)):
        yield door, next(side for side in beside(door) if draft.room_of.get(side) == number)


def _across(middle: Square, side: Square) -> Square:
    return 2 * middle[0] - side[0], 2 * middle[1] - side[1]


def _is_an_inner_corner(wall: Square, floor: list[Square]) -> bool:
    return any(side not in (floor[0], _across(wall, floor[0])) for side in floor)


def _in_the_way(edit: MapEdit, squares: list[Square]) -> RingsideError:
    rooms = [edit.owner[square] for square in squares if square in edit.owner]
    what = f"Room {min(rooms)}" if rooms else "A corridor"
    return RingsideError(f"{what} is in the way. Leave a square between them for the wall.")


def _remove_corridor(
    draft: Draft, edit: MapEdit, door: Square, inside: Square, spared: Collection[Square]
) -> _Link:
    """Removes a room's door, and its corridor as far as a fork, a thing, water or the next room."""
    signs, at, near = edit.signs, _across(door, inside), edit.signs.pop(door)
    if at in edit.owner:  # one door between two rooms, whose lock may be either's
        own, opened = edit.owner[inside], _opened_by_story(draft)
        keyless = near == LOCKED and not edit.rooms[own].lock
        if own not in opened and (keyless or (near == SECRET and edit.owner[at] in opened)):
            return _Link(at, SHUT, near)
        return _Link(at, near, OPEN if near == OPEN else SHUT)
    held = {*spared, *(square for item in edit.items for square in edit.squares(item))}
    while signs.get(at) == FLOOR and at not in held:
        onward = [side for side in beside(at) if side in signs]
        if len(onward) != 1:
            break
        del signs[at]
        at = onward[0]
    beyond = [side for side in beside(at) if side in edit.owner]
    if edit.is_door(at) and len(beyond) == 1 and at not in held:
        return _Link(beyond[0], near, signs.pop(at))
    return _Link(at, near)


def _dig_again(edit: MapEdit, link: _Link, end: Square) -> None:
    """Digs a removed corridor again, to a room's floor or to an existing door."""
    signs = edit.signs
    own = {*geometry.area_at(link.start, signs), *geometry.area_at(end, signs)}
    try:
        way = RouteFinder(signs, edit.owner, own).route(link.start, end)
    except RingsideError as error:
        raise RingsideError("That leaves no way for its corridor.") from error
    if doors := [s for s, sign in way.items() if sign in DOORS and (s == end or s not in signs)]:
        far = link.far if link.start in edit.owner else None
        if len(doors) == 1:
            way[doors[0]] = max(link.near, far or OPEN, key=_BY_STRENGTH.index)
        else:
            way |= {doors[0]: far or SHUT, doors[-1]: link.near}
    signs |= way
