"""The few fields in which one thing often differs from the rest of its kind."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from rules.core.errors import RingsideError
from rules.core.user_files.fields import Field, Flag, Number, Text
from rules.core.user_files.keys import Keys
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.map_edit import MapEdit
from rules.dungeon.map.grid import Square
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import sheet_of

Value = str | int | bool


def details(draft: Draft, square: Square, rules: Ruleset[Any]) -> dict[Field[Any], Value]:
    """The fields that are offered for the thing on a square, with their values: texts, then
    numbers, then flags. A thing that cannot be read has none."""
    thing = draft.things[square].thing
    if (kind := draft.kinds.get(thing.kind)) is None:
        return {}
    try:
        sheet_of(rules, kind, thing.traits)
    except RingsideError:
        return {}
    keys = Keys(kind.traits | thing.traits)
    offered = [field for field in rules.fields_of(kind.role).fields(keys) if field.detail]
    return {
        field: field.read(keys)
        for sort in (Text, Number, Flag)
        for field in offered
        if type(field) is sort and _has_value(field, keys)
    }


def adjust(
    draft: Draft, square: Square, rules: Ruleset[Any], values: Mapping[Field[Any], Value]
) -> Draft:
    """Sets these fields on the thing on a square. A value that equals its kind's is not stored."""
    edit = MapEdit(draft)
    item = edit.item_at(square)
    kind, traits = draft.kinds[item.thing.kind], dict(item.thing.traits)
    usual = Keys(kind.traits)
    for field, value in values.items():
        traits[field.key] = value
        if _has_value(field, usual) and value == field.read(usual):
            del traits[field.key]
    sheet_of(rules, kind, traits)
    item.thing = replace(item.thing, traits=traits)
    return edit.finished()


def _has_value(field: Field[Any], keys: Keys) -> bool:
    """A number that is left to be rolled has none."""
    rolled = isinstance(field, Number) and field.default in range(field.low)
    return field.key in keys or not (rolled or field.required)
