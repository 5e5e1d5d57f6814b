"""`ringside cards`: sheets of stat cards to print and cut."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.console import Force, GameOption, check_game, progress
from game.cli.monsters_given import Monsters, read_deck
from rules.core.errors import RingsideError

if TYPE_CHECKING:
    from rules.mayhem.deck import Deck

Paper = Annotated[str, typer.Option("--paper", metavar="a4|letter", help="The paper's size.")]


def chosen_deck(monsters: list[str] | None) -> "Deck":
    """The monsters given, or else every shipped one."""
    from rules.mayhem.deck import Deck, shipped

    if monsters:
        return read_deck(monsters)
    everyone = shipped()
    return Deck(everyone, [1] * len(everyone))


def cards(
    out: Annotated[Path, typer.Option("--out", metavar="FILE.pdf", help="The PDF to write.")],
    monsters: Monsters = None,
    game: GameOption = "mayhem",
    paper: Paper = "a4",
    no_rules: Annotated[bool, typer.Option("--no-rules", help="Leave out the rules.")] = False,
    force: Force = False,
) -> None:
    """Make a PDF of poker-size cards; with no MONSTER, of every shipped one."""
    from cad.output import staged
    from cards.mayhem.sheets import deck_sheets

    check_game(game)
    if out.suffix.casefold() != ".pdf":
        raise RingsideError("the name of the file to write must end in .pdf", out)
    deck = chosen_deck(monsters)
    with progress() as report, staged(out.parent, [out.name], force) as scratch:
        (scratch / out.name).write_bytes(deck_sheets(deck, paper, not no_rules, report))
    print(out)
