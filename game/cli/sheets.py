"""`ringside sheets`: character sheets."""

from typing import Annotated

import typer

from game.cli.cards import Paper, PartyName, PdfFile, check_pdf
from game.cli.console import Force, check_game


def sheets(
    out: PdfFile,
    game: Annotated[str, typer.Option("--game", metavar="GAME", help="patrol or heroquest.")],
    heroes: Annotated[
        list[str] | None,
        typer.Argument(metavar="[HERO]...", help="A saved or ready-made hero.", show_default=False),
    ] = None,
    party: PartyName = None,
    style: Annotated[
        str | None, typer.Option(help="For patrol: starter or advanced. [default: starter]")
    ] = None,
    paper: Paper = "a4",
    force: Force = False,
) -> None:
    """Make a PDF of character sheets, filled in for the heroes given, or else blank."""
    from cad.output import staged
    from cards.games import PRINTED_GAMES

    check_pdf(out)
    pdf = PRINTED_GAMES[check_game(game)].hero_sheets(heroes or [], party, style, paper)
    with staged(out.parent, [out.name], force) as scratch:
        (scratch / out.name).write_bytes(pdf)
    print(out)
