"""Every key of a kind or of a placed thing, as rows to change it by. They come from its fields."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace as with_parts
from functools import partial
from typing import Any, cast

from msgspec.structs import replace

from rules.core.errors import RingsideError
from rules.core.text import MAX_NAME
from rules.core.user_files.fields import MAX_LIST, Field, Flag, Group, Number, OneOf, Text
from rules.core.user_files.keys import Keys
from rules.dungeon.drafting import own_kinds, things
from rules.dungeon.drafting.draft import Draft, Which
from rules.dungeon.model.adventure import MAX_HEROES, Thing
from rules.dungeon.model.furniture import FIXTURE, LARGEST, fixture_of
from rules.dungeon.model.kinds import Kind, Kinds, Role
from rules.dungeon.model.lab_rows import (
    NamesRow,
    PickRow,
    Row,
    RowMaker,
    Sections,
    StepRow,
    TextRow,
    Traits,
    words_of,
)
from rules.dungeon.model.speech import Speech
from rules.dungeon.model.vocabulary import Sort
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import sheet_of

WORDS, GIFTS, PLACING = "Words", "Gifts", "On the map"
_WORDS = ("says", "riddle", "answers", "thanks")
_PLACING: Group[Traits] = Group(
    dict,
    Flag("hidden", "Hidden", "Until it is searched for, or stepped on."),
    Flag("later", "Arrives later", "It is not there until an event has it arrive."),
    Flag("waits", "Waits", "It starts no fight."),
    Text("disguise", "Disguise", "What it passes for, until it is found out.", longest=MAX_NAME),
    Number(
        "party",
        "Heroes",
        "It is there only for so many, or more.",
        low=1,
        high=MAX_HEROES,
        default=1,
    ),
)
_NAMES: dict[str, Sort] = {
    "answers": "line",
    "becomes": "kind",
    "disguise": "kind",
    "holds": "item",
    "inside": "kind",
    "leads_to": "thing",
    "wants": "item",
}
_HANDLING = ("can", "inside", "becomes", "leads_to")
_FIRST_ANSWERS = ("The right answer", "A wrong answer")
_NOTHING: tuple[object, ...] = ("", [], 0, False, [1, 1])  # how the sorts of field write it


def sections(rules: Ruleset[Any], kinds: Kinds, kind: Kind, thing: Thing | None = None) -> Sections:
    """The rows of a kind, or of one thing of it, by heading. What they put goes to `adjust`, or to
    `adjust_kind`. A key that cannot be read is left out, so that the next change mends it."""
    group = _fields(rules, kind.role)
    table = _readable(group, kind.traits | (thing.traits if thing else {}))
    if thing:
        table |= {key: getattr(thing, key) for key in _PLACING.by_key}
    maker, own = _Rows(group, table), rules.fields_of(kind.role).by_key
    found: Sections = {}
    if kind.role == "scenery":
        shape = [key for key in FIXTURE.by_key if key not in _HANDLING]
        found = {"Shape": maker.every(*shape), "Handling": maker.every(*_HANDLING)}
    if kind.role == "monster" or any(field.written_as is dict for field in own.values()):
        with suppress(RingsideError):
            found |= rules.lab_rows(replace(kind, traits=table), kinds)
    spoken = [key for key in Speech.__struct_fields__ if key in own and "says" in own]
    found = {name: [r for r in rows if r.id not in spoken] for name, rows in found.items()}
    shown = {row.id for rows in found.values() for row in rows} | {*spoken}
    found["More" if found else "What it does"] = maker.every(*(k for k in own if k not in shown))
    found[WORDS] = maker.every(*(key for key in spoken if key in _WORDS))
    found[GIFTS] = maker.every(*(key for key in spoken if key not in _WORDS))
    if thing:
        keys = (key for key in _PLACING.by_key if key != "waits" or kind.role == "monster")
        found[PLACING] = _Rows(_PLACING, table).every(*keys)
    order = sorted(found, key=lambda name: kind.role != "bystander" or name not in (WORDS, GIFTS))
    return {name: found[name] for name in order if found[name]}


def adjust_kind(draft: Draft, name: str, rules: Ruleset[Any], table: Traits) -> Draft:
    kind = draft.kinds[name]
    kind = replace(kind, traits=_allowed(_fields(rules, kind.role), table))
    sheet_of(rules, kind)
    return own_kinds.put(draft, kind)


def adjust(draft: Draft, which: Which, rules: Ruleset[Any], table: Traits) -> Draft:
    """A thing keeps only how it differs from its kind. If that cannot be written, as when it lacks
    a key that has no empty value, it gets a kind of its own."""
    kind = draft.kinds[draft.entry(which).thing.kind]
    group, placing = _fields(rules, kind.role), _PLACING.read(Keys(table))
    traits = _allowed(group, {k: v for k, v in table.items() if k not in placing})
    sheet_of(rules, replace(kind, traits=traits))
    differences = _differences(group, kind.traits, traits)
    if _means(rules, kind, differences, traits):
        return things.change(draft, which, traits=differences, **placing)
    return things.change(own_kinds.parted(draft, which, traits=traits), which, **placing)


def _fields(rules: Ruleset[Any], role: Role) -> Group[Any]:
    return Group(dict, *[FIXTURE] * (role == "scenery"), rules.fields_of(role))


def _readable(group: Group[Any], table: Traits) -> Traits:
    kept = {}
    for key, value in table.items():
        with suppress(RingsideError):
            if field := group.field(key):
                field.parse(value)
                kept[field.key] = value
    return kept


def _allowed(group: Group[Any], table: Traits) -> Traits:
    """Without the keys that only went with one that has been taken out."""
    allowed = {field.key for field in group.fields(Keys(table))}
    return {key: value for key, value in table.items() if key in allowed}


def _differences(group: Group[Any], usual: Traits, new: Traits) -> Traits:
    usual, found = _readable(group, usual), {}
    for key, field in group.by_key.items():
        if key in new and (key not in usual or field.parse(usual[key]) != field.parse(new[key])):
            found[key] = new[key]
        elif key in usual and key not in new:
            found.update((key, each) for each in _as_if_left_out(field, new)[:1])
    return found


def _as_if_left_out(field: Field[Any], table: Traits) -> list[object]:
    ways = []
    for written in (*_NOTHING, field.default):
        with suppress(RingsideError):
            if type(written) is field.written_as and field.parse(written) == field.read(
                Keys(table)
            ):
                ways.append(written)
    return ways


def _means(rules: Ruleset[Any], kind: Kind, differences: Traits, traits: Traits) -> bool:
    """Whether a thing with these differences from its kind is one with just these traits."""
    meant = replace(kind, traits=traits)
    try:
        same_sheet = sheet_of(rules, kind, differences) == sheet_of(rules, meant)
    except RingsideError:
        return False
    return same_sheet and fixture_of(kind, differences) == fixture_of(meant, {})


class _Rows(RowMaker):
    """Also the rows that the Lab has no use for: names, sizes, and keys that may be left out."""

    def __init__(self, group: Group[Any], table: Traits) -> None:
        super().__init__(group, table)
        self._group = group

    def every(self, *keys: str) -> list[Row]:
        return [row for key in keys for row in self._rows_of(self._group.by_key[key])]

    def _rows_of(self, field: Field[Any]) -> Iterator[Row]:
        key = field.key
        optional = not self._allows(field, {k: v for k, v in self._table.items() if k != key})
        if field.written_as is dict or not (key in self._fields or self._opens(field)):
            return
        if key == "answers" and not self._table.get("riddle"):
            return
        absent = key not in self._table and (optional or field.required)
        now = None if absent else field.read(self._keys)
        if key == "size":
            yield from self._sides(field)
        elif key in _NAMES:
            yield self._names(field, now)
        elif isinstance(field, Number):
            default = None if optional else field.default
            may_go = default is None or (isinstance(default, int) and default < field.low)
            yield self._number(field, now, may_go and not field.zero)
        elif isinstance(field, OneOf) and field.default not in field.choices and not field.required:
            row = cast(PickRow, self.row(field, now))
            put = partial(self._put_names, field)
            yield with_parts(row, chosen=[now] if now else [], put=put, least=0)
        elif key == "riddle":
            yield with_parts(cast(TextRow, self.row(field, now)), put=self._put_riddle)
        else:
            yield self.row(field, field.default if absent else now)

    def _allows(self, field: Field[Any], table: Traits) -> bool:
        return field in self._group.fields(Keys(table))

    def _opens(self, field: Field[Any]) -> bool:
        """Whether it is a key that brings itself, and perhaps others, into play."""
        return self._allows(field, self._table | {field.key: []})

    def _number(self, field: Number, now: int | None, may_go: bool) -> StepRow:
        is_set = now is not None and (now >= field.low or not may_go)
        row = cast(StepRow, self.row(field, now if is_set else field.low))
        if not may_go:
            return row

        def put(at: int) -> Traits:
            return row.put(at - 1) if at else self.changed({field.key: None})

        return with_parts(row, steps=["None", *row.steps], at=(row.at + 1) * is_set, put=put)

    def _sides(self, field: Field[Any]) -> Iterator[Row]:
        size, steps = field.read(self._keys), [str(n + 1) for n in range(LARGEST)]

        def put(axis: int, at: int) -> Traits:
            return self.changed({"size": field.write((*size[:axis], at + 1, *size[axis + 1 :]))})

        for axis, label in enumerate(("Across", "Down")):
            words = f"size-{label.lower()}", label, str(field.help)
            yield StepRow(*words, steps, size[axis] - 1, partial(put, axis))

    def _names(self, field: Field[Any], now: Any) -> Row:
        many = field.written_as is list
        names = list(now) if many else [now] * bool(now)
        put = partial(self._put_names, field)
        return NamesRow(
            *words_of(field, now), names, put, _NAMES[field.key], MAX_LIST if many else 1
        )

    def _put_names(self, field: Field[Any], names: Sequence[str]) -> Traits:
        written = list(names) if field.written_as is list else "".join(names[-1:])
        return self.changed({field.key: written or None})

    def _put_riddle(self, riddle: str) -> Traits:
        """A riddle and its answers come and go together."""
        answers = self._table.get("answers") or list(_FIRST_ANSWERS)
        return self.changed({"riddle": riddle or None, "answers": answers if riddle else None})
