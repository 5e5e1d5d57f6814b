"""Characters and their abilities in a few words, and the colour for a state of health."""

from assets.theme import GOLD
from game.client.ui.draw.colours import HAZE, WARNING
from rules.core.phrases import counted
from rules.core.text import capital
from rules.heroquest.characters.character import AbilityKind, Character, rated
from rules.heroquest.characters.health import Health
from rules.heroquest.contest.terms import Terms
from rules.heroquest.ratings import write_rating


def summary(who: Character) -> str:
    words = [str(who.health) if who.wounds else str(who.nature)]
    if who.hero:
        points = "being made" if who.in_making else counted(who.hero_points, "hero point")
        words = [*words[: bool(who.wounds)], points]
    return capital(" · ".join(words))


def describe(who: Character, name: str) -> str:
    """An ability's kind and tags."""
    if not name:
        return "the default"
    ability = who.ability(name)
    kind = [] if ability.kind is AbilityKind.SKILL else [str(ability.kind)]
    return " · ".join([*kind, *ability.tags])


def with_rating(who: Character, name: str) -> str:
    return f"{name or 'No ability'} {write_rating(rated(who, name).value)}"


def health_colour(health: Health) -> str:
    return HAZE if not health else GOLD if health < Health.INJURED else WARNING


def side_name(terms: Terms, seat: int) -> str:
    """A contestant's side, numbered among those that take part."""
    sides = sorted({each.side for each in terms.contestants})
    return f"Side {sides.index(terms.contestants[seat].side) + 1}"


def hindered(scope: tuple[str, ...]) -> str:
    """What a wound hinders."""
    return ", ".join(scope) or "all but wealth and ties"
