"""What is wrong with a draft, in words for someone who is looking at its map."""

from dataclasses import dataclass
from typing import Any

from rules.dungeon.checking import Fault, faults
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.grid import Square
from rules.dungeon.ruleset import Ruleset


@dataclass(frozen=True)
class Problem:
    """A warning does not stop play."""

    words: str
    warning: bool
    square: Square | None  # on the paper
    room: int | None
    of_goal: bool


def problems(draft: Draft, rules: Ruleset[Any]) -> list[Problem]:
    """The faults, then the warnings."""
    return [_problem(draft, fault) for fault in faults(draft.adventure, rules, draft.stock)]


def _problem(draft: Draft, fault: Fault) -> Problem:
    words = (fault.plain or fault.cause.removeprefix("goal: ")).rstrip(".")
    room = fault.key[1] if fault.key[:1] == ("rooms",) else None
    room = room if isinstance(room, int) else None
    square = draft.on_paper(fault.square) if fault.square else draft.labels.get(room or 0)
    return Problem(
        words[:1].upper() + words[1:] + "." * (not words.endswith("?")),
        fault.warning,
        square,
        room,
        of_goal=fault.key[:1] == ("goal",),
    )
