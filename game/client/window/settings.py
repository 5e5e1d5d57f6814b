"""What the window remembers from one evening to the next."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.client.ui.draw.lettering import TextSize
from rules.core.errors import MissingFileError, RingsideError
from rules.core.storage.folders import data_folder
from rules.core.storage.saves import read_json, set_aside_if_damaged, write_changes

FORMAT = 1

Speed = Literal["normal", "fast", "instant"]
# How many seconds of animation pass in one second.
PACES: dict[Speed, float] = {"normal": 1, "fast": 2.5, "instant": float("inf")}


class LastSetup(Struct):
    """How a dungeon game was last begun."""

    heroes: list[tuple[str, str]] = []  # each one's kind and name
    options: dict[str, bool] = {}
    newcomers: list[str] = []  # the kinds of hero that have arrived since, the latest last


class Settings(Struct):
    """A file format: add fields with defaults, and remove none."""

    format: int = FORMAT
    sound: bool = True
    speed: Speed = "normal"
    players: list[str] = []
    coach: bool = False
    level: str = "rookie"  # the last one chosen for a bot
    game: str = "mayhem"  # the last one played
    musters: dict[str, LastSetup] = {}  # by dungeon game
    as_written: dict[str, bool] = {}  # by game
    text_size: TextSize = "normal"
    reduced_motion: bool = False
    full_screen: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 80
    learnt: list[str] = []  # the lessons that have been given
    folders: dict[str, str] = {}  # where a file was last picked, by the suffixes asked for
    spools: list[str] = []  # the colours of the filaments that the print shop paints for


def expect_hero(settings: Settings, game: str, kind: str) -> None:
    """Notes a hero for the next party, which takes the latest three."""
    usual = settings.musters.get(game, LastSetup())
    others = [each for each in usual.newcomers if each != kind]
    settings.musters[game] = LastSetup(usual.heroes, usual.options, [*others[-2:], kind])


def settings_file() -> Path:
    return data_folder() / "settings.json"


def load_settings() -> Settings:
    """Raises RingsideError for a file that cannot be used, and says what became of it."""
    path = settings_file()
    try:
        return read_json(path, Settings, FORMAT)
    except MissingFileError:
        return Settings()
    except RingsideError as error:
        raise RingsideError(set_aside_if_damaged(path, error)) from error


def save_settings(settings: Settings, before: Settings | None = None) -> None:
    """Only what differs from `before` is stored, so another window's changes stand."""
    write_changes(settings_file(), before or Settings(), settings, FORMAT)
