"""Laying cards out on paper, with marks to cut by and a ruler to prove the scale."""

from collections.abc import Callable, Sequence

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import inch, mm

from assets.theme import INK, WHITE
from cards.card import BORDER, CARD, Card
from cards.pen import Box, Pen, Point
from cards.text import Style
from rules.core.errors import RingsideError, unknown

PAPERS: dict[str, Point] = {"a4": A4, "letter": LETTER}
COLUMNS = ROWS = 3
MAX_CARDS = 5_000

# Cards touch, so one cut parts two of them. Their borders are the bleed, and run on round the edge.
_BLEED = 1 * mm
_MARK = 5 * mm
_HAIRLINE = 0.3
_CAPTION = Style("Medium", 6.5)

# Called with what is being done, how many steps are finished, and how many there are.
Report = Callable[[str, int, int], None]


def quietly(doing: str, done: int, total: int) -> None:
    """A Report that tells nobody."""


def paper_size(paper: str) -> Point:
    if paper.casefold() not in PAPERS:
        raise RingsideError(unknown("paper", paper, PAPERS))
    return PAPERS[paper.casefold()]


def check_count(cards: int) -> None:
    if not cards:
        raise RingsideError("there are no cards to print: every monster has 0 copies")
    if cards > MAX_CARDS:
        raise RingsideError(f"one PDF holds at most {MAX_CARDS:,} cards, and this has {cards:,}")


def slots(size: Point) -> list[Box]:
    """Where cards go on a page, in reading order."""
    left, top = (size[0] - COLUMNS * CARD.width) / 2, (size[1] - ROWS * CARD.height) / 2
    return [
        CARD._replace(left=left + column * CARD.width, top=top + row * CARD.height)
        for row in range(ROWS)
        for column in range(COLUMNS)
    ]


def card_sheets(cards: Sequence[Card], paper: str, title: str, report: Report = quietly) -> bytes:
    check_count(len(cards))
    size = paper_size(paper)
    pen, places = Pen(size, title), slots(size)
    starts = range(0, len(cards), len(places))
    for number, start in enumerate(starts, 1):
        report("Laying out the cards", start, len(cards))
        placed = list(zip(cards[start : start + len(places)], places, strict=False))
        with pen.page():
            for _, place in placed:
                pen.box(place.inset(-_BLEED), BORDER)
            for card, place in placed:
                with pen.at(place.left, place.top):
                    card.draw(pen)
            _crop_marks(pen, [place for _, place in placed])
            caption = f"{paper.capitalize()} · page {number} of {len(starts)}"
            draw_ruler(pen, places[0].left - 1.5 * mm, places[0].top + 5 * mm, caption)
    return pen.pdf()


def _crop_marks(pen: Pen, places: Sequence[Box]) -> None:
    """Lines in the margins, and a cross at each corner for when the margins have been cut off."""
    corners = sorted({(x, y) for p in places for x in (p.left, p.right) for y in (p.top, p.bottom)})
    for x in sorted({x for x, _ in corners}):
        down = [y for across, y in corners if across == x]
        for y, way in ((min(down), -1), (max(down), 1)):
            pen.line((x, y + way * _BLEED), (x, y + way * _MARK), _HAIRLINE)
    for y in sorted({y for _, y in corners}):
        across = [x for x, down in corners if down == y]
        for x, way in ((min(across), -1), (max(across), 1)):
            pen.line((x + way * _BLEED, y), (x + way * _MARK, y), _HAIRLINE)
    for x, y in corners:
        pen.line((x - _BLEED, y), (x + _BLEED, y), _HAIRLINE, WHITE)
        pen.line((x, y - _BLEED), (x, y + _BLEED), _HAIRLINE, WHITE)


def draw_ruler(pen: Pen, x: float, y: float, caption: str) -> None:
    """Rulers and a caption that run down the left margin from (x, y), between the crop marks."""
    with pen.at(x - 1 * mm, y, turn=90):
        _scale(pen, "5 cm", 50 * mm, parts=5, ticks=10)
        with pen.at(CARD.height, 0):
            _scale(pen, "2 inches", 2 * inch, parts=2, ticks=8)
        pen.text(f"{caption} · Print at 100%, and check a ruler.", 2 * CARD.height, 2, _CAPTION)


def _scale(pen: Pen, name: str, length: float, parts: int, ticks: int) -> None:
    pen.line((0, 0), (length, 0), _HAIRLINE, INK)
    for tick in range(parts * ticks + 1):
        x = length * tick / (parts * ticks)
        pen.line((x, 0), (x, 3 if tick % (ticks // 2) else 5 if tick % ticks else 8), _HAIRLINE)
    pen.text(name, length + 4, 4, _CAPTION)
