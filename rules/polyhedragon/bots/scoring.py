"""Scores all that a hero could do in a fight, in HP that it would save the party."""

from collections.abc import Iterator
from math import prod

from rules.dungeon.model.actions import Do
from rules.dungeon.play.world_view import WorldView
from rules.polyhedragon.basics import behaviours, conditions
from rules.polyhedragon.basics.behaviours import (
    STUBBORN_LOSS,
    Ploy,
    behaviours_of,
    has,
    weakness_to,
)
from rules.polyhedragon.basics.harm import attack_die, reduced_damage
from rules.polyhedragon.basics.rolls import chance
from rules.polyhedragon.basics.tricks import DELAY, FINAL, SUNBURN, needs_for
from rules.polyhedragon.magic import spells
from rules.polyhedragon.magic.tools import EFFECTS
from rules.polyhedragon.options import SHARP_TOOLS
from rules.polyhedragon.play.classes import CastSpell, Heal
from rules.polyhedragon.play.deeds import TRICKS, Attack, UseItem, attack_bonus
from rules.polyhedragon.sheet import (
    BARBARIAN,
    CLERIC,
    WIZARD,
    Item,
    Piece,
    Sheet,
    is_a,
    missing_hp,
    needs_healing,
    standing,
)

TURN_COST = 3.5  # HP that a monster's turn costs, on average
# The damage that an item does to any foe, and the turns that it costs them.
_PLAIN_USES = {
    "torch": (3, 0), "lunch": (0, 0.5), "tinderbox": (5.5, 0), "candle": (4, 0), "mirror": (0, 2),
    "rope": (0, 3), "fish hook": (3.5, 1), "grease": (0, 1), "glue": (0, 1), "knife": (3, 0),
    "ball bearings": (0, 2), "clockwork mouse": (0, 3), "spyglass": (6, 0), "goose grease": (0, 1),
    "goblin glue": (0, 1), "frightening lightning": (0, 1), "transform-a-toad": (0, 2),
    "teleport": (0, 2),
}  # fmt: skip
_BLUNT_USES = {"tinderbox": (3, 0), "fish hook": (1, 1), "knife": (1, 0)}

ScoredAction = tuple[float, Do]


def _hit(monster: Piece, die: int, bonus: int = 0) -> float:
    hits = (reduced_damage(monster, n + bonus, "weapon") for n in range(1, die + 1))
    return sum(min(monster.sheet.hp, hit) for hit in hits) / die


def _best_blow(view: WorldView[Sheet], piece: Piece, monster: Piece) -> float:
    blow = _hit(monster, attack_die(piece), attack_bonus(view, piece, monster))
    if is_a(piece, WIZARD):
        return max(blow, _hit(monster, WIZARD.die))
    if is_a(piece, CLERIC) and has(monster, behaviours.UNDEAD):
        return max(blow, _hit(monster, CLERIC.die))
    return blow + 5 * is_a(piece, BARBARIAN)


class Scorer:
    """Scores what one hero might do about one monster.

    `turn` is the HP that one of its turns costs the party, and `whole` the HP for the whole fight.
    """

    def __init__(self, view: WorldView[Sheet], hero: Piece, monster: Piece) -> None:
        self.view, self.hero, self.monster = view, hero, monster
        self.others = len(view.fighters()) - 1
        self.turn = TURN_COST * prod(each.menace for each in behaviours_of(monster))
        pace = sum(_best_blow(view, piece, monster) for piece in view.party() if standing(piece))
        self.healing = has(monster, behaviours.REGENERATING) and not monster.sheet.burned
        self.healing &= pace < monster.sheet.hp
        self.healing &= not conditions.suffers(monster, conditions.BURNING)
        rounds = monster.sheet.hp / pace if pace and not self.healing else 8
        self.whole = self.turn * min(8, rounds + 0.4)

    def damage(self, amount: float, fire: bool = False) -> float:
        if not self.monster.sheet.hp:
            return 0
        worth = self.whole * min(1, amount / self.monster.sheet.hp)
        return worth + 2 * self.turn if self.healing and fire else worth / (1 + 3 * self.healing)

    def delay(self, turns: float) -> float:
        if conditions.helpless(self.monster) or not self.monster.sheet.hp:
            return 0
        if has(self.monster, behaviours.STUBBORN):
            turns = min(turns, not self.monster.sheet.braced)
        return min(self.turn * turns, self.whole) * 0.8

    def trick(self, *ploys: Ploy) -> float | None:
        weakness = weakness_to(self.monster, *ploys)
        if weakness is None:
            return None
        if weakness.result == "fool":
            worth = self.whole / 2 * (1 if weakness.ploy == "talk" else 2)
        elif weakness.result == "scorch":
            worth = self.damage(SUNBURN) + self.delay(1)
        elif weakness.result not in FINAL:
            worth = self.delay(1 if weakness.ploy == "talk" else DELAY)
        elif has(self.monster, behaviours.STUBBORN):
            worth = self.damage(STUBBORN_LOSS) + self.delay(1)
        else:
            worth = self.whole + TURN_COST * (weakness.result in ("join", "obey"))
        return worth * chance(needs_for(self.hero, self.monster, weakness))

    def item(self, item: Item) -> float:
        effect, monster = EFFECTS[item.use], self.monster
        if (trick := self.trick(*effect.ploys)) is not None:
            return trick
        if has(monster, behaviours.UNBEATABLE):
            return 0
        if has(monster, behaviours.CLEVER) and {"food", "toy", "disguise"} & {*effect.ploys}:
            return 0
        if has(monster, behaviours.FLYING) and "beads" in effect.ploys:
            return 0
        if item.use in ("charm", "magic wish", "sudden death", "disguise"):
            return self.whole * (0.4 if has(monster, behaviours.STUBBORN) else 0.75)
        if item.use == "command":
            return self.trick("crown") or 0
        damage, turns = _PLAIN_USES.get(item.use, (0, 0))
        if not self.view.option(SHARP_TOOLS.id):
            damage, turns = _BLUNT_USES.get(item.use, (damage, turns))
        if item.use in ("fireball", "blast"):
            damage = item.amount
        turns = item.amount if item.use == "lull" else turns
        damage = min(damage, 1) if has(monster, behaviours.SWARM) else damage
        worth = self.damage(damage, "fire" in effect.ploys) + self.delay(turns)
        return worth * (1 + self.others * (item.use in ("blast", "lull", "ball bearings")))

    def spell(self, number: int) -> float:
        """The score of the spell with this number, taking it to be cast with just that roll."""
        spell, monster = spells.MAGIC_O_METER[number - 1], self.monster
        if has(monster, behaviours.UNBEATABLE):
            return 0
        if spell is spells.FIREBALL:
            return self.fireball(number)
        if (trick := self.trick(*spell.ploys)) is not None:
            return trick
        if spell is spells.HANDY_HEAL:
            return self.damage(spells.HANDY_HP) * (1 if has(monster, behaviours.UNDEAD) else -0.5)
        if spell is spells.SUDDEN_DEATH and has(monster, behaviours.SWARM):
            return self.damage(1)
        tamed = spell is spells.TRANSFORM and has(monster, behaviours.ANIMAL)
        if tamed or spell in (spells.SUDDEN_DEATH, spells.MAGIC_WISH):
            return self.whole
        return self.delay(_PLAIN_USES.get(spell.id, (0, 0))[1]) * 0.7

    def fireball(self, rolled: int) -> float:
        burn = self.damage(reduced_damage(self.monster, rolled, "magic"), fire=True)
        return max(burn, self.trick("fire") or 0)

    def options(self) -> Iterator[ScoredAction]:
        hero, monster = self.hero, self.monster

        def option(worth: float, deed: str) -> ScoredAction:
            return worth, Do(hero.id, deed, monster.id)

        blow = _hit(monster, attack_die(hero), attack_bonus(self.view, hero, monster))
        yield option(self.damage(blow), Attack.id)
        if hero.role != "hero":
            return
        for trick in TRICKS:
            yield option((self.trick(trick.ploy) or 0) - 4 * (trick.ploy == "bribe"), trick.id)
        for item in hero.sheet.kit:
            if item.use in EFFECTS:
                yield option(self.item(item) - (4 if item.magic else 2.5), UseItem.id_for(item))
        if is_a(hero, CLERIC) and has(monster, behaviours.UNDEAD) and hero.sheet.hp > 4:
            yield option(self.damage(_hit(monster, CLERIC.die)) - 1.5, Heal.id)
        if is_a(hero, WIZARD) and monster.sheet.hp:
            faces = range(1, WIZARD.die + 1)
            worths = [self.spell(face) for face in faces]
            for number, spell in enumerate(spells.MAGIC_O_METER, start=1):
                total = sum(worths[min(face, number) - 1] for face in faces)
                if spell is spells.FIREBALL:
                    total = worths[0] + sum(map(self.fireball, faces[1:]))
                yield option(total / WIZARD.die, CastSpell(spell).id)


def healing_options(view: WorldView[Sheet], hero: Piece) -> Iterator[ScoredAction]:
    for friend in view.heroes():
        urgency = 8 * (not standing(friend)) + (friend.sheet.hp <= 4) * needs_healing(friend)
        if is_a(hero, CLERIC):
            worth = 0.5 * min(4.5, missing_hp(friend)) + urgency - 2 * (hero.sheet.hp <= 2)
            yield worth - 0.5, Do(hero.id, Heal.id, friend.id)
        if is_a(hero, WIZARD) and needs_healing(friend):
            yield 0.5 + 0.8 * urgency, Do(hero.id, CastSpell(spells.HANDY_HEAL).id, friend.id)
        for item in hero.sheet.kit:
            if item.use in ("heal", "heal all"):
                target = friend if item.use == "heal" else hero
                worth = 0.7 * min(item.amount, missing_hp(friend)) + urgency - 4
                yield worth, Do(hero.id, UseItem.id_for(item), target.id)
