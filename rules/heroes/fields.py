"""The keys that a file may have, for each role."""

from dataclasses import replace
from functools import partial

from rules.core.user_files.fields import Group, Number, OneOf, given, not_given
from rules.dungeon.model.kinds import Role, unsupported_role
from rules.dungeon.model.speech import speech_fields
from rules.heroes.fighting import duel_chance
from rules.heroes.sheet import (
    FIRST_SKILL,
    GODHOOD,
    MAX_COINS,
    MAX_SECONDS,
    MONSTER_DIE,
    POWER_SECONDS,
    POWERS,
    TYPES,
    Sheet,
    die,
)


def _skill_help(skill: int) -> str:
    if not skill:
        return f"A d{MONSTER_DIE} gives it a new SKILL each time that it is met."
    chance = float(duel_chance(FIRST_SKILL, skill))
    return f"It fights with a d{die(skill)}. A new hero slays it {chance:.0%} of the time."


_SKILL = Number("skill", "SKILL", _skill_help, low=1, high=GODHOOD - 1, zero="Rolled")
_COINS = Number("coins", "Coins", "For whoever slays it.", high=MAX_COINS)

FIELDS: dict[Role, Group[Sheet]] = {
    "hero": Group(partial(Sheet, skill=FIRST_SKILL), OneOf("type", choices=TYPES, required=True)),
    "monster": Group(Sheet, _SKILL, _COINS, speech_fields(foe=True, but=["coins"])),
    "bystander": Group(
        Sheet,
        replace(_SKILL, help="It takes no part in a fight."),
        replace(_COINS, help="It gives these, once it is satisfied."),
        speech_fields(foe=False, but=["coins"]),
    ),
    "scenery": Group(Sheet, speech_fields(foe=False)),
    "treasure": Group(
        Sheet,
        Number(
            "seconds",
            help="How long its power lasts.",
            low=5,
            high=MAX_SECONDS,
            default=POWER_SECONDS,
            when=given("power"),
        ),
        OneOf("power", help="What it does, in place of being coins.", choices=POWERS),
        replace(_COINS, help="For whoever finds it.", when=not_given("power")),
    ),
    "spell": unsupported_role("this game has no spells"),
}
