"""Sizes of paper, and the rulers that prove that a page was printed true to size."""

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import inch, mm

from assets.theme import INK
from cards.drawing.pen import Pen, Point
from cards.drawing.text import Style
from rules.core.user_files.keys import as_word

PAPER_SIZES: dict[str, Point] = {"a4": A4, "letter": LETTER}
HAIRLINE = 0.3
_RULER_PITCH = 252  # points from the start of one ruler to the next
CAPTION = Style("Medium", 6.5)


def paper_size(paper: str) -> Point:
    return PAPER_SIZES[as_word(paper, PAPER_SIZES, "paper")]


def draw_ruler(pen: Pen, x: float, y: float, caption: str) -> None:
    """Rulers and a caption that run down the left margin from (x, y)."""
    with pen.at(x - 1 * mm, y, turn=90):
        draw_scale(pen, "5 cm", 50 * mm, parts=5, ticks=10)
        with pen.at(_RULER_PITCH, 0):
            draw_scale(pen, "2 inches", 2 * inch, parts=2, ticks=8)
        pen.text(f"{caption} · Print at 100%, and check a ruler.", 2 * _RULER_PITCH, 2, CAPTION)


def draw_scale(pen: Pen, name: str, length: float, parts: int, ticks: int) -> None:
    pen.line((0, 0), (length, 0), HAIRLINE, INK)
    for tick in range(parts * ticks + 1):
        x = length * tick / (parts * ticks)
        pen.line((x, 0), (x, 3 if tick % (ticks // 2) else 5 if tick % ticks else 8), HAIRLINE)
    pen.text(name, length + 4, 4, CAPTION)
