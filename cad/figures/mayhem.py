"""The look of a Monstrous Mayhem monster."""

from cad.figures.look import Build, Look, choose_look
from rules.mayhem.monster import Monster


def _share(value: float, low: float, high: float) -> float:
    return min(1.0, max(0.0, (value - low) / (high - low)))


def build_of(monster: Monster) -> Build:
    guard = sum(face.defense for face in monster.defense) / len(monster.defense)
    return Build(
        bulk=_share(monster.health, 5, 12),
        speed=_share(monster.move, 1, 5),
        armour=_share(guard, 0.8, 2.6),
        ranged=monster.has_range,
    )


def look_of(monster: Monster) -> Look:
    return choose_look(monster.name, build_of(monster), monster.look)
