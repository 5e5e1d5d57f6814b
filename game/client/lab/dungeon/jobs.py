"""The meter's work, apart from the screens, so that its process never loads them."""

from game.client.worker import report_progress
from rules.dungeon.bots.danger import Matchup, Score, fight
from rules.dungeon.kind_files import library
from rules.dungeon.model.kinds import Kind, Kinds
from rules.games import DUNGEON_GAMES


def fight_matchup(game: str, monster: Kind, matchup: Matchup) -> Score:
    return fight(DUNGEON_GAMES[game], _kinds(game), monster, matchup, report_progress)


def appraise(game: str, monster: Kind) -> list[str]:
    report_progress("Trying it on heroes", 0, 1)
    return DUNGEON_GAMES[game].appraise(monster, _kinds(game))


def _kinds(game: str) -> Kinds:
    """The shipped heroes alone, though a monster may cast a spell of the user's own."""
    rules = DUNGEON_GAMES[game]
    stock = library.all_kinds_or_shipped(rules)[0]
    return {**library.shipped(rules), **{n: k for n, k in stock.items() if k.role != "hero"}}
