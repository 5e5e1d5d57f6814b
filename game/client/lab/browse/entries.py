"""Everything that a game has a card for, the user's own first."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.client.pictures.card_jobs import CardSubject
from game.games import TOOLS
from rules.core.errors import RingsideError
from rules.core.user_files.deleted import Deleted, deleted
from rules.core.user_files.monster_library import Deck
from rules.games import GAMES

MONSTERS, HEROES, RULES, YOURS, DELETED = "monster", "hero", "rules", "yours", "deleted"
# The label of each group, in the order of the tabs. A kind's group is its role.
GROUPS = {
    MONSTERS: "Monsters", HEROES: "Heroes", "bystander": "People", "spell": "Spells",
    "tool": "Tools", "treasure": "Treasure", "trap": "Traps", "scenery": "Scenery",
    RULES: "Rules", YOURS: "Yours", DELETED: "Deleted",
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Entry:
    name: str
    group: str
    subject: CardSubject
    look: Mapping[str, str] | None = None  # None if it has no figure
    file: Path | None = None  # of one of the user's own
    gone: Deleted[Any] | None = None  # for one that can be brought back


def entries(game: str, warn: Callable[[str], object]) -> dict[str, list[Entry]]:
    """The entries by group, with no empty group. The user's own are also in `YOURS`."""
    library, tools = GAMES[game].library, TOOLS[game]
    try:
        own = library.saved()
    except RingsideError as error:
        own = Deck(notices=[str(error)])
    gone = deleted(library, own.notices)
    for notice in own.notices:
        warn(notice)
    kept = [(each, Path(source)) for each, _, source in own.entries()]
    every = [
        Entry(each.name, each.role, each, tools.card_look(each), file)
        for each, file in (*kept, *((each, None) for each in library.shipped()))
    ]
    every += [Entry(each.title, each.sort, each, each.look or None) for each in tools.other_cards()]
    if not any(entry.group == RULES for entry in every):  # its rules cards are shown together
        every.append(Entry("How to play", RULES, None))
    groups: dict[str, list[Entry]] = {group: [] for group in GROUPS}
    for entry in every:
        groups.setdefault(entry.group, []).append(entry)
    groups[YOURS] = [entry for entry in every if entry.file]
    groups[DELETED] = [
        Entry(each.monster.name, DELETED, each.monster, tools.card_look(each.monster), gone=each)
        for each in gone
    ]
    return {group: members for group, members in groups.items() if members}
