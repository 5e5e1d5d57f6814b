"""New monsters, and how heroes fare against one."""

from rules.core.dice import Dice
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import sheet_of
from rules.heroes.fighting import duel_chance
from rules.heroes.sheet import FIRST_SKILL, GODHOOD, MONSTER_DIE, Sheet, die

_QUIRKS = (
    "Pie-Throwing", "Sock-Eating", "Three-Kneed", "Yodelling", "Back-to-Front", "Overdressed",
    "Hiccuping", "Left-Handed", "Part-Time", "Extremely Polite", "Sleepwalking", "Tap-Dancing",
)  # fmt: skip
_SORTS = (
    "goblin", "kobold", "orc", "ogre", "troll", "minotaur", "zombie", "mummy", "ghoul", "skeleton",
    "ghost", "vampire", "wolf", "spider", "toad", "slime", "imp", "golem", "gargoyle", "dragon",
)  # fmt: skip
_FLAVORS = (
    "Was told that this would be a quiet job.",
    "Has been practising its roar all week.",
    "Bites first, and has no questions for later.",
    "Its mother is very proud.",
    "Guards this room. Has never been told why.",
)


def invent(dice: Dice, name: str | None, power: float) -> Kind:
    """A d12, as the book says, shifted for a pushover or a boss."""
    skill = min(GODHOOD - 1, max(1, dice.roll(MONSTER_DIE).value + round(25 * (power - 0.5))))
    sort, quirk = dice.pick(_SORTS), dice.pick(_QUIRKS)
    traits = {"skill": skill, "coins": dice.pick((0, 0, 1, 2))}
    look = {} if name else {"like": sort}
    return Kind(
        name or f"{quirk} {sort.capitalize()}", "monster", dice.pick(_FLAVORS), look, (), traits
    )


def appraise(rules: Ruleset[Sheet], kind: Kind, kinds: Kinds) -> list[str]:
    sheet = sheet_of(rules, kind)
    if not sheet.skill:
        return []
    new, seasoned = (float(duel_chance(skill, sheet.skill)) for skill in (FIRST_SKILL, 10))
    return [
        f"It rolls a d{die(sheet.skill)}. A new hero slays it {new:.0%} of the time, "
        f"and one with SKILL 10 does {seasoned:.1%} of the time."
    ]
