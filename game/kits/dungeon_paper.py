"""The paper of a dungeon game's kit: all that it takes to play with no screen."""

from functools import partial

from cards.booklets.lists import lists_pdf
from cards.drawing.emoji import monster_notices
from cards.games import PRINTED_DUNGEONS
from cards.maps.battle import battle_map, battle_pages
from cards.maps.plans import room_plans
from cards.maps.referee import referee_pages
from cards.paper_pieces.dungeon import dungeon_pieces
from game.kits import papers
from game.kits.inventory import Inventory
from game.kits.kit import Document, Group, Order
from game.kits.printing_order import furniture_for_tiles, sheet_heroes, start_page, town_lists
from game.kits.terrain import terrain_of
from rules.core.errors import RingsideError
from rules.dungeon.play.setup import piece_of
from rules.games import DUNGEON_GAMES


def hero_paper(order: Order, title: str, found: Inventory) -> list[Document]:
    """For a deck that has heroes in it: their sheets, and the deck's standees."""
    game, kinds = PRINTED_DUNGEONS[order.game], order.deck.monsters if order.deck else []
    heroes = [piece_of(DUNGEON_GAMES[order.game], each) for each in kinds if each.role == "hero"]
    documents: list[Document] = []
    if heroes and (sheets := game.sheets):
        filled = partial(sheets.pdf, [*map(sheets.hero_of, heroes)])
        documents += papers.documents(order, "heroes", "the character sheets", filled)
    if heroes:
        standees = partial(dungeon_pieces, title, found.standees, {})
        documents += papers.documents(order, "paper-pieces", "paper standees", standees)
    return documents


def dungeon_paper(order: Order, title: str, found: Inventory) -> tuple[list[Document], list[str]]:
    """The documents, and a notice of any that cannot be made."""
    if Group.PAPER in order.without:
        return [], []
    document = partial(papers.documents, order)
    pictures = [each.picture for each in found.standees]
    notices = [*papers.emoji_notices(order), *monster_notices(order.party)]
    documents = [*papers.card_documents(order, found.cards), *papers.booklets(order)]
    if sheets := PRINTED_DUNGEONS[order.game].sheets:
        heroes = [*map(sheets.hero_of, sheet_heroes(order, found))]
        whose = "the party's" if order.party else "the ready-made heroes'"
        what = f"{whose} sheets" if heroes else "a blank hero's sheet"
        documents += document("heroes", what, partial(sheets.pdf, heroes))
    loose = found.furniture.loose
    pieces = partial(dungeon_pieces, title, found.standees, found.counters, furniture=loose)
    documents += document("paper-pieces", "paper standees and tokens", pieces, pictures=pictures)
    if not (adventure := order.adventure):
        return documents, notices

    key = partial(referee_pages, adventure, party=order.party)
    plans = partial(room_plans, adventure, whole_map=order.whole_map, terrain=terrain_of(order))
    documents += document("referee", "the referee's map and key", key, pictures=pictures)
    documents += document(
        "room-plans", "plans for laying plastic tiles, not needed on paper", plans
    )
    if painted := furniture_for_tiles(order, found):
        sheets_of = partial(dungeon_pieces, title, [], {}, furniture=painted)
        documents += document("furniture", "paper furniture, for plastic tiles", sheets_of)
    battle = True
    try:
        for paper in order.papers:
            battle_pages(adventure, paper)
    except RingsideError as error:
        battle = False
        notices.append(f"The battle map is left out: {error}")
    else:
        rooms = partial(battle_map, adventure)
        documents += document("battle-map", "the one-inch battle map, a room to a page", rooms)
    if lists := town_lists(adventure):
        town = partial(lists_pdf, "Between adventures", lists)
        documents += document("town", "the shop, and spells to learn", town)
    first = partial(start_page, order, found, battle)
    return [*document("start-here", "which pages to print first", first), *documents], notices
