"""Reads and writes any game's monsters for a command, and prints the notices."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from cad.figures.monsters import look_of
from cad.figures.vocabulary.words import tidied
from game.cli.console import check_output, notice
from rules.core.errors import Faults, RingsideError, located, quoted
from rules.core.storage.files import read_toml
from rules.core.storage.guarded_files import GuardedFile
from rules.core.user_files.keys import Keys
from rules.core.user_files.monster_library import Deck, M, MonsterLibrary, with_changes
from rules.core.user_files.names import files_for
from rules.core.user_files.pictures import copy_picture, outside_notices
from rules.core.user_files.spreadsheets import SPREADSHEET_SUFFIXES


def read(library: MonsterLibrary[Any], wanted: Iterable[str], pictures: bool = False) -> Deck[Any]:
    """Find the monsters, and check their looks too. Only some commands need their `pictures`."""
    found: Deck[Any] = Deck()
    with Faults() as faults:
        with faults.noted():
            library.find(wanted, found)
        for file in dict.fromkeys(fault.where[0] for fault in faults.found.values() if fault.where):
            with faults.noted(file):
                tidied(_look_in(Path(file)))
        for monster, _, source in found.entries():
            if monster.look:
                with faults.noted(source):
                    look_of(monster)
            if monster.picture and pictures:
                from cards.drawing.own_pictures import check_picture

                with faults.noted(source):
                    check_picture(monster.picture)
            outside = outside_notices(monster.picture, Path(source))
            found.notices += [f"{source}: {each}" for each in outside]
        notice(*found.notices)
    return found


def _look_in(path: Path) -> dict[str, str]:
    """The look in a file that has other faults, if that much can be read."""
    with suppress(RingsideError, ValueError):
        if isinstance(look := Keys(read_toml(path)).value("look", {}), dict):
            return {key: word for key, word in look.items() if isinstance(word, str)}
    return {}


def read_for_cards(library: MonsterLibrary[M], wanted: Iterable[str]) -> Deck[M]:
    """Like `read`, and it also says what would keep their cards from being printed."""
    found = read(library, wanted, pictures=True)
    for monster, _, source in found.entries():
        if not (text := "".join(library.card_text(monster).split())).isascii():
            from cards.drawing.text import check_letters

            try:
                with located(
                    source, f"{monster.name} can be played, but its card cannot be printed"
                ):
                    check_letters(text, "Regular")
            except RingsideError as error:
                notice(str(error))
    return found


def saved(library: MonsterLibrary[M]) -> list[M]:
    found = library.saved()
    notice(*found.notices)
    return found.monsters


def write(
    library: MonsterLibrary[M], monsters: Sequence[M], out: Path | None, force: bool
) -> list[Path]:
    """Writes each monster's file. With no `out` it joins the user's own, with its picture."""
    names, usual = [each.name for each in monsters], library.saved_paths(monsters)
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
        paths = files_for(names, out)
    taken: dict[Path, str] = {}
    for name, path in zip(names, paths, strict=True):
        if path in taken:
            raise RingsideError(f"{quoted(taken[path])} and {quoted(name)} would share it", path)
        taken[path] = name
        check_output(path, force)
    return paths
