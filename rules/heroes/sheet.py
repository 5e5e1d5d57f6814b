"""SKILL, its chart, and the sheet that every piece has."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.dungeon.model.speech import Speech

DEAD, FIRST_SKILL, GODHOOD = 0, 4, 20
MONSTER_DIE = 12
TRAP_TARGET = 4
MAX_COINS = 99
POWER_SECONDS, MAX_SECONDS = 60, 600

# Each die, and the least SKILL that rolls it.
CHART = {4: 1, 6: 4, 8: 6, 10: 8, 12: 10, 20: 12}

TYPES = {
    "warrior": "A master of fighting.",
    "priest": "Has powers from a deity, and may use no sharp weapon.",
    "magician": "Has learned magic by long study.",
    "elf": "Says before each adventure whether to be a Warrior or a Magician.",
}
ELF_ROLES = ("Warrior", "Magician")

PowerName = Literal["hammer", "trap sense", "double rolls"]


@dataclass(frozen=True)
class Power:
    field: str  # of the sheet, which holds its seconds left
    label: str
    text: str


POWERS: dict[PowerName, Power] = {
    "hammer": Power("hammer", "Hammer", "Slay any monster at a touch, with no roll."),
    "trap sense": Power("trap_sense", "Trap sense", "See every trap, and lead the party past it."),
    "double rolls": Power("doubling", "Double rolls", "Every SKILL roll counts twice its number."),
}


class Sheet(Struct, omit_defaults=True):
    skill: int = 0  # a monster with none rolls for it when it is met
    type: str = ""
    acts_as: str = ""  # an Elf's declaration
    foe: int | None = None  # the monster that this hero has stepped up to
    hammer: int = 0
    trap_sense: int = 0
    doubling: int = 0
    dawdled: int = 0  # seconds since the party last did anything; the leader keeps it
    lost_in: int | None = None  # the area where a hero died or ascended, until an heir arrives
    mended: int = 0  # how many of its wounds a story has healed
    coins: int = 0  # in a pile, or in a monster's purse
    power: PowerName | Literal[""] = ""  # what a power-up gives
    seconds: int = 0  # and for how long
    talk: Speech | None = None


def die(skill: int) -> int:
    return max(sides for sides, least in CHART.items() if max(1, skill) >= least)


def level(skill: int) -> int:
    return skill - FIRST_SKILL + 1


def running(sheet: Sheet) -> dict[Power, int]:
    """The powers that a hero has, and their seconds left."""
    return {power: left for power in POWERS.values() if (left := getattr(sheet, power.field))}


def speech_of(sheet: Sheet) -> Speech | None:
    """Its gift is whatever is in its purse."""
    return replace(sheet.talk, coins=sheet.coins) if sheet.talk and sheet.coins else sheet.talk
