"""One thing that is wrong with an adventure, and where."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.errors import nearest
from rules.dungeon.map.grid import Square

KeyPath = tuple[str | int, ...]  # ("rooms", 2, "things", 0, "skill")


@dataclass(frozen=True)
class Fault:
    """It has a key, a square of the map, or both. A warning does not stop play.

    `plain` says it to someone who sees the map and no file, where `cause` would not do.
    """

    cause: str
    key: KeyPath = ()
    square: Square | None = None
    warning: bool = False
    plain: str = ""


def guess(word: str, known: Iterable[str]) -> str:
    """The end of a cause that offers the nearest known name, if it or a word of it is near."""
    names = list(known)
    by_part = {part: name for name in reversed(names) for part in re.findall(r"\w{4,}", name)}
    near = nearest(word, names) or by_part.get(nearest(word, by_part) or "")
    return f'; did you mean "{near}"?' if near else ""
