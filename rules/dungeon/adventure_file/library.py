"""The adventures that ship with Ringside, and the user's own."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from assets import ASSETS
from rules.core.errors import RingsideError, did_you_mean, quoted
from rules.core.storage.files import read_toml, slug, write_file
from rules.core.storage.folders import data_folder
from rules.core.storage.guarded_files import GuardedFile, numbered, write_new
from rules.core.text import texts_in
from rules.core.user_files.monster_folders import toml_files
from rules.core.user_files.monster_library import existing_path
from rules.core.user_files.names import files_for, name_in, name_key
from rules.dungeon.adventure_file.reading import Reading
from rules.dungeon.adventure_file.report import Games, examine, read_adventure
from rules.dungeon.adventure_file.values import MAX_TITLE
from rules.dungeon.adventure_file.writing import adventure_toml
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.clauses import mentions
from rules.dungeon.model.furniture import fixture_of
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import sheet_of

MOST_NAMESAKES = 1_000


def adventures_folder(game: str) -> Path:
    """Where the user's own adventures for a game are kept."""
    return data_folder() / "adventures" / game


def shipped_adventures(rules: Ruleset[Any]) -> list[Adventure]:
    """In the order in which they are meant to be played."""
    return [_shipped(path, rules) for path in _files(ASSETS / "adventures" / rules.name)]


def saved_files(game: str) -> list[Path]:
    return _files(adventures_folder(game))


def saved_adventures(rules: Ruleset[Any]) -> tuple[list[Adventure], list[str]]:
    """The user's own, and notices. One that is only unfinished is left out without one."""
    adventures: list[Adventure] = []
    notices: list[str] = []
    paths = saved_files(rules.name)
    stock = library.all_kinds(rules)[0] if paths else {}
    for path in paths:
        try:
            report = examine(path, {rules.name: rules}, stock, notices=notices)
            if not (report.unfinished and report.faults):
                adventures.append(report.playable(notices))
        except RingsideError as error:
            notices.append(f"An adventure is left out. {error}")
    return adventures, notices


def saved_path(game: str, name: str) -> Path:
    return files_for([name], adventures_folder(game))[0]


def save_adventure(adventure: Adventure, overwrite: bool = False) -> tuple[Adventure, Path]:
    """Add it to the user's own. If its name is taken it gets a number, so that nothing is lost."""
    if overwrite:
        write_file(path := saved_path(adventure.game, adventure.name), adventure_toml(adventure))
        return adventure, path
    name, file = save_new_adventure(adventure)
    return replace(adventure, name=name), file.path


def save_new_adventure(adventure: Adventure, unfinished: bool = False) -> tuple[str, GuardedFile]:
    """Write it under its name or, if that is taken, with a number after it."""
    folder = adventures_folder(adventure.game)
    return write_new(
        islice(numbered(adventure.name, MAX_TITLE), MOST_NAMESAKES),
        partial(saved_path, adventure.game),
        lambda name: adventure_toml(replace(adventure, name=name), folder, unfinished),
    )


def find_adventure(wanted: str | Path, games: Games, notices: list[str] | None = None) -> Adventure:
    """A file, or a shipped or saved adventure by name. Raises RingsideError."""
    return read_adventure(adventure_path(wanted, games), games, notices)


def adventure_path(wanted: str | Path, games: Games) -> Path:
    """The file that is meant. A name may be in any letter case, and may leave out "The"."""
    there = existing_path(str(wanted))
    if (there and not there.is_dir()) or Path(wanted).suffix.casefold() == ".toml":
        return Path(wanted)
    names = {
        path: name_in(path) or path.stem
        for game in games
        for folder in (ASSETS / "adventures" / game, adventures_folder(game))
        for path in _files(folder)
    }
    exactly = [path for path, name in names.items() if _plainly(name) == _plainly(str(wanted))]
    by_file = [path for path in names if slug(path.stem) == slug(str(wanted))]
    by_name = [
        path for path, name in names.items() if _without_the(name) == _without_the(str(wanted))
    ]
    by_stem = [
        path
        for path in names
        if _without_the(path.stem.lstrip("0123456789")) == _without_the(str(wanted))
    ]
    match exactly or by_name or by_file or by_stem:
        case [path]:
            return path
        case []:
            advice = did_you_mean(str(wanted), names.values(), "see `ringside dungeon list`")
            raise RingsideError(f"no file or adventure is called {quoted(wanted)}; {advice}")
        case several:
            files = ", ".join(map(str, several))
            raise RingsideError(f"{quoted(wanted)} could be any of these files; name one: {files}")


def self_contained(adventure: Adventure, rules: Ruleset[Any], kinds: Kinds) -> Adventure:
    """With the user's own kinds that it uses written in, so that it plays on any computer."""
    things = [thing for room in adventure.rooms.values() for thing in room.things]
    every = adventure.kinds_with(kinds)
    names = [name for thing in things for name in (thing.kind, thing.disguise)]
    names += [
        each.value for each in mentions(adventure) if each.sort in ("item", "kind", "speaker")
    ]
    names += [*adventure.opening, *adventure.closing]
    names += [name for ending in adventure.endings for name in ending.picture]
    for thing in things:
        if thing.traits and thing.kind in every:
            names += _names_in(every[thing.kind], rules, thing.traits)
    return replace(adventure, kinds=with_those_named(adventure.kinds, rules, kinds, names))


def with_those_named(
    some: Sequence[Kind], rules: Ruleset[Any], kinds: Kinds, names: Sequence[str] = ()
) -> tuple[Kind, ...]:
    """These kinds, and those of the user that they or `names` call for, such as a spell."""
    shipped, own = library.shipped(rules), {kind.name: kind for kind in some}
    wanted = [*names, *(name for kind in some for name in _names_in(kind, rules))]
    for name in wanted:
        if name in kinds and name not in own and kinds[name] != shipped.get(name):
            own[name] = kinds[name]
            wanted += _names_in(kinds[name], rules)
    return tuple(own.values())


def _names_in(kind: Kind, rules: Ruleset[Any], traits: dict[str, Any] | None = None) -> list[str]:
    """Its sheet has the bare names, where its file may say "Sneeze d6" or "Rope, Torch"."""
    with suppress(RingsideError):
        read = sheet_of(rules, kind, traits), fixture_of(kind, traits or {})
        return list(texts_in(to_builtins(list(read))))
    return list(texts_in([kind.traits, traits]))


@cache
def _shipped(path: Path, rules: Ruleset[Any]) -> Adventure:
    """Unchecked, since proving a story takes a second. The tests prove these."""
    return Reading(read_toml(path), rules, library.shipped(rules), path.parent).adventure


def _files(folder: Path) -> list[Path]:
    """Its TOML files in natural order: 2 comes before 10."""
    return sorted(
        toml_files(folder) if folder.is_dir() else [],
        key=lambda path: re.sub("[0-9]+", lambda n: n[0].zfill(9), path.stem.casefold()),
    )


def _plainly(name: str) -> str:
    return name_key(name).removeprefix("the ")


def _without_the(name: str) -> str:
    return slug(name).removeprefix("the-")
