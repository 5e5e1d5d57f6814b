"""Monsters on the move: to other people, from them, and into the other games.

Its screens are imported when they are opened, to keep the title quick.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.client.dialogs.refusals import attempt
from game.client.window.app import App
from rules.core.user_files.pictures import SHARED_SUFFIXES
from rules.core.user_files.spreadsheets import SPREADSHEET_SUFFIXES

if TYPE_CHECKING:
    from game.sharing.reading import Subject
    from rules.dungeon.model.kinds import Kind
    from rules.mayhem.monster import Monster


def share(app: App, game: str, subject: "Subject") -> None:
    """Writes a monster, a hero or an adventure as one picture, and shows where that is."""
    from game.client.sharing.sending import send

    send(app, game, subject)


def take_to(app: App, game: str, monster: "Monster | Kind") -> None:
    """Asks which game a monster or a hero of this one shall go to, and adds it there."""
    from game.client.sharing.taking import TakeTo

    attempt(app, lambda: app.push(TakeTo(app, game, monster)))


def receive(app: App, game: str, paths: Sequence[Path]) -> None:
    """Adds what these files hold. A spreadsheet that names no game may be of this one."""
    from game.client.sharing.jobs import take_in
    from game.client.sharing.receiving import Reception

    Reception(app).start("Something has arrived", partial(take_in, game, paths))


def add_from_file(app: App) -> None:
    """For those who would rather not drag a file to the window."""
    from game.client.dialogs.files import FileDialog
    from rules.dungeon.importing.reading import SUFFIXES

    suffixes = ".toml", *SHARED_SUFFIXES, *SPREADSHEET_SUFFIXES, *SUFFIXES
    title = "Add a monster, an adventure or a map"
    app.push(FileDialog(app, title, suffixes, lambda path: app.open_files([path])))
