"""Monsters and heroes to and from other games. A monster here is its SKILL, and a hero a type."""

from typing import Any

from rules.core.profile import USUAL_POWER, Knack, Profile
from rules.dungeon.model.state import Piece
from rules.heroes.sheet import CHART, GODHOOD, MONSTER_DIE, Sheet

BOSS_SKILL = CHART[20]
_USUAL_SKILL, _SKILL_FOR_POWER = (1 + MONSTER_DIE) / 2, 15
# The first that suits a hero is its type.
_TYPES = {
    "magician": (Knack.CASTS,),
    "priest": (Knack.MENDS,),
    "elf": (Knack.SHOOTS, Knack.QUICK),
    "warrior": (Knack.STRONG,),
}


def profile(piece: Piece[Sheet]) -> Profile:
    if piece.role == "hero":
        return Profile(piece.name, knacks=frozenset(_TYPES[piece.sheet.type]))
    skill = piece.sheet.skill or _USUAL_SKILL
    power = USUAL_POWER + (skill - _USUAL_SKILL) / _SKILL_FOR_POWER
    return Profile.of(piece.name, power, {Knack.BOSS: skill >= BOSS_SKILL})


def foe_traits(profile: Profile) -> dict[str, Any]:
    """Only a boss rolls the d20."""
    skill = round(_USUAL_SKILL + _SKILL_FOR_POWER * (profile.power - USUAL_POWER))
    skill += profile.has(Knack.TOUGH, Knack.STRONG) - profile.has(Knack.FRAIL)
    if profile.has(Knack.BOSS):
        return {"skill": min(GODHOOD - 1, max(BOSS_SKILL, skill + 2)), "coins": 2}
    return {"skill": min(BOSS_SKILL - 1, max(1, skill))}


def hero_traits(profile: Profile) -> dict[str, Any]:
    suited = (name for name, knacks in _TYPES.items() if profile.has(*knacks))
    return {"type": next(suited, "warrior")}
