"""Monsters and heroes to and from other games. A monster's power is its might here."""

import re
from bisect import bisect
from typing import Any

from rules.core.profile import USUAL_POWER, Knack, Profile
from rules.patrol.campaign.heroes import HeroDraft, kind_of, stuff_named
from rules.patrol.content.field_types import MISSILES
from rules.patrol.content.inventing import MOST_HEALTH, Fighter, might_for, monster_traits
from rules.patrol.content.strength import average_roll, might
from rules.patrol.die_sizes import D4, D6, D8, D10, D12, average, written
from rules.patrol.sheet import SPEED, Piece, Skill, Sort

_POWERS = {
    Knack.BOSS: "boss",
    Knack.FLIES: "flies",
    Knack.UNDEAD: "undead",
    Knack.MENDS: "regrows",
    Knack.DRAINS: "drains",
}
_TOUGH_HEALTH, _FRAIL_HEALTH, _LONGEST_MOVE = 16, 5, 24
_STUFF = ("Bandage", "Rations", "Torch", "Bedroll")
_GRADES = 100  # of power


def profile(piece: Piece) -> Profile:
    sheet, hero = piece.sheet, piece.role == "hero"
    spells = [skill.name for skill in sheet.skills_of("spell")]
    attacks = sheet.skills_of("missile") or ([] if spells else sheet.skills_of("weapon"))
    best = max(attacks, key=lambda skill: average_roll(piece, skill), default=None)
    knacks = {knack: power in sheet.powers for knack, power in _POWERS.items()}
    knacks |= {
        Knack.STRONG: any(
            average_roll(piece, s) >= average(D10) for s in sheet.skills_of("weapon")
        ),
        Knack.ARMOURED: any(s.size >= (D10 if hero else D6) for s in sheet.skills_of("armor")),
        Knack.SHOOTS: bool(sheet.skills_of("missile")),
        Knack.CASTS: bool(spells),
        Knack.MENDS: knacks[Knack.MENDS] or "Heal" in spells,
        Knack.SLOW: sheet.speed < SPEED,
        Knack.QUICK: sheet.speed > SPEED or (hero and sheet.rogue > sheet.warrior and not spells),
        Knack.TOUGH: sheet.most_health >= _TOUGH_HEALTH or sheet.race == "dwarf",
        Knack.FRAIL: sheet.most_health <= _FRAIL_HEALTH,
    }
    grade = bisect(range(_GRADES), might(piece), key=lambda each: might_for(each / _GRADES))
    power = USUAL_POWER if hero else grade / _GRADES
    return Profile.of(piece.name, power, knacks, best.name.title() if best else "")


def foe_traits(profile: Profile) -> dict[str, Any]:
    """A tough one has poorer dice, and so more Health for the same might."""
    shoots, casts = profile.has(Knack.SHOOTS), profile.has(Knack.CASTS)
    tactics = "hunter" if profile.has(Knack.QUICK, Knack.TRICKY) else "charger"
    fighter = Fighter(
        weapon="wallop" if shoots or casts else _move(profile, "wallop"),
        tactics="caster" if casts else "archer" if shoots else tactics,
        powers=tuple(power for knack, power in _POWERS.items() if profile.has(knack)),
        armor="hide" * profile.has(Knack.ARMOURED),
        missile=_move(profile, "shot", "missile") * shoots,
        spells=("Lightning" if profile.has(Knack.BOSS) else "Bolt",) * casts,
        skill=profile.has(Knack.FRAIL) - profile.has(Knack.TOUGH),
        heft=2 * profile.has(Knack.STRONG, Knack.CASTS),
    )
    traits = monster_traits(fighter, profile.dice(), profile.power)
    if casts:  # a better Warrior die does nothing for it, so a mighty one would be all Health
        traits |= {"warrior": written(D6), "health": min(traits["health"], MOST_HEALTH)}
    speed = SPEED + 2 * (profile.has(Knack.QUICK) - profile.has(Knack.SLOW))
    return {key: value for key, value in (traits | {"speed": speed}).items() if value != []}


def hero_traits(profile: Profile) -> dict[str, Any]:
    second = Skill("spell", "Heal", D6) if profile.has(Knack.MENDS) else Skill("armor", "hide", D6)
    if profile.has(Knack.CASTS):
        race, talents, first = "elf", (D4, D8, D12), Skill("spell", "Bolt", D10)
    elif profile.has(Knack.SHOOTS):
        race = "halfling" if profile.has(Knack.QUICK) else "human"
        talents, first = (D8, D12, D4), Skill("missile", _move(profile, "sling", "missile"), D10)
    else:
        race = "dwarf" if profile.has(Knack.TOUGH, Knack.STRONG) else "human"
        talents, first = (D12, D8, D4), Skill("weapon", _move(profile, "club"), D10)
    draft = HeroDraft(
        profile.name, {}, race, talents, (first, second), (*map(stuff_named, _STUFF),)
    )
    return {key: value for key, value in kind_of(draft).traits.items() if value}


def _move(profile: Profile, otherwise: str, sort: Sort = "weapon") -> str:
    """Its best move, if that can be a skill's name here and not be taken for another."""
    name = profile.best_move.lower()
    words = re.split("[ '’-]", name)
    plain = len(name) <= _LONGEST_MOVE and all(word.isalpha() and word != "d" for word in words)
    taken = name in ("hide", "wallop") or (sort == "weapon" and name in MISSILES)
    return name if plain and not taken else otherwise
