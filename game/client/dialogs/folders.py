"""Where the window puts things to print."""

import os
from itertools import count
from pathlib import Path

import typer
from platformdirs import user_documents_path

from game.client.dialogs.dialog import Dialog
from game.client.window.app import App
from rules.core.storage.files import slug
from rules.core.storage.folders import data_folder


def print_folder(name: str) -> Path:
    """A folder among the user's documents, or inside RINGSIDE_HOME if that is set."""
    moved = os.environ.get("RINGSIDE_HOME")
    home = data_folder() / "prints" if moved else user_documents_path() / "Ringside"
    return home.absolute() / slug(name)


def fresh_folder(name: str) -> Path:
    """A print folder that does not exist yet, so that nothing is ever replaced."""
    first = print_folder(name)
    folders = (first.with_name(f"{first.name}-{n}") if n > 1 else first for n in count(1))
    return next(folder for folder in folders if not os.path.lexists(folder))


def open_folder(app: App, folder: Path) -> None:
    if typer.launch(str(folder)):
        app.push(Dialog(app, "The folder would not open", f"You will find it at\n{folder}"))
