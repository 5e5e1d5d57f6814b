"""The MONSTER arguments that several commands take, and where commands write monsters."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.console import check_output, notice
from rules.core.errors import RingsideError, located, quoted
from rules.core.files import slug, write_file

if TYPE_CHECKING:
    from rules.core import decks
    from rules.mayhem.deck import Deck
    from rules.mayhem.monster import Monster

_HELP = "A monster's name or file, or a folder or spreadsheet of them."
Monsters = Annotated[
    list[str] | None, typer.Argument(metavar="[MONSTER]...", help=_HELP, show_default=False)
]
SomeMonsters = Annotated[list[str], typer.Argument(metavar="MONSTER...", help=_HELP)]


def read_deck(wanted: Iterable[str]) -> "Deck":
    """Find the monsters, check their looks too, and pass on any notices."""
    from cad.figures.mayhem import look_of
    from rules.mayhem.deck import find

    deck = find(wanted)
    for monster in deck.monsters:
        if monster.look:
            with located(monster.source):
                look_of(monster)
    for message in deck.notices:
        notice(message)
    return deck


def read_any(wanted: Iterable[str], game: str) -> "decks.Deck[Any]":
    """The same for any game."""
    from game.cli.kinds import read_kinds
    from rules.games import DUNGEON_GAMES

    return read_kinds(wanted, DUNGEON_GAMES[game]) if game in DUNGEON_GAMES else read_deck(wanted)


def check_destination(
    names: Sequence[str], out: Path | None, force: bool, own: Sequence[Path] = ()
) -> list[Path]:
    """A file for each monster: `out` itself for one, else in that folder or among the user's.

    `own` are their places among the user's, if they are not Mayhem's.
    """
    from rules.core.sheets import SHEET_SUFFIXES
    from rules.mayhem.deck import saved_folder

    if out and out.suffix.lower() in SHEET_SUFFIXES:
        raise RingsideError("monsters are written as .toml files, or as a folder of them", out)
    if out and len(names) == 1 and not out.is_dir():
        paths = [out]
    elif out and out.suffix.lower() == ".toml":
        raise RingsideError(f"{len(names)} monsters need a folder, not one file", out)
    elif own and not out:
        paths = list(own)
    else:
        paths = [(out or saved_folder()) / f"{slug(name)}.toml" for name in names]
    taken: dict[Path, str] = {}
    for name, path in zip(names, paths, strict=True):
        if path in taken:
            raise RingsideError(f"{quoted(taken[path])} and {quoted(name)} would share it", path)
        taken[path] = name
        check_output(path, force)
    return paths


def write_monsters(monsters: Sequence["Monster"], out: Path | None, force: bool) -> list[Path]:
    from rules.mayhem.monster_file import monster_toml

    paths = check_destination([monster.name for monster in monsters], out, force)
    for text, path in zip([monster_toml(monster) for monster in monsters], paths, strict=True):
        write_file(path, text)
    return paths
