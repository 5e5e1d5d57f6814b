"""Reading the keys of a user's file one by one, with errors that name the key."""

from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from rules.core.errors import RingsideError, located, nearest, quoted, unknown
from rules.core.text import plain_line, plain_name, whole_number

W = TypeVar("W", bound=str)

_SPELLINGS = {"offence": "offense", "defence": "defense", "flavour": "flavor", "armour": "armor"}
_YES, _NO = ("true", "yes", "y", "1", "x"), ("false", "no", "n", "0", "")


def key_for(written: str) -> str:
    """A key or a heading, whatever its letter case and its side of the Atlantic."""
    key = written.strip().casefold()
    return _SPELLINGS.get(key, key)


def newer_format(version: int) -> str:
    return f"format {version} is from a newer Ringside; update to open it"


def as_text(value: object) -> str:
    if not isinstance(value, str):
        raise RingsideError(f"must be text in quotes, not {quoted(value)}")
    return value


def as_word(value: object, choices: Collection[W], what: str = "word") -> W:
    written = " ".join(as_text(value).split())
    for choice in choices:
        if choice.casefold() == written.casefold():
            return choice
    raise RingsideError(unknown(what, written, choices))


def as_look(table: object) -> dict[str, str]:
    if not isinstance(table, dict):
        raise RingsideError('must be a table: a [look] line, then lines like body = "lizard"')
    look = {}
    for key, word in table.items():
        with located(quoted(key)):
            look[plain_name(key, "a key")] = plain_name(
                str(word) if type(word) is int else as_text(word), "a word"
            )
    return look


class Keys:
    """A key with no default is required. Values may be text, as a spreadsheet gives them."""

    def __init__(self, written: Mapping[str, Any]) -> None:
        self._data: dict[str, Any] = {}
        self._asked: dict[str, None] = {}
        for key, value in written.items():
            if key_for(key) in self._data:
                raise RingsideError(f"the key {quoted(key_for(key))} is given twice")
            self._data[key_for(key)] = value

    def __contains__(self, key: str) -> bool:
        self._asked[key] = None
        return key in self._data

    def value(self, key: str, default: object = None) -> Any:
        if key in self:
            return self._data[key]
        if default is None:
            raise RingsideError(self._missing(key))
        return default

    def number(self, key: str, low: int, high: int, default: int | None = None) -> int:
        """The default may lie outside the limits, to stand for a number left out."""
        value = self.value(key, default)
        with located(key):
            return whole_number(value, low, high) if key in self else int(value)

    def text(self, key: str, longest: int, default: str | None = None) -> str:
        value = self.value(key, default)
        with located(key):
            return plain_line(as_text(value), key, longest)

    def word(self, key: str, choices: Collection[W], default: W | None = None) -> W:
        if key not in self and default is not None:
            return default
        value = self.value(key)
        with located(key):
            return as_word(value, choices)

    def words(self, key: str, choices: Collection[W]) -> tuple[W, ...]:
        """A list, or text with commas. It may be left out."""
        value = self.value(key, ())
        with located(key):
            if not isinstance(value, list | tuple):
                value = filter(str.strip, as_text(value).replace(";", ",").split(","))
            return tuple(as_word(each, choices) for each in value)

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.value(key, default)
        if str(value).strip().casefold() not in _YES + _NO:
            raise RingsideError(f"must be true or false, not {quoted(value)}", key)
        return str(value).strip().casefold() in _YES

    def check_format(self, newest: int) -> None:
        """Ask this first: a newer file may rightly hold keys that are unknown here."""
        if (version := self.number("format", 1, 999, newest)) > newest:
            raise RingsideError(newer_format(version), "format")

    def others(self) -> dict[str, Any]:
        """The keys that have not been asked for."""
        return {key: value for key, value in self._data.items() if key not in self._asked}

    def refuse_others(self) -> None:
        for key in self.others():
            raise RingsideError(unknown("key", key, self._asked or ["(none)"]), key=key)

    def _missing(self, key: str) -> str:
        look = self._data.get("look")
        if isinstance(look, dict) and key in look:
            return f'the key "{key}" is missing; move it above the [look] line'
        slip = nearest(key, self.others())
        return f'the key "{key}" is missing' + (
            f"; is {quoted(slip)} meant for it?" if slip else ""
        )
