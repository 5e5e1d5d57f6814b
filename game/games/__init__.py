"""What the commands and the window can do with each game. A dungeon game needs no entry here."""

from dataclasses import replace
from functools import partial
from typing import Any

from cards.deck.order import PAPERS
from game.games.dungeon import DungeonTools
from game.games.mayhem import MayhemTools
from game.games.tools import GameTools
from game.kits import Group, Kit, Order
from game.kits.figures import with_figure_notes
from game.kits.kit import LIGHTENED
from rules.core.errors import RingsideError, unknown
from rules.games import DUNGEON_GAMES, MAYHEM

TOOLS: dict[str, GameTools[Any]] = {
    MAYHEM: MayhemTools(),
    **{name: DungeonTools(rules) for name, rules in DUNGEON_GAMES.items()},
}


def plan(order: Order) -> Kit:
    """The kit for an order. Raises RingsideError for what cannot print, such as a huge ring."""
    if order.game not in TOOLS:
        raise RingsideError(unknown("game", order.game, TOOLS))
    for paper in order.papers:
        if paper not in PAPERS:
            raise RingsideError(unknown("paper", paper, PAPERS))
    kit = with_figure_notes(TOOLS[order.game].kit(order).as_ordered())
    if order.light or LIGHTENED.isdisjoint(kit.groups):
        return kit
    light = replace(order, light=True, without=frozenset(Group) - LIGHTENED)
    return replace(kit, lighter=partial(plan, light))
