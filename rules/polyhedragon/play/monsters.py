"""A monster's turn: how it starts, and what the monster can do."""

from collections.abc import Iterator

from rules.dungeon.play.deeds import ActOn, Deed
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.polyhedragon.basics import behaviours, conditions, harm
from rules.polyhedragon.basics.behaviours import BORED, BOWSHOT, BUMBLES, has, uses
from rules.polyhedragon.basics.conditions import afflict, suffers
from rules.polyhedragon.basics.items import TORCH, drop
from rules.polyhedragon.basics.loot import win_over
from rules.polyhedragon.basics.rolls import succeeds
from rules.polyhedragon.magic import spells
from rules.polyhedragon.options import FEW_ALLIES, QUIRKS
from rules.polyhedragon.play.classes import casts, why_untargetable
from rules.polyhedragon.sheet import DUNGEON_DIE, Piece, Sheet, missing_hp, phrase, standing


class MonsterAttack(ActOn[Sheet]):
    id, label = "attack", "Attack"
    text = "It always hits. The victim rolls their own die, and loses that much HP."
    objection = staticmethod(why_untargetable)

    def __init__(self, monster: Piece) -> None:
        self.reach = BOWSHOT if uses(monster, behaviours.SHOOTING) else 1

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        return target.side == "party" and standing(target)

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        for _ in range(1 + uses(doer, behaviours.FURIOUS)):
            if standing(target) and not doer.gone:
                self._strike(play, doer, target)

    def _strike(self, play: Play[Sheet], monster: Piece, victim: Piece) -> None:
        play.tell(phrase(monster, "@ attack[s] ") + f"{victim.name}.")
        if uses(monster, behaviours.BUMBLING) and _bumbles(play, monster):
            return
        play.strike(monster, victim.at, "shot" if self.reach > 1 else "blow")
        toad = suffers(monster, conditions.TOAD)
        damage = 1 if toad else harm.roll_damage(play, victim)
        damage = harm.past_cover(play, monster, victim, damage)
        felt = harm.reduced_damage(victim, damage, "weapon")
        play.verdict("Down" if felt >= victim.sheet.hp else "Hurt" if felt else "Unhurt", "bad")
        if (lost := harm.hurt(play, victim, damage, "weapon", monster)) and not toad:
            _after_a_hit(play, monster, victim, lost)


def _bumbles(play: Play[Sheet], monster: Piece) -> bool:
    if play.roll(None, DUNGEON_DIE, f"for a blunder (1–{BUMBLES})") > BUMBLES:
        return False
    play.verdict("Blunders", "good")
    play.tell(phrase(monster, "Bonk! @ hit[s] [itself|each other] instead."))
    harm.hurt(play, monster, 1, "weapon")
    return True


def _after_a_hit(play: Play[Sheet], monster: Piece, victim: Piece, lost: int) -> None:
    if has(monster, behaviours.VAMPIRE):
        harm.restore(play, monster, lost)
    if victim.role != "hero":
        if not play.option(FEW_ALLIES.id):
            _petrifies(play, monster, victim)
        return
    stealable = [item for item in victim.sheet.kit if item != TORCH]
    if has(monster, behaviours.THIEVING) and stealable and not monster.sheet.kit:
        drop(victim, stealable[-1])
        monster.sheet.kit, monster.sheet.robbed = (stealable[-1],), victim.id
        line = phrase(monster, "@ pinch[es] ") + f"{victim.name}’s {stealable[-1].name}!"
        play.mark(victim, "Robbed!", "bad", line)
    swallowed = has(monster, behaviours.ENGULFING) and victim.sheet.hp and not lost % 2
    if not _petrifies(play, monster, victim) and swallowed:
        afflict(play, victim, conditions.STUCK, 1, "Gulp! @ is swallowed up to the neck.")


def _petrifies(play: Play[Sheet], monster: Piece, victim: Piece) -> bool:
    if stone := has(monster, behaviours.PETRIFYING) and victim.sheet.hp % 2 == 1:
        victim.sheet.stoned_by, victim.sheet.conditions = monster.id, ()
        line = phrase(victim, f"{victim.sheet.hp} is odd: @ turn[s] to stone!")
        play.mark(victim, "Stone!", "bad", line)
    return stone


def monster_deeds(view: WorldView[Sheet], monster: Piece) -> Iterator[Deed[Sheet]]:
    yield MonsterAttack(monster)
    if uses(monster, behaviours.SPELLCASTER):
        yield from casts(view)[: spells.MONSTER_SPELLS]


def monster_turn_begins(play: Play[Sheet], monster: Piece) -> bool:
    """False if it will do nothing this turn."""
    sheet, fight = monster.sheet, play.world.fight
    first_round = fight is not None and fight.round == 1
    if uses(monster, behaviours.REGENERATING) and missing_hp(monster):
        if sheet.burned:
            play.tell(phrase(monster, "The burns stop @ from healing."))
        else:
            harm.restore(play, monster, play.roll(None, DUNGEON_DIE, f"to heal {monster.name}"))
    if monster.side == "party":
        return True
    left_alone = has(monster, behaviours.ALOOF) and sheet.hurt_by is None
    if left_alone and not has(monster, behaviours.STUBBORN) and succeeds(play, "boredom", BORED):
        win_over(play, monster, None, "@ yawn[s], and [has|have] a wash instead.")
        return False
    late = has(monster, behaviours.SLOW) and play.mapless and play.option(QUIRKS.id)
    if late and first_round and not sheet.escapes:
        play.tell(phrase(monster, "@ shuffle[s] slowly nearer."))
        return False
    return True
