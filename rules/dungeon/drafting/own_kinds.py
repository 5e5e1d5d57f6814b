"""Edits of the kinds that are written in the adventure itself."""

from collections.abc import Collection

from msgspec.structs import replace

from rules.dungeon.drafting import things
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.sketch import Sketch
from rules.dungeon.model.kinds import Kind


def renew(draft: Draft, names: Collection[str]) -> Draft:
    """Let the user's own monsters of these names stand in for the adventure's copies of them."""
    return _with(draft, [draft.stock[k.name] if k.name in names else k for k in _kinds(draft)])


def drop_look(draft: Draft, index: int, key: str) -> Draft:
    """One word of a kind's look or, if it has no such word, all of it."""
    kinds = _kinds(draft)
    look = kinds[index].look
    kept = {name: word for name, word in look.items() if key in look and name != key}
    kinds[index] = replace(kinds[index], look=kept)
    return _with(draft, kinds)


def forget(draft: Draft, index: int) -> Draft:
    """Its things go too, unless there is another kind of its name for them to be."""
    kinds = _kinds(draft)
    name = kinds.pop(index).name
    if name in (without := _with(draft, kinds)).kinds:
        return without
    sketch = Sketch(without)
    things.take_out(sketch, [item for item in sketch.items if item.thing.kind == name])
    return sketch.finished()


def _kinds(draft: Draft) -> list[Kind]:
    return list(draft.adventure.kinds)


def _with(draft: Draft, kinds: list[Kind]) -> Draft:
    return draft.changed(replace(draft.adventure, kinds=tuple(kinds)))
