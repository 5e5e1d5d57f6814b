"""The PDFs of kits. Cards and booklets are imported late, so that a cached kit loads neither."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from cards.drawing.emoji import monster_notices
from game.kits.kit import Document, Order
from rules.core.progress import unreported
from rules.core.user_files.monster_library import Deck


def documents(
    order: Order,
    stem: str,
    title: str,
    draw: Callable[[str], bytes],
    tag: str = "",
    pictures: Iterable[str] = (),
) -> list[Document]:
    """A document for each of the order's sizes of paper, which `draw` is given.

    `pictures` are the user's files that it shows, beside those of the order's deck.
    """
    own = [*(each.picture for each in (order.deck.monsters if order.deck else ())), *pictures]
    reads = tuple(map(Path, dict.fromkeys(filter(None, own))))
    return [
        Document(f"{stem}-{paper}{tag}.pdf", title, partial(draw, paper), reads)
        for paper in order.papers
    ]


def card_documents(order: Order, deck: Deck[Any] | None) -> list[Document]:
    """The cards of a deck, or with no deck of all that the game ships with.

    An adventure has no rules cards, as they say only what its booklet does.
    """
    cards = partial(_cards, order.game, deck, not order.adventure, order.saving_ink)
    notices = partial(_card_notices, order.game, deck)
    made = documents(replace(order, deck=deck), "cards", "the cards", cards)
    return [replace(each, notices=notices) if each.reads else each for each in made]


def emoji_notices(order: Order) -> list[str]:
    """Where an order's paper has a stand-in for an emoji."""
    if order.adventure:
        from cards.maps import checks

        return checks.emoji_notices(order.adventure)
    return monster_notices(order.deck.monsters if order.deck else ())


def booklets(order: Order) -> list[Document]:
    return documents(order, "rules", "the rule booklet", partial(_booklet, order.game))


def _cards(game: str, deck: Deck[Any] | None, rules: bool, saving_ink: bool, paper: str) -> bytes:
    from cards.deck import making, order

    options = order.CardOptions(paper, saving_ink=saving_ink, rules=rules)
    return making.cards_pdf(order.CardOrder(game, deck, options))


def _card_notices(game: str, deck: Deck[Any] | None) -> list[str]:
    from cards.deck import layout, order

    return layout.lay_out_deck(order.CardOrder(game, deck), unreported).notices


def _booklet(game: str, paper: str) -> bytes:
    from cards.games import PRINTED_GAMES

    return PRINTED_GAMES[game].booklet(paper)
