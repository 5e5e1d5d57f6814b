"""From an order to its kit."""

from collections.abc import Callable
from dataclasses import replace

from cards.deck.order import PAPERS
from game.kits.kit import Group, Kit, Order
from game.kits.mayhem import mayhem_kit
from rules.core.errors import RingsideError, unknown
from rules.games import DUNGEON_GAMES


def _dungeon_kit(order: Order) -> Kit:
    from game.kits.dungeon import dungeon_kit  # which a rerun of the starter set has no time for

    return dungeon_kit(order)


KITS: dict[str, Callable[[Order], Kit]] = {"mayhem": mayhem_kit} | dict.fromkeys(
    DUNGEON_GAMES, _dungeon_kit
)


def plan(order: Order) -> Kit:
    """Raises RingsideError for whatever can be known not to print, such as too large a ring."""
    if order.game not in KITS:
        raise RingsideError(unknown("game", order.game, KITS))
    for paper in order.papers:
        if paper not in PAPERS:
            raise RingsideError(unknown("paper", paper, PAPERS))
    kit = KITS[order.game](order)
    sections = [each for each in kit.sections if each.parts and each.group not in order.without]
    documents = [] if Group.PAPER in order.without else kit.documents
    if not sections and not documents:
        raise RingsideError("; ".join([*kit.notices, "that leaves nothing to print"]))
    return replace(kit, sections=sections, documents=documents)
