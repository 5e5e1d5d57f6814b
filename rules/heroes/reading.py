"""A sheet, from the keys of a file."""

from rules.core.errors import RingsideError
from rules.core.keys import Keys
from rules.dungeon.kinds import Role
from rules.heroes.sheet import (
    FIRST_SKILL,
    GODHOOD,
    MAX_COINS,
    MAX_SECONDS,
    POWER_SECONDS,
    POWERS,
    TYPES,
    Sheet,
)


def read_sheet(role: Role, keys: Keys) -> Sheet:
    if role == "hero":
        return Sheet(skill=FIRST_SKILL, type=keys.word("type", TYPES))
    if role in ("monster", "bystander"):
        skill = keys.number("skill", 1, GODHOOD - 1, 0)
        return Sheet(skill=skill, coins=keys.number("coins", 0, MAX_COINS, 0))
    if role == "treasure" and "power" in keys:
        seconds = keys.number("seconds", 5, MAX_SECONDS, POWER_SECONDS)
        return Sheet(power=keys.word("power", POWERS), seconds=seconds)
    if role == "treasure":
        return Sheet(coins=keys.number("coins", 0, MAX_COINS, 0))
    if role == "spell":
        raise RingsideError("this game has no spells", "kind")
    return Sheet()
