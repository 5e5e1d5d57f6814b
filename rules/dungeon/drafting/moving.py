"""Moving a room or a door, whose corridors are taken up and laid again; and removing a room.

A move gives its sketch unfinished, which is quick enough to be shown while the mouse is moving.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from rules.core.errors import RingsideError
from rules.dungeon.drafting import masonry, things
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.masonry import LOCKED, OPEN, SECRET, SHUT
from rules.dungeon.drafting.routing import Survey
from rules.dungeon.drafting.sketch import Sketch
from rules.dungeon.map.grid import DOORS, FLOOR, Square, beside

_BY_STRENGTH = (OPEN, SHUT, SECRET, LOCKED)  # of two doors that become one, the stronger stays


@dataclass(frozen=True)
class _Link:
    """A corridor that has been taken up, as far back as `start`, and the doors that it had."""

    start: Square
    near: str
    far: str = SHUT  # if `start` is in a room


def room(draft: Draft, start: Square, end: Square) -> Sketch:
    """The room that one square lies in, and all that is in it, so that the square is at `end`."""
    number, sketch = draft.room_of[start], Sketch(draft)
    body = {draft.on_paper(square) for square in draft.grid.areas[number]}

    def shifted(square: Square) -> Square:
        return square[0] + end[0] - start[0], square[1] + end[1] - start[1]

    links: list[tuple[_Link, Square]] = []
    for door, inside in _doors(draft, number):
        outside = _across(door, inside)
        if door not in sketch.signs:  # it was the far end of a loop
            continue
        if outside in body or outside not in draft.signs:
            body.add(door)
            continue
        link = _take_up(sketch, door, inside, [each.start for each, _ in links])
        links += [(link, shifted(inside))] * (link.start not in body)
    signs = {shifted(square): sketch.signs.pop(square) for square in body}
    floor = [shifted(square) for square in body if sketch.owner.pop(square, None)]
    if met := [s for each in signs for s in (each, *beside(each)) if s in sketch.signs]:
        raise _in_the_way(sketch, met)
    sketch.signs |= signs
    sketch.owner |= dict.fromkeys(floor, number)
    sketch.labels[number] = shifted(sketch.labels[number])
    for item in sketch.items:
        item.at = shifted(item.at) if item.at in body else item.at
    for link, inside in links:
        _lay(sketch, link, inside)
    return sketch


def remove_room(draft: Draft, number: int) -> Draft:
    """With all that is in it, and the corridors that led only there."""
    sketch = Sketch(draft)
    floor = {draft.on_paper(square) for square in draft.grid.areas[number]}
    for door, inside in _doors(draft, number):
        if door in sketch.signs:
            _take_up(sketch, door, inside, ())
    sketch.fill(floor)
    things.take_out(sketch, [item for item in sketch.items if item.at in floor])
    return things.without_idle_keys(draft, sketch.finished())


def door(draft: Draft, start: Square, end: Square) -> Sketch:
    """To another place in its room's wall. One that is no room's goes across any corridor."""
    sketch, rooms = Sketch(draft), draft.rooms_at(start)
    if not rooms:
        in_a_corridor = draft.signs.get(end) == FLOOR and end not in draft.room_of
        if not (in_a_corridor and masonry.is_a_gap(end, draft.signs)):
            raise RingsideError("This door goes across a corridor.")
        sketch.signs |= {start: FLOOR, end: draft.signs[start]}
        return sketch
    insides = [side for side in beside(end) if draft.room_of.get(side) in rooms]
    if end in draft.signs or not insides or _is_an_inner_corner(end, insides):
        raise RingsideError("Drop it on a bare wall of the same room.")
    inside, outside = insides[0], _across(end, insides[0])
    was_inside = next(s for s in beside(start) if draft.room_of.get(s) == draft.room_of[inside])
    if draft.room_of.get(outside) in rooms or _across(start, was_inside) not in draft.signs:
        sketch.signs[end] = sketch.signs.pop(start)
        return sketch
    link = _take_up(sketch, start, was_inside, ())
    sketch.signs[end] = link.near
    met = [side for side in beside(end) if side != inside and side in sketch.signs]
    if met == [outside] and outside in masonry.area_at(link.start, sketch.signs):
        sketch.signs[end] = max(link.near, link.far, key=_BY_STRENGTH.index)
    elif met:
        raise _in_the_way(sketch, met)
    else:
        _lay(sketch, link, end)
    return sketch


def _doors(draft: Draft, number: int) -> Iterator[tuple[Square, Square]]:
    """A room's, each with the square just inside it."""
    for door in map(draft.on_paper, draft.grid.doors_of(number)):
        yield door, next(side for side in beside(door) if draft.room_of.get(side) == number)


def _across(middle: Square, side: Square) -> Square:
    return 2 * middle[0] - side[0], 2 * middle[1] - side[1]


def _is_an_inner_corner(wall: Square, floor: list[Square]) -> bool:
    return any(side not in (floor[0], _across(wall, floor[0])) for side in floor)


def _in_the_way(sketch: Sketch, squares: list[Square]) -> RingsideError:
    rooms = [sketch.owner[square] for square in squares if square in sketch.owner]
    what = f"Room {min(rooms)}" if rooms else "A corridor"
    return RingsideError(f"{what} is in the way. Leave a square between them for the wall.")


def _take_up(sketch: Sketch, door: Square, inside: Square, spared: Collection[Square]) -> _Link:
    """A room's door, and its corridor as far as a fork, a thing, water or the next room."""
    signs, at, near = sketch.signs, _across(door, inside), sketch.signs.pop(door)
    if at in sketch.owner:  # one door between two rooms, whose lock may be either's
        if near == LOCKED and not sketch.rooms[sketch.owner[inside]].lock:
            return _Link(at, SHUT, LOCKED)
        return _Link(at, near, OPEN if near == OPEN else SHUT)
    held = {*spared, *(item.at for item in sketch.items)}
    while signs.get(at) == FLOOR and at not in held:
        onward = [side for side in beside(at) if side in signs]
        if len(onward) != 1:
            break
        del signs[at]
        at = onward[0]
    beyond = [side for side in beside(at) if side in sketch.owner]
    if sketch.is_door(at) and len(beyond) == 1 and at not in held:
        return _Link(beyond[0], near, signs.pop(at))
    return _Link(at, near)


def _lay(sketch: Sketch, link: _Link, end: Square) -> None:
    """To a room's floor, or to a door that is hung already."""
    signs = sketch.signs
    own = {*masonry.area_at(link.start, signs), *masonry.area_at(end, signs)}
    try:
        way = Survey(signs, sketch.owner, own).route(link.start, end)
    except RingsideError as error:
        raise RingsideError("That leaves no way for its corridor.") from error
    if doors := [s for s, sign in way.items() if sign in DOORS and (s == end or s not in signs)]:
        far = link.far if link.start in sketch.owner else None
        if len(doors) == 1:
            way[doors[0]] = max(link.near, far or OPEN, key=_BY_STRENGTH.index)
        else:
            way |= {doors[0]: far or SHUT, doors[-1]: link.near}
    signs |= way
