"""The bestiary: every monster and card of every game."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.client.window.app import App


def open_bestiary(app: "App", game: str) -> None:
    """Its screens load only now, to keep the title quick."""
    from game.client.bestiary.scene import Bestiary

    app.push(Bestiary(app, game))
