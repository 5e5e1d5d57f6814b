"""What goes into the rooms of a generated dungeon."""

from rules.core.dice import Dice
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import Kinds, Role, of_role, suited_to
from rules.dungeon.play.ruleset import RoomRequest
from rules.heroes.sheet import MONSTER_DIE, Sheet

BOSS_SKILL = 15
# The least party for which each further monster of a room is there.
PARTIES = (1, 2, 4)

_TITLES = ("Baron", "Duchess", "King", "Empress", "Admiral", "Professor")
_BOSSES = ("Grumbleguts", "Nastina", "Von Snarl", "Doomhilda", "Skulk", "Malodora", "Gnash")


def stock(dice: Dice, kinds: Kinds, need: RoomRequest[Sheet], deal: str) -> list[Thing]:
    def any_of(role: Role, trait: str = "") -> str:
        among = [kind for kind in of_role(kinds, role) if not trait or trait in kind.traits]
        return dice.pick(suited_to(among, need.theme)).name

    def coins(most: int, party: int = 1) -> Thing:
        pile = any_of("treasure", "coins")
        return Thing(pile, party=party, traits={"coins": dice.between(2, most)})

    if need.purpose == "fight":
        return _band(dice, kinds, need, PARTIES[: dice.between(2, 3)])
    if need.purpose == "trap":
        return [*(Thing(any_of("trap")) for _ in range(2)), coins(3)]
    if need.purpose == "treasure":
        return [coins(4), coins(4, party=3), Thing(any_of("treasure", "power"))]
    if need.purpose == "quiet":
        return [Thing(any_of("treasure", "power"))] if need.depth and dice.fraction() < 0.5 else []
    boss = any_of("monster")
    name = f"{dice.pick(_TITLES)} {dice.pick(_BOSSES)}"
    guards = _band(dice, kinds, need, (2, 3, 5))
    return [Thing(boss, name, traits={"skill": BOSS_SKILL}), *guards, Thing(any_of("bystander"))]


def _band(
    dice: Dice, kinds: Kinds, need: RoomRequest[Sheet], parties: tuple[int, ...]
) -> list[Thing]:
    """A room's monsters. SKILL is a d12, or the lower of two near the stairs."""
    monsters = [kind for kind in of_role(kinds, "monster") if kind.suits(need.theme)]
    most = 7 + 5 * need.depth
    kind = dice.pick([k for k in monsters if int(k.traits.get("skill", 0)) <= most] or monsters)
    rolls = 2 if need.depth < 0.4 else 1
    band = []
    for party in parties:
        skill = min(dice.roll(MONSTER_DIE).value for _ in range(rolls))
        traits = {} if "skill" in kind.traits else {"skill": skill}
        if dice.fraction() < 0.2:
            traits["coins"] = 1
        band.append(Thing(kind.name, party=party, traits=traits))
    return band
