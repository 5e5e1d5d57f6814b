"""A game's own keys as cells of a spreadsheet, where a number, a flag and a list are all text."""

import re
import tomllib
from contextlib import suppress
from typing import Any

from rules.core.errors import RingsideError
from rules.core.sheet_writing import Cell
from rules.core.text import whole_number
from rules.dungeon.kinds import Kinds

Shapes = dict[str, set[type]]  # by key, the types that its values are known to have
_FLAGS = {"true": True, "false": False}
_LARGEST = 10**9


def shapes_in(kinds: Kinds) -> Shapes:
    shapes: Shapes = {}
    for kind in kinds.values():
        for key, value in kind.traits.items():
            shapes.setdefault(key, set()).add(type(value))
    return shapes


def from_cell(cell: str, shapes: set[type]) -> Any:
    """The value as a monster's file would hold it. What is nested is written as it is there."""
    if cell.startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            return tomllib.loads(f"value = {cell}")["value"]
    if list in shapes and str not in shapes:
        return [part.strip() for part in re.split(r"[,;\n]", cell) if part.strip()]
    with suppress(RingsideError):
        number = whole_number(cell, -_LARGEST, _LARGEST)
        return str(number) if shapes == {str} else number
    return cell if shapes == {str} else _FLAGS.get(cell.casefold(), cell)


def to_cell(value: Any, shapes: set[type]) -> Cell:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | str):
        return value
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        plain = ", ".join(value)
        if plain and from_cell(plain, shapes) == value:
            return plain
    return _inline(value)


def _inline(value: Any) -> str:
    import tomlkit

    if isinstance(value, dict):
        pairs = (f"{tomlkit.key(key).as_string()} = {_inline(v)}" for key, v in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    return str(tomlkit.item(value).as_string())
