"""What is wrong with the pictures of an adventure's kinds. The rules never open one."""

from collections.abc import Iterator
from pathlib import Path

from rules.core.errors import RingsideError
from rules.core.user_files.pictures import outside_notices
from rules.dungeon.adventure_file.library import self_contained
from rules.dungeon.checking.fault import Fault
from rules.dungeon.kind_files.library import all_kinds
from rules.dungeon.model.adventure import Adventure
from rules.games import DUNGEON_GAMES


def picture_faults(adventure: Adventure, file: Path) -> Iterator[Fault]:
    """A fault for each that cannot be printed, and a warning for each from outside the folder."""
    rules = DUNGEON_GAMES[adventure.game]
    for index, kind in enumerate(self_contained(adventure, rules, all_kinds(rules)[0]).kinds):
        if not kind.picture:
            continue
        from cad.own_pictures import check_picture

        in_file = kind in adventure.kinds  # or else it is one of the user's saved kinds
        key = ("kinds", index, "picture") if in_file else ()
        try:
            check_picture(kind.picture)
        except RingsideError as error:
            yield Fault(f"{kind.name}: {error}", key)
        for notice in outside_notices(kind.picture, file) if in_file else ():
            yield Fault(f"{kind.name}: {notice}", key, warning=True)
