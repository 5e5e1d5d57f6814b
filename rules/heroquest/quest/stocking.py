"""Filling generated rooms, and making up opponents."""

from rules.core.dice import Dice
from rules.core.keys import Keys
from rules.dungeon.adventure import Thing
from rules.dungeon.kinds import Kind, Kinds, Role, of_role
from rules.dungeon.ruleset import Need
from rules.heroquest import ready
from rules.heroquest.characters import TAGS
from rules.heroquest.odds import chance_to_win
from rules.heroquest.quest import judging
from rules.heroquest.quest.sheet import Sheet
from rules.heroquest.ratings import write_rating

STIFFER_WITH_DEPTH = 3
FINALE_POWER = 0.8
HENCHMAN_FROM = 3  # heroes

_NAMES = (
    "Morwen", "Ulric", "Sabeth", "Grindle", "Oswin", "Thessaly", "Corvane", "Hulda", "Jaspar",
)  # fmt: skip
_EPITHETS = ("the Unyielding", "the Sleepless", "the Proud", "the Grasping", "the Last", "the Cold")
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


def is_finale(kind: Kind) -> bool:
    return Keys(kind.traits).flag("finale")


def stock(dice: Dice, kinds: Kinds, need: Need[Sheet]) -> list[Thing]:
    """Obstacles are dealt from one shuffled deck, so that none comes twice until all have come.
    The place in the deck is that of `dice`, which only they move on."""

    def suited(role: Role, finale: bool = False, alive: bool = False) -> list[str]:
        among = [kind for kind in of_role(kinds, role) if is_finale(kind) == finale]
        among = [kind for kind in among if not (alive and Keys(kind.traits).flag("lifeless"))]
        return [kind.name for kind in [k for k in among if k.suits(need.theme)] or among]

    if need.purpose == "fight":
        deck = Dice(f"{dice.seed} deck").shuffled(suited("monster"))
        stiffer = round(STIFFER_WITH_DEPTH * need.depth + dice.fraction())
        traits = {"modifier": stiffer} if stiffer else {}
        return [Thing(deck[dice.position % len(deck)], traits=traits)]
    dice = Dice(f"{dice.seed} {dice.position} {need.purpose} {need.depth}")

    def any_of(role: Role, finale: bool = False, alive: bool = False) -> str:
        return dice.pick(suited(role, finale, alive))

    if need.purpose == "trap":
        return [Thing(any_of("trap"))]
    if need.purpose == "treasure":
        return [Thing(any_of("treasure")), Thing(any_of("treasure"), party=3)]
    if need.purpose == "quiet":
        return [Thing(any_of("treasure"))] if need.depth and dice.fraction() < 0.4 else []
    return [
        Thing(any_of("monster", finale=True), f"{dice.pick(_NAMES)} {dice.pick(_EPITHETS)}"),
        Thing(any_of("monster", alive=True), party=HENCHMAN_FROM),
        Thing(any_of("bystander")),
    ]


def invent(dice: Dice, name: str | None, power: float) -> Kind:
    """It can be fought or talked to, and has two other approaches. One of the four is weak."""
    middle = round(9 + 24 * power)
    others = dice.shuffled([tag for tag in TAGS if tag not in ("fight", "talk")])[:2]
    shifts = dice.shuffled([-9, -4, 3, 14])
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


def appraise(sheet: Sheet) -> list[str]:
    what = "wins an exchange" if sheet.finale else "gets past at the first try"
    lines = []
    for hero in ready.heroes() if sheet.approaches else ():
        chances = {
            each.tag: chance_to_win(
                judging.efforts(hero, each.tag)[0].value, each.rating + sheet.modifier
            )
            for each in sheet.approaches
        }
        tag = max(chances, key=chances.__getitem__)
        lines.append(f"{hero.name} {what} {chances[tag]:.0%} of the time, by {tag}.")
    return lines
