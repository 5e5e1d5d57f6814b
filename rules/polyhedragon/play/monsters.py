"""A monster's turn: what comes over it, what it can do, and whom it picks on."""

from collections.abc import Iterator

from rules.dungeon.model.actions import Do
from rules.dungeon.play.deeds import ActOn, Deed
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.polyhedragon.basics import behaviours, conditions, harm
from rules.polyhedragon.basics.behaviours import BUMBLES, behaviours_of, has, uses
from rules.polyhedragon.basics.conditions import afflict, suffers
from rules.polyhedragon.basics.items import TORCH, drop, light_of, torch_lit
from rules.polyhedragon.basics.loot import win_over
from rules.polyhedragon.basics.rolls import goes_well
from rules.polyhedragon.magic import spells
from rules.polyhedragon.play.classes import CASTS, Cast, out_of_reach
from rules.polyhedragon.sheet import (
    CLERIC,
    DUNGEON_DIE,
    WIZARD,
    Piece,
    Sheet,
    is_a,
    missing,
    say,
    standing,
)

BOWSHOT = 8
BORED = 8  # or more on the Dungeon's die


class Maul(ActOn[Sheet]):
    id, label = "attack", "Attack"
    text = "It always hits. The victim rolls their own die, and loses that much HP."

    def __init__(self, monster: Piece) -> None:
        self.reach = BOWSHOT if uses(monster, behaviours.SHOOTING) else 1

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        return target.side == "party" and standing(target)

    def objection(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> str:
        return out_of_reach(view, doer, target)

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        for _ in range(1 + uses(doer, behaviours.FURIOUS)):
            if standing(target) and not doer.gone:
                self._strike(play, doer, target)

    def _strike(self, play: Play[Sheet], monster: Piece, victim: Piece) -> None:
        play.tell(say(monster, "@ attack[s] ") + f"{victim.name}.")
        if uses(monster, behaviours.BUMBLING) and _bumbles(play, monster):
            return
        play.strike(monster, victim.at, "shot" if self.reach > 1 else "blow")
        toad = suffers(monster, conditions.TOAD)
        damage = 1 if toad else harm.own_die(play, victim)
        felt = harm.softened(victim, damage, "weapon")
        play.verdict("Down" if felt >= victim.sheet.hp else "Hurt" if felt else "Unhurt", "bad")
        if (lost := harm.hurt(play, victim, damage, "weapon", monster)) and not toad:
            _after_a_hit(play, monster, victim, lost)


def _bumbles(play: Play[Sheet], monster: Piece) -> bool:
    if play.roll(None, DUNGEON_DIE, f"for a blunder (1–{BUMBLES})") > BUMBLES:
        return False
    play.verdict("Blunders", "good")
    play.tell(say(monster, "Bonk! @ hit[s] [itself|each other] instead."))
    harm.hurt(play, monster, 1, "weapon")
    return True


def _after_a_hit(play: Play[Sheet], monster: Piece, victim: Piece, lost: int) -> None:
    if has(monster, behaviours.VAMPIRE):
        harm.restore(play, monster, lost)
    if victim.role != "hero":
        return
    swag = [item for item in victim.sheet.kit if item != TORCH]
    if has(monster, behaviours.THIEVING) and swag and not monster.sheet.kit:
        drop(victim, swag[-1])
        monster.sheet.kit, monster.sheet.robbed = (swag[-1],), victim.id
        line = say(monster, "@ pinch[es] ") + f"{victim.name}’s {swag[-1].name}!"
        play.mark(victim, "Robbed!", "bad", line)
    if has(monster, behaviours.PETRIFYING) and victim.sheet.hp % 2:
        victim.sheet.stoned_by, victim.sheet.conditions = monster.id, ()
        line = f"{victim.sheet.hp} is odd: {victim.name} turns to stone!"
        play.mark(victim, "Stone!", "bad", line)
    elif has(monster, behaviours.ENGULFING) and victim.sheet.hp and not lost % 2:
        afflict(play, victim, conditions.STUCK, 1, "Gulp! @ is swallowed up to the neck.")


def monster_deeds(monster: Piece) -> Iterator[Deed[Sheet]]:
    yield Maul(monster)
    if uses(monster, behaviours.SPELLCASTER):
        yield from CASTS[: spells.ANCIENT_SPELLS]


def stirs(play: Play[Sheet], monster: Piece) -> bool:
    """The start of its turn. False if it will do nothing."""
    sheet, fight = monster.sheet, play.world.fight
    first_round = fight is not None and fight.round == 1
    if uses(monster, behaviours.REGENERATING) and missing(monster):
        if sheet.burned:
            play.tell(say(monster, "The burns stop @ from healing."))
        else:
            harm.restore(play, monster, play.roll(None, DUNGEON_DIE, f"to heal {monster.name}"))
    if monster.side == "party":
        return True
    left_alone = has(monster, behaviours.ALOOF) and sheet.hurt_by is None
    if left_alone and not has(monster, behaviours.STUBBORN) and goes_well(play, "boredom", BORED):
        win_over(play, monster, None, "@ yawn[s], and [has|have] a wash instead.")
        return False
    if has(monster, behaviours.SLOW) and play.mapless and first_round and not sheet.escapes:
        play.tell(say(monster, "@ shuffle[s] slowly nearer."))
        return False
    return True


def speed_of(piece: Piece) -> int:
    if suffers(piece, conditions.STICKY):
        return 0
    return 3 if has(piece, behaviours.SLOW) else 9 if uses(piece, behaviours.FLYING) else 6


def prey_of(view: WorldView[Sheet], monster: Piece) -> list[Piece]:
    """Whom it would attack, favourite first. Its first behaviour with a taste decides."""
    taste = next((each.prey for each in behaviours_of(monster) if each.prey), "nearest")
    order = [piece for piece in view.party() if standing(piece)]

    def dislike(piece: Piece) -> tuple[int, ...]:
        hp, near = piece.sheet.hp, view.distance(monster, piece)
        match taste:
            case "light":
                shining = suffers(piece, conditions.SHINING)
                return (0, -shining) if light_of(piece) else (1, -hp)
            case "leader":
                return piece.id != view.world.leader, near
            case "weakest":
                return (hp,)
            case "strongest":
                return (-hp,)
            case "unlit":
                return torch_lit(piece), near
            case "richest":
                return -len(piece.sheet.kit), near
            case "grudge":
                return piece.id != monster.sheet.hurt_by, near
            case "casters":
                return not is_a(piece, CLERIC), not is_a(piece, WIZARD), -hp
            case "even":
                return hp % 2, -hp
        return near, -hp

    # Only what has no taste in heroes bothers with their allies.
    return sorted(order, key=lambda p: (p.role != "hero" and taste != "nearest", dislike(p)))


def tactics(view: WorldView[Sheet], monster: Piece) -> Iterator[Do]:
    prey = prey_of(view, monster)
    if uses(monster, behaviours.SPELLCASTER) and view.world.fight:
        if monster.sheet.hp <= spells.HANDY_HP <= missing(monster):
            undead = has(monster, behaviours.UNDEAD)
            yield from () if undead else [Do(monster.id, Cast(spells.HANDY_HEAL).id, monster.id)]
        # It shows off its whole book, and every other spell is a Fireball.
        book = (spells.TRANSFORM, spells.GOBLIN_GLUE, spells.TELEPORT, spells.LIGHTNING)
        beat = view.world.fight.round + monster.sheet.most
        spell = spells.FIREBALL if beat % 2 else book[beat // 2 % len(book)]
        victims = [piece for piece in prey if not suffers(piece, conditions.TOAD)] or prey
        yield from (Do(monster.id, Cast(spell).id, piece.id) for piece in victims)
    yield from (Do(monster.id, Maul.id, piece.id) for piece in prey)
