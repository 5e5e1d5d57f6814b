"""`ringside print`: the parts for a 3D printer, and the paper that goes with them."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.cards import Paper, chosen_deck
from game.cli.console import Force, notice, progress, their_game
from game.cli.monsters_given import Monsters
from rules.core.errors import RingsideError, unknown

Folder = Annotated[Path, typer.Option("--out", metavar="DIR", help="The folder to write in.")]
WholeGame = Annotated[
    str | None,
    typer.Option("--game", metavar="GAME", help="With no MONSTER, print all of this game: mayhem."),
]
Tile = Annotated[
    float | None,
    typer.Option("--tile", metavar="MM", help="A tile's side, 30 to 65. [default: 45]"),
]
Height = Annotated[
    float | None,
    typer.Option("--height", metavar="MM", help="A figure's height, 15 to 80, as the tile allows."),
]
Pieces = Annotated[
    list[str] | None,
    typer.Option(
        "--piece",
        metavar="miniature|base|standee",
        help="What stands for each monster; may be repeated. [default: miniature]",
    ),
]


def print_parts(
    out: Folder,
    monsters: Monsters = None,
    game: WholeGame = None,
    tile: Tile = None,
    height: Height = None,
    piece: Pieces = None,
    paper: Paper = "a4",
    force: Force = False,
) -> None:
    """Make checked STLs, previews, cards and a parts list; with no MONSTER, the starter set."""
    from cad.mayhem.sizes import TILE, Piece, Sizes

    if (theirs := their_game(monsters, game)) != "mayhem":
        raise RingsideError("only mayhem has parts to print; `ringside cards` has cards", theirs)
    sizes = Sizes(TILE if tile is None else tile, height)
    words = dict.fromkeys(word.casefold() for word in piece or [Piece.MINIATURE])
    for word in words:
        if word not in list(Piece):
            raise RingsideError(unknown("piece", word, Piece))
    deck = chosen_deck(monsters) if monsters or game else None

    from cards.mayhem.kit import Order, starter_deck, write_kit

    order = Order(deck or starter_deck(), sizes, tuple(map(Piece, words)), (paper.casefold(),))
    with progress() as report:
        kit = write_kit(order, out, force, report)
    for message in kit.notices:
        notice(message)
    print(kit.parts_list, end="")
    notice(f"The files are in {out}")
