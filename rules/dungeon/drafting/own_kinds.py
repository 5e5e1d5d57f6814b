"""Edits of the kinds that are written in the adventure itself."""

from collections.abc import Collection

from msgspec.structs import replace

from rules.dungeon.drafting import things
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.map_edit import MapEdit
from rules.dungeon.model.kinds import Kind


def renew(draft: Draft, names: Collection[str]) -> Draft:
    """Replaces the adventure's copies of these kinds with the user's latest ones."""
    kinds = draft.adventure.kinds
    return _with(draft, [draft.stock[k.name] if k.name in names else k for k in kinds])


def drop_look(draft: Draft, index: int, key: str) -> Draft:
    """Removes one word of a kind's look or, if it has no such word, the whole look."""
    kinds = list(draft.adventure.kinds)
    look = kinds[index].look
    kept = {name: word for name, word in look.items() if key in look and name != key}
    kinds[index] = replace(kinds[index], look=kept)
    return _with(draft, kinds)


def drop_picture(draft: Draft, index: int) -> Draft:
    kinds = list(draft.adventure.kinds)
    kinds[index] = replace(kinds[index], picture="")
    return _with(draft, kinds)


def forget(draft: Draft, index: int) -> Draft:
    """Removes a kind, and its things too unless another kind has the same name."""
    kinds = list(draft.adventure.kinds)
    name = kinds.pop(index).name
    if name in (without := _with(draft, kinds)).kinds:
        return without
    edit = MapEdit(without)
    things.take_out(edit, [item for item in edit.items if item.thing.kind == name])
    return edit.finished()


def _with(draft: Draft, kinds: list[Kind]) -> Draft:
    return draft.changed(replace(draft.adventure, kinds=tuple(kinds)))
