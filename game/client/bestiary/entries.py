"""All that a game has a card for, the user's own first."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cad.figures.mayhem import look_of
from game.client.pictures.card_jobs import Carded
from rules.core.decks import Deck
from rules.core.errors import RingsideError
from rules.dungeon.here import CREATURES
from rules.dungeon.kinds import Kind
from rules.dungeon.ruleset import Ruleset
from rules.dungeon.setup import piece_of
from rules.games import DUNGEON_GAMES, GAMES
from rules.mayhem.monster import Monster

MONSTERS, HEROES, RULES, YOURS = "Monsters", "Heroes", "Rules", "Yours"
# By a kind's role or a leaf's group, in the order of the tabs.
_GROUPS = {
    "monster": MONSTERS, "hero": HEROES, "bystander": "People", "spell": "Spells",
    "tool": "Tools", "treasure": "Treasure", "trap": "Traps", "scenery": "Scenery", "rules": RULES,
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Entry:
    name: str
    group: str
    subject: Carded
    look: Mapping[str, str] | None = None  # None if it has no figure
    file: Path | None = None  # of one of the user's own


def entries(game: str, warn: Callable[[str], object]) -> dict[str, list[Entry]]:
    """By group. The user's own stand in a group of their own as well."""
    library, rules = GAMES[game].library, DUNGEON_GAMES.get(game)
    try:
        own = library.saved()
    except RingsideError as error:
        own = Deck(notices=[str(error)])
    for fault in own.notices:
        warn(f"A file of yours is left out. {fault}")
    kept = [(each, Path(source)) for each, _, source in own.entries()]
    every = [
        _of_kind(rules, each, file) if rules else _of_monster(each, file)
        for each, file in (*kept, *((each, None) for each in library.shipped()))
    ]
    every += _leaves(rules) if rules else [Entry("How to play", RULES, None)]
    groups: dict[str, list[Entry]] = {group: [] for group in _GROUPS.values()}
    for entry in every:
        groups.setdefault(entry.group, []).append(entry)
    groups[YOURS] = [entry for entry in every if entry.file]
    return {group: members for group, members in groups.items() if members}


def _of_monster(monster: Monster, file: Path | None) -> Entry:
    try:
        look = look_of(monster).words()
    except RingsideError:
        look = None
    return Entry(monster.name, MONSTERS, monster, look, file)


def _of_kind(rules: Ruleset[Any], kind: Kind, file: Path | None) -> Entry:
    """A creature with no look still gets a figure, chosen from its name."""
    look = rules.card(piece_of(rules, kind)).look
    pictured = look or kind.role in CREATURES
    return Entry(kind.name, _GROUPS[kind.role], kind, look if pictured else None, file)


def _leaves(rules: Ruleset[Any]) -> Iterator[Entry]:
    for leaf in rules.cards():
        yield Entry(
            leaf.title, _GROUPS.get(leaf.group.casefold(), leaf.group), leaf, leaf.look or None
        )
    for leaf in rules.guide():
        yield Entry(leaf.title, RULES, leaf, leaf.look or None)
