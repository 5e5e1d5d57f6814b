"""Filling rooms with monsters, traps and treasure to suit a party's size and strength."""

from typing import Any

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.user_files.keys import Keys
from rules.dungeon.model.adventure import MAX_HEROES, Thing
from rules.dungeon.model.kinds import Kind, Kinds, Role, of_role, suited_to
from rules.dungeon.play.ruleset import RoomRequest
from rules.patrol.content.fields import MONSTER, item_of
from rules.patrol.content.strength import USUAL_HERO, fit, might, party_might
from rules.patrol.die_sizes import written
from rules.patrol.sheet import Piece, Sheet

# The monsters' might, as a share of the party's.
FIRST_FIGHT, LAST_FIGHT, FINALE = 0.45, 0.65, 0.92
BOSS_SHARE = 0.7  # of a finale's might
BOSS_HEALTH, MIN_BOSS_HEALTH = 11, 6  # about the most for each hero, and the least in all
OUTNUMBER = 2  # monsters more than heroes, at most: a long turn is a dull one
LEAST_SHARE, SLACK = 0.08, 0.1  # of a band's budget: the least for one monster, and the overspend
COINS = 22  # in a usual hoard, for each hero
_BOSS_NAMES = ("Grizzle", "Snaggle", "Morwen", "Old Gnash", "Vex", "Bogwort", "Skarn", "Mumblegrim")
_QUEST_OBJECTS = (
    ("Villager", "Farmer Dibble"),
    ("Villager", "Postman Perkin"),
    ("Gem", "Star of Puddleby"),
    ("Gem", "Mayor’s Lucky Ruby"),
)
_BOSS_TITLES = ("the Dreadful", "the Greedy", "the Loud", "the Unwashed", "the Sly", "the Grim")


def new_monster(kind: Kind) -> Piece:
    return Piece(0, "monster", kind.name, kind.name, MONSTER.read(Keys(kind.traits)))


def non_bosses(kinds: Kinds, theme: str | None) -> list[tuple[Kind, float]]:
    """The monsters of a theme that are not bosses, each with its might."""
    monsters = [(kind, new_monster(kind)) for kind in suited_to(of_role(kinds, "monster"), theme)]
    return [(kind, might(piece)) for kind, piece in monsters if not piece.sheet.boss]


def _bands(
    dice: Dice, ranks: list[tuple[Kind, float]], budgets: dict[int, float], least: int = 1
) -> list[Thing]:
    """Monsters for each size of party in turn, up to its budget. Similar kinds are favoured."""
    things: list[Thing] = []
    spent = 0.0
    for size, budget in budgets.items():
        while ranks and len(things) < size + OUTNUMBER:
            left = budget - spent
            fitting = [
                rank for rank in ranks if LEAST_SHARE * budget < rank[1] <= left + SLACK * budget
            ]
            if not fitting and len(things) >= least:
                break
            fitting = fitting or [min(ranks, key=lambda rank: rank[1])]
            met = {thing.kind for thing in things}
            haunts = {kind.haunts for kind, _ in ranks if kind.name in met}
            weights = [
                cost**2 * (8 if kind.name in met else 3 if kind.haunts in haunts else 1)
                for kind, cost in fitting
            ]
            kind, cost = dice.weighted(fitting, weights)
            things.append(Thing(kind.name, party=size))
            spent += cost
    return things


def _for_smaller_parties(things: list[Thing], heroes: int) -> list[Thing]:
    """Mark the monsters so that a smaller party than `heroes` meets only its share."""
    own = [thing for thing in things if thing.party == heroes]
    shares = [replace(t, party=1 + n * heroes // len(own)) for n, t in enumerate(own)]
    return shares + things[len(own) :]


def band(
    dice: Dice, kinds: Kinds, heroes: list[Piece], share: float, theme: str | None
) -> list[Thing]:
    """Monsters with about this share of a party's might."""
    return _bands(dice, non_bosses(kinds, theme), {len(heroes): share * party_might(heroes)})


def pick_prize(dice: Dice, kinds: Kinds, dearest: float) -> list[str]:
    """The name of one item costing up to `dearest`, in a list; empty if there is none."""
    priced = [(kind.name, item.price) for kind in kinds.values() if (item := item_of(kind))]
    fitting = [(name, price) for name, price in priced if 0 < price <= dearest]
    # Healing is always welcome, and there are many kinds of dear things.
    weights = [4 if "heal" in str(kinds[name].traits.get("effects")) else 1 for name, _ in fitting]
    return [dice.weighted(fitting, weights)[0]] if fitting else []


class _Stocker:
    def __init__(self, dice: Dice, kinds: Kinds, need: RoomRequest[Sheet]) -> None:
        self.dice, self.kinds, self.need = dice, kinds, need
        self.hero = party_might(need.party) / len(need.party) if need.party else USUAL_HERO
        self.wealth = self.hero / USUAL_HERO
        # A long dungeon wears a party down, so its fights are a little smaller.
        self.pace = min(1.1, (10 / need.rooms) ** 0.15)

    def budgets(self, share: float) -> dict[int, float]:
        """The monsters' might for each size of party. Heroes count for more in company."""
        sizes = range(1, MAX_HEROES + 1)
        return {n: share * self.pace * self.hero * 0.78 * n**1.17 for n in sizes}

    def some(self, role: Role) -> list[Thing]:
        kinds = suited_to(of_role(self.kinds, role), self.need.theme)
        return [Thing(self.dice.pick(kinds).name)] if kinds else []

    def fight(self) -> list[Thing]:
        share = FIRST_FIGHT + (LAST_FIGHT - FIRST_FIGHT) * self.need.depth
        ranks, budgets = non_bosses(self.kinds, self.need.theme), self.budgets(share)
        if heroes := len(self.need.party):
            # Chosen for this party as a whole, so that a large one meets large monsters.
            things = _bands(self.dice, ranks, {n: b for n, b in budgets.items() if n >= heroes})
            things = _for_smaller_parties(things, heroes)
        else:
            things = _bands(self.dice, ranks, budgets)
        if self.dice.fraction() < 0.2:
            things = [replace(thing, traits={"asleep": True}) for thing in things]
        return things + (self.treasure(0.5) if self.dice.fraction() < 0.4 else [])

    def treasure(self, richness: float = 1, locked: bool = False) -> list[Thing]:
        dice, heroes = self.dice, len(self.need.party) or 3
        coins = round(COINS * heroes * richness * self.wealth * (0.6 + 0.8 * dice.fraction()))
        dearest = (20 + 60 * self.need.depth) * richness * self.wealth * (1 + locked)
        traits = {"coins": coins, "holds": pick_prize(dice, self.kinds, dearest), "locked": locked}
        kind = "Chest" if richness >= 1 else "Bag of Coins"
        return [Thing(kind, traits=traits)] if kind in self.kinds else []

    def finale(self) -> list[Thing]:
        """A boss and its guards, both sized to the party."""
        dice, known = self.dice, len(self.need.party)
        budgets, heroes = self.budgets(FINALE), known or 2
        wanted = budgets[heroes] * (BOSS_SHARE if heroes > 1 else 1)
        kind, traits = self._boss(wanted, heroes)
        if not known:
            half = max(MIN_BOSS_HEALTH, traits["health"] // 2)
            traits |= {"health": half, "extra_health": min(99, half)}
        traits["coins"] = round(2 * COINS * (known or 3) * self.wealth)
        traits["holds"] = pick_prize(dice, self.kinds, 150 * self.wealth)
        # Might grows with the square root of Health.
        guard = {n: b - wanted * (1 if known else (n / 2) ** 0.5) for n, b in budgets.items()}
        guard = {n: budget for n, budget in guard.items() if n >= known}
        ranks = [r for r in non_bosses(self.kinds, self.need.theme) if r[1] < 0.7 * wanted]
        name = f"{dice.pick(_BOSS_NAMES)} {dice.pick(_BOSS_TITLES)}"
        boss = Thing(kind.name, name, traits=traits)
        return [boss, *_bands(dice, ranks, guard, least=0), *self._quest_object()]

    def _quest_object(self) -> list[Thing]:
        """Sometimes a prisoner or a prize, which may become the quest."""
        kind, name = self.dice.pick(_QUEST_OBJECTS)
        return [Thing(kind, name)] if kind in self.kinds and self.dice.fraction() < 0.5 else []

    def _boss(self, wanted: float, heroes: int) -> tuple[Kind, dict[str, Any]]:
        """A kind of about the wanted might, and the traits that make it fit exactly."""

        def unfitness(kind: Kind) -> float:
            piece = new_monster(kind)
            return abs(1.1 * might(piece) - wanted) - 0.2 * wanted * piece.sheet.boss

        suited = suited_to(of_role(self.kinds, "monster"), self.need.theme)
        kind = self.dice.pick(sorted(suited, key=unfitness)[:3])
        boss = new_monster(kind)
        sheet = boss.sheet
        sheet.powers = tuple(dict.fromkeys([*sheet.powers, "boss"]))

        fit(boss, wanted, BOSS_HEALTH * heroes * self.wealth)
        return kind, {
            "warrior": written(sheet.warrior),
            "rogue": written(sheet.rogue),
            "mage": written(sheet.mage),
            "health": max(MIN_BOSS_HEALTH, sheet.most_health),
            "extra_health": 0,
            "ambush": False,
            "tactics": sheet.tactics.replace("coward", "charger"),
            "powers": list(sheet.powers),
        }


def stock(dice: Dice, kinds: Kinds, need: RoomRequest[Sheet], deal: str) -> list[Thing]:
    stocker = _Stocker(dice, kinds, need)
    match need.purpose:
        case "fight":
            return stocker.fight()
        case "finale":
            return stocker.finale()
        case "trap":
            return stocker.some("trap") + (stocker.treasure(0.5) if dice.fraction() < 0.5 else [])
        case "treasure":
            return stocker.treasure(locked=dice.fraction() < 0.5)
    return stocker.some("bystander" if dice.fraction() < 0.5 else "scenery")
