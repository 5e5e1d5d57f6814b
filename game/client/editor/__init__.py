"""The dungeon editor."""

from typing import TYPE_CHECKING

from game.client.window.app import App

if TYPE_CHECKING:
    from rules.dungeon.model.adventure import Adventure


def open_editor(app: App, game: str, adventure: "Adventure | None" = None) -> None:
    """On one of the user's adventures, or on a copy of any other, if one is given.

    Its screens load only now, to keep the title quick.
    """
    from game.client.editor.lobby.scene import Lobby

    app.push(lobby := Lobby(app, game))
    if adventure:
        lobby.open_story(adventure)
