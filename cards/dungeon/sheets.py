"""A dungeon game's cards as a PDF to print and cut."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from cad.figures.art import make_art
from cad.figures.dungeon import look_of
from cards.card import Card
from cards.dungeon.leaves import lay_out
from cards.sheet import card_sheets, check_count, paper_size
from rules.core.decks import Deck
from rules.core.errors import located
from rules.core.progress import Report, unreported
from rules.dungeon import library
from rules.dungeon.here import CREATURES
from rules.dungeon.kinds import ROLES, Kind
from rules.dungeon.ruleset import Ruleset
from rules.dungeon.setup import piece_of
from rules.dungeon.words import Leaf


@dataclass(frozen=True)
class Wanted:
    leaf: Leaf
    copies: int = 1
    source: str = ""


def of_deck(rules: Ruleset[Any], deck: Deck[Kind]) -> list[Wanted]:
    entries = zip(deck.monsters, deck.copies, deck.sources, strict=True)
    return [Wanted(_leaf(rules, kind), n, source) for kind, n, source in entries if n]


def _leaf(rules: Ruleset[Any], kind: Kind) -> Leaf:
    """A creature with no look of its own still gets a figure, chosen from its name."""
    leaf = rules.card(piece_of(rules, kind))
    if not leaf.look and kind.role in CREATURES:
        return replace(leaf, look=look_of(kind.name, {}).words())
    return leaf


def whole_game(rules: Ruleset[Any]) -> list[Wanted]:
    """Heroes, monsters, what lies about, and spells and tools."""
    kinds = sorted(library.shipped(rules).values(), key=lambda kind: ROLES.index(kind.role))
    leaves = [_leaf(rules, kind) for kind in kinds if kind.role != "scenery"]
    return [Wanted(leaf) for leaf in [*leaves, *rules.cards()]]


def reference(rules: Ruleset[Any]) -> list[Wanted]:
    return [Wanted(leaf) for leaf in rules.guide()]


def leaf_sheets(
    title: str, wanted: Iterable[Wanted], paper: str, report: Report = unreported
) -> bytes:
    """Whatever would stop the sheets is found before any portrait is painted."""
    paper_size(paper)
    laid_out = []
    for each in wanted:
        with located(each.source):
            laid_out += [(layout, each.copies) for layout in lay_out(each.leaf, title)]
    check_count(sum(copies for _, copies in laid_out))
    cards: list[Card] = []
    for done, (layout, copies) in enumerate(laid_out):
        report("Painting portraits", done, len(laid_out))
        leaf = layout.leaf
        portrait = make_art(look_of(leaf.title, leaf.look)).portrait if leaf.look else None
        cards += [layout.card(portrait)] * copies
    return card_sheets(cards, paper, f"{title} cards", report)
