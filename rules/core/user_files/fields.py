"""The keys of a user's file, each declared once: its type, limits, default and label.

Files are read and checked from these declarations. Spreadsheets, and the rows of the Lab and the
editor, are made from them too.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar, Generic, TypeVar

from rules.core.errors import Faults, RingsideError, located
from rules.core.text import plain_line, plain_name, whole_number
from rules.core.user_files.keys import Keys, as_entries, as_flag, as_text, as_word, key_for

V = TypeVar("V")
Condition = Callable[[Keys], bool]

_ROUND_NUMBERS = (*range(30, 100, 5), *range(100, 1000, 25))
_LAST_STEP = 1000
MAX_LIST = 12


def _always(keys: Keys) -> bool:
    return True


def given(key: str) -> Condition:
    return lambda keys: key in keys


def not_given(key: str) -> Condition:
    return lambda keys: key not in keys


@dataclass(frozen=True, eq=False)
class Field(ABC, Generic[V]):
    """One key of a file. There is a subclass for each type of value."""

    key: str
    label: str = ""  # with one, it has a row in the Lab; the editor has a row for every key
    help: str | Callable[[V], str] = ""  # under that row; it may depend on the value
    _: KW_ONLY
    default: Any = None  # a value, or a function of the file's keys
    required: bool = False
    when: Condition = _always  # the key is allowed only in files that meet this
    into: str = ""  # its argument's name in `Group.make`, if that is not the key
    other_spelling: str = ""

    written_as: ClassVar[type] = str  # what a spreadsheet's cell becomes

    @abstractmethod
    def parse(self, written: object) -> V:
        """The value that a file or a cell gives. Raises RingsideError."""

    def write(self, value: V) -> object:
        """The value as a file holds it, or None to leave the key out."""
        return value

    def check_meaning(self, written: object) -> None:
        """Raises RingsideError for a value that parses, but hardly as it was meant.

        It is apart from `parse` because what is already saved must still open.
        """
        return

    def read(self, keys: Keys) -> V:
        """The checked value, or the default. An error names the key."""
        key = self.key
        if key not in keys and self.other_spelling and self.other_spelling in keys:
            key = self.other_spelling
        if key not in keys and not self.required:
            default: V = self.default(keys) if callable(self.default) else self.default
            return default
        written = keys.value(key)
        with located(key):
            return self.parse(written)


@dataclass(frozen=True, eq=False, kw_only=True)
class Number(Field[int]):
    """A whole number. A default below `low` stands for a number that is left out."""

    low: int = 0
    high: int
    default: Any = 0
    zero: str = ""  # the Lab's word for 0, such as "Never"

    written_as: ClassVar[type] = int

    def parse(self, written: object) -> int:
        return whole_number(written, self.low, self.high)

    def write(self, value: int) -> object:
        return value if value >= self.low else None

    def show(self, value: int) -> str:
        return self.zero if self.zero and not value else str(self.write(value))

    def steps(self) -> list[int]:
        """The values to offer: every one up to 30, then round numbers up to `high`."""
        last = min(self.high, _LAST_STEP)
        numbers = [n for n in (*range(self.low, 30), *_ROUND_NUMBERS) if self.low <= n < last]
        return [0, *numbers, last] if self.zero and self.low > 0 else [*numbers, last]


@dataclass(frozen=True, eq=False, kw_only=True)
class Text(Field[str]):
    """One line of text."""

    longest: int
    default: Any = ""

    def parse(self, written: object) -> str:
        return plain_line(as_text(written), self.key, self.longest)

    def write(self, value: str) -> object:
        return value or None


@dataclass(frozen=True, eq=False, kw_only=True)
class Flag(Field[bool]):
    default: Any = False

    written_as: ClassVar[type] = bool

    def parse(self, written: object) -> bool:
        return as_flag(written)

    def write(self, value: bool) -> object:
        return None if value == self.default else value


@dataclass(frozen=True, eq=False, kw_only=True)
class OneOf(Field[str]):
    """One word from a list. For the Lab, `choices` may map each word to its meaning."""

    choices: Collection[str]
    default: Any = ""

    def parse(self, written: object) -> str:
        return as_word(written, self.choices)


@dataclass(frozen=True, eq=False, kw_only=True)
class SomeOf(Field[tuple[str, ...]]):
    """Any number of words, as a list or as text with commas. `choices` are as for `OneOf`."""

    choices: Collection[str]
    default: Any = ()

    written_as: ClassVar[type] = list

    @property
    def most(self) -> int:
        return len(self.choices)

    def parse(self, written: object) -> tuple[str, ...]:
        return tuple(as_word(each, self.choices) for each in as_entries(written))

    def write(self, value: tuple[str, ...]) -> object:
        return list(value) or None


@dataclass(frozen=True, eq=False, kw_only=True)
class Names(Field[tuple[Any, ...]]):
    """A list of any names, or text with commas."""

    default: Any = ()

    written_as: ClassVar[type] = list

    def parse(self, written: object) -> tuple[Any, ...]:
        entries = as_entries(written)
        if len(entries) > MAX_LIST:
            raise RingsideError(f"holds at most {MAX_LIST}, and this has {len(entries)}")
        return tuple(plain_name(as_text(each), "an entry") for each in entries)


class Group(Generic[V]):
    """Fields, and smaller groups, that make one value. They are read in order and passed to `make`
    by name, which raises RingsideError if they do not go together."""

    def __init__(
        self,
        make: Callable[..., V],
        *parts: "Field[Any] | Group[Any]",
        when: Condition = _always,
        into: str = "",
    ) -> None:
        self.make, self.parts, self.when, self.into = make, parts, when, into
        self.by_key: dict[str, Field[Any]] = {}  # every field in it, however deep
        for part in parts:
            self.by_key |= part.by_key if isinstance(part, Group) else {part.key: part}

    def read(self, keys: Keys) -> V:
        values = {}
        keys.spelt_rightly.update(self.by_key)
        with Faults() as faults:
            for part in self.parts:
                name = part.into if isinstance(part, Group) else part.into or part.key
                with faults.noted():
                    if part.when(keys):
                        values[name] = part.read(keys)
        return self.make(**values)

    def read_all(self, keys: Keys) -> V:
        """As `read`, and any key that is left over is a fault too."""
        with Faults() as faults:
            with faults.noted():
                value = self.read(keys)
            if faults.found:  # a faulty key may have kept others from being asked for
                keys.expect(*self.by_key)
            keys.refuse_others()
        return value

    def field(self, key: str) -> Field[Any] | None:
        return next((f for f in self.by_key.values() if key in (f.key, f.other_spelling)), None)

    def misreadings(self, written: Mapping[str, object]) -> list[RingsideError]:
        """What `Field.check_meaning` finds in these keys. Each error names its key."""
        faults = Faults()
        for key, value in written.items():
            if field := self.field(key_for(key)):
                with faults.noted(key):
                    field.check_meaning(value)
        return list(faults.found.values())

    def fields(self, keys: Keys) -> Iterator[Field[Any]]:
        """The fields that a file with these keys may have."""
        for part in self.parts:
            if part.when(keys):
                yield from part.fields(keys) if isinstance(part, Group) else [part]
