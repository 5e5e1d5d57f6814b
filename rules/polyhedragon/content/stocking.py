"""What goes into the rooms of a generated dungeon."""

from math import prod

from rules.core.dice import Dice
from rules.core.user_files.keys import Keys
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import Kind, Kinds, of_role
from rules.dungeon.play.ruleset import RoomRequest
from rules.polyhedragon.basics import behaviours
from rules.polyhedragon.basics.behaviours import BEHAVIOURS, Behaviour
from rules.polyhedragon.basics.loot import treasures
from rules.polyhedragon.content.decider import DIE, face_of
from rules.polyhedragon.content.fields import BEHAVIOUR_NAMES, MONSTER
from rules.polyhedragon.sheet import Sheet, sounds_plural

DECIDER_DEAL = "decider"
FOUNTAIN, CAPTIVE = "Healing Fountain", "Captive"
# The sizes of party that each bring on another group.
PARTY_SIZES, FINALE_SIZES = (3, 5), (3, 4, 5)
BOSS_HP, BOSS_HP_PER_HERO = 2, 9
DEEPEST_HP_PER_HERO = 4
_NO_BOSS = (behaviours.LURKING, behaviours.SWARM, behaviours.FRIENDLY, behaviours.ALOOF)
_BOSSES = (
    *("Grumblegut", "Old Mouldwarp", "Snagglefang", "Baron Dreadful", "Mudge", "Queen Bunion"),
    *("Nasty Nigel", "Gloomhilda", "Lord Festerby", "Big Agnes", "Skulduggan", "Auntie Doom"),
)
_CAPTIVES = ("Uncle Wilf", "Mayor Dimble", "Posy the Postie", "Granny Thimble", "Tom the Baker")
_OWNERS = ("King Wobble", "Saint Mildred", "Sir Loin", "Queen Maud")


def _behaviours(kind: Kind) -> list[Behaviour]:
    return [BEHAVIOURS[name] for name in BEHAVIOUR_NAMES.read(Keys(kind.traits))]


def menace(kind: Kind) -> float:
    """How hard a fight it makes: 1 for a group with nothing special about it."""
    sheet = MONSTER.read(Keys(kind.traits))
    hp = (sheet.hp or 10.5) + 3 * sheet.per_hero
    return prod(each.menace for each in _behaviours(kind)) * hp / 10.5


def _pick(dice: Dice, among: list[Kind], theme: str, wanted: float) -> Kind:
    """A random kind, favouring those that suit the theme and have about the wanted menace."""
    weights = [(3 if k.suits(theme) else 1) / (0.3 + abs(menace(k) - wanted)) ** 2 for k in among]
    return dice.weighted(among, weights)


def stock(dice: Dice, kinds: Kinds, need: RoomRequest[Sheet], deal: str) -> list[Thing]:
    monsters = [kind for kind in of_role(kinds, "monster") if face_of(kind)]
    traps = [kind for kind in of_role(kinds, "trap") if face_of(kind)]
    if need.purpose == "finale":
        return _finale(dice, monsters, need) + _quest_object(dice, kinds)
    prizes = treasures(kinds)
    prize = [Thing(dice.pick(prizes).name)] if prizes else []
    if need.purpose == "quiet":
        return [Thing(FOUNTAIN)] if FOUNTAIN in kinds and need.depth > 0.3 else []
    if deal == DECIDER_DEAL and DIE in kinds:
        return [Thing(DIE), *(prize if need.purpose == "treasure" else [])]
    if need.purpose == "treasure":
        return prize
    if need.purpose == "trap" and traps:
        return [Thing(dice.pick(traps).name), *(prize if dice.fraction() < 0.5 else [])]
    first = _pick(dice, monsters, need.theme, 0.7 + 1.1 * need.depth)
    traits = {"loot": True, "hp_per_hero": round(DEEPEST_HP_PER_HERO * need.depth)}
    return [
        Thing(first.name, traits=traits),
        *_extra_groups(dice, monsters, first, need, PARTY_SIZES),
    ]


def _extra_groups(
    dice: Dice, monsters: list[Kind], first: Kind, need: RoomRequest[Sheet], sizes: tuple[int, ...]
) -> list[Thing]:
    """The groups that only larger parties meet. A dragon comes alone, except in a finale."""
    others = [k for k in monsters if behaviours.UNBEATABLE not in _behaviours(k)]
    finale = need.purpose == "finale"
    if not others or (first not in others and not finale):
        return []
    traits = {"hp_per_hero": round(DEEPEST_HP_PER_HERO * need.depth)}
    picks = [_pick(dice, others, need.theme, 1.9 if finale else 1.2) for _ in sizes]
    return [Thing(k.name, party=n, traits=traits) for k, n in zip(picks, sizes, strict=True)]


def _finale(dice: Dice, monsters: list[Kind], need: RoomRequest[Sheet]) -> list[Thing]:
    able = [kind for kind in monsters if not {*_behaviours(kind)} & {*_NO_BOSS}]
    kind, title = _pick(dice, able or monsters, need.theme, 1.6), dice.pick(_BOSSES)
    plural = sounds_plural(kind.name)
    name = f"{title}’s {kind.name}" if plural else f"{title} the {kind.name}"
    traits = {"boss": True, "hp": BOSS_HP, "hp_per_hero": BOSS_HP_PER_HERO, "plural": plural}
    traits["ambush"] = True
    boss = Thing(kind.name, name if len(name) <= 40 else title, traits=traits)
    return [boss, *_extra_groups(dice, monsters, kind, need, FINALE_SIZES)]


def _quest_object(dice: Dice, kinds: Kinds) -> list[Thing]:
    """Someone to rescue or something to find, which may become the quest."""
    prizes = [kind for kind in treasures(kinds) if len(kind.name) <= 20]
    if CAPTIVE in kinds and dice.fraction() < 0.5:
        return [Thing(CAPTIVE, dice.pick(_CAPTIVES))]
    if not prizes:
        return []
    prize = dice.pick(prizes)
    return [Thing(prize.name, f"{dice.pick(_OWNERS)}’s {prize.name}")]
