"""The Monster Lab: making and changing any game's monsters in the window."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.client.app import App
    from game.client.lab.scene import Lab


def open_lab(app: "App", game: str) -> "Lab[Any]":
    lab = _lab_of(app, game)
    app.push(lab)
    return lab


@lru_cache(maxsize=5)
def _lab_of(app: "App", game: str) -> "Lab[Any]":
    """A window has one Lab for each game, which is found as it was left.

    Its screens load only now, to keep the title quick.
    """
    from rules.games import DUNGEON_GAMES

    if game in DUNGEON_GAMES:
        from game.client.lab.dungeon.scene import DungeonLab

        return DungeonLab(app, DUNGEON_GAMES[game])
    from game.client.lab.mayhem.scene import MayhemLab

    return MayhemLab(app)
