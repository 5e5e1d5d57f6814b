"""New monsters of a stated power, and how a standard party fares against one."""

from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.phrases import counted, listed
from rules.dungeon.bots.trials import trial
from rules.dungeon.model.kinds import Kind, Kinds, of_role
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import piece_of
from rules.patrol.content.stocking import LAST_FIGHT, OUTNUMBER, new_monster
from rules.patrol.content.strength import USUAL_HERO, fit, might, party_might
from rules.patrol.die_sizes import D4, D12, written
from rules.patrol.sheet import Piece, Sheet

PARTY, FIGHTS = 3, 40
MOST_HEALTH = 45


@dataclass(frozen=True)
class _Breed:
    noun: str
    like: str
    weapon: str
    tactics: str
    haunts: tuple[str, ...]
    low: float  # the least power that suits it, and the most
    high: float
    powers: tuple[str, ...] = ()
    armor: str = ""
    missile: str = ""
    spells: tuple[str, ...] = ()


@dataclass(frozen=True)
class Fighter:
    """How a new monster fights. Its `skill` and the `heft` of its blows are in die sizes."""

    weapon: str
    tactics: str
    powers: tuple[str, ...]
    armor: str
    missile: str
    spells: tuple[str, ...]
    skill: int = 0
    heft: int = 0


_BREEDS = (
    _Breed("Rat", "giant-rat", "bite", "coward", ("sewers", "castle"), 0, 0.3, ("pack",)),
    _Breed("Bat", "mosquito-bat", "bite", "hunter", ("caves", "jungle"), 0, 0.3, ("flies",)),
    _Breed("Imp", "imp", "claws", "caster", ("volcano",), 0, 0.4, ("flies",), spells=("Bolt",)),
    _Breed("Kobold", "kobold", "knife", "archer", ("caves",), 0, 0.4, missile="sling"),
    _Breed("Toadstool", "mushroom", "spores", "charger", ("caves",), 0, 0.5, ("poison",)),
    _Breed("Serpent", "snake", "fangs", "hunter", ("jungle", "sewers"), 0.1, 0.6, ("poison",)),
    _Breed("Wolf", "wolf", "bite", "hunter", ("ice", "caves"), 0.1, 0.5, ("pack", "keen")),
    _Breed("Slime", "slime", "slap", "charger", ("sewers",), 0.1, 0.6, ("regrows",)),
    _Breed("Bandit", "bandit-archer", "dagger", "archer", ("castle",), 0.2, 0.6, missile="bow"),
    _Breed("Skeleton", "skeleton", "sword", "charger", ("crypt",), 0.2, 0.7, ("undead",), "shield"),
    _Breed("Ghost", "ghost", "chill", "hunter", ("crypt",), 0.3, 0.8, ("undead", "flies")),
    _Breed("Sorcerer", "dark-mage", "staff", "caster", (), 0.3, 1, spells=("Bolt", "Slow")),
    _Breed("Ogre", "ogre", "club", "charger", ("caves", "ice"), 0.4, 1),
    _Breed("Golem", "golem", "fists", "charger", ("castle", "volcano"), 0.5, 1, (), "stone skin"),
    _Breed(
        "Vampire", "vampire", "bite", "hunter", ("crypt", "castle"), 0.6, 1, ("undead", "drains")
    ),
    _Breed("Minotaur", "minotaur", "axe", "charger", ("caves", "castle"), 0.6, 1, ("keen",)),
    _Breed("Drake", "small-dragon", "bite", "charger", ("volcano",), 0.7, 1, ("flies",), "scales"),
)
_MOODS = {
    "Grumpy": "It has not had its breakfast, and you look about the right size.",
    "Mossy": "It sat still for so long that things began to grow on it.",
    "Midnight": "You will hear it long before you see it.",
    "Giggling": "Nobody has ever found out what is so funny.",
    "Frosty": "Its breath turns puddles to ice.",
    "Sooty": "It leaves black footprints wherever it goes.",
    "Whispering": "It knows your name, and says it wrong on purpose.",
    "Hungry": "It once ate a whole door, and then the handle.",
}


def invent(dice: Dice, name: str | None, power: float) -> Kind:
    power = min(1, max(0, power))
    suited = [breed for breed in _BREEDS if breed.low <= power <= breed.high]
    named = [breed for breed in _BREEDS if breed.noun.casefold() in (name or "").casefold().split()]
    breed, mood = dice.pick(named or suited), dice.pick(list(_MOODS))
    powers = (*breed.powers, *["boss"] * (power >= 0.75))
    fighter = Fighter(breed.weapon, breed.tactics, powers, breed.armor, breed.missile, breed.spells)
    traits, look = monster_traits(fighter, dice, power), {"like": breed.like}
    return Kind(name or f"{mood} {breed.noun}", "monster", _MOODS[mood], look, breed.haunts, traits)


def might_for(power: float) -> float:
    return USUAL_HERO * (0.1 + 0.6 * power + 3.4 * power**3)


def monster_traits(fighter: Fighter, dice: Dice, power: float) -> dict[str, Any]:
    """Its power sets its dice and Defense, and Health makes up its might."""
    size = min(D12, max(D4, D4 + round(4.2 * power + dice.fraction() - 0.2) + fighter.skill))
    weapon = written(min(D12, max(D4, size - dice.between(0, 1) + fighter.heft)))
    traits: dict[str, Any] = {"warrior": written(size), "defense": 2 * min(3, max(1, size - 1))}
    traits |= {"health": 10, "weapons": [f"{fighter.weapon} {weapon}"]}
    if fighter.missile or fighter.spells:
        traits["weapons"] = [f"{fighter.weapon} d4"]
        traits["missiles"] = [f"{fighter.missile} {weapon}"] if fighter.missile else []
        traits["spells"] = [f"{spell} {weapon}" for spell in fighter.spells]
    if fighter.spells:
        traits["mage"] = written(min(D12, max(3, size + 1)))
    if fighter.armor:
        traits["armor"] = [f"{fighter.armor} {written(max(D4, size - 3))}"]
    traits |= {"tactics": fighter.tactics, "powers": list(fighter.powers)}
    wanted, monster = might_for(power), new_monster(Kind("New", traits=traits))
    fit(monster, wanted, MOST_HEALTH)
    traits |= {"warrior": written(monster.sheet.warrior), "health": monster.sheet.most_health}
    return traits | {"coins": round(wanted * (1 + 2 * power))}


def appraise(rules: Ruleset[Sheet], kind: Kind, kinds: Kinds) -> list[str]:
    party = tuple(piece_of(rules, hero) for hero in of_role(kinds, "hero")[:PARTY])
    if kind.role != "monster" or not party:
        return []
    who = f"{listed([hero.name for hero in party])}, played by bots"
    lines = [f"{who}, fought it {FIGHTS} times. They {_trial_fights(rules, kind, kinds, party, 1)}"]
    many = min(PARTY + OUTNUMBER, round(LAST_FIGHT * party_might(party) / might(new_monster(kind))))
    if many > 1:
        lines.append(
            f"Against {many} at once, they {_trial_fights(rules, kind, kinds, party, many)}"
        )
    return lines


def _trial_fights(
    rules: Ruleset[Sheet], kind: Kind, kinds: Kinds, party: tuple[Piece, ...], many: int
) -> str:
    """Play the trial fights, and return the end of a sentence about how they went."""
    awake = replace(kind, traits=kind.traits | {"asleep": False, "ambush": False})
    trials = [trial(rules, kinds, party, awake, Dice(f"arena {n}"), many) for n in range(FIGHTS)]
    lost = sum(hero.sheet.wounds for each in trials for hero in each.heroes)
    health = sum(hero.sheet.most_health for hero in party)
    fights = counted(sum(each.won for each in trials), "fight")
    cost = f"{lost / FIGHTS:.0f} of their {health} Health"
    return f"won {fights} of {FIGHTS}, and lost {cost} on average."
