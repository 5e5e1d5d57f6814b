"""A deck of monsters as a PDF to print and cut."""

from cad.figures.art import make_art
from cad.figures.mayhem import look_of
from cards.card import Card
from cards.mayhem import check_card, stat_card
from cards.mayhem.rules_cards import rules_cards
from cards.sheet import card_sheets, check_count, paper_size
from rules.core.progress import Report, unreported
from rules.mayhem.deck import Deck
from rules.mayhem.guide import TITLE
from rules.mayhem.monster import Monster


def wanted(deck: Deck) -> list[tuple[Monster, int]]:
    """Each monster of which there is to be a copy, and how many."""
    return [pair for pair in zip(deck.monsters, deck.copies, strict=True) if pair[1]]


def check_deck(deck: Deck, paper: str, report: Report = unreported) -> None:
    """Find what would stop the sheets before any portrait is painted."""
    paper_size(paper)
    check_count(sum(deck.copies))
    for done, (monster, _) in enumerate(wanted(deck)):
        report("Checking the cards", done, len(deck.monsters))
        check_card(monster)


def deck_sheets(deck: Deck, paper: str, rules: bool = True, report: Report = unreported) -> bytes:
    check_deck(deck, paper, report)
    cards: list[Card] = []
    for done, (monster, copies) in enumerate(wanted(deck)):
        report("Painting portraits", done, len(deck.monsters))
        cards += [stat_card(monster, make_art(look_of(monster)).portrait)] * copies
    return card_sheets(cards + (rules_cards() if rules else []), paper, f"{TITLE} cards", report)
