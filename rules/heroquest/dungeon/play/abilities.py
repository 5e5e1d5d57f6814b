"""The computer as narrator: which ability suits an approach, and what helps or hinders it."""

from dataclasses import dataclass
from functools import lru_cache

from rules.heroquest.characters.character import (
    IMPROVISED,
    AbilityKind,
    Attempt,
    Character,
    rated,
    usable,
)
from rules.heroquest.contest.queries import automatic_augment
from rules.heroquest.contest.terms import Use
from rules.heroquest.dungeon.sheet import PER_ALARM, Piece, WorldView, allies, approach_to, story
from rules.heroquest.ratings import tenth
from rules.heroquest.tally import Line

FAR_FETCHED = 15
OWN_AUGMENTS = 2
CLEARLY = 3
# An ability with one tag of a pair is a stretch for the other.
KIN = (
    ("fight", "force"),
    ("force", "climb"),
    ("climb", "sneak"),
    ("sneak", "notice"),
    ("notice", "lore"),
    ("lore", "craft"),
    ("lore", "heal"),
    ("heal", "talk"),
)


@dataclass(frozen=True)
class Effort:
    """An ability put to an approach. `value` counts the hero's wounds, augments and flaws."""

    use: Use
    augments: tuple[str, ...]
    lines: tuple[Line, ...]  # what each of them gives
    value: int


def kin_of(tag: str) -> list[str]:
    return [other for pair in KIN if tag in pair for other in pair if other != tag]


def penalty(tags: tuple[str, ...], tag: str) -> int:
    """For improvising with an ability that has these tags."""
    if tag in tags:
        return 0
    return IMPROVISED if any(each in tags for each in kin_of(tag)) else FAR_FETCHED


@lru_cache(maxsize=512)
def efforts(hero: Character, tag: str, goal: str = "", alone: bool = False) -> tuple[Effort, ...]:
    """Every ability that has not failed at this goal, and no ability at all: the best first, but
    the far-fetched last. `alone` leaves followers' abilities out."""
    names = [name for name in usable(hero) if not (alone and hero.owner(name))]
    fitting = [name for name in names if tag in hero.ability(name).tags and not hero.owner(name)]
    fitting.sort(key=lambda name: -hero.ability(name).rating)
    flaws = [
        each.name for each in hero.abilities if each.kind is AbilityKind.FLAW and tag in each.tags
    ]
    found = []
    for name in ("", *names):
        if Attempt(goal.casefold(), name) in hero.failed:
            continue
        use = Use(name, penalty(hero.ability(name).tags, tag) if name else 0)
        augments = (*[each for each in fitting if each != name][:OWN_AUGMENTS], *flaws)
        lines = tuple(automatic_augment(hero, each) for each in augments)
        value = rated(hero, name).plus(*lines).value - use.improvised
        found.append(Effort(use, augments, lines, value))
    return tuple(sorted(found, key=_unfitness))


def _unfitness(effort: Effort) -> tuple[bool, int]:
    """A stretch must be clearly better than an ability that fits, to be chosen over it."""
    improvised = effort.use.improvised
    return improvised == FAR_FETCHED, CLEARLY * bool(improvised) - effort.value


def advantages(view: WorldView, hero: Piece, tag: str) -> tuple[Line, ...]:
    """Boons, the best tool, allies, and the narrator's modifier."""
    boons = hero.sheet.character.pledges if hero.sheet.character else ()
    lines = [*boons, Line("Circumstances", hero.sheet.modifier)]
    if tools := [tool for tool in hero.sheet.tools if tool.tag == tag]:
        tool = max(tools, key=lambda each: each.bonus)
        lines.append(Line(tool.name, tool.bonus))
    for ally in allies(view):
        if approach := approach_to(ally, tag):
            lines.append(Line(f"Ally: {ally.name}", tenth(approach.rating)))
    return tuple(line for line in lines if line.amount)


def stiffening(view: WorldView, obstacle: Piece) -> tuple[Line, ...]:
    """What is added to each of its resistances."""
    lines = (
        Line("Circumstances", obstacle.sheet.modifier),
        Line("Alarm", PER_ALARM * story(view).alarm),
    )
    return tuple(line for line in lines if line.amount)
