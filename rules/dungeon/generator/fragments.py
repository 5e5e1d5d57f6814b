"""Plots, puzzles and cameos: parts of an adventure's file, with {blanks} to be filled."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from rules.core.errors import RingsideError
from rules.core.text import capital
from rules.dungeon.adventure_file.reading import Reading
from rules.dungeon.generator.themes import FOLDER, Row
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import Kinds
from rules.dungeon.play.ruleset import Ruleset

_BLANK = re.compile(r"(^|[.!?] |“)?\{(\w+)(?:\.(\w+))?\}")


@dataclass(frozen=True)
class Fragment:
    """Its rooms go by their parts in the story, such as `first`, in place of numbers."""

    name: str
    data: dict[str, Any]
    blanks: frozenset[str]
    choices: dict[str, list[Row]]  # for blanks of its own
    apart: bool  # its rooms must all be different
    floor: int  # the fewest squares that they may have
    last_resort: bool

    def things_in(self, part: str) -> int:
        return len(self.data.get("rooms", {}).get(part, {}).get("things", ()))


@cache
def fragments(folder: str) -> list[Fragment]:
    found = []
    for path in sorted((FOLDER / folder).glob("*.toml")):
        data = tomllib.loads(text := path.read_text(encoding="utf-8"))
        choices = {
            blank: [row if isinstance(row, dict) else {"name": row} for row in rows]
            for blank, rows in data.pop("choices", {}).items()
        }
        blanks = frozenset(blank[2] for blank in _BLANK.finditer(text))
        limits = data.pop("apart", False), data.pop("floor", 0), data.pop("last_resort", False)
        found.append(Fragment(path.stem, data, blanks, choices, *limits))
    return found


def filled(value: Any, rows: Mapping[str, Row]) -> Any:
    """With `{blank}` replaced by its row's name, and `{blank.key}` by that key of it. A room's
    `{blank}` is its number. One that begins a sentence gets a capital."""
    if isinstance(value, dict):
        return {key: filled(each, rows) for key, each in value.items()}
    if isinstance(value, list):
        return [filled(each, rows) for each in value]
    if not isinstance(value, str):
        return value

    def fill(blank: re.Match[str]) -> str:
        row = rows[blank[2]]
        word = row[blank[3]] if blank[3] else row.get("number") or row["name"]
        if "{" in word and blank[2] not in ("place", "boss", "captive", "prize", "reward"):
            word = filled(word, rows)
        return word if blank[1] is None or blank[0] == value else blank[1] + capital(word)

    return _BLANK.sub(fill, value)


def read(data: Mapping[str, Any], name: str, rules: Ruleset[Any], kinds: Kinds) -> Adventure:
    """As an adventure that has no map. Its rooms are numbered in the order that they come in."""
    rooms = {str(n): room for n, room in enumerate(data.get("rooms", {}).values(), start=1)}
    whole = {"name": name, "goal": "to be written", "map": "", **data, "rooms": rooms}
    reading = Reading(whole, rules, kinds, FOLDER)
    if reading.faults:
        raise RingsideError(reading.faults[0].cause, FOLDER, name)
    return reading.adventure
