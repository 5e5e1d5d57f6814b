"""Where each game's monsters are kept, and how their files are read and written."""

from abc import ABC, abstractmethod
from dataclasses import replace
from pathlib import Path
from typing import Any, Generic

from game.client.lab.subject import M
from rules.core.decks import Shelf
from rules.core.errors import located
from rules.core.places import data_folder
from rules.dungeon import library
from rules.dungeon.kinds import Kind
from rules.dungeon.ruleset import Ruleset
from rules.mayhem import deck, monster_file
from rules.mayhem.monster import Monster


class Home(ABC, Generic[M]):
    game: str
    shelf: Shelf[M]

    @property
    @abstractmethod
    def drafts(self) -> Path: ...

    @abstractmethod
    def path(self, monster: M) -> Path: ...

    @abstractmethod
    def toml(self, monster: M, folder: Path, old: Path | None) -> str:
        """Its file for this folder, with the comments and layout of the `old` one."""

    @abstractmethod
    def data(self, monster: M) -> dict[str, Any]: ...

    @abstractmethod
    def from_data(self, data: dict[str, Any], where: Path) -> M: ...

    def same_sort(self, one: M, other: M) -> bool:
        """A game's monsters, heroes and things cannot share a name, nor replace each other."""
        return True


class MayhemHome(Home[Monster]):
    game, shelf = monster_file.GAME, deck.SHELF

    @property
    def drafts(self) -> Path:
        return data_folder() / "lab"

    def path(self, monster: Monster) -> Path:
        return deck.saved_path(monster)

    def toml(self, monster: Monster, folder: Path, old: Path | None) -> str:
        return monster_file.monster_toml(replace(monster, source=str(old or "")), folder)

    def data(self, monster: Monster) -> dict[str, Any]:
        return monster_file.monster_data(monster)

    def from_data(self, data: dict[str, Any], where: Path) -> Monster:
        return monster_file.monster_from(data, str(where))


class DungeonHome(Home[Kind]):
    def __init__(self, rules: Ruleset[Any]) -> None:
        self.rules, self.game, self.shelf = rules, rules.name, library.Library(rules)

    @property
    def drafts(self) -> Path:
        return data_folder() / "lab" / self.game

    def path(self, monster: Kind) -> Path:
        return library.saved_path(monster, self.rules)

    def toml(self, monster: Kind, folder: Path, old: Path | None) -> str:
        return library.kind_toml(monster, self.rules, folder, old)

    def data(self, monster: Kind) -> dict[str, Any]:
        return library.kind_data(monster)

    def from_data(self, data: dict[str, Any], where: Path) -> Kind:
        with located(where):
            return library.kind_from(data, self.rules)

    def same_sort(self, one: Kind, other: Kind) -> bool:
        return one.role == other.role
