"""One thing that is wrong with an adventure, and where."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.errors import nearest
from rules.dungeon.map.grid import Square
from rules.dungeon.model.clauses import KeyPath


@dataclass(frozen=True)
class Fault:
    """It lies at a key of the file, a square of the map, or both. A warning does not stop play.

    `plain` is the editor's wording, for when `cause` makes sense only beside the file.
    `misread` marks a warning that play will not go as the file says, which every command gives.
    """

    cause: str
    key: KeyPath = ()
    square: Square | None = None
    warning: bool = False
    plain: str = ""
    misread: bool = False


def guess(word: str, known: Iterable[str]) -> str:
    """`; did you mean "…"?` if a known name, or one word of it, is close. Otherwise empty."""
    names = list(known)
    by_part = {part: name for name in reversed(names) for part in re.findall(r"\w{4,}", name)}
    near = nearest(word, names) or by_part.get(nearest(word, by_part) or "")
    return f'; did you mean "{near}"?' if near else ""
