"""Turning an error of the rules into words for the player."""

from collections.abc import Callable

from game.client.dialogs.dialog import Dialog
from game.client.window.app import App
from rules.core.errors import RingsideError
from rules.core.text import capital


def refusal_of(action: Callable[[], object]) -> str:
    """Run `action`. Returns its RingsideError as a sentence, or "" if it raised none."""
    try:
        action()
    except RingsideError as error:
        return capital(error.cause).rstrip(".") + "." * (error.cause[-1] != "?")
    return ""


def attempt(app: App, action: Callable[[], object]) -> None:
    """Run `action`, and open a dialog with the reason if the rules refuse it."""
    if refusal := refusal_of(action):
        app.sound.play("refuse")
        app.push(Dialog(app, "Not so fast", refusal))
