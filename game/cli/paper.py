"""`ringside booklet`, `ringside pieces` and `ringside maps`."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import AnAdventure, Monsters, read_adventure, read_deck
from game.cli.cards import Paper, PdfFile, check_pdf
from game.cli.console import (
    GAME_NAMES,
    Force,
    TheirGame,
    check_game,
    notice,
    progress,
    their_game,
)
from rules.core.errors import RingsideError, unknown
from rules.core.progress import Report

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
    _write(out.parent, {out.name: partial(PRINTED_GAMES[check_game(game)].booklet, paper)}, force)


def pieces(
    out: PdfFile,
    monsters: Monsters = None,
    game: TheirGame = None,
    adventure: Annotated[
        str | None,
        typer.Option("--adventure", metavar="ADVENTURE", help="Only what this adventure needs."),
    ] = None,
    paper: Paper = "a4",
    force: Force = False,
) -> None:
    """Make standees, tokens and Mayhem's ring on paper, for play with no 3D printer."""
    from game.games import TOOLS

    check_pdf(out)
    if adventure is None:
        game = their_game(monsters, game)
        draw = TOOLS[game].paper_pieces(read_deck(monsters, game) if monsters else None)
    elif monsters or game:
        raise RingsideError("names its own game and monsters; leave those out", "--adventure")
    else:
        draw = _pieces_of_adventure(adventure)
    _write(out.parent, {out.name: partial(draw, paper)}, force)


def _pieces_of_adventure(wanted: str) -> Callable[[str, Report], bytes]:
    from cards.paper_pieces.dungeon import dungeon_pieces
    from game.kits.inventory import inventory

    adventure = read_adventure(wanted)
    counted = inventory(adventure.game, adventure)
    for message in counted.notices:
        notice(message)
    return partial(dungeon_pieces, adventure.name, counted.figures, counted.counters)


def maps(
    wanted: AnAdventure,
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="The folder to write in.")],
    only: Annotated[
        list[str] | None,
        typer.Option("--only", metavar="|".join(_MAPS), help="Just this one. It may be repeated."),
    ] = None,
    paper: Paper = "a4",
    force: Force = False,
) -> None:
    """Make an adventure's one-inch battle map, its referee's map and key, and its tile plans."""
    from cards.drawing.paper import paper_size
    from cards.maps.battle import battle_map, battle_pages
    from cards.maps.plans import room_plans
    from cards.maps.referee import referee_pages

    paper_size(paper)
    chosen = [word.casefold() for word in only or _MAPS]
    for word in chosen:
        if word not in _MAPS:
            raise RingsideError(unknown("map", word, _MAPS), "--only")
    if out.suffix.casefold() == ".pdf":
        raise RingsideError("this makes several PDFs; name a folder for them", out)
    adventure = read_adventure(wanted)
    if "battle" in chosen:
        try:
            battle_pages(adventure)
        except RingsideError as error:
            raise RingsideError(f"{error.cause} (--only referee)", *error.where) from error
    drawings: dict[str, Callable[[Report], bytes]] = {
        "battle": partial(battle_map, adventure, paper),
        "referee": partial(referee_pages, adventure, paper),
        "plans": partial(room_plans, adventure, paper, False),
    }
    _write(out, {f"{_MAPS[word]}-{paper.casefold()}.pdf": drawings[word] for word in chosen}, force)


def _write(folder: Path, files: Mapping[str, Callable[[Report], bytes]], force: bool) -> None:
    from cad.output import staged

    with staged(folder, files, force) as scratch, progress() as report:
        for name, draw in files.items():
            (scratch / name).write_bytes(draw(report))
    print(*(folder / name for name in files), sep="\n")
