"""The MONSTER and ADVENTURE arguments that several commands take."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from rules.core.user_files.monster_library import Deck
    from rules.dungeon.model.adventure import Adventure

_HELP = "A monster's name or file, or a folder or spreadsheet of them."
Monsters = Annotated[
    list[str] | None, typer.Argument(metavar="[MONSTER]...", help=_HELP, show_default=False)
]
SomeMonsters = Annotated[list[str], typer.Argument(metavar="MONSTER...", help=_HELP)]
AnAdventure = Annotated[
    str, typer.Argument(metavar="ADVENTURE", help="A file, or a shipped or saved adventure's name.")
]


def read_deck(wanted: Iterable[str], game: str = "mayhem") -> "Deck[Any]":
    from game.cli.monster_files import read
    from rules.games import GAMES

    return read(GAMES[game].library, wanted)


def read_adventure(wanted: str) -> "Adventure":
    from rules.dungeon.adventure_file import find_adventure
    from rules.games import DUNGEON_GAMES

    return find_adventure(wanted, DUNGEON_GAMES)
