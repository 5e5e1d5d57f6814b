"""The paper of a dungeon game's kit: all that it takes to play with no screen."""

from functools import partial

from cards.games import PRINTED_DUNGEONS
from cards.maps.battle import battle_map, battle_pages
from cards.maps.plans import room_plans
from cards.maps.referee import referee_pages
from cards.paper_pieces.dungeon import dungeon_pieces
from game.kits import papers
from game.kits.inventory import Inventory
from game.kits.kit import Document, Group, Order
from rules.core.errors import RingsideError


def dungeon_paper(order: Order, title: str, found: Inventory) -> tuple[list[Document], list[str]]:
    """The documents, and a notice of any that cannot be made."""
    if Group.PAPER in order.without:
        return [], []
    documents, notices = papers.card_documents(order, found.cards), papers.emoji_notices(order)
    documents += papers.booklets(order)
    if sheets := PRINTED_DUNGEONS[order.game].sheets:
        heroes = partial(sheets.pdf, [*map(sheets.hero_of, found.heroes)])
        documents += papers.documents(order, "heroes", "the ready-made heroes' sheets", heroes)
    pieces = partial(dungeon_pieces, title, found.figures, found.counters)
    documents += papers.documents(order, "paper-pieces", "paper standees and tokens", pieces)
    if adventure := order.adventure:
        key = partial(referee_pages, adventure)
        plans = partial(room_plans, adventure, whole_map=order.whole_map)
        documents += papers.documents(order, "referee", "the referee's map and key", key)
        documents += papers.documents(order, "room-plans", "plans for laying the tiles", plans)
        try:
            battle_pages(adventure)
        except RingsideError as error:
            notices.append(f"The battle map is left out: {error}")
        else:
            battle = partial(battle_map, adventure)
            documents += papers.documents(order, "battle-map", "the one-inch battle map", battle)
    return documents, notices
