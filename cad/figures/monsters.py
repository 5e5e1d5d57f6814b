"""The figure of any game's monster."""

from cad.figures import dungeon
from cad.figures.look import Build, Look, choose_look
from cad.figures.vocabulary.naming import as_named
from rules.dungeon.model.kinds import Kind
from rules.mayhem.monster import Monster


def look_of(monster: Monster | Kind) -> Look:
    if isinstance(monster, Monster):
        words = as_named(monster.name, monster.look, in_dungeon=False)
        return choose_look(monster.name, build_of(monster), words)
    return dungeon.look_of(monster.name, monster.look)


def build_of(monster: Monster | Kind) -> Build:
    """Only in Mayhem do a monster's numbers shape its body."""
    if not isinstance(monster, Monster):
        return Build()
    guard = sum(face.defense for face in monster.defense) / len(monster.defense)
    return Build(
        bulk=_share(monster.health, 5, 12),
        speed=_share(monster.move, 1, 5),
        armour=_share(guard, 0.8, 2.6),
        ranged=monster.has_range,
    )


def _share(value: float, low: float, high: float) -> float:
    return min(1.0, max(0.0, (value - low) / (high - low)))
