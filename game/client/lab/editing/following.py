"""Move names and flavour follow the monster, each until the user changes it."""

from typing import cast

from game.client.lab.editing.monsters import LabMonster, M
from rules.core.dice import Dice
from rules.core.user_files.monster_library import with_changes
from rules.mayhem.lab import fitting
from rules.mayhem.lab.fitting import FLAVOR
from rules.mayhem.monster import Monster


def texts(monster: LabMonster) -> dict[str, str]:
    """What each field says that could follow. A dungeon's monster has only its flavour."""
    return fitting.texts(monster) if isinstance(monster, Monster) else {FLAVOR: monster.flavor}


def followed(old: M, new: M, following: frozenset[str]) -> tuple[M, frozenset[str]]:
    """After an edit from `old` to `new`: the monster, and the fields that still follow it."""
    before, after, dice = texts(old), texts(new), Dice(new.name)
    following = frozenset(
        field for field in before if field in following and before[field] == after[field]
    )
    if isinstance(old, Monster) and isinstance(new, Monster):
        return cast(M, fitting.followed(old, new, following, dice)), following
    if following and fitting.themes_of(old.name, old.look) != fitting.themes_of(new.name, new.look):
        new = with_changes(new, flavor=fitting.fitting_flavor(new.name, new.look, dice, new.flavor))
    return new, following
