"""Monsters and heroes to and from other games. Knacks are behaviours here, or a hero's class."""

from math import exp, log, prod, sqrt
from typing import Any

from rules.core.profile import USUAL_POWER, Knack, Profile
from rules.polyhedragon.basics import behaviours as does
from rules.polyhedragon.content.fields import BEHAVIOUR_NAMES
from rules.polyhedragon.sheet import (
    BARBARIAN,
    CLERIC,
    DUNGEON_DIE,
    FIGHTER,
    THIEF,
    WIZARD,
    Piece,
)

# The most telling first, since an entry has room for only a few.
_BEHAVIOURS = {
    Knack.SHOOTS: does.SHOOTING,
    Knack.CASTS: does.SPELLCASTER,
    Knack.SLOW: does.SLOW,
    Knack.ARMOURED: does.ARMOURED,
    Knack.FLIES: does.FLYING,
    Knack.UNDEAD: does.UNDEAD,
    Knack.DRAINS: does.VAMPIRE,
    Knack.MENDS: does.REGENERATING,
    Knack.STRONG: does.FURIOUS,
    Knack.TRICKY: does.THIEVING,
}
# Every entry has a way round a fight.
_WEAK_SPOTS = (does.STUPID, does.HUNGRY, does.GREEDY, does.SKITTISH)
# The first that suits a hero is its class.
_CLASSES = {
    WIZARD.name: (Knack.CASTS,),
    BARBARIAN.name: (Knack.TOUGH, Knack.STRONG),
    CLERIC.name: (Knack.MENDS,),
    THIEF.name: (Knack.QUICK, Knack.TRICKY),
    FIGHTER.name: (),
}
_USUAL_HP = (1 + DUNGEON_DIE) / 2
_USUAL_THREAT = 13.0  # HP, weighted by the menace of its behaviours
_GROWTH = 3.2  # of the threat's logarithm, over the whole range of power
_TOUGH_HP, _FRAIL_HP, _BOSS_HP_PER_HERO, _PARTY = 16, 5, 2, 3


def profile(piece: Piece) -> Profile:
    sheet = piece.sheet
    if piece.role == "hero":
        return Profile(piece.name, knacks=frozenset(_CLASSES[sheet.calling]))
    hp = (sheet.hp or _USUAL_HP) + _PARTY * sheet.per_hero
    threat = hp * _weight(does.behaviours_of(piece))
    knacks = {knack: does.has(piece, behaviour) for knack, behaviour in _BEHAVIOURS.items()}
    knacks |= {
        Knack.BOSS: does.has(piece, does.STUBBORN) or does.has(piece, does.UNBEATABLE),
        Knack.TOUGH: hp >= _TOUGH_HP or does.has(piece, does.UNBEATABLE),
        Knack.FRAIL: hp <= _FRAIL_HP,
    }
    return Profile.of(piece.name, USUAL_POWER + log(threat / _USUAL_THREAT) / _GROWTH, knacks)


def foe_traits(profile: Profile) -> dict[str, Any]:
    behaviours = [each for knack, each in _BEHAVIOURS.items() if profile.has(knack)]
    behaviours = [*behaviours[: BEHAVIOUR_NAMES.most - 1], profile.dice().pick(_WEAK_SPOTS)]
    threat = _USUAL_THREAT * exp(_GROWTH * (profile.power - USUAL_POWER))
    hp = max(1, round(threat / _weight(behaviours)))
    if profile.has(Knack.TOUGH):
        hp = max(hp, round(_TOUGH_HP * min(1, profile.power / USUAL_POWER)))
    elif profile.has(Knack.FRAIL):
        hp = (hp + 1) // 2
    boss = {"boss": True, "hp_per_hero": _BOSS_HP_PER_HERO} if profile.has(Knack.BOSS) else {}
    return {"behaviours": [each.name for each in behaviours], "hp": hp, **boss}


def hero_traits(profile: Profile) -> dict[str, Any]:
    suited = (name for name, knacks in _CLASSES.items() if profile.has(*knacks))
    return {"class": next(suited, FIGHTER.name)}


def _weight(behaviours: list[does.Behaviour]) -> float:
    return sqrt(prod(each.menace for each in behaviours))
