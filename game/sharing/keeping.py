"""Putting what has arrived among the user's own, without losing any of theirs."""

import os
import tomllib
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.games import TOOLS
from game.sharing.reading import Arrival
from game.sharing.sending import adventure_parcel, monster_parcel, with_own_kinds
from rules.core.errors import RingsideError
from rules.core.storage.guarded_files import GuardedFile, numbered
from rules.core.text import MAX_NAME
from rules.core.user_files.monster_library import with_changes
from rules.core.user_files.names import name_in, name_key
from rules.core.user_files.parcels import Holds, Parcel
from rules.core.user_files.pictures import copy_picture
from rules.dungeon.adventure_file import library as adventures
from rules.dungeon.adventure_file.report import read_adventure
from rules.dungeon.adventure_file.values import MAX_TITLE
from rules.dungeon.adventure_file.writing import adventure_toml
from rules.dungeon.model.adventure import Adventure
from rules.games import DUNGEON_GAMES, GAMES


@dataclass(frozen=True)
class Kept:
    """Something that the user has."""

    name: str
    subject: Any  # None if its file cannot be read
    file: GuardedFile | None  # None if it comes with the game


class Shelf(ABC):
    """The monsters of one game, or its adventures, as they were when this was made."""

    longest_name: int

    def __init__(self, game: str) -> None:
        self.game = game
        self._kept = {name_key(each.name): each for each in self._read()}

    def namesake(self, name: str) -> Kept | None:
        return self._kept.get(name_key(name))

    def rival(self, subject: Any) -> Kept | None:
        """Whatever has its name, or its file."""
        path = self._path(subject)
        unread = Kept(subject.name, None, GuardedFile.at(path)) if os.path.lexists(path) else None
        return self.namesake(subject.name) or unread

    def twin(self, subject: Any) -> Kept | None:
        """The very same, under its own name or the one that `keep_both` gave it."""
        for name in takewhile(self.namesake, numbered(subject.name, self.longest_name)):
            kept = self._kept[name_key(name)]
            with suppress(RingsideError):  # its picture or body has gone, so it is not the same
                if kept.subject and self._essence(kept.subject) == self._essence(subject):
                    return kept
        return None

    def _essence(self, subject: Any) -> object:
        """All of it but its name and the order of its keys. A picture is named by its pixels."""
        return [tomllib.loads(each) for each in self._parcel(self._called(subject, "Twin")).files]

    def spare_name(self, subject: Any) -> str:
        names = numbered(subject.name, self.longest_name)
        return next(name for name in names if not self.rival(with_changes(subject, name=name)))

    def keep(self, subject: Any, instead_of: Kept | None = None) -> Kept:
        """Raises ChangedError if another window has written that file meanwhile."""
        path, old = self._path(subject), instead_of and instead_of.file
        file = old if old and old.path.parent == path.parent else GuardedFile(path)
        file.write(self._toml(subject, path.parent))
        if old and old is not file:  # a hero in place of a monster, say
            old.delete()
        self._kept[name_key(subject.name)] = kept = Kept(subject.name, subject, file)
        return kept

    def keep_both(self, subject: Any) -> Kept:
        name = self.spare_name(subject)
        return self.keep(subject if name == subject.name else self._called(subject, name))

    @abstractmethod
    def _read(self) -> list[Kept]:
        """What comes with the game, and then the user's own."""

    @abstractmethod
    def _path(self, subject: Any) -> Path: ...

    @abstractmethod
    def _called(self, subject: Any, name: str) -> Any: ...

    @abstractmethod
    def _parcel(self, subject: Any) -> Parcel: ...

    @abstractmethod
    def _toml(self, subject: Any, folder: Path) -> str:
        """Its file for this folder, into which its pictures are copied."""


class _Monsters(Shelf):
    longest_name = MAX_NAME

    def _read(self) -> list[Kept]:
        library = GAMES[self.game].library
        own = [Kept(m.name, m, GuardedFile.at(Path(at))) for m, _, at in library.saved().entries()]
        return [*(Kept(each.name, each, None) for each in library.shipped()), *own]

    def _path(self, subject: Any) -> Path:
        return GAMES[self.game].library.saved_path(subject)

    def _called(self, subject: Any, name: str) -> Any:
        return with_changes(with_fixed_body(self.game, subject), name=name)

    def _parcel(self, subject: Any) -> Parcel:
        return monster_parcel(self.game, subject)

    def _toml(self, subject: Any, folder: Path) -> str:
        return GAMES[self.game].library.toml(_with_picture_in(folder, subject), folder)


class _Adventures(Shelf):
    longest_name = MAX_TITLE

    def _read(self) -> list[Kept]:
        shipped = adventures.shipped_adventures(DUNGEON_GAMES[self.game])
        kept = [Kept(each.name, each, None) for each in shipped]
        for path in adventures.saved_files(self.game):
            file, adventure = GuardedFile.at(path), None
            with suppress(RingsideError):
                adventure = read_adventure(path, DUNGEON_GAMES)
            kept.append(Kept(name_in(path) or path.stem, adventure, file))
        return kept

    def _path(self, subject: Adventure) -> Path:
        return adventures.saved_path(self.game, subject.name)

    def _called(self, subject: Adventure, name: str) -> Adventure:
        return replace(subject, name=name)

    def _parcel(self, subject: Adventure) -> Parcel:
        return adventure_parcel(with_own_kinds(subject))

    def _toml(self, subject: Adventure, folder: Path) -> str:
        kinds = tuple(_with_picture_in(folder, kind) for kind in subject.kinds)
        return adventure_toml(replace(subject, kinds=kinds), folder)


class Shelves:
    """Each is read once, when it is first wanted."""

    def __init__(self) -> None:
        self._shelves: dict[tuple[str, Holds], Shelf] = {}

    def of(self, arrival: Arrival) -> Shelf:
        if (key := (arrival.game, arrival.holds)) not in self._shelves:
            shelf = _Monsters if arrival.holds == "monster" else _Adventures
            self._shelves[key] = shelf(arrival.game)
        return self._shelves[key]


def with_fixed_body(game: str, monster: Any) -> Any:
    """With its whole look written out, so that it keeps its body under any name, in any game."""
    if (look := TOOLS[game].card_look(monster)) is None:
        return monster
    return TOOLS[game].with_full_look(with_changes(monster, look=dict(look)))


def _with_picture_in(folder: Path, monster: Any) -> Any:
    return with_changes(monster, picture=copy_picture(monster.picture, folder))
