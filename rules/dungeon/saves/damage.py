"""Damage to the story in a save, which play could not survive."""

from collections.abc import Mapping

from rules.core.errors import RingsideError, quoted
from rules.dungeon.map.grid import Grid
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.clauses import clauses
from rules.dungeon.model.kinds import KEY, Kinds
from rules.dungeon.model.story import Clause
from rules.dungeon.model.vocabulary import Blank, Verb

_DIGITS = 4  # of a room's number, or of a number of coins


def refuse_unplayable(adventure: Adventure, grid: Grid, kinds: Kinds) -> None:
    """Raises RingsideError. It asks less than `checking` does, so that no game under way is lost
    to a stricter check."""
    for path, verbs, clause in clauses(adventure):
        if cause := _damage(adventure, grid, kinds, verbs, clause):
            raise RingsideError(cause, ".".join(map(str, path)))


def _damage(
    adventure: Adventure, grid: Grid, kinds: Kinds, verbs: Mapping[str, Verb], clause: Clause
) -> str:
    if not (verb := verbs.get(clause.verb)):
        return f"unknown verb {quoted(clause.verb)}"

    def fits(blank: Blank, value: str) -> bool:
        number = value.isdecimal() and len(value) <= _DIGITS
        match blank.sort:
            case "room":
                return number and int(value) in grid.areas
            case "coins":
                return number
            case "word":
                return value in (blank.words or ())
            case "kind":
                return value in kinds and kinds[value].role != "hero"
            case "item":
                return clause.verb != "give" or kinds.get(value, KEY).role != "hero"
            case "ending":
                return any(ending.name == value for ending in adventure.endings)
        return True

    for blank, value in verb.blanks(clause)[: 1 if verb.short and not clause.other else 2]:
        if not fits(blank, value):
            return f"{clause.verb}: there is no {blank.sort} {quoted(value)}"
    return ""
