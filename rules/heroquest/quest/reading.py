"""From the keys of a file to a sheet."""

from collections.abc import Mapping

from msgspec.structs import replace

from rules.core.errors import RingsideError, located, quoted
from rules.core.keys import Keys
from rules.core.text import MAX_NAME
from rules.dungeon.kinds import Role
from rules.heroquest import ready
from rules.heroquest.characters import (
    TAGS,
    Ability,
    Character,
    Kind,
    Nature,
    check_character,
    check_distinct,
)
from rules.heroquest.growth import STARTING_HERO_POINTS
from rules.heroquest.quest.sheet import Approach, Sheet, Tool
from rules.heroquest.ratings import MASTERY, read_rating, write_rating

HIGHEST = 5 * MASTERY
MOST_APPROACHES = 5
MOST_MODIFIER = 20
MOST_POINTS = 99
LONGEST_HOW, LONGEST_LINE = 70, 200

# The resistance and the attempt, where a file gives only a rating.
PLAIN = {
    "fight": ("Fierce", "win by force of arms"),
    "talk": ("Stubborn", "find the right words"),
    "sneak": ("Watchful", "slip by unseen"),
    "lore": ("Mysterious", "remember an old secret"),
    "climb": ("Hard to Get Round", "scramble over the top"),
    "force": ("Immovable", "shove a way through"),
    "craft": ("Tricky", "rig up something clever"),
    "notice": ("No Weak Spot", "spot a weakness"),
    "heal": ("Out of Sorts", "find what ails it"),
}


def read_sheet(role: Role, keys: Keys) -> Sheet:
    if role == "hero":
        points = keys.number("hero_points", 0, MOST_POINTS, STARTING_HERO_POINTS)
        return Sheet(character=replace(_hero(keys), hero_points=0), hero_points=points)
    if role in ("monster", "trap"):
        return _obstacle(role, keys)
    if role == "treasure":
        return _treasure(keys)
    if role == "spell":
        raise RingsideError("this game has no spells", "kind")
    return Sheet()


def _rating(keys: Keys, key: str) -> int:
    written = keys.value(key)
    with located(key):
        rating = read_rating(str(written))
        if rating > HIGHEST:
            raise RingsideError(f"a rating here is at most {write_rating(HIGHEST)}")
    return rating


def _table(value: object, example: str) -> Keys:
    if not isinstance(value, Mapping):
        raise RingsideError(f"must be a table such as {example}, not {quoted(value)}")
    return Keys(value)


def _hero(keys: Keys) -> Character:
    if "abilities" not in keys:
        heroes = {hero.name: hero for hero in ready.heroes()}
        return heroes[keys.word("ready", heroes)]
    written = keys.value("abilities")
    with located("abilities"):
        if not isinstance(written, list | tuple) or not written:
            raise RingsideError("must be a list of one or more abilities")
        abilities = tuple(map(_ability, written))
        return check_character(Character("the hero", abilities, Nature.HERO))


def _ability(written: object) -> Ability:
    keys = _table(written, '{ name = "Sword", rating = "17", tags = "fight" }')
    name = keys.text("name", MAX_NAME)
    with located(name):
        kind = Kind.FLAW if keys.flag("flaw") else Kind.SKILL
        ability = Ability(name, _rating(keys, "rating"), keys.words("tags", TAGS), kind)
        keys.refuse_others()
    return ability


def _obstacle(role: Role, keys: Keys) -> Sheet:
    approaches = tuple(_approach(keys, tag) for tag in TAGS if tag in keys)
    if not 1 <= len(approaches) <= MOST_APPROACHES:
        raise RingsideError(
            f'give from 1 to {MOST_APPROACHES} approaches, such as talk = "17"; '
            f"they are {', '.join(TAGS)}"
        )
    check_distinct((each.against for each in approaches), "resistances")
    sheet = Sheet(approaches=approaches, lifeless=True)
    sheet.modifier = keys.number("modifier", -MOST_MODIFIER, MOST_MODIFIER, 0)
    sheet.boon = keys.text("boon", MAX_NAME, "")
    if role == "monster":
        sheet.lifeless, sheet.finale = keys.flag("lifeless"), keys.flag("finale")
        sheet.says = keys.text("says", LONGEST_LINE, "")
        sheet.hard_way = keys.text("hard_way", LONGEST_LINE, "")
    return sheet


def _approach(outer: Keys, tag: str) -> Approach:
    against, how = PLAIN[tag]
    if not isinstance(written := outer.value(tag), Mapping):
        return Approach(tag, _rating(outer, tag), against, how)
    with located(tag):
        keys = Keys(written)
        approach = Approach(
            tag,
            _rating(keys, "rating"),
            keys.text("against", MAX_NAME, "") or against,
            keys.text("how", LONGEST_HOW, "").rstrip(".") or how,
            keys.text("won", LONGEST_LINE, ""),
        )
        keys.refuse_others()
    return approach


def _treasure(keys: Keys) -> Sheet:
    """A tool and a remedy take their treasure's name when they are picked up."""
    sheet = Sheet(hero_points=keys.number("hero_points", 0, 9, 0))
    if "helps" in keys:
        sheet.tools = (Tool("", keys.word("helps", TAGS), keys.number("bonus", 1, 10, 3)),)
    if "heals" in keys:
        sheet.remedies = (Ability("", _rating(keys, "heals"), ("heal",), Kind.ITEM),)
    return sheet
