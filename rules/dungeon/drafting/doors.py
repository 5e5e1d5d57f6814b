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

_NOT_A_ROOMS = "Only a room’s own door can be locked."
_METALS = ("brass", "silver", "iron", "golden", "bone", "crystal", "rusty", "copper")


def door(draft: Draft, square: Square, state: Door, keyed: bool = True) -> Draft:
    """A new door, or a change to one. If `keyed`, a new lock has its key on the near side."""
    fits = draft.signs.get(square, geometry.SHUT) in DOORS or geometry.is_a_gap(square, draft.signs)
    if not fits or draft.signs.keys().isdisjoint(beside(square)):
        raise RingsideError("A door goes in a wall, or across a corridor.")
    edit = MapEdit(draft)
    edit.signs[square] = geometry.SIGN_OF[state]
    hung = edit.finished()
    if state != "locked":
        return things.without_unused_keys(draft, hung)
    if not hung.rooms_at(square):
        raise RingsideError(_NOT_A_ROOMS)
    return _with_lock(hung, square) if keyed and not hung.locks_at(square) else hung


def set_key(draft: Draft, square: Square, name: str | None) -> Draft:
    """The one key that opens a locked door: this one, none for "", or a new one for None."""
    edit = MapEdit(draft)
    edit.rooms |= {n: replace(edit.rooms[n], lock="") for n in draft.rooms_at(square)}
    bare = edit.finished()
    if name is None:
        return _with_lock(things.without_unused_keys(draft, bare), square)
    return things.without_unused_keys(draft, _with_lock(bare, square, name) if name else bare)


def sharing_a_key(draft: Draft, square: Square) -> list[Square]:
    """The other locked doors that a key to this one opens."""
    keys = {*draft.locks_at(square)}
    locked = (draft.on_paper(s) for s, state in draft.grid.doors.items() if state == "locked")
    return [each for each in locked if each != square and keys & {*draft.locks_at(each)}]


def _with_lock(draft: Draft, square: Square, key: str = "") -> Draft:
    """With no `key` named, one is made and placed."""
    rooms, grid = draft.rooms_at(square), draft.grid
    if not rooms:
        raise RingsideError(_NOT_A_ROOMS)
    barred = grid.chasms | {s for s, state in grid.doors.items() if state in ("locked", "secret")}
    door = draft.on_map(square)
    floor = draft.floors.at(door)
    arrivals = [e.square for e in draft.entries if e.square and e.fixture and e.fixture.leads_to]
    starts = [s for s in (*grid.stairs, *arrivals) if draft.floors.at(s) is floor] or grid.stairs
    near = [draft.on_paper(s) for start in starts[:1] for s in Ways(grid, start, barred)]
    steps = {draft.room_of[s]: n for n, s in enumerate(near) if s in draft.room_of}
    behind = max(rooms, key=lambda number: steps.get(number, len(near)))
    edit, name = MapEdit(draft), key or _key_name(draft)
    edit.rooms[behind] = replace(edit.rooms[behind], lock=name)
    bare = (s for s in near if grid.sign(draft.on_map(s)) == FLOOR)
    free = [square for square in bare if square not in draft.things and not key]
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
