"""The Monster Lab: making and changing any game's monsters in the window.

A window keeps one Lab for each game, so it reopens as it was left. Its screens are imported when it
is first opened, to keep the title quick.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from game.client.window.app import App
from rules.dungeon.play.ruleset import Ruleset
from rules.games import GAMES

if TYPE_CHECKING:
    from game.client.lab.scene import Lab


def open_mayhem_lab(app: App) -> "Lab[Any]":
    from game.client.lab.mayhem.scene import MayhemLab

    app.push(lab := _once(MayhemLab, app))
    return lab


def open_dungeon_lab(app: App, rules: Ruleset[Any]) -> "Lab[Any]":
    from game.client.lab.dungeon.scene import DungeonLab

    app.push(lab := _once(DungeonLab, app, rules))
    return lab


@lru_cache(maxsize=len(GAMES))
def _once(make: Callable[..., "Lab[Any]"], *arguments: object) -> "Lab[Any]":
    return make(*arguments)
