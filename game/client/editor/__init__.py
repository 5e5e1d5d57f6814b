"""The dungeon editor."""

from typing import TYPE_CHECKING

from game.client.window.app import App

if TYPE_CHECKING:
    from rules.dungeon.model.adventure import Adventure


def open_editor(app: App, game: str | None = None, adventure: "Adventure | None" = None) -> None:
    """Opens the editor: on `adventure` if that is the user's own, or else on a copy of it.

    Its screens are imported only here, to keep the title quick.
    """
    from game.client.editor.lobby.scene import Lobby

    app.push(lobby := Lobby(app, game))
    if adventure:
        lobby.open_story(adventure)
