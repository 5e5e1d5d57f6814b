"""A game's own keys as cells of a spreadsheet, where a number, a flag and a list are all text."""

import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rules.core.errors import RingsideError
from rules.core.text import whole_number
from rules.core.user_files.fields import Field, Text
from rules.core.user_files.spreadsheet_writing import Cell

_FLAGS = {"true": True, "false": False}
_LARGEST = 10**9
_HIT_DICE = re.compile(r"(?<=\d) ?\(\d+d\d+( ?[-+] ?\d+)?\)$")  # bestiaries write "7 (2d6)"


def from_cell(cell: str, field: Field[Any] | None) -> Any:
    """The value as a monster's file would hold it. Tables and nested lists are inline TOML."""
    if isinstance(field, Text):
        return cell
    written_as = field.written_as if field else None
    if written_as in (list, dict, None) and cell.startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            return tomllib.loads(f"value = {cell}")["value"]
    if written_as is list:
        return [part.strip() for part in re.split(r"[,;\n]", cell) if part.strip()]
    if written_as is int:
        cell = _HIT_DICE.sub("", cell)
    with suppress(RingsideError):
        number = whole_number(cell, -_LARGEST, _LARGEST)
        return str(number) if written_as is str else number
    return _FLAGS.get(cell.casefold(), cell) if written_as in (bool, None) else cell


def to_cell(value: Any, field: Field[Any] | None) -> Cell:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | str):
        return value
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        plain = ", ".join(value)
        if plain and from_cell(plain, field) == value:
            return plain
    return inline_toml(value)


def inline_toml(value: Any, pad: str = "") -> str:
    """A value on one line. `pad` goes inside the braces of a table."""
    import tomlkit

    if isinstance(value, Mapping):
        pairs = (f"{tomlkit.key(k).as_string()} = {inline_toml(v, pad)}" for k, v in value.items())
        return f"{{{pad}{', '.join(pairs)}{pad}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(inline_toml(each, pad) for each in value)}]"
    return str(tomlkit.item(value).as_string())
