"""Lays out every card of an order, so that any fault is found before portraits are painted."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from reportlab.lib.units import inch, mm

from assets.theme import INK
from cad.figures.art import cached_art, make_art
from cad.own_pictures import print_notices
from cards.deck.footer import Footer, lay_out_footer
from cards.deck.order import BLEEDS, SIZES, CardOptions, CardOrder
from cards.deck.page_layout import check_count
from cards.drawing.emoji import monster_notices, text_notices
from cards.drawing.portrait import figure_box, read_figure
from cards.drawing.text import check_letters
from cards.faces.backs import drawn_back, own_back
from cards.faces.card import MARGIN, Blank, Card, Frame
from cards.faces.fronts import PendingCard
from cards.games import PRINTED_GAMES
from rules.core.errors import located
from rules.core.progress import Report
from rules.core.user_files.deck_design import DeckDesign, read_design
from rules.core.user_files.keys import as_word
from rules.core.user_files.pictures import outside_notices
from rules.games import GAMES

_SAFE_MARGIN = inch / 8  # how far a shop's cut may stray

CardCopies = list[tuple[Card, int]]  # each different card, and how many there are of it


@dataclass(frozen=True)
class DeckLayout:
    title: str
    blank: Blank
    back: Card
    faces: list[tuple[PendingCard, int]]
    rules_cards: list[Card]
    footer: Footer
    numbered: bool
    notices: list[str]

    @property
    def count(self) -> int:
        return sum(copies for _, copies in self.faces) + len(self.rules_cards)

    def cards(self, report: Report, paint: bool = True, first: int | None = None) -> CardCopies:
        """The finished cards. Without `paint`, a portrait that is not cached is a placeholder."""
        fronts: CardCopies = []
        for done, (pending, copies) in enumerate(self.faces[:first]):
            report("Painting portraits", done, len(self.faces))
            number = f"{done + 1}/{len(self.faces)}" if self.numbered else ""
            fronts.append(
                (self.footer.under(pending.card(_portrait(pending, paint)), number), copies)
            )
        return (fronts + [(self.footer.under(card), 1) for card in self.rules_cards])[:first]


def each_copy(counted: CardCopies) -> list[Card]:
    return [card for card, copies in counted for _ in range(copies)]


def lay_out_deck(order: CardOrder, report: Report) -> DeckLayout:
    game, options = PRINTED_GAMES[as_word(order.game, PRINTED_GAMES, "game")], order.options
    notices: list[str] = []
    design = _design(order, notices)
    width, height = _size(options, notices)
    blank = Blank((round(width * mm, 3), round(height * mm, 3)), design.border or INK)
    margin = _SAFE_MARGIN / blank.scale if options.target in BLEEDS else MARGIN
    # A deck's own credit joins the one that the game's licence asks for. An empty one drops it.
    small_print = [design.title, design.credit, design.credit != "" and game.card_credit]
    text = " · ".join(part for part in small_print if part)
    footer, face = lay_out_footer(text, bool(design.numbered), blank, margin)
    frame, title = Frame(face, design.colour), design.title or game.title

    entries = _entries(order, game.name)
    if order.deck is None or order.deck.monsters:  # an empty deck asks for the rules cards alone
        check_count(sum(copies for _, copies, _ in entries))
    faces = []
    for done, (subject, copies, source) in enumerate(entries):
        report("Checking the cards", done, len(entries))
        with located(source):
            fronts = game.fronts(subject, frame)
            notices += _picture_notices(fronts[0], blank)
        faces += [(pending, copies) for pending in fronts]
    notices += monster_notices([*order.heroes, *(order.deck.monsters if order.deck else ())])
    notices += text_notices([design.title or "", design.credit or ""])
    with located("back"):
        if design.back:
            printed = options.target != "pdf" or options.backs != "none"
            back = own_back(Path(design.back), blank, notices if printed else [])
        else:
            on_back = design.title or game.back.title or title
            back = drawn_back(game.back, on_back, blank.box, design.colour)
    rules_cards = game.rules_cards(frame) if options.rules else []
    numbered, notices = bool(design.numbered), list(dict.fromkeys(notices))
    laid_out = DeckLayout(title, blank, back, faces, rules_cards, footer, numbered, notices)
    check_count(laid_out.count)
    return laid_out


def _size(options: CardOptions, notices: list[str]) -> tuple[float, float]:
    if (options.target, options.size) == ("gamecrafter", "euro"):
        notices.append(
            "The Game Crafter has no 59 × 92 mm card, so these are for its Euro Poker deck, "
            "of 63 × 88 mm"
        )
        return SIZES["poker"]  # both decks take the same pictures
    return SIZES[options.size]


def _picture_notices(front: PendingCard, blank: Blank) -> list[str]:
    """Raises RingsideError if the card's own picture cannot be read."""
    if not (front.picture and front.spot):
        return []
    with located("picture"):
        figure = read_figure(path := Path(front.picture))
        return print_notices(path, figure.width, figure_box(figure, front.spot).width * blank.scale)


def _design(order: CardOrder, notices: list[str]) -> DeckDesign:
    file = order.deck.design_file if order.deck else None
    own = read_design(file) if file else DeckDesign()
    for where, design in ((file, own), (None, order.options.design)):
        with located(where, "title"):
            check_letters(design.title or "", "BlackItalic")
        with located(where, "credit"):
            check_letters(design.credit or "", "Medium")
    if file and own.back and not order.options.design.back:
        notices += [f"{file}: {each}" for each in outside_notices(own.back, file)]
    return order.options.design.over(own)


def _entries(order: CardOrder, game: str) -> list[tuple[Any, int, str]]:
    """Each thing that is to have a card, how many, and where it was read."""
    times = order.options.copies
    entries: list[tuple[Any, int, str]] = [(hero, times, "") for hero in order.heroes]
    if deck := order.deck or (None if order.heroes else GAMES[game].library.shipped_cards()):
        entries += [(each, n * times, source) for each, n, source in deck.entries() if n]
    return entries


def _portrait(pending: PendingCard, paint: bool) -> Path | None:
    if pending.picture or not pending.look:
        return Path(pending.picture) if pending.picture else None
    art = make_art(pending.look) if paint else cached_art(pending.look)
    return art.portrait if art else None
