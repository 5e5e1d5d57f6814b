"""The MONSTER arguments that several commands take."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.console import notice

if TYPE_CHECKING:
    from rules.mayhem.deck import Deck

MONSTER_HELP = "A monster's name or file, or a folder or spreadsheet of them."
Monsters = Annotated[
    list[str] | None, typer.Argument(metavar="[MONSTER]...", help=MONSTER_HELP, show_default=False)
]


def read_deck(wanted: Iterable[str]) -> "Deck":
    """Find the monsters, check their looks too, and pass on any notices."""
    from cad.figures.mayhem import look_of

    from rules.mayhem.deck import find

    deck = find(wanted)
    for monster in deck.monsters:
        if monster.look:
            look_of(monster)
    for message in deck.notices:
        notice(message)
    return deck
