"""The single values of an adventure's file. Each reader raises RingsideError."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from rules.core.errors import RingsideError
from rules.core.text import MAX_NAME, plain_line, plain_name, whole_number
from rules.core.user_files.keys import as_flag, as_text, as_word
from rules.dungeon.map.grid import MAX_SIDE, Square
from rules.dungeon.model.adventure import MAX_HEROES, Goal
from rules.dungeon.model.kinds import ROOM_THEMES

MAX_TITLE, MAX_TEXT, MAX_ROOM, MAX_THINGS = 60, 2_000, 9_999, 100
MAX_LINE = 80  # of a goal, a reply or an idea
MAX_CAST = 7  # in one picture

LISTS = ("things", "monsters", "traps", "treasure", "people")  # a room's; all mean the same
_VERBS = ("defeat", "rescue", "find", "reach", "clear")


def cropped(rows: Iterable[str]) -> tuple[tuple[str, ...], Square]:
    """A map without its blank margins, and how many columns and rows went from the top left."""
    rows = [row.rstrip() for row in rows]
    drawn = [y for y, row in enumerate(rows) if row]
    if not drawn:
        return (), (0, 0)
    first, last = min(rows[y] for y in drawn), max(rows[y] for y in drawn)
    indent = 0
    while first[indent].isspace() and first[indent] == last[indent]:
        indent += 1
    return tuple(row[indent:] for row in rows[drawn[0] : drawn[-1] + 1]), (indent, drawn[0])


def as_goal(value: object) -> Goal:
    if isinstance(value, str) and (words := plain_line(value, "a goal", MAX_LINE)):
        return Goal("story", words)
    if not isinstance(value, dict) or len(value) != 1:
        raise RingsideError(
            'must be one of { defeat = "…" }, { rescue = "…" }, { find = "…" }, '
            "{ reach = 12 } and { clear = true }, or the words of a goal that events will end"
        )
    [(written, what)] = value.items()
    verb: Any = as_word(written, _VERBS, "goal")
    if verb == "clear" and not as_flag(what):
        raise RingsideError("clear can only be true")
    if verb == "reach":
        return Goal(verb, str(whole_number(what, 1, MAX_ROOM)))
    return Goal(verb, "" if verb == "clear" else plain_name(as_text(what)))


def as_title(value: object) -> str:
    if title := plain_line(as_text(value), "a name", MAX_TITLE):
        return title
    raise RingsideError("a name cannot be empty")


def as_name(value: object) -> str:
    return plain_line(as_text(value), "a name", MAX_NAME)


def as_theme(value: object) -> str:
    return as_word(value, ROOM_THEMES, "theme")


def as_prose(value: object) -> str:
    """Lines run on, and a blank line starts a new paragraph."""
    plain_line(text := as_text(value), "a text", MAX_TEXT)
    paragraphs = (plain_line(each, "a text", MAX_TEXT) for each in re.split(r"\n\s*\n", text))
    return "\n".join(filter(None, paragraphs))


def as_party(value: object) -> int:
    return whole_number(value, 1, MAX_HEROES)


def as_square(value: object) -> Square:
    if not isinstance(value, list) or len(value) != 2:
        raise RingsideError("must be a column and a row of the map, such as [8, 2]")
    return whole_number(value[0], 1, MAX_SIDE) - 1, whole_number(value[1], 1, MAX_SIDE) - 1


def as_list(value: object, most: int = MAX_THINGS) -> Sequence[object]:
    things = value if isinstance(value, list) else [value]
    if len(things) > most:
        raise RingsideError(f"a list holds at most {most} things, not {len(things)}")
    return things


def as_cast(value: object) -> tuple[str, ...]:
    return tuple(map(as_name, as_list(value, MAX_CAST)))
