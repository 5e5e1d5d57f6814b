"""What makes a card read badly, whatever its odds."""

from collections.abc import Iterable

from rules.mayhem import ring
from rules.mayhem.effects import Effect, Heal, Pull, Push, Recoil
from rules.mayhem.lab.edits import distance, rises
from rules.mayhem.monster import Monster

CLONE_DISTANCE = 6  # cards closer than this play too much alike


def flaws(monster: Monster, others: Iterable[Monster] = ()) -> list[str]:
    found = []
    if not rises(monster.offense, red=True):
        found.append("its DAM does not rise with the red die")
    if not rises(monster.defense, red=False):
        found.append("its DEF does not rise with the blue die")
    for face in monster.faces:
        reaches = bool(face.ranged) or (face in monster.defense and monster.has_range)
        for effect in face.before:
            found += _waste(effect, monster, reaches=True)
        for effect in face.after:
            found += _waste(effect, monster, reaches)
    clones = (other for other in others if distance(monster, other) < CLONE_DISTANCE)
    return found + [f"it is nearly the same as {other.name}" for other in clones]


def _waste(effect: Effect, monster: Monster, reaches: bool) -> list[str]:
    if isinstance(effect, Pull) and not reaches:
        return [f"{effect} follows a hit on the next tile, so it has nowhere to pull"]
    most = {
        Pull: ring.SIZE - 2,
        Push: ring.SIZE - 1,
        Heal: monster.health - 1,
        Recoil: monster.health - 1,
    }.get(type(effect), effect.amount)
    if effect.amount <= most:
        return []
    if isinstance(effect, Recoil):
        return [f"{effect} knocks it out from full Health"]
    return [f"{effect} can never do more than {effect.word} {most}"]
