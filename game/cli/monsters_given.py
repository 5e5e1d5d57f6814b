"""The MONSTER arguments that several commands take, and where commands write monsters."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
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


def check_pictures(deck: "decks.Deck[Any]") -> None:
    """Only the commands that need pictures ask, so a lost one stops no game."""
    for monster, _, source in deck.entries():
        if monster.picture:
            from cards.own_pictures import check_picture

            with located(source):
                check_picture(monster.picture)


def read_any(wanted: Iterable[str], game: str) -> "decks.Deck[Any]":
    """`read_deck` for any game."""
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
    """Among the user's own, a monster gets a copy of its picture."""
    from rules.core.pictures import keep_picture
    from rules.mayhem.monster_file import monster_toml

    paths = check_destination([monster.name for monster in monsters], out, force)
    texts = []
    for monster, path in zip(monsters, paths, strict=True):
        picture = monster.picture if out else keep_picture(monster.picture, path.parent)
        texts.append(monster_toml(replace(monster, picture=picture), path.parent))
    for text, path in zip(texts, paths, strict=True):
        write_file(path, text)
    return paths
