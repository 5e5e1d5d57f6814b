"""Edits of doors, their locks and keys, and the stairs."""

from itertools import count

from msgspec.structs import replace

from rules.core.errors import RingsideError
from rules.dungeon.drafting import geometry, things
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.map_edit import Item, MapEdit
from rules.dungeon.map.grid import DOORS, FLOOR, STAIRS, Door, Square, beside
from rules.dungeon.map.paths import Ways
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import KEY

_METALS = ("brass", "silver", "iron", "golden", "bone", "crystal", "rusty", "copper")


def door(draft: Draft, square: Square, state: Door) -> Draft:
    """A new door, or a change to one. A new lock comes with its key, on the near side."""
    fits = draft.signs.get(square, geometry.SHUT) in DOORS or geometry.is_a_gap(square, draft.signs)
    if not fits or draft.signs.keys().isdisjoint(beside(square)):
        raise RingsideError("A door goes in a wall, or across a corridor.")
    edit = MapEdit(draft)
    edit.signs[square] = geometry.SIGN_OF[state]
    hung = edit.finished()
    if state != "locked":
        return things.without_unused_keys(draft, hung)
    return hung if hung.locks_at(square) else _with_lock(hung, square)


def _with_lock(draft: Draft, square: Square) -> Draft:
    rooms, grid = draft.rooms_at(square), draft.grid
    if not rooms:
        raise RingsideError("Only a room’s own door can be locked.")
    barred = grid.chasms | {s for s, state in grid.doors.items() if state in ("locked", "secret")}
    near = [draft.on_paper(s) for start in grid.stairs[:1] for s in Ways(grid, start, barred)]
    steps = {draft.room_of[s]: n for n, s in enumerate(near) if s in draft.room_of}
    behind = max(rooms, key=lambda number: steps.get(number, len(near)))
    edit, name = MapEdit(draft), _key_name(draft)
    edit.rooms[behind] = replace(edit.rooms[behind], lock=name)
    bare = (s for s in near if grid.sign(draft.on_map(s)) == FLOOR)
    free = [square for square in bare if square not in draft.things]
    if spots := [s for s in free if draft.room_of.get(s, behind) != behind] or free:
        at = spots[-1]
        edit.items.append(Item(Thing(KEY.name, name), draft.room_of.get(at, behind), at))
    return edit.finished()


def _key_name(draft: Draft) -> str:
    taken = things.names_in(draft)
    names = (f"{metal} key {n if n > 1 else ''}".strip() for n in count(1) for metal in _METALS)
    return next(name for name in names if name not in taken)


def stairs(draft: Draft, square: Square) -> Draft:
    """Moves the dungeon's one flight of stairs."""
    if draft.signs.get(square, geometry.SHUT) in DOORS:
        raise RingsideError("The stairs go on the floor of a room or a corridor.")
    edit = MapEdit(draft)
    edit.signs |= {draft.on_paper(old): FLOOR for old in draft.grid.stairs} | {square: STAIRS}
    return edit.finished()
