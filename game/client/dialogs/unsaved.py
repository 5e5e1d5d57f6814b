"""The questions that are asked before work is left unsaved."""

from collections.abc import Callable
from functools import partial

from game.client.dialogs.dialog import Dialog
from game.client.window.app import App

Save = Callable[[Callable[[], object]], object]  # it calls what it is given, once it has saved

_TITLE = "Save it first?"


def before_leaving(
    app: App, name: str, save: Save, go: Callable[[], object], discard: Callable[[], object]
) -> Dialog:
    answers = ("Don’t save", discard), ("Save", partial(save, go))
    return Dialog(app, _TITLE, f"{name} has changes that are not saved.", "Stay", answers, main=2)


def before_closing(app: App, name: str, save: Save, where: str) -> Dialog:
    """For work that has a draft on the disk, so that neither answer loses it."""
    text = f"{name} has changes that are not saved. If you leave it for later, they wait {where}."
    answers = ("Later", app.quit), ("Save", partial(save, app.quit))
    return Dialog(app, _TITLE, text, "Stay", answers, main=2)


def close_anyway(app: App, risk: str) -> Dialog:
    """For work that could not be saved. `risk` says what it is."""
    return Dialog(app, "Close anyway?", risk, "Stay", [("Close", app.quit)])
