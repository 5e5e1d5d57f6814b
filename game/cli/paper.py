"""`ringside booklet`, `pieces`, `maps`, `sheets` and `drawing-page`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import (
    GAME_NAMES,
    AnAdventure,
    Force,
    Monsters,
    OptionalGame,
    Paper,
    PartyName,
    PdfFile,
    check_game,
    check_pdf,
    game_for,
    read_adventure,
    read_deck,
)
from game.cli.console import notice, write_pdfs
from game.cli.printer import Bed, Named, chosen_printer
from rules.core.errors import RingsideError, located
from rules.core.progress import Report
from rules.core.user_files.keys import as_word

_MAPS = {"battle": "battle-map", "referee": "referee", "plans": "room-plans"}  # and their files


def booklet(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"Which game: {GAME_NAMES}.")],
    out: PdfFile,
    paper: Paper = "a4",
    force: Force = False,
) -> None:
    """Make a game's illustrated rule booklet."""
    from cards.games import PRINTED_GAMES

    check_pdf(out)
    write_pdfs(
        out.parent, {out.name: partial(PRINTED_GAMES[check_game(game)].booklet, paper)}, force
    )


def pieces(
    out: PdfFile,
    monsters: Monsters = None,
    game: OptionalGame = None,
    adventure: Annotated[
        str | None,
        typer.Option("--adventure", metavar="ADVENTURE", help="Only what this adventure needs."),
    ] = None,
    paper: Paper = "a4",
    force: Force = False,
) -> None:
    """Make standees, tokens and Mayhem's ring on paper, for play with no 3D printer."""
    from cards.drawing.emoji import text_notices
    from game.games import TOOLS

    check_pdf(out)
    draw: Callable[[str, Report], bytes]
    if adventure is None:
        game = game_for(monsters, game)
        deck = read_deck(monsters, game) if monsters else None
        notice(*text_notices(each.name for each in (deck.monsters if deck else ())))
        draw = partial(TOOLS[game].paper_pieces, deck)
    elif monsters or game:
        raise RingsideError("names its own game and monsters; leave those out", "--adventure")
    else:
        draw = _pieces_of_adventure(adventure)
    write_pdfs(out.parent, {out.name: partial(draw, paper)}, force)


def _pieces_of_adventure(wanted: str) -> Callable[[str, Report], bytes]:
    from cards.maps.checks import emoji_notices
    from cards.paper_pieces.dungeon import dungeon_pieces
    from game.kits.inventory import inventory

    adventure = read_adventure(wanted)
    counted = inventory(adventure.game, adventure)
    notice(*counted.notices, *emoji_notices(adventure))
    pieces = adventure.name, counted.standees, counted.counters
    return partial(dungeon_pieces, *pieces, furniture=counted.furniture.loose)


def maps(
    wanted: AnAdventure,
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="The folder to write in.")],
    only: Annotated[
        list[str] | None,
        typer.Option("--only", metavar="|".join(_MAPS), help="Just this one. It may be repeated."),
    ] = None,
    paper: Paper = "a4",
    light: Annotated[bool, typer.Option("--light", help="Plans for the thin tiles.")] = False,
    printer: Named = None,
    bed: Bed = None,
    force: Force = False,
) -> None:
    """Make an adventure's one-inch battle map, its referee's map and key, and its tile plans."""
    from cad.dungeon.terrain import Terrain
    from cards.drawing.paper import paper_size
    from cards.maps.battle import battle_map, battle_pages
    from cards.maps.checks import emoji_notices
    from cards.maps.plans import room_plans
    from cards.maps.referee import referee_pages

    paper_size(paper)
    with located("--only"):
        chosen = [as_word(word.casefold(), _MAPS, "map") for word in only or _MAPS]
    if out.suffix.casefold() == ".pdf":
        raise RingsideError("this makes several PDFs; name a folder for them", out)
    adventure = read_adventure(wanted)
    notice(*emoji_notices(adventure))
    if "battle" in chosen:
        try:
            battle_pages(adventure, paper)
        except RingsideError as error:
            raise RingsideError(f"{error.cause} (--only referee)", *error.where) from error
    drawings: dict[str, Callable[[Report], bytes]] = {
        "battle": partial(battle_map, adventure, paper),
        "referee": partial(referee_pages, adventure, paper),
    }
    if "plans" in chosen:
        terrain = Terrain(chosen_printer(printer, bed, None, None), light)
        drawings["plans"] = partial(room_plans, adventure, paper, False, terrain=terrain)
    write_pdfs(
        out, {f"{_MAPS[word]}-{paper.casefold()}.pdf": drawings[word] for word in chosen}, force
    )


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
    from cards.games import PRINTED_GAMES
    from rules.games import GAMES

    check_pdf(out)
    game = check_game(game)
    if heroes:
        notice(*GAMES[game].library.saved().notices)
    notices: list[str] = []
    pdf = PRINTED_GAMES[game].hero_sheets(heroes or [], party, style, paper, notices)
    notice(*notices)
    write_pdfs(out.parent, {out.name: lambda _: pdf}, force)


def drawing_page(out: PdfFile, paper: Paper = "a4", force: Force = False) -> None:
    """Make a "draw your monster" page, with a frame to draw in."""
    from cards.drawing_page import drawing_page

    check_pdf(out)
    write_pdfs(out.parent, {out.name: lambda _: drawing_page(paper)}, force)
