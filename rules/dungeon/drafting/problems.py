"""What is wrong with a draft, in words for someone who is looking at its map."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from rules.core.text import capital
from rules.dungeon.checking import faults_on
from rules.dungeon.checking.fault import Fault
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.map.grid import Square
from rules.dungeon.play.ruleset import Ruleset


@dataclass(frozen=True)
class Problem:
    """A fault, with its words and its place on the map. A warning does not stop play."""

    words: str
    square: Square | None  # on the paper
    fault: Fault

    @property
    def warning(self) -> bool:
        return self.fault.warning


def problems(draft: Draft, rules: Ruleset[Any]) -> list[Problem]:
    """The faults, then the warnings."""
    return as_problems(draft, draft_faults(draft, rules))


def draft_faults(draft: Draft, rules: Ruleset[Any], hurried: bool = False) -> list[Fault]:
    return faults_on(draft.grid, draft.entries, draft.adventure, rules, draft.kinds, hurried)


def as_problems(draft: Draft, found: Iterable[Fault]) -> list[Problem]:
    return [_problem(draft, fault) for fault in sorted(found, key=lambda fault: fault.warning)]


def number_in(fault: Fault, table: str) -> int | None:
    """Which of the adventure's `rooms`, or of its `kinds`, a fault is about."""
    match fault.key:
        case (name, int(number), *_) if name == table:
            return number
    return None


def _problem(draft: Draft, fault: Fault) -> Problem:
    words = (fault.plain or fault.cause).rstrip(".")
    words = capital(words) + "." * (not words.endswith("?"))
    if fault.square:
        return Problem(words, draft.on_paper(fault.square), fault)
    if (index := number_in(fault, "kinds")) is not None:
        name = draft.adventure.kinds[index].name
        squares = (square for square, entry in draft.things.items() if entry.thing.kind == name)
        return Problem(words, next(squares, None), fault)
    return Problem(words, draft.labels.get(number_in(fault, "rooms") or 0), fault)
