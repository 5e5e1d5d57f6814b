"""New opponents, and how heroes fare against one."""

from rules.core.dice import Dice
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import sheet_of
from rules.heroquest.characters import ready_made
from rules.heroquest.characters.character import TAGS
from rules.heroquest.dungeon.play import abilities
from rules.heroquest.dungeon.sheet import Sheet
from rules.heroquest.odds import chance_to_win
from rules.heroquest.ratings import write_rating

FINALE_POWER = 0.8
SHIFTS = (-9, -4, 3, 14)  # of an opponent's four ratings, from their middle
_MOODS = (
    "Sulky", "Boastful", "Homesick", "Suspicious", "Lovelorn", "Pedantic", "Ravenous", "Bashful",
    "Forgetful", "Haughty", "Jittery", "Superstitious",
)  # fmt: skip
_SORTS = (
    "goblin", "kobold", "orc", "ogre", "troll", "minotaur", "mummy", "skeleton", "ghost", "vampire",
    "wolf", "bear", "spider", "toad", "imp", "golem", "gargoyle", "dragon", "bandit", "hermit",
)  # fmt: skip
_FLAVORS = (
    "Was told to let nobody by, and not told when to stop.",
    "Has a weak spot, and is very touchy about it.",
    "Would rather be anywhere else, but a job is a job.",
    "Has heard every excuse, and liked only one.",
)


def middle_rating(power: float) -> int:
    return round(9 + 24 * power)


def invent(dice: Dice, name: str | None, power: float) -> Kind:
    """A new opponent with fight, talk and two other approaches, one of which is weak."""
    middle = middle_rating(power)
    others = dice.shuffled([tag for tag in TAGS if tag not in ("fight", "talk")])[:2]
    shifts = dice.shuffled(SHIFTS)
    ratings = dict(zip(("fight", "talk", *others), shifts, strict=True))
    traits: dict[str, object] = {
        tag: write_rating(max(2, middle + by)) for tag, by in ratings.items()
    }
    if power >= FINALE_POWER:
        traits["finale"] = True
    sort, mood = dice.pick(_SORTS), dice.pick(_MOODS)
    look = {} if name else {"like": sort}
    return Kind(
        name or f"{mood} {sort.capitalize()}", "monster", dice.pick(_FLAVORS), look, (), traits
    )


def appraise(rules: Ruleset[Sheet], kind: Kind, kinds: Kinds) -> list[str]:
    sheet = sheet_of(rules, kind)
    what = "wins an exchange" if sheet.finale else "gets past at the first try"
    lines = []
    for hero in ready_made.heroes() if sheet.approaches else ():
        chances = {
            each.tag: chance_to_win(
                abilities.ranked_abilities(hero, each.tag)[0].value, each.rating + sheet.modifier
            )
            for each in sheet.approaches
        }
        tag = max(chances, key=chances.__getitem__)
        lines.append(f"{hero.name} {what} {chances[tag]:.0%} of the time, by {tag}.")
    return lines
