"""Numbers that are already known to be fair, so that a new monster can fight at once."""

from functools import cache

import msgspec
from msgspec import Struct

from assets import ASSETS
from rules.mayhem.faces import read_face
from rules.mayhem.monster import Monster

SPARES_FILE = ASSETS / "mayhem-spares.toml"


class Spare(Struct):
    health: int
    move: int
    offense: list[str]
    defense: list[str]

    @classmethod
    def of(cls, monster: Monster) -> "Spare":
        offense, defense = ([*map(str, chart)] for chart in (monster.offense, monster.defense))
        return cls(monster.health, monster.move, offense, defense)

    def named(self, name: str) -> Monster:
        offense, defense = (tuple(map(read_face, chart)) for chart in (self.offense, self.defense))
        return Monster(name, self.health, self.move, offense, defense)


@cache
def spares() -> dict[str, list[Spare]]:
    """By style."""
    return msgspec.toml.decode(SPARES_FILE.read_bytes(), type=dict[str, list[Spare]])
