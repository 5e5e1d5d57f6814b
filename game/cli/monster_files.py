"""Reads and writes any game's monsters for a command, and prints the notices."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from cad.figures.monsters import look_of
from game.cli.console import check_output, notice
from rules.core.errors import RingsideError, located, quoted
from rules.core.storage.files import slug
from rules.core.storage.guarded_files import GuardedFile
from rules.core.user_files.monster_library import Deck, M, MonsterLibrary, with_changes
from rules.core.user_files.pictures import copy_picture, outside_notices
from rules.core.user_files.spreadsheets import SPREADSHEET_SUFFIXES


def read(library: MonsterLibrary[Any], wanted: Iterable[str]) -> Deck[Any]:
    """Find the monsters, and check their looks too."""
    found = library.find(wanted)
    for monster, _, source in found.entries():
        if monster.look:
            with located(source):
                look_of(monster)
        outside = outside_notices(monster.picture, Path(source))
        found.notices += [f"{source}: {each}" for each in outside]
    notice(*found.notices)
    return found


def read_with_pictures(library: MonsterLibrary[M], wanted: Iterable[str]) -> Deck[M]:
    """Like `read`, but also checks their pictures. Other commands go on without a lost one."""
    found = read(library, wanted)
    for monster, _, source in found.entries():
        if monster.picture:
            from cards.drawing.own_pictures import check_picture

            with located(source):
                check_picture(monster.picture)
    return found


def saved(library: MonsterLibrary[M]) -> list[M]:
    found = library.saved()
    notice(*found.notices)
    return found.monsters


def write(
    library: MonsterLibrary[M], monsters: Sequence[M], out: Path | None, force: bool
) -> list[Path]:
    """Writes each monster's file. With no `out` it joins the user's own, with its picture."""
    names, usual = [each.name for each in monsters], [*map(library.saved_path, monsters)]
    paths, texts = destinations(names, usual, out, force), []
    for monster, path in zip(monsters, paths, strict=True):
        picture = monster.picture if out else copy_picture(monster.picture, path.parent)
        texts.append(library.toml(with_changes(monster, picture=picture), path.parent))
    for text, path in zip(texts, paths, strict=True):
        (GuardedFile.at if force else GuardedFile)(path).write(text)
    return paths


def destinations(
    names: Sequence[str], usual: Sequence[Path], out: Path | None, force: bool
) -> list[Path]:
    """A file for each: `out` itself for one monster, or in that folder, or else the `usual` one."""
    if out is None:
        paths = list(usual)
    elif out.suffix.lower() in SPREADSHEET_SUFFIXES:
        raise RingsideError("monsters are written as .toml files, or as a folder of them", out)
    elif len(names) == 1 and not out.is_dir():
        paths = [out]
    elif out.suffix.lower() == ".toml":
        raise RingsideError(f"{len(names)} monsters need a folder, not one file", out)
    else:
        paths = [out / f"{slug(name)}.toml" for name in names]
    taken: dict[Path, str] = {}
    for name, path in zip(names, paths, strict=True):
        if path in taken:
            raise RingsideError(f"{quoted(taken[path])} and {quoted(name)} would share it", path)
        taken[path] = name
        check_output(path, force)
    return paths
