"""Scores all that a piece could do in a fight, in Hurts dealt or saved."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from rules.dungeon.model.actions import Do
from rules.dungeon.play.deeds import Act, ActOn
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import hurts, lasting, rolls
from rules.patrol.basics.attacks import attack_dice, attacks
from rules.patrol.basics.senses import foes_in_sight, stubborn
from rules.patrol.content.strength import average_roll, hurts_per_turn, let_through
from rules.patrol.die_sizes import Size, average, chance
from rules.patrol.magic.catalogue import EFFECTS
from rules.patrol.magic.minds import point_cost
from rules.patrol.play import casting
from rules.patrol.sheet import Piece, Sheet

RESCUE = 12.0  # the score for getting a friend up
THRIFT = 2.5  # taken off an item's score, to keep it for the boss
LEANING = 3  # how much an archer favours shots, and a caster spells
DESPERATE = 5  # Health
SPIRIT = 2.5  # a conjured creature's score for each turn
# For each turn that it lasts, as a share of the Hurts that its target deals.
_PER_TURN = {"charm": 1.5, "sleep": 0.9, "haste": 0.9, "invisibility": 0.7, "slow": 0.5}
_PER_TURN |= {"bless": 0.4, "curse": 0.4}
_HARMFUL = ("sleep", "charm", "curse", "slow", "unlucky")


class ScoredAction(NamedTuple):
    score: float
    action: Do
    sort: Literal["close", "shot", "spell", "item"]


def keeps_away(piece: Piece) -> bool:
    return piece.side == "dungeon" and piece.sheet.tactics in ("archer", "caster")


def scored_actions(view: WorldView[Sheet], doer: Piece) -> Iterator[ScoredAction]:
    yield from _magic(view, doer)
    if doer.sheet.spare_dice:
        return
    yield from _attacks(view, doer)
    for friend in view.heroes() if doer.role == "hero" else ():
        if left := friend.sheet.dying:
            yield ScoredAction(RESCUE / left**2, Do(doer.id, hurts.Help.id, friend.id), "close")


def _attacks(view: WorldView[Sheet], doer: Piece) -> Iterator[ScoredAction]:
    foes = view.foes(doer)
    for attack in attacks(view, doer):
        leaning = LEANING if attack.afar and keeps_away(doer) else 1
        for foe in foes:
            sides, defense = attack_dice(view, doer, foe, attack.skill), rolls.defense(view, foe)
            tries = [(each,) for each in sides] if attack.each_die else [sides]
            hits = sum(chance(each, defense) for each in tries)
            value = hits * leaning * _damage(view, doer, foe, average_roll(doer, attack.skill))
            yield ScoredAction(
                value, Do(doer.id, attack.id, foe.id), "shot" if attack.afar else "close"
            )


def _magic(view: WorldView[Sheet], doer: Piece) -> Iterator[ScoredAction]:
    everyone = [*view.party(), *view.fighters()]
    thrift = 0 if any(piece.sheet.boss for piece in everyone) else THRIFT
    leaning = LEANING if doer.sheet.tactics == "caster" else 1
    for deed in [*casting.learned(view, doer), *casting.usable(view, doer)]:
        if deed.refusal(view, doer):
            continue
        source = deed.source
        aims: list[tuple[Piece, int | None]] = [(doer, None)] if isinstance(deed, Act) else []
        if isinstance(deed, ActOn):
            aims = [(piece, piece.id) for piece in everyone if deed.suits(view, doer, piece)]
        odds = chance(casting.free_dice(view, doer), deed.target_number)
        for target, aim in aims:
            value = sum(_effect(view, doer, e, target, source.power) for e in source.magic.effects)
            if source.item and target.role == "monster" and target.side == doer.side:
                continue  # an ally will not stay long enough to be worth it
            if source.item:
                yield ScoredAction(value - thrift, Do(doer.id, deed.id, aim), "item")
            else:
                yield ScoredAction(value * odds * leaning, Do(doer.id, deed.id, aim), "spell")


def _damage(view: WorldView[Sheet], doer: Piece, target: Piece, rolled: float) -> float:
    """The score for dealing Hurts. Heroes favour dangerous and nearly beaten targets."""
    health = target.sheet.health
    if target.side == doer.side:
        return -2 * rolled
    if doer.side == "party":
        return min(rolled * let_through(target), health) * (
            1 + min(1.5, 2 * hurts_per_turn(target) / health)
        )
    if doer.sheet.tactics == "hunter":
        return rolled * (1 + 2 / health)
    return rolled * (1 + 0.2 / max(1, view.distance(doer, target)))


def _effect(view: WorldView[Sheet], doer: Piece, effect: str, target: Piece, power: Size) -> float:
    sheet, points, foes = target.sheet, average(power), view.foes(doer)
    # To put the last foe out of the fight would only put the fight off.
    if sheet.mark(effect) or (EFFECTS[effect].quiet and len(foes) == 1):
        return 0
    turns = min(points, 3, sum(foe.sheet.health for foe in foes) / 8)
    match effect:
        case "bolt" | "harm":
            return _damage(view, doer, target, points)
        case "lightning":
            return _damage(view, doer, target, points) * (1.15 if len(foes) > 1 else 1)
        case "fireball":
            shares = EFFECTS[effect].area(view, doer, target.at)
            caught = (p for p in [*foes, *view.foes(target)] if p.at in shares)
            return sum(_damage(view, doer, p, points * shares[p.at] - 0.4) for p in caught)
        case "heal":
            return _healing(target, power)
        case "shield":
            return points if sheet.battered else points / 2
        case "dazzle" | "turn":
            return _dazzle_or_turn(view, doer, effect, points)
        case "conjure":
            own = (mark for _, mark in lasting.marks(view) if mark.caster == doer.id)
            return 0 if any(mark.effect == effect for mark in own) else SPIRIT * turns
        case "luck" | "unlucky":
            return 0.3 * points
        case "dispel":
            friend = target.side == doer.side
            return 3 * sum((mark.effect in _HARMFUL) == friend for mark in sheet.marks)
    return _PER_TURN.get(effect, 0) * hurts_per_turn(target) * turns


def _healing(patient: Piece, power: Size) -> float:
    sheet = patient.sheet
    if sheet.down:
        return RESCUE
    need = 1.4 if sheet.health <= DESPERATE else 0.6 if sheet.battered else 0
    return need * min(sheet.wounds, average(hurts.weakened(patient, power)))


def _dazzle_or_turn(view: WorldView[Sheet], doer: Piece, effect: str, points: float) -> float:
    foes = [foe for foe in foes_in_sight(view, doer) if EFFECTS[effect].suits(view, doer, foe)]
    routed = [foe for foe in foes if effect == "turn" and not stubborn(view, foe)]
    gains = sum(1.5 * foe.sheet.health if foe in routed else hurts_per_turn(foe) for foe in foes)
    return gains * min(1, points / max(1, sum(map(point_cost, foes))))
