"""An adventure being played, and its save."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.client.dungeon.play.session import DelveTable
from game.client.saves.autosave import Autosave
from game.client.saves.files import SaveFiles
from rules.core.saves import read_save
from rules.dungeon.delve import Delve
from rules.dungeon.ruleset import Ruleset
from rules.dungeon.storage import DungeonStorage

if TYPE_CHECKING:
    from game.client.app import App


def adventure_files(rules: Ruleset[Any]) -> SaveFiles:
    return SaveFiles.of_game(rules.name, "adventure")


def delve_of(table: DelveTable) -> Delve[Any]:
    assert isinstance(table.game, Delve)
    return table.game


class Expedition:
    def __init__(self, table: DelveTable, autosave: Autosave) -> None:
        self.table, self._autosave = table, autosave
        self._storage = DungeonStorage(delve_of(table).setup.rules)
        autosave.follow(table, self._storage)

    @classmethod
    def begin(cls, app: "App", table: DelveTable) -> "Expedition":
        """It is not saved until it is first kept."""
        return cls(table, Autosave(app, adventure_files(delve_of(table).setup.rules)))

    @classmethod
    def resume(cls, app: "App", rules: Ruleset[Any], path: Path) -> "Expedition":
        autosave = Autosave(app, adventure_files(rules), path)
        return cls(autosave.read(partial(read_save, storage=DungeonStorage(rules))), autosave)

    @property
    def path(self) -> Path:
        return self._autosave.place

    def keep(self) -> bool:
        """Have it saved, and say whether the last save worked."""
        self._autosave.keep_game(self.table, self._storage)
        return self._autosave.saved

    def at_risk(self) -> str:
        return self._autosave.at_risk()

    def clear_away(self) -> None:
        """Once it is over and the party is safe."""
        self._autosave.drop()
        self._autosave.at_risk()
