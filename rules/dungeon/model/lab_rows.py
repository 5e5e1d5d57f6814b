"""The rows in which the Lab and the editor change a kind, made from its fields.

They are made afresh after each change. A row holds its present value, and its `put` returns the
kind's traits as they would be with another.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rules.core.user_files.fields import Field, Flag, Group, Number, OneOf, SomeOf, Text
from rules.core.user_files.keys import Keys
from rules.dungeon.model.vocabulary import Sort

Traits = dict[str, Any]  # as a file holds them


@dataclass(frozen=True)
class _Row:
    id: str
    label: str
    help: str


@dataclass(frozen=True)
class StepRow(_Row):
    """A choice among `steps`, which run from the least to the most. `at` is the present one."""

    steps: Sequence[str]
    at: int
    put: Callable[[int], Traits]
    typed: Callable[[str], Traits] | None = None  # for a number that falls between the steps


@dataclass(frozen=True)
class FlagRow(_Row):
    on: bool
    put: Callable[[bool], Traits]


@dataclass(frozen=True)
class TextRow(_Row):
    """A line of text. `usual` is shown while it is empty."""

    text: str
    longest: int
    put: Callable[[str], Traits]
    usual: str = ""


@dataclass(frozen=True)
class PickRow(_Row):
    """Some of the `options`, each given with its meaning. With `free`, any other name will do."""

    options: Mapping[str, str]
    chosen: Sequence[str]
    put: Callable[[Sequence[str]], Traits]
    least: int = 0
    most: int = 1
    free: bool = False


@dataclass(frozen=True)
class NamesRow(_Row):
    """Up to `most` names, in order. They are of this `sort`, as the story's blanks are."""

    names: Sequence[str]
    put: Callable[[Sequence[str]], Traits]
    sort: Sort
    most: int = 1


Row = StepRow | FlagRow | TextRow | PickRow | NamesRow
Sections = dict[str, list[Row]]  # by heading


class RowMaker:
    """Makes rows for the fields of one table: a kind's traits, or a table inside them. For the
    latter, `outer` turns the changed table into the kind's traits."""

    def __init__(
        self, group: Group[Any], table: Traits, outer: Callable[[Traits], Traits] = dict
    ) -> None:
        respelled = {f.other_spelling: f.key for f in group.by_key.values() if f.other_spelling}
        self._table = {respelled.get(key, key): value for key, value in table.items()}
        self._keys, self._outer = Keys(table), outer
        self._fields = {field.key: field for field in group.fields(self._keys)}

    def changed(self, values: Mapping[str, object]) -> Traits:
        """The traits with these keys changed. None takes a key out."""
        return self._outer({k: v for k, v in {**self._table, **values}.items() if v is not None})

    def sections(self, layout: Sections) -> Sections:
        """The layout, with a row under its first heading for each labelled field that it omits."""
        placed = {row.id for rows in layout.values() for row in rows}
        rest = [key for key, field in self._fields.items() if field.label and key not in placed]
        first = next(iter(layout))
        return layout | {first: [*layout[first], *self.rows(*rest)]}

    def rows(self, *keys: str) -> list[Row]:
        """Those of these keys that the table may have."""
        fields = (self._fields[key] for key in keys if key in self._fields)
        return [self.row(field, field.read(self._keys)) for field in fields]

    def row(self, field: Field[Any], now: Any) -> Row:
        """The row of a field whose value is `now`."""

        def put(value: object) -> Traits:
            return self.changed({field.key: field.write(value)})

        words = words_of(field, now)
        match field:
            case Number():
                steps = sorted({*field.steps(), now})
                shown = [field.show(step) for step in steps]
                typed = (lambda text: put(field.parse(text))) if field.high > len(steps) else None
                return StepRow(*words, shown, steps.index(now), lambda at: put(steps[at]), typed)
            case Flag():
                return FlagRow(*words, now, put)
            case Text():
                text = now if field.key in self._keys else ""
                return TextRow(*words, text, field.longest, put, field.default)
            case OneOf():
                return PickRow(*words, _options(field), [now], lambda chosen: put(*chosen), 1)
            case SomeOf():
                return PickRow(*words, _options(field), [*dict.fromkeys(now)], put, 0, field.most)
        raise TypeError(f"the game must make the row for {field.key}")


def words_of(field: Field[Any], now: Any) -> tuple[str, str, str]:
    """The id, the label and the help of a field's row."""
    label = field.label or field.key.replace("_", " ").capitalize()
    return field.key, label, field.help(now) if callable(field.help) else field.help


def _options(field: OneOf | SomeOf) -> dict[str, str]:
    """A word's meaning is a text, or something that has one. In it, {} stands for an amount."""
    meanings = field.choices if isinstance(field.choices, Mapping) else {}
    texts = {word: str(getattr(each, "text", each)) for word, each in meanings.items()}
    return {w: _without(w, texts.get(w, "").replace("{}", "some")) for w in field.choices}


def _without(word: str, meaning: str) -> str:
    """`Undead: it can be Turned.` becomes `It can be Turned.`, as the row shows the word."""
    heading, _, rest = meaning.partition(": ")
    return rest[0].upper() + rest[1:] if rest and heading.casefold() == word else meaning
