"""Every command of `ringside`, by name."""

import typer

from game.cli import (
    cards,
    contest,
    dungeon,
    monster,
    odds,
    paper,
    play,
    printer,
    printing,
    simulate,
)

app = typer.Typer(
    help="Monster board games to print, to play on one screen, and to make new cards for.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("play")(play.play)
app.command("print")(printing.print_parts)
app.command("printer")(printer.printer)
app.command("cards")(cards.cards)
app.command("calibrate")(cards.calibrate)
app.command("sheets")(paper.sheets)
app.command("booklet")(paper.booklet)
app.command("pieces")(paper.pieces)
app.command("maps")(paper.maps)
app.command("drawing-page")(paper.drawing_page)
app.add_typer(monster.app, name="monster")
app.add_typer(dungeon.app, name="dungeon")
app.command("odds")(odds.odds)
app.command("simulate")(simulate.simulate)
app.command("contest")(contest.contest)


@app.callback(invoke_without_command=True)
def _play_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        play.play()
