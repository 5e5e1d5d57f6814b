"""Losing HP and getting them back."""

from typing import Literal

from rules.core.phrases import signed, the
from rules.dungeon.play.cover import cover_for
from rules.dungeon.play.play import Play
from rules.dungeon.story.progress import spare
from rules.polyhedragon.basics import behaviours
from rules.polyhedragon.basics.behaviours import has, uses
from rules.polyhedragon.basics.conditions import GREASY, TOAD, cure, suffers
from rules.polyhedragon.basics.items import worn_bonus
from rules.polyhedragon.basics.loot import beat
from rules.polyhedragon.basics.meeting import hp_is_secret, merciful
from rules.polyhedragon.basics.protection import protect
from rules.polyhedragon.sheet import (
    BARBARIAN,
    FIGHTER,
    Piece,
    Sheet,
    die_of,
    is_a,
    missing_hp,
    phrase,
)

Cause = Literal["weapon", "trap", "magic", "frenzy"]


def armour(piece: Piece) -> int:
    return worn_bonus(piece, "armour") + uses(piece, behaviours.ARMOURED)


def reduced_damage(victim: Piece, damage: int, cause: Cause) -> int:
    """The damage left after a Barbarian's halving and then armour. A swarm takes 1 at most."""
    if is_a(victim, BARBARIAN) and cause in ("weapon", "trap"):
        damage //= 2
    damage = max(0, damage - armour(victim))
    return min(1, damage) if has(victim, behaviours.SWARM) and cause != "frenzy" else damage


def past_cover(play: Play[Sheet], by: Piece, victim: Piece, damage: int) -> int:
    """What is left of a shot or a Fireball."""
    if not (cover := cover_for(play, victim, by)):
        return damage
    play.mark(victim, "Cover", "plain", phrase(victim, "@ duck[s] behind ") + f"{the(cover.name)}.")
    return (damage + 1) // 2


def attack_die(piece: Piece) -> int:
    """The sides of its attack die; 1 for those who do not roll."""
    return FIGHTER.die if is_a(piece, FIGHTER) and not suffers(piece, TOAD) else 1


def roll_attack(play: Play[Sheet], piece: Piece) -> int:
    die = attack_die(piece)
    return play.roll(piece, die, "to attack") if die > 1 else 1


def record_blow(play: Play[Sheet], monster: Piece, damage: int) -> None:
    """Record how a weapon's blow turns out, for its odds."""
    lost = reduced_damage(monster, damage, "weapon")
    beats = lost >= monster.sheet.hp and not hp_is_secret(play, monster)
    label = "Beats it" if beats else f"{lost} damage" if lost else "No damage"
    play.verdict(label, "good" if lost else "bad")


def shrugs_off(play: Play[Sheet], piece: Piece) -> bool:
    if immune := has(piece, behaviours.UNBEATABLE):
        play.mark(piece, "No effect", "bad", phrase(piece, "@ [does|do] not even notice."))
    return immune


def hurt(
    play: Play[Sheet],
    victim: Piece,
    damage: int,
    cause: Cause,
    by: Piece | None = None,
    fire: bool = False,
    leaving: int = 0,
) -> int:
    """Returns the HP lost. It is `leaving` the victim at least so many."""
    sheet = victim.sheet
    if victim.gone or shrugs_off(play, victim) or not sheet.hp:
        return 0
    if fire and (suffers(victim, GREASY) or has(victim, behaviours.FLAMMABLE)):
        damage *= 2
        cure(victim, GREASY)
        play.tell("Whoomph! The fire does double damage.")
    blow = damage // 2 if victim.role == "hero" and cause != "frenzy" and merciful(play) else damage
    left = reduced_damage(victim, blow, cause)
    reasons = ["mercy"] * (blow < damage) + [_why_reduced(victim, cause)] * (left < blow)
    why = f" ({', '.join(reasons)})" if reasons else ""
    left = protect(play, victim, left)
    if left >= sheet.hp and (leaving or spare(play, victim)):
        left = max(0, sheet.hp - (leaving or 1))
    lost = min(sheet.hp, left)
    if not lost:
        play.mark(victim, "Unhurt", "plain", phrase(victim, f"@ [is|are] not hurt{why}."))
        return 0
    sheet.hp -= lost
    sheet.burned |= fire
    if by and victim.side == "dungeon":
        sheet.hurt_by = by.id
        play.count(by, "damage-done", lost)
    unit = "" if has(victim, behaviours.SWARM) else " HP"
    told = sheet.hp and not hp_is_secret(play, victim)
    line = f"@ lose[s] {lost}{unit}{why}" + (f": {sheet.hp} left." if told else ".")
    line = f"@ take[s] {left} damage{why}." if left > lost else line
    play.mark(victim, f"−{lost}{unit}", victim.tone(helped=False), phrase(victim, line))
    if not sheet.hp:
        fall(play, victim, by)
    return lost


def _why_reduced(victim: Piece, cause: Cause) -> str:
    if has(victim, behaviours.SWARM) and cause != "frenzy":
        return "one to a blow"
    halved = is_a(victim, BARBARIAN) and cause in ("weapon", "trap")
    return ", ".join(["halved"] * halved + ["armour"] * bool(armour(victim)))


def hurt_by_own_die(
    play: Play[Sheet], victim: Piece, cause: Cause, by: Piece | None = None
) -> None:
    hurt(play, victim, roll_damage(play, victim), cause, by)


def roll_damage(play: Play[Sheet], victim: Piece) -> int:
    """The victim rolls their own die for damage. The Dungeon rolls for a monster."""
    return play.roll(victim if victim.role == "hero" else None, die_of(victim), "for damage")


def fall(play: Play[Sheet], piece: Piece, by: Piece | None = None) -> None:
    piece.sheet.hp = 0
    if piece.role != "hero":
        beat(play, piece, by)
        return
    piece.sheet.conditions, piece.sheet.owes = (), False
    play.mark(piece, "Down!", "bad", f"{piece.name} is down, until someone heals them.")
    play.count(piece, "times-down")


def restore(play: Play[Sheet], piece: Piece, amount: int) -> int:
    """Returns the HP regained."""
    sheet, gained = piece.sheet, min(amount, missing_hp(piece))
    if gained > 0:
        back = "" if sheet.hp else " and get[s] up"
        sheet.hp += gained
        total = "" if hp_is_secret(play, piece) else f": {sheet.hp} now"
        line = phrase(piece, f"@ regain[s] {gained} HP{back}{total}.")
        play.mark(piece, signed(gained, "HP"), piece.tone(helped=True), line)
    return gained


def heal(play: Play[Sheet], healer: Piece, target: Piece, amount: int) -> None:
    """Healing magic, which cures stone and harms the undead."""
    if has(target, behaviours.UNDEAD):
        hurt(play, target, amount, "magic", healer)
        return
    stone = target.sheet.stoned_by is not None
    if stone:
        unstone(play, target)
    if gained := restore(play, target, amount):
        play.count(healer, "hp-healed", gained)
    elif not stone:
        play.tell(phrase(target, "@ could not be healthier."))


def unstone(play: Play[Sheet], piece: Piece) -> None:
    piece.sheet.stoned_by = None
    play.mark(piece, "Unstoned!", "good", phrase(piece, "@ [is|are] flesh and blood again."))
