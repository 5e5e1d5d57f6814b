"""The few keys in which one thing often differs from the rest of its kind."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from rules.core.errors import RingsideError
from rules.core.keys import Keys
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.sketch import Sketch
from rules.dungeon.grid import Square
from rules.dungeon.kinds import Kind, Role
from rules.dungeon.ruleset import Ruleset
from rules.dungeon.setup import sheet_of

Value = str | int | bool


@dataclass(frozen=True)
class Detail:
    """One whose `blank` is None is offered only if the kind has it."""

    key: str
    label: str
    roles: tuple[Role, ...]
    blank: Value | None


DETAILS = (
    Detail("says", "It says", ("monster", "bystander", "scenery"), ""),
    Detail("skill", "SKILL", ("monster", "bystander"), None),
    Detail("health", "Health", ("monster",), None),
    Detail("hp", "Hit points", ("monster",), None),
    Detail("coins", "Coins", ("monster", "treasure"), 0),
    Detail("asleep", "Asleep", ("monster",), False),
    Detail("ambush", "Lies in ambush", ("monster",), False),
    Detail("locked", "Locked", ("treasure",), False),
)


def details(draft: Draft, square: Square, rules: Ruleset[Any]) -> dict[Detail, Value]:
    """Those that the game reads for the thing on a square, each with its value."""
    thing = draft.things[square].thing
    if (kind := draft.kinds.get(thing.kind)) is None:
        return {}
    found: dict[Detail, Value] = {}
    for detail in (each for each in DETAILS if kind.role in each.roles):
        try:
            value = _value(detail, kind.traits | thing.traits)
            sheet_of(rules, kind, thing.traits | {detail.key: value})
        except RingsideError:
            continue
        found[detail] = value
    return found


def adjust(
    draft: Draft, square: Square, rules: Ruleset[Any], values: Mapping[Detail, Value]
) -> Draft:
    """A value that is its kind's own is not written."""
    sketch = Sketch(draft)
    item = sketch.item_at(square)
    kind, traits = draft.kinds[item.thing.kind], dict(item.thing.traits)
    for detail, value in values.items():
        traits[detail.key] = value
        if _is_usual(detail, kind, value):
            del traits[detail.key]
    sheet_of(rules, kind, traits)
    item.thing = replace(item.thing, traits=traits)
    return sketch.finished()


def _is_usual(detail: Detail, kind: Kind, value: Value) -> bool:
    known = detail.blank is not None or detail.key in Keys(kind.traits)
    return known and value == _value(detail, kind.traits)


def _value(detail: Detail, traits: Mapping[str, Any]) -> Value:
    keys = Keys(traits)
    if isinstance(detail.blank, bool):
        return keys.flag(detail.key)
    if isinstance(detail.blank, str):
        return keys.text(detail.key, 10_000, "")
    return keys.number(detail.key, 0, 10**6, detail.blank)
