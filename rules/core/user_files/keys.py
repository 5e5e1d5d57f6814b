"""The keys of a user's file, and the plain values that they hold."""

from collections.abc import Callable, Collection, Mapping
from itertools import islice
from typing import Any, TypeVar

from rules.core.errors import Faults, RingsideError, located, nearest, newer_format, quoted, unknown
from rules.core.text import plain_name, visible, whole_number

W = TypeVar("W", bound=str)

_SPELLINGS = {"offence": "offense", "defence": "defense", "flavour": "flavor", "armour": "armor"}
_MOST_NAMED = 100  # unknown keys; each costs a search for the key that was meant
_YES, _NO = ("true", "yes", "y", "1", "x"), ("false", "no", "n", "0", "")


def key_for(written: str) -> str:
    """The standard form of a key or a heading: in lower case, with American spelling."""
    key = visible(written).strip().casefold()
    return _SPELLINGS.get(key, key)


def as_text(value: object) -> str:
    if not isinstance(value, str):
        raise RingsideError(f"must be text in quotes, not {quoted(value)}")
    return value


def as_word(value: object, choices: Collection[W], what: str = "word") -> W:
    written = " ".join(visible(as_text(value)).split())
    for choice in choices:
        if choice.casefold() == written.casefold():
            return choice
    raise RingsideError(unknown(what, written, choices))


def as_flag(value: object) -> bool:
    word = str(value).strip().casefold()
    if word not in _YES + _NO:
        raise RingsideError(f"must be true or false, not {quoted(value)}")
    return word in _YES


def as_entries(value: object) -> list[object]:
    """A list, or the parts of a text between its commas and semicolons."""
    if isinstance(value, list | tuple):
        return list(value)
    return [part for part in as_text(value).replace(";", ",").split(",") if part.strip()]


def as_look(table: object) -> dict[str, str]:
    if not isinstance(table, dict):
        raise RingsideError('must be a table: a [look] line, then lines like body = "lizard"')
    look = {}
    with Faults() as faults:
        for key, word in table.items():
            with faults.noted(quoted(key)):
                look[plain_name(key, "a key")] = plain_name(
                    str(word) if type(word) is int else as_text(word), "a word"
                )
    return look


class Keys:
    """One TOML table. It records which keys are asked for, so that it can refuse the others."""

    def __init__(self, written: Mapping[str, Any], spelled: Callable[[str], str] = key_for) -> None:
        self._data: dict[str, Any] = {}
        self._asked: dict[str, None] = {}
        self._meant_for: dict[str, str] = {}  # for a missing key, the misspelling that was named
        self.spelt_rightly: set[str] = set()  # keys that may yet be asked for
        for key, value in written.items():
            if spelled(key) in self._data:
                raise RingsideError(f"the key {quoted(spelled(key))} is given twice")
            self._data[spelled(key)] = value

    def __contains__(self, key: str) -> bool:
        self._asked[key] = None
        return key in self._data

    def expect(self, *keys: str) -> list[str]:
        """Note these keys as known, and return those that are there."""
        return [key for key in keys if key in self]

    def value(self, key: str, default: object = None) -> Any:
        """The value as it is written. A key with no default is required."""
        if key in self:
            return self._data[key]
        if default is None:
            raise RingsideError(self._missing(key))
        return default

    def check_format(self, newest: int) -> None:
        """Refuse a newer file. Call this first, as such a file may hold keys unknown here."""
        with located("format"):
            version = whole_number(self.value("format", newest), 1, 999)
        if version > newest:
            raise RingsideError(newer_format(version), "format")

    def others(self) -> dict[str, Any]:
        """The keys that have been neither asked for nor named as misspellings."""
        done = {*self._asked, *self._meant_for.values()}
        return {key: value for key, value in self._data.items() if key not in done}

    def refuse_others(self) -> None:
        with Faults() as faults:
            for key in islice(self.others(), _MOST_NAMED):
                faults.add(RingsideError(unknown("key", key, self._asked or ["(none)"]), key=key))

    def _missing(self, key: str) -> str:
        look = self._data.get("look")
        if isinstance(look, dict) and key in look:
            return f'the key "{key}" is missing; move it above the [look] line'
        spare = (each for each in self.others() if each not in self.spelt_rightly)
        if misspelt := self._meant_for.get(key) or nearest(key, spare):
            self._meant_for[key] = misspelt
            return f'the key "{key}" is missing; is {quoted(misspelt)} meant for it?'
        return f'the key "{key}" is missing'
