"""Reads and writes any game's monsters for a command, and prints the notices."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from cad.figures.monsters import look_of
from cad.figures.vocabulary.words import tidied
from game.cli.console import check_output, notice
from rules.core.errors import Faults, RingsideError, located, quoted
from rules.core.storage.guarded_files import GuardedFile
from rules.core.user_files.bodies import copy_bodies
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
        for source, look, picture in found.faulty:
            with faults.noted(source):
                tidied(look)
            if picture and pictures:
                _check_picture(picture, source, faults)
        for monster, _, source in found.entries():
            if monster.look:
                with faults.noted(source):
                    look_of(monster)
            if monster.picture and pictures:
                _check_picture(monster.picture, source, faults)
            outside = outside_notices(monster.picture, Path(source))
            found.notices += [f"{source}: {each}" for each in outside]
        notice(*found.notices)
    return found


def _check_picture(picture: str, source: str, faults: Faults) -> None:
    from cad.own_pictures import check_picture

    with faults.noted(source):
        check_picture(picture)


def read_for_cards(library: MonsterLibrary[M], wanted: Iterable[str]) -> Deck[M]:
    """Like `read`, and it also says what would keep their cards from being printed."""
    from cards.drawing.emoji import monster_notices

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
    notice(*monster_notices(found.monsters))
    return found


def saved(library: MonsterLibrary[M]) -> list[M]:
    found = library.saved()
    notice(*found.notices)
    return found.monsters


def write(
    library: MonsterLibrary[M],
    monsters: Sequence[M],
    out: Path | None,
    force: bool,
    sources: Sequence[str] = (),
) -> list[Path]:
    """Writes each monster's file. With no `out` it joins the user's own, with its picture."""
    names, usual = [each.name for each in monsters], library.saved_paths(monsters)
    paths, texts = destinations(names, usual, out, force, sources), []
    for monster, path in zip(monsters, paths, strict=True):
        picture = monster.picture if out else copy_picture(monster.picture, path.parent)
        copy_bodies([monster.look], path.parent)
        texts.append(library.toml(with_changes(monster, picture=picture), path.parent))
    for text, path in zip(texts, paths, strict=True):
        (GuardedFile.at if force else GuardedFile)(path).write(text)
    return paths


def destinations(
    names: Sequence[str],
    usual: Sequence[Path],
    out: Path | None,
    force: bool,
    sources: Sequence[str] = (),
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
    with Faults() as faults:
        for name, path, source in zip(names, paths, sources or [""] * len(names), strict=True):
            if path in taken:
                cause = f"{quoted(name)} and {taken[path]} would share {path}; rename one"
                faults.add(RingsideError(cause, source))
            taken.setdefault(path, quoted(name) + (f" ({source})" if source else ""))
    for path in paths:
        check_output(path, force)
    return paths
