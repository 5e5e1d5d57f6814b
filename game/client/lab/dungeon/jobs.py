"""The meter's work, apart from the screens, so that its process never loads them."""

from game.client.worker import tell
from rules.dungeon import library
from rules.dungeon.danger import Bout, Score, fight
from rules.dungeon.kinds import Kind
from rules.games import DUNGEON_GAMES


def fought(game: str, monster: Kind, bout: Bout) -> Score:
    """Against the shipped heroes alone, though it may cast a spell of the user's own."""
    rules = DUNGEON_GAMES[game]
    things = {
        n: kind for n, kind in library.stock_or_shipped(rules)[0].items() if kind.role != "hero"
    }
    return fight(rules, {**things, **library.shipped(rules)}, monster, bout, tell)
