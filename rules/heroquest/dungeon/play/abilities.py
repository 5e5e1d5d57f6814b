"""Chooses a hero's ability for an approach, and adds up each side's modifiers."""

from dataclasses import dataclass
from functools import lru_cache

from rules.heroquest.characters.character import (
    IMPROVISED,
    AbilityKind,
    Character,
    FailedAttempt,
    rated,
    usable,
)
from rules.heroquest.contest.queries import automatic_augment
from rules.heroquest.contest.terms import Use
from rules.heroquest.dungeon.sheet import (
    PER_ALARM,
    Piece,
    WorldView,
    allies,
    approach_to,
    party_sheet,
)
from rules.heroquest.ratings import tenth
from rules.heroquest.tally import Line

CIRCUMSTANCES = "Circumstances"  # the line that the narrator's modifier gives
FAR_FETCHED = 15
OWN_AUGMENTS = 2
CLEARLY = 3  # how much better a stretch must be, to be chosen over an ability that fits
# An ability with one tag of a pair is a stretch for the other.
RELATED = (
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
class AbilityChoice:
    """An ability chosen for an approach. `value` includes wounds, augments and flaws."""

    use: Use
    augments: tuple[str, ...]
    lines: tuple[Line, ...]  # what each of them gives
    value: int


def related_tags(tag: str) -> list[str]:
    return [other for pair in RELATED if tag in pair for other in pair if other != tag]


def penalty(tags: tuple[str, ...], tag: str) -> int:
    """The penalty for using an ability with these tags on the approach `tag`."""
    if tag in tags:
        return 0
    return IMPROVISED if any(each in tags for each in related_tags(tag)) else FAR_FETCHED


@lru_cache(maxsize=512)
def ranked_abilities(
    hero: Character, tag: str, goal: str = "", alone: bool = False, capped: bool = True
) -> tuple[AbilityChoice, ...]:
    """The abilities that a hero may try, best first and far-fetched last, including none at all.

    Those that have failed at `goal` are left out, and with `alone` so are followers' abilities.
    If it is `capped`, only the best few of the hero's own abilities augment.
    """
    names = [name for name in usable(hero) if not (alone and hero.owner(name))]
    fitting = [n for n in names if tag in hero.ability(n).tags and not (capped and hero.owner(n))]
    fitting.sort(key=lambda name: -rated(hero, name).value)
    flaws = [
        name
        for name in hero.ability_names
        if hero.ability(name).kind is AbilityKind.FLAW and tag in hero.ability(name).tags
    ]
    found = []
    for name in ("", *names):
        if FailedAttempt(goal.casefold(), name) in hero.failed:
            continue
        use = Use(name, penalty(hero.ability(name).tags, tag) if name else 0)
        helping = [each for each in fitting if each != name][: OWN_AUGMENTS if capped else None]
        # A follower's flaw hinders only that follower's abilities.
        hindering = (each for each in flaws if hero.owner(each) in (None, hero.owner(name)))
        augments = (*helping, *hindering)
        lines = tuple(automatic_augment(hero, each) for each in augments)
        value = rated(hero, name).plus(*lines).value - use.improvised
        found.append(AbilityChoice(use, augments, lines, value))
    return tuple(sorted(found, key=_rank))


def _rank(chosen: AbilityChoice) -> tuple[bool, int]:
    improvised = chosen.use.improvised
    return improvised == FAR_FETCHED, CLEARLY * bool(improvised) - chosen.value


def hero_modifiers(view: WorldView, hero: Piece, tag: str, boons: bool = True) -> tuple[Line, ...]:
    """A hero's modifiers: any boons, the narrator's modifier, the best tool, and allies."""
    pledges = hero.sheet.character.pledges if hero.sheet.character and boons else ()
    lines = [*pledges, Line(CIRCUMSTANCES, hero.sheet.modifier)]
    if tools := [tool for tool in hero.sheet.tools if tool.tag == tag]:
        tool = max(tools, key=lambda each: each.bonus)
        lines.append(Line(tool.name, tool.bonus))
    for ally in allies(view):
        if approach := approach_to(ally, tag):
            lines.append(Line(f"Ally: {ally.name}", tenth(approach.rating)))
    return tuple(line for line in lines if line.amount)


def resistance_modifiers(view: WorldView, obstacle: Piece) -> tuple[Line, ...]:
    """What is added to each of an obstacle's resistances."""
    ruled = obstacle.sheet.modifier
    return (*[Line(CIRCUMSTANCES, ruled)] * bool(ruled), *alarm_modifiers(view))


def alarm_modifiers(view: WorldView) -> tuple[Line, ...]:
    alarm = party_sheet(view).alarm
    return (Line("Alarm", PER_ALARM * alarm),) * bool(alarm)
