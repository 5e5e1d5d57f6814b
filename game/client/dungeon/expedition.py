"""An adventure being played, and its save."""

from copy import copy
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.client.dungeon.play.session import DelveTable
from rules.core.errors import RingsideError
from rules.core.saves import write_save
from rules.dungeon.delve import Delve
from rules.dungeon.storage import DungeonStorage

if TYPE_CHECKING:
    from game.client.app import App


def delve_of(table: DelveTable) -> Delve[Any]:
    assert isinstance(table.game, Delve)
    return table.game


class Expedition:
    def __init__(self, app: "App", table: DelveTable, path: Path) -> None:
        self._app, self.table, self.path = app, table, path
        self._storage = DungeonStorage(delve_of(table).setup.rules)
        self.saved = True

    def keep(self) -> bool:
        """Have it saved, and say whether the last save worked."""
        # States never change, so only the log and the dice need copying.
        moment = replace(self.table, log=list(self.table.log), dice=copy(self.table.dice))
        work = partial(write_save, self.path, moment, self._storage)
        self._app.scribe.write(self.path, work, self._written)
        return self.saved

    def _written(self, error: RingsideError | None) -> None:
        self.saved = error is None
        if error:
            self._app.notices.add(f"You can play on, but the adventure is not being saved. {error}")

    def at_risk(self) -> str:
        """Having tried once more to save."""
        self._app.scribe.finish()
        if not self.saved:
            self.keep()
            self._app.scribe.finish()
        return "" if self.saved else "This adventure could not be saved, so leaving loses it."
