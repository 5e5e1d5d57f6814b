"""A hero's sheet for HeroQuest."""

from collections.abc import Sequence
from math import ceil

from cards.drawing.pen import Box, Pen
from cards.sheets.form import HeroSheets, across, down, figure, panel, reminders, ruled, write
from rules.heroquest.characters import growth
from rules.heroquest.characters.character import ROLES, Ability, AbilityKind, Character
from rules.heroquest.characters.health import EFFECTS, Health
from rules.heroquest.dungeon.sheet import pictured
from rules.heroquest.ratings import DEFAULT_ABILITY, DEFAULT_RESISTANCE, tenth, write_rating
from rules.heroquest.table.cast import cast_file, read_cast

_TIES = (AbilityKind.RELATIONSHIP, AbilityKind.COMMUNITY, *ROLES)
_COLUMNS = {"Ability": 7.0, "Rating": 2, "Augment": 2.2, "Good for": 4.5}
_MAKING = (
    f"Two keywords at {growth.KEYWORD_RATING}, {growth.PICKS} abilities at {growth.NEW_RATING}, "
    f"and {growth.STARTING_POINTS} points to add, at most {growth.MOST_ON_ONE} on one"
)


def _cast() -> Sequence[Character]:
    return read_cast(cast_file()).characters if cast_file().exists() else ()


def _sheet(pen: Pen, page: Box, hero: Character | None) -> None:
    hero = hero or Character("")
    top, abilities, people, foot = down(page, 16, 39, 23, 19)
    _who(pen, top, hero)

    own = sorted(hero.abilities, key=lambda ability: ability.kind is not AbilityKind.KEYWORD)
    rows = [_row(each) for each in own if each.kind not in (*_TIES, AbilityKind.FLAW)]
    note = "" if hero.name else _MAKING
    room, half = panel(pen, abilities, "Keywords and abilities", note), ceil(len(rows) / 2)
    for column, part in zip(across(room, 1, 1), (rows[:half], rows[half:]), strict=True):
        ruled(pen, column, _COLUMNS, part, 20)

    ties, followers = across(people, 1, 1)
    rows = [_row(each) for each in own if each.kind in (*_TIES, AbilityKind.FLAW)]
    ruled(pen, panel(pen, ties, "Relationships and flaws"), _COLUMNS, rows, 20)
    rows = [_row(a, each.title(a)) for each in hero.followers for a in each.abilities]
    ruled(pen, panel(pen, followers, "Followers"), _COLUMNS, rows, 20)

    wounds, rules = across(foot, 1, 1)
    states = [state for state in Health if Health.HEALTHY < state < Health.DEAD]
    rows = [
        (str(state).capitalize(), EFFECTS[state], "×" * sum(w.health is state for w in hero.wounds))
        for state in states
    ]
    ruled(pen, panel(pen, wounds, "Wounds"), {"State": 2, "Penalty": 2, "How many": 3}, rows, 99)
    costs = ", ".join(f"+{by} for {cost}" for by, cost in enumerate(growth.RAISE_COSTS) if by)
    lines = [
        "Roll a d20, at or under your rating. 1 is a critical, and 20 a fumble.",
        "Masteries (M) cancel. Each one left bumps your result up, and so does a hero point.",
        f"With no ability, act at {DEFAULT_ABILITY} and resist at {DEFAULT_RESISTANCE}.",
        f"Between adventures, hero points raise an ability: {costs}. "
        f"A new one costs {growth.NEW_ABILITY_COST}.",
    ]
    reminders(pen, panel(pen, rules, "Remember"), lines)


def _who(pen: Pen, box: Box, hero: Character) -> None:
    picture, words = across(box, box.height + 10, box.width - box.height)
    room = panel(pen, picture, "Looks")
    if hero.name:
        figure(pen, room, hero.name, hero.figure)
    upper, about = down(words, 1, 1)
    name, points = across(upper, 2, 1)
    write(pen, panel(pen, name, "Name"), hero.name, 20, bold=True)
    write(pen, panel(pen, points, "Hero points"), str(hero.hero_points) * bool(hero.name), 18, True)
    cemented = f" Cemented: {', '.join(hero.cemented)}." * bool(hero.cemented)
    write(pen, panel(pen, about, "Story"), hero.about + cemented, 10)


def _row(ability: Ability, name: str = "") -> tuple[str, ...]:
    sign = "−" if ability.kind is AbilityKind.FLAW else "+"
    kind = [] if ability.kind is AbilityKind.SKILL else [str(ability.kind)]
    uses = ", ".join([*kind, *ability.tags])
    augment = f"{sign}{tenth(ability.rating)}"
    return name or ability.name, write_rating(ability.rating), augment, uses


SHEETS = HeroSheets({"plain": ("Hero sheet, for the HeroQuest rules", _sheet)}, pictured, _cast)
