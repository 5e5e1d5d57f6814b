"""Puts the window together from its parts."""

from game.client.dialogs.keyboard import Keyboard
from game.client.dialogs.unsaved import close_anyway
from game.client.dropping import open_files
from game.client.games import play_with
from game.client.window.app import App


def new_app(seed: int, size: tuple[int, int] | None = None) -> App:
    """An open window with no scene yet. Without a `size` it fills most of the screen."""
    return App(seed, size, Keyboard, close_anyway, open_files, play_with)
