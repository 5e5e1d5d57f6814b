"""`ringside play`: the window."""

from typing import Annotated

import typer

from game.cli.arguments import GAME_NAMES, check_game


def play(
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help=f"Go straight to {GAME_NAMES}.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Roll the same dice as last time with this N.")
    ] = None,
) -> None:
    """Open the window and play."""
    from game.client.launch import launch

    launch(None if game is None else check_game(game), seed)
