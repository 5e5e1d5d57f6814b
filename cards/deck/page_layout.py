"""Laying cards out on paper, with marks to cut by and a ruler to prove the scale."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from reportlab.lib.units import inch, mm

from assets.theme import INK, MUTED, WHITE
from cards.deck.slots import GUTTER, Slot, behind, slots
from cards.drawing.paper import CAPTION, HAIRLINE, draw_scale, paper_size
from cards.drawing.pen import Box, Pen, Point
from cards.faces.card import POKER, Blank, Card, is_dark
from rules.core.errors import RingsideError
from rules.core.progress import Report, unreported

MAX_CARDS = 5_000

# Cards touch, so one cut parts two of them. Their borders are the bleed, and run on round the edge.
_BLEED = 1 * mm
_BACK_BLEED = 3 * mm  # cuts are made from the front, and a printer's two sides differ
_MARK = 5 * mm
_CAPTION_ROOM = 160


@dataclass(frozen=True)
class PageLayout:
    paper: str = "a4"
    blank: Blank = POKER
    backs: str = "none"  # or `long`, `short` or `fold`
    offset: Point = 0, 0  # of the backs, in millimetres right and down
    saving_ink: bool = False

    @property
    def duplex(self) -> bool:
        return self.backs in ("long", "short")

    @property
    def slots(self) -> list[Slot]:
        return slots(paper_size(self.paper), self.blank.size, self.backs)

    def pages(self, cards: int) -> int:
        return ceil(cards / len(self.slots)) * (1 + self.duplex)

    def instructions(self) -> list[str]:
        """The instructions for whoever prints it."""
        if self.duplex:
            moved = "Backs moved {:g} mm right and {:g} mm down.".format(*self.offset)
            return [f"Print on both sides, flipping on the {self.backs.upper()} edge.", moved]
        return ["Print on one side. Fold on the dashes, glue, cut."] * (self.backs == "fold")


def check_count(cards: int) -> None:
    if not cards:
        raise RingsideError("there are no cards to print: every monster has 0 copies")
    if cards > MAX_CARDS:
        raise RingsideError(f"one deck holds at most {MAX_CARDS:,} cards, and this has {cards:,}")


def pages_pdf(
    cards: Sequence[Card],
    back: Card | None,
    layout: PageLayout,
    title: str,
    report: Report = unreported,
    total: int | None = None,
) -> bytes:
    """A PDF of these cards. `total` is the size of the whole deck, if they are only its first."""
    check_count(len(cards))
    page, places = paper_size(layout.paper), layout.slots
    pen, pages = Pen(page, title, layout.saving_ink), layout.pages(total or len(cards))
    if layout.duplex:
        pen.ask_for_duplex(layout.backs)
    for start in range(0, len(cards), len(places)):
        report("Laying out the cards", start, len(cards))
        fronts = list(zip(cards[start : start + len(places)], places, strict=False))
        backs = [(back, behind(slot, page, layout.backs)) for _, slot in fronts if back]
        number = layout.pages(start) + 1
        with pen.page():
            _place(pen, fronts, layout.blank, _BLEED)
            if layout.backs == "fold":
                _place(pen, backs, layout.blank, GUTTER)
            _crop_marks(pen, [slot.box for _, slot in fronts], layout)
            caption = f"{layout.paper.capitalize()} · page {number} of {pages}"
            _margins(pen, layout, f"{caption} · Print at 100%; check a ruler.")
        if layout.duplex:
            with pen.page(), pen.at(layout.offset[0] * mm, layout.offset[1] * mm):
                _place(pen, backs, layout.blank, _BACK_BLEED)
                _label_backs(pen, layout, f"Page {number + 1}: the backs of page {number}.")
    return pen.pdf()


def _place(pen: Pen, placed: Sequence[tuple[Card, Slot]], blank: Blank, bleed: float) -> None:
    for _, slot in placed:
        pen.background(slot.box.inset(-bleed), blank.border)
    for card, slot in placed:
        card.place(pen, blank, slot.box.centre, slot.turn)


def _crop_marks(pen: Pen, places: Sequence[Box], layout: PageLayout) -> None:
    """Lines in the margins, and a cross at each corner for when the margins have been cut off."""
    corners = {(x, y) for p in places for x in (p.left, p.right) for y in (p.top, p.bottom)}
    ordered = sorted({(round(x, 3), round(y, 3)) for x, y in corners})
    for x in sorted({x for x, _ in ordered}):
        down = [y for across, y in ordered if across == x]
        for y, way in ((min(down), -1), (max(down), 1)):
            pen.line((x, y + way * _BLEED), (x, y + way * _MARK), HAIRLINE)
    for y in sorted({y for _, y in ordered}):
        across = [x for x, down in ordered if down == y]
        for x, way in ((min(across), -1), (max(across), 1))[: 1 if layout.backs == "fold" else 2]:
            pen.line((x + way * _BLEED, y), (x + way * _MARK, y), HAIRLINE)
    ink = WHITE if is_dark(layout.blank.border) and not layout.saving_ink else INK
    for x, y in ordered:
        pen.line((x - _BLEED, y), (x + _BLEED, y), HAIRLINE, ink)
        pen.line((x, y - _BLEED), (x, y + _BLEED), HAIRLINE, ink)
    if layout.backs == "fold":
        width, height = paper_size(layout.paper)
        pen.line((width / 2, 0), (width / 2, height), 0.6, MUTED, dash=4)


def _margins(pen: Pen, layout: PageLayout, caption: str) -> None:
    """Rulers and captions run down both sides of the page, between the crop marks."""
    first, width = layout.slots[0].box, paper_size(layout.paper)[0]
    spots = [
        (x, top + 1 * mm + n * _CAPTION_ROOM)
        for x in (first.left - 2.5 * mm, width - first.left + 4.5 * mm)
        for top in sorted({slot.box.top for slot in layout.slots})
        for n in range(int(first.height / _CAPTION_ROOM))
    ]
    with pen.at(*spots[0], turn=90):
        draw_scale(pen, "5 cm", 50 * mm, parts=5, ticks=10)
    with pen.at(*spots[1], turn=90):
        draw_scale(pen, "2 in", 2 * inch, parts=2, ticks=8)
    for text, spot in zip([caption, *layout.instructions()[:1]], spots[2:], strict=False):
        with pen.at(*spot, turn=90):
            pen.text(text, 0, 2, CAPTION)


def _label_backs(pen: Pen, layout: PageLayout, caption: str) -> None:
    first = layout.slots[0].box
    with pen.at(first.left - _BACK_BLEED, first.top + 5 * mm, turn=90):
        pen.text(" ".join([caption, *layout.instructions()]), 0, 5, CAPTION)
