"""New entries for the Dungeon Decider, and how heroes fare against one."""

from math import prod

from rules.core.dice import Dice
from rules.dungeon.bots.simulation import sample_party
from rules.dungeon.bots.trials import trial
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.play.ruleset import Ruleset
from rules.polyhedragon.basics.behaviours import BEHAVIOURS
from rules.polyhedragon.content.decider import face_for
from rules.polyhedragon.sheet import Sheet

FIGHTS = 20
PARTIES = {1: "A lone hero", 2: "Two heroes"}  # one group is meant for two

# A name, a likeness, and what comes with it.
_CREATURES = (
    ("Kobolds", "kobold", "thieving"), ("Orcs", "orc", "mean"), ("Ogre", "ogre", "hungry"),
    ("Giant", "giant", "stupid"), ("Minotaur", "minotaur", "furious"),
    ("Mummy", "mummy", "undead flammable"), ("Ghouls", "ghoul", "undead hungry"),
    ("Bone Archers", "skeleton-archer", "undead bony shooting"),
    ("Ghost", "ghost", "undead flying"),
    ("Wolves", "wolf", "animal hungry"), ("Bear", "bear", "animal hungry"),
    ("Spiders", "spider", "animal swarm skittish"), ("Snakes", "snake", "animal skittish"),
    ("Toad", "toad", "animal engulfing"), ("Slime", "slime", "engulfing slow"),
    ("Mushrooms", "mushroom", "slow fire-hating"), ("Imps", "imp", "flying thieving"),
    ("Golem", "golem", "armoured slow"), ("Gargoyle", "gargoyle", "flying armoured"),
    ("Bandits", "bandit", "greedy"), ("Lizard Folk", "lizard-man", "aloof"),
    ("Witch", "witch", "spellcaster"), ("Dragonling", "small-dragon", "flying greedy"),
    ("Bats", "bat", "animal flying light-loving"),
)  # fmt: skip
# A quirk, words for a name, and a line of flavor. Each gives the party a way round a fight.
_QUIRKS = (
    ("stupid", ("Dozy", "Gormless", "Muddled"), "Once lost an argument with a door."),
    ("hungry", ("Peckish", "Ravenous", "Drooling"), "Last fed on a Tuesday, long ago."),
    ("skittish", ("Nervous", "Twitchy", "Jumpy"), "Afraid of the dark, which is awkward."),
    ("greedy", ("Grasping", "Toll-Taking", "Gilded"), "Everything down here has a price."),
    ("friendly", ("Lonely", "Soppy", "Bashful"), "Nobody ever comes just to say hello."),
    ("aloof", ("Snooty", "Sleepy", "Sulky"), "You were not expected, or wanted."),
    ("fire-hating", ("Frosty", "Waxen", "Soggy"), "Leaves a puddle in warm weather."),
    (
        "light-loving",
        ("Moonstruck", "Mothy", "Starry-Eyed"),
        "Has heard wonderful things of lamps.",
    ),
    ("crowned", ("Royal", "Pompous", "Imperial"), "The crown came out of a cracker."),
    ("vampire", ("Midnight", "Fanged", "Pale"), "Never seen at breakfast."),
)
_THREATS = (
    ("bumbling", ("Clumsy", "Wobbly")), ("mean", ("Spiteful", "Beastly")),
    ("shooting", ("Spitting", "Stone-Slinging")), ("armoured", ("Iron", "Crusty")),
    ("regenerating", ("Rubbery", "Undying")), ("petrifying", ("Glaring", "Goggling")),
    ("furious", ("Raging", "Whirling")), ("spellcaster", ("Enchanted", "Hexing")),
    ("hoarding", ("Jingling", "Glittering")),
)  # fmt: skip
_TRIES = 6


def invent(dice: Dice, name: str | None, power: float) -> Kind:
    """Draft a few monsters, and keep the one whose menace best suits the power."""
    wanted = 0.4 + 2.4 * power
    drafts = [_draft(dice, name, power) for _ in range(_TRIES)]
    return min(drafts, key=lambda draft: abs(draft[0] - wanted))[1]


def _draft(dice: Dice, name: str | None, power: float) -> tuple[float, Kind]:
    words = (name or "").casefold()
    named = [each for each in _CREATURES if each[1] in words or each[0].casefold() in words]
    noun, like, nature = dice.pick(named or _CREATURES)
    quirk, quirky, flavor = dice.pick([q for q in _QUIRKS if q[0] not in nature.split()])
    names, title = [quirk, *nature.split()], [dice.pick(quirky), noun]
    if dice.fraction() < 0.2 + 0.7 * power:
        threat, threatening = dice.pick([t for t in _THREATS if t[0] not in names])
        names.append(threat)
        title.insert(1, dice.pick(threatening))
    name = name or " ".join(title)
    traits: dict[str, object] = {"decider": face_for(name), "behaviours": names}
    if power >= 0.8:
        traits |= {"boss": True, "hp_per_hero": 2}
    menace = prod(BEHAVIOURS[each].menace for each in names)
    return menace, Kind(name, "monster", flavor, {"like": like}, (), traits)


def appraise(rules: Ruleset[Sheet], kind: Kind, kinds: Kinds) -> list[str]:
    def wins(size: int, dice: Dice) -> bool:
        party = sample_party(rules, kinds, dice, size)
        return trial(rules, kinds, party, kind, dice).won

    lines = []
    for size, who in PARTIES.items() if kind.role == "monster" else ():
        won = sum(wins(size, Dice(seed)) for seed in range(FIGHTS))
        lines.append(f"{who}, played by the computer, won {won} of {FIGHTS} trial fights.")
    return lines
