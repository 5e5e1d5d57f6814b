"""The Monster Lab: making and changing monsters in the window."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.client.app import App


def open_lab(app: "App", game: str) -> None:
    """The Lab's screens load only now, to keep the title quick."""
    from game.client.lab.scene import open_lab as show

    show(app)
