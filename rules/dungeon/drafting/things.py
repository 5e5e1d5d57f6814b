"""Edits of what stands in the dungeon, and of the goal."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from rules.core.errors import RingsideError, quoted
from rules.core.storage.guarded_files import numbered
from rules.core.text import MAX_NAME
from rules.dungeon.adventure_file import values
from rules.dungeon.checking.contents import PlacedThing
from rules.dungeon.checking.goals import verb_for
from rules.dungeon.drafting.draft import Draft, Listed, Which
from rules.dungeon.drafting.geometry import SECRET
from rules.dungeon.drafting.map_edit import Item, MapEdit
from rules.dungeon.map.grid import DOORS, STAIRS, Square
from rules.dungeon.model.adventure import Goal, Thing
from rules.dungeon.model.furniture import twin_of
from rules.dungeon.model.kinds import KEY
from rules.dungeon.model.placing import footprint, may_share

_TITLES = {"defeat": "Chief", "rescue": "Poor", "find": "Lost"}


def why_not_free(draft: Draft, at: Square, thing: Thing, was: PlacedThing | None = None) -> str:
    """Why a thing cannot have its top left on a square, if it cannot. What it `was`, before it was
    moved or changed, is not in its way."""
    squares = draft.covered_by(thing, at)
    signs = [draft.signs.get(square, SECRET) for square in squares]
    if set(signs) == {SECRET}:
        return "That needs some floor to stand on."
    if squares[1:] and (met := [sign for sign in signs if sign in DOORS]):
        wide, deep = footprint(thing, draft.kinds).size
        what = "a wall" if SECRET in met else "a door"
        return f"{_name(thing)} is {wide} × {deep} squares, and would run into {what}."
    if STAIRS in signs:
        return "Keep the stairs clear for the heroes."
    for other in (each for square in squares for each in draft.piles.get(square, ())):
        if other is not was and not may_share(thing, other.thing, draft.kinds):
            return f"{other.name} is there already."
    return "" if draft.labels else "Draw a room first."


def place(draft: Draft, square: Square, thing: Thing) -> Draft:
    """A second of something that the story singles out is given a number."""
    if cause := why_not_free(draft, square, thing):
        raise RingsideError(cause)
    name, edit = _name(thing), MapEdit(draft)
    alone = sum(each.name == name for each in draft.entries) == 1
    if alone and thing.kind != KEY.name and name in draft.mentioned("thing") | _ends(draft):
        thing = replace(thing, name=unused_name(draft, name))
    edit.items.append(Item(thing, 0, square))
    return edit.finished()


def move(draft: Draft, which: Which, end: Square) -> Draft:
    """Its top left goes to `end`."""
    entry = draft.entry(which)
    if draft.squares_of(entry)[:1] == [end]:
        return draft
    if cause := why_not_free(draft, end, entry.thing, entry):
        raise RingsideError(cause)
    edit = MapEdit(draft)
    edit.item_at(which).at = end
    return edit.finished()


def remove(draft: Draft, which: Which) -> Draft:
    edit = MapEdit(draft)
    take_out(edit, [edit.item_at(which)])
    return edit.finished()


def take_out(edit: MapEdit, items: Sequence[Item]) -> None:
    """Removes these items. If none of a name is left, nothing leads to it or has it as a goal."""
    edit.items = [item for item in edit.items if item not in items]
    gone = {_name(item.thing) for item in items} - {_name(item.thing) for item in edit.items}
    if edit.goal and edit.goal.verb not in ("reach", "story") and edit.goal.what in gone:
        edit.goal = None
    for item in edit.items:
        if any(item.thing.traits.get("leads_to") == name for name in gone):
            traits = {key: value for key, value in item.thing.traits.items() if key != "leads_to"}
            item.thing = replace(item.thing, traits=traits)


def without_unused_keys(before: Draft, after: Draft) -> Draft:
    """Removes the keys whose last lock this edit took away, unless the story needs them."""
    old, new = ({room.lock for room in each.adventure.rooms.values()} for each in (before, after))
    unused = old - new - {"", after.adventure.goal and after.adventure.goal.what}
    if not (unused and (unused := unused - after.mentioned("thing", "item"))):
        return after
    edit = MapEdit(after)
    keys = [item for item in edit.items if item.thing.kind == KEY.name]
    take_out(edit, [key for key in keys if key.thing.name in unused])
    return edit.finished()


def change(draft: Draft, which: Which, **keys: Any) -> Draft:
    """Gives a thing these keys, unless it would then not fit where it is."""
    entry, edit = draft.entry(which), MapEdit(draft)
    item = edit.item_at(which)
    item.thing = replace(item.thing, **keys)
    fitted = item.at and not why_not_free(draft, item.at, entry.thing, entry)
    if item.at and fitted and (cause := why_not_free(draft, item.at, item.thing, entry)):
        raise RingsideError(f"{cause} Move it first.")
    return edit.finished()


def turn(draft: Draft, which: Which) -> Draft:
    """Swaps a long thing for its twin. If anything refers to it, it keeps its name."""
    entry = draft.entry(which)
    thing, traits = entry.thing, dict(entry.thing.traits)
    if entry.fixture and "size" in traits:
        traits["size"] = [*entry.fixture.size[::-1]]
    twin, referred_to = twin_of(thing.kind, draft.kinds), draft.mentioned("thing") | _ends(draft)
    name = entry.name if {entry.name, twin} & referred_to else thing.name
    return change(draft, which, kind=twin, name=name * (name != twin), traits=traits)


def rename(draft: Draft, which: Which, name: str) -> Draft:
    """Renames a thing, in the story and the goal too. A key's locks and copies go with it."""
    edit, name = MapEdit(draft), values.as_name(name)
    item = edit.item_at(which)
    old, is_key = _name(item.thing), item.thing.kind == KEY.name
    if is_key and not name:
        raise RingsideError("A key needs a name.")
    renamed = [i for i in edit.items if i is item or (is_key and _same_key(i.thing, item.thing))]
    # A file's keys match in any letter case, so a key shares its name with nothing else.
    others = [i.thing for i in edit.items if i not in renamed]
    names = {_name(each) for each in others if is_key or each.kind == KEY.name}
    locks = {room.lock for room in edit.rooms.values()} - {"", old if is_key else ""}
    if name.casefold() in map(str.casefold, names | locks):
        raise RingsideError(f"Something else is called {quoted(name)}.")
    # So do the story's names, so namesakes are spelt alike.
    name = next((_name(t) for t in others if _name(t).casefold() == name.casefold()), name)
    for each in renamed:
        each.thing = replace(each.thing, name=name)
    if is_key:
        edit.rooms |= {n: replace(r, lock=name) for n, r in edit.rooms.items() if r.lock == old}
    if old not in map(_name, others):
        edit.renamed[old] = _name(item.thing)
    return edit.finished()


def singled_out(draft: Draft, which: Which) -> Draft:
    """Numbers one of a crowd, so that a sentence can mean it alone. A crowd that the story or the
    goal speaks of is left whole."""
    entry = draft.entry(which)
    crowd = sum(each.name == entry.name for each in draft.entries) > 1
    spoken_of = entry.name in draft.mentioned("thing") or draft.is_goal(entry)
    if not crowd or spoken_of or entry.role == "key":
        return draft
    return rename(draft, which, unused_name(draft, entry.name))


def unused_name(draft: Draft, name: str) -> str:
    """This name, or it with a number. Those of erased things that are still mentioned are used."""
    taken = names_in(draft) | {each.casefold() for each in draft.mentioned("thing")}
    return next(each for each in numbered(name[:MAX_NAME].strip()) if each.casefold() not in taken)


def set_goal_at(draft: Draft, which: Which) -> Draft:
    """Make the goal of the thing on a square, or else of the room there.

    A goal means everything of one name, so one of a crowd is given a name of its own.
    """
    entry = draft.find(which)
    if entry is None or entry.role in ("trap", "scenery", None):
        if isinstance(which, Listed) or which not in draft.room_of:
            raise RingsideError("Choose a monster, a person, some treasure or a room.")
        return set_goal(draft, Goal("reach", str(draft.room_of[which])))
    verb, edit = verb_for(entry.role), MapEdit(draft)
    item, name = edit.item_at(which), entry.name
    if entry.role != "key" and sum(each.name == name for each in draft.entries) > 1:
        name = unused_name(draft, f"{_TITLES[verb]} {name}")
        item.thing = replace(item.thing, name=name)
    item.thing, edit.goal = replace(item.thing, party=1), Goal(verb, name)
    return edit.finished()


def set_goal(draft: Draft, goal: Goal) -> Draft:
    return draft.changed(replace(draft.adventure, goal=goal))


def names_in(draft: Draft) -> set[str]:
    """The names of all its things and locks, in lower case."""
    locks = (room.lock for room in draft.adventure.rooms.values())
    return {name.casefold() for name in (*locks, *(each.name for each in draft.entries))}


def _ends(draft: Draft) -> set[str]:
    """The names that ladders and the like lead to."""
    return {entry.fixture.leads_to for entry in draft.entries if entry.fixture}


def _name(thing: Thing) -> str:
    return thing.name or thing.kind


def _same_key(one: Thing, other: Thing) -> bool:
    return (one.kind, one.name) == (other.kind, other.name)
