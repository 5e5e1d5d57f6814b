"""The PDFs of kits. Each imports its drawing code when called, so a cached kit loads none."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from cad.mayhem.parts import Roster
from cad.mayhem.sizes import Sizes
from game.kits.kit import Document, Order
from rules.core.progress import unreported
from rules.core.user_files.monster_library import Deck


def documents(
    order: Order, stem: str, title: str, draw: Callable[[str], bytes], tag: str = ""
) -> list[Document]:
    """A document for each of the order's sizes of paper, which `draw` is given."""
    monsters = order.deck.monsters if order.deck else ()
    pictures = tuple(Path(each.picture) for each in monsters if each.picture)
    return [
        Document(f"{stem}-{paper}{tag}.pdf", title, partial(draw, paper), pictures)
        for paper in order.papers
    ]


def card_documents(order: Order, deck: Deck[Any] | None) -> list[Document]:
    """The cards of a deck, or with no deck of all that the game ships with."""
    cards = partial(_cards, order.game, deck)
    return documents(replace(order, deck=deck), "cards", "the cards", cards)


def booklets(order: Order) -> list[Document]:
    return documents(order, "rules", "the rule booklet", partial(_booklet, order.game))


def _cards(game: str, deck: Deck[Any] | None, paper: str) -> bytes:
    from cards.deck import making, order

    return making.cards_pdf(order.CardOrder(game, deck, order.CardOptions(paper)), unreported)


def _booklet(game: str, paper: str) -> bytes:
    from cards.games import PRINTED_GAMES

    return PRINTED_GAMES[game].booklet(paper)


def standees(roster: Roster, sizes: Sizes, paper: str) -> bytes:
    from cards.paper_pieces.slotted import standee_sheets

    return standee_sheets([each for each, copies in roster for _ in range(copies)], sizes, paper)


def mayhem_pieces(roster: Roster, paper: str) -> bytes:
    from cards.paper_pieces import mayhem

    return mayhem.mayhem_pieces(roster, paper)
