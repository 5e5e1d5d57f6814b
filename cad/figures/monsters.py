"""The figure of any game's monster."""

from cad.figures import dungeon, mayhem
from cad.figures.look import Build, Look
from rules.dungeon.model.kinds import Kind
from rules.mayhem.monster import Monster


def look_of(monster: Monster | Kind) -> Look:
    if isinstance(monster, Monster):
        return mayhem.look_of(monster)
    return dungeon.look_of(monster.name, monster.look)


def build_of(monster: Monster | Kind) -> Build:
    """Only in Mayhem do a monster's numbers shape its body."""
    return mayhem.build_of(monster) if isinstance(monster, Monster) else Build()
