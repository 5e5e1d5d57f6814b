"""Telling names apart. `Zoë` and `Zoe` are two names, though their files would be called alike."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, count
from pathlib import Path
from typing import TypeVar

from rules.core.errors import RingsideError
from rules.core.storage.files import file_errors, read_toml, slug
from rules.core.text import MAX_NAME, capital, visible
from rules.core.user_files.keys import Keys

T = TypeVar("T")

# What cameras, scanners and hurried people call a file
_SHOP_TAGS = re.compile(r"(?i) (\d+ ?mm|v\d+|based|(pre ?|un)?supported|hollow|repaired)\b")
_NO_NAME = re.compile(
    r"\b(img|image|images|pic|picture|photo|foto|scan|scanned|screenshot|screen shot|capture|dsc"
    r"|untitled|unnamed|download|clipboard|document|file|drawing|sketch|model|fullsizerender)\b",
    re.IGNORECASE,
)


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case and spacing."""
    return " ".join(unicodedata.normalize("NFC", visible(name)).casefold().split())


def names_game(written: object, game: str, title: str) -> bool:
    """Whether a file or a command gives this game's id or its title."""
    return name_key(str(written)) in (game, name_key(title))


def best_named(wanted: str, among: Iterable[T], name_of: Callable[[T], str]) -> T | None:
    """The first of this name; or else the first that differs only in accents and punctuation."""
    every = list(among)
    for same in (name_key, slug):
        for each in every:
            if same(name_of(each)) == same(wanted):
                return each
    return None


def name_from_file(path: Path) -> str | None:
    """Fang Face for `fang-face (2).jpg`, but None for `IMG_2041.jpg`, which names nobody."""
    stem = re.sub(r"( ?\(\d+\)|[ -]+copy)+$", "", unicodedata.normalize("NFC", visible(path.stem)))
    name = " ".join(_SHOP_TAGS.sub("", re.sub("[_-]", " ", stem)).split())
    numbered = re.search(r"\d{3}|[^\d ]\d|\d[^\d ]", name)
    worded = sum(map(str.isalpha, name)) > 1 and name.isprintable() and len(name) <= MAX_NAME
    if not worded or numbered or _NO_NAME.search(name):
        return None
    return " ".join(map(capital, name.split())) if name.islower() else name


def name_in(path: Path) -> str | None:
    """The name that a TOML file gives, which may be empty; or None if it cannot be read."""
    try:
        return str(Keys(read_toml(path)).value("name", ""))
    except RingsideError:
        return None


def files_for(names: Sequence[str], folder: Path) -> list[Path]:
    """Each name's TOML file in this folder: the one that holds that name, or else a free one."""
    with file_errors(folder, "read"):
        there = {path.name.casefold(): path for path in sorted(folder.glob("*.toml"))}
    stems = set(map(slug, names))
    files: dict[str, Path] = {}
    unreadable = set()
    for path in there.values():
        if not stems.isdisjoint((stem := path.stem.casefold(), stem.rpartition("-")[0])):
            if (held := name_in(path)) is None:
                unreadable.add(path)
            elif stem == slug(held) or name_key(held) not in files:
                files[name_key(held)] = path
    for name in names:
        if name_key(name) not in files:
            stem = slug(name)
            ideas = chain([f"{stem}.toml"], (f"{stem}-{number}.toml" for number in count(2)))
            # A file of this very name that cannot be read is taken for a broken copy of it.
            if (file := there.get(f"{stem}.toml")) is not None and file in unreadable:
                unreadable.remove(file)
            else:
                file = folder / next(idea for idea in ideas if idea not in there)
            files[name_key(name)] = there[file.name.casefold()] = file
    return [files[name_key(name)] for name in names]
