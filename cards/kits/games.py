"""Planning a kit. A game's kit is registered here and nowhere else."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cards.kits import needs
from cards.kits.dungeon import dungeon_kit
from cards.kits.kit import Group, Kit, Order
from cards.kits.mayhem import mayhem_kit
from cards.sheet import paper_size
from rules.core.errors import RingsideError, unknown

KITS: dict[str, Callable[[Order], Kit]] = {
    "mayhem": mayhem_kit,
    "heroes": partial(dungeon_kit, needs.HEROES),
    "polyhedragon": partial(dungeon_kit, needs.POLYHEDRAGON),
    "patrol": partial(dungeon_kit, needs.PATROL),
    "heroquest": partial(dungeon_kit, needs.HEROQUEST),
}


def plan(order: Order) -> Kit:
    """Raises RingsideError for whatever can be known not to print, such as too large a ring."""
    if order.game not in KITS:
        raise RingsideError(unknown("game", order.game, KITS))
    for paper in order.papers:
        paper_size(paper)
    kit = KITS[order.game](order)
    sections = [each for each in kit.sections if each.parts and each.group not in order.without]
    documents = [] if Group.PAPER in order.without else kit.documents
    if not sections and not documents:
        raise RingsideError("; ".join([*kit.notices, "that leaves nothing to print"]))
    return replace(kit, sections=sections, documents=documents)
