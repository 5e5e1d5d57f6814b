"""Which pages of an adventure's kit to print first, and which can wait."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Any

from cards.booklets.lists import list_pages
from cards.booklets.making import inner_pages
from cards.booklets.start_here import Printout, start_here
from cards.drawing.paper import paper_size
from cards.games import PRINTED_DUNGEONS
from cards.maps.battle import BattleMap
from cards.maps.checks import check_words, printable
from cards.maps.plans import plan_pages
from cards.maps.referee import referee_page_count
from cards.paper_pieces.cutting import arranged
from cards.paper_pieces.dungeon import cutouts
from cards.paper_pieces.furniture import Furniture, furniture_cutouts
from game.kits.cast import CastCards
from game.kits.inventory import Inventory
from game.kits.kit import Group, Order
from game.kits.terrain import terrain_of
from rules.core.phrases import counted, listed
from rules.core.progress import unreported
from rules.core.user_files.monster_library import Deck
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.clauses import parts
from rules.dungeon.model.descriptions import CardContent
from rules.dungeon.model.state import Piece
from rules.games import DUNGEON_GAMES

_PIECES = {Group.FIGURES, Group.TOKENS}


def sheet_heroes(order: Order, found: Inventory) -> Sequence[Piece[Any]]:
    """Who has a sheet filled in. For an adventure, ready-made heroes do with cards if they can."""
    sheets = PRINTED_DUNGEONS[order.game].sheets
    blank = sheets is None or (sheets.on_cards and order.adventure and not order.party)
    return () if blank else found.heroes


def furniture_for_tiles(order: Order, found: Inventory) -> Mapping[Furniture, int]:
    """What the battle map has painted on it, and plastic floors have not."""
    bare = Group.TILES not in order.without
    in_plastic = order.all_furniture and Group.FURNITURE not in order.without
    return found.furniture.painted if bare and not in_plastic else {}


def town_lists(adventure: Adventure) -> Sequence[CardContent]:
    lists = PRINTED_DUNGEONS[adventure.game].town_lists
    kinds = adventure.kinds_with(library.all_kinds(DUNGEON_GAMES[adventure.game])[0])
    return lists(printable(kinds)[0]) if lists else ()


def start_page(order: Order, found: Inventory, battle: bool, paper: str) -> bytes:
    """`battle` is whether the kit has a battle map, which plastic tiles make needless."""
    adventure, game = order.adventure, PRINTED_DUNGEONS[order.game]
    assert adventure
    assert found.cast
    check_words(adventure, "name")
    referee = DUNGEON_GAMES[order.game].referee

    def out(stem: str, pages: int | range, what: str, secret: bool = False) -> list[Printout]:
        pages = range(1, pages + 1) if isinstance(pages, int) else pages
        whose = referee.capitalize() if secret else "Everyone"
        return [Printout(f"{stem}-{paper}.pdf", pages, whose, what)] * bool(pages)

    party, finds, others = _card_pages(order.game, found.cast, paper)
    heroes = sheet_heroes(order, found)
    rules, secrets = map(len, inner_pages(game.contents(), paper))
    size, cut = paper_size(paper), found.furniture.loose
    pieces = len(arranged(cutouts(found.standees, found.counters, cut), size))
    key = referee_page_count(adventure, paper, order.party)
    tracked = ", and the story’s tracker" * any(parts(adventure))
    first = out("referee", key, f"The map and the key{tracked}.", True)
    first += out("cards", party, "The heroes and their things, to deal. Keep others back.", True)
    first += out("heroes", len(heroes), "A sheet for each hero. Print those who are coming.")
    later = out("rules", range(2, rules + 2), "How to play. It can be read on a screen.")
    later += out("rules", range(rules + 2, rules + secrets + 2), "Tricks and tables.", True)
    later += out("cards", finds, "Treasure, items and spells. Hand each over when found.", True)
    tiles, plastic = Group.TILES not in order.without, not order.without & _PIECES
    flat = "Standees, tokens and loose furniture" if cut else "Standees and tokens"
    if not plastic:
        later += out("paper-pieces", pieces, f"{flat}. Any toys or buttons will do.", bool(cut))
    if tiles:
        plans = plan_pages(adventure, paper, order.whole_map, terrain_of(order))
        first += out("room-plans", len(plans), "How to lay the tiles.", True)
    elif battle:
        rooms = BattleMap(adventure, paper)
        first += out("battle-map", rooms.first_pages(), "Where the party starts.")
        later += out("battle-map", len(rooms.rooms), "Every room. Lay each when it is seen.", True)
    show = "Show the standee, not the card." if game.secret_cards else "Show each when it is met."
    spare = out("cards", others, f"Monsters, traps and people. {show}", True)
    if plastic:
        spare += out("paper-pieces", pieces, f"{flat}, in place of plastic ones.", bool(cut))
    if painted := furniture_for_tiles(order, found):
        pages = len(arranged(furniture_cutouts(painted), size))
        later += out("furniture", pages, "Furniture to cut out, and lay on the tiles.", True)
    if battle and tiles:
        every = BattleMap(adventure, paper).pages
        spare += out("battle-map", every, "Rooms on paper, in place of the tiles.", True)
    elif battle:
        loose = range(len(rooms.rooms) + 1, rooms.pages + 1)
        spare += out("battle-map", loose, "Passages and secret doors, to cut out.", True)
    spare += out("heroes", int(bool(game.sheets and not heroes)), "A blank sheet, for a new hero.")
    town = len(list_pages(town_lists(adventure), paper))
    spare += out("town", town, "The shop and the spells to learn, for afterwards.")
    count = counted(sum(len(each.pages) for each in first), "page")
    printouts = {
        f"Print first: this and {count}": first,
        "Have to hand": later,
        "If you like": spare,
    }
    needs, options = game.needs, DUNGEON_GAMES[order.game].options
    unusual = listed([f"“{each.label}”" for each in options if each.house and not each.usual])
    but = f" but {unusual}" * bool(unusual)
    glue = "; glue or tape for the standees" * (not plastic)
    skip = " Skip room-plans, which is only for laying plastic tiles." * (not tiles)
    ink = " For cards with no backgrounds, add --save-ink to “ringside dungeon print”."
    onward = "the mat at each door names the page to lay next. Map 4 is room 4 of the key"
    if tiles and order.whole_map:
        onward = "the whole map is laid as room-plans shows. Fill each room when it is seen"
    elif tiles:
        onward = "take the room up, and lay the next as room-plans shows"
    steps = [
        f"Bring: {needs.dice_in_words}; a pencil; scissors{glue}.",
        f"Print: at 100%, on one side.{skip}{ink * (not order.saving_ink)}",
        f"Choose: one of you is the {referee}, who reads the rules and the key. The others each "
        "take a hero, with the cards of that hero’s spells and things.",
        "Begin: stand the heroes by the stairs, and read out the key’s yellow boxes. Set out each "
        "thing at its letter on the map, unless it has a purple frame. A card that names a room is "
        "for that room alone.",
        f"Move on: {onward}.",
        f"Options: the usual game has every optional house rule{but}.",
    ]
    columns = {
        "Hero": 3.0,
        needs.stat: 3.0,
        **dict.fromkeys(needs.noted, 2.3),
        "Carries, and notes": 7.0,
    }
    return start_here(adventure.name, printouts, steps, columns, paper)


def _card_pages(game: str, cast: CastCards, paper: str) -> list[range]:
    """The pages on which each lot of cards ends, and those before that no earlier lot has."""
    from cards.deck.layout import lay_out_deck
    from cards.deck.order import CardOptions, CardOrder
    from cards.deck.page_layout import PageLayout

    def faces(cards: Sequence[CardContent]) -> int:
        order = CardOrder(game, Deck.of(cards), CardOptions(paper, rules=False))
        return lay_out_deck(order, unreported).count if cards else 0

    totals = accumulate(map(faces, (cast.party, cast.finds, cast.others)), initial=0)
    ends = [PageLayout(paper).pages(total) for total in totals]
    return [range(start + 1, end + 1) for start, end in pairwise(ends)]
