"""A sheet that shows how far apart a printer's two sides are."""

from reportlab.lib.units import mm

from assets.theme import GREEN, INK, MUTED
from cards.deck.offsets import EDGES, saved_offset
from cards.deck.order import MAX_OFFSET, Offset
from cards.drawing.paper import draw_ruler, paper_size
from cards.drawing.pen import Pen, Point
from cards.drawing.text import Style, wrap
from rules.core.user_files.keys import as_word

_MARGIN = 28 * mm
_REACH = int(MAX_OFFSET)
_ARM = 34 * mm  # from the middle to each scale


def calibration_pdf(paper: str = "a4", edge: str = "long", offset: Offset | None = None) -> bytes:
    """A cross in the middle of the front, and scales for it to show through on the back."""
    page, edge = paper_size(paper), as_word(edge, EDGES, "edge")
    pen, (right, down) = Pen(page, "Lining up card backs"), offset or saved_offset(edge)
    pen.ask_for_duplex(edge)
    with pen.page():
        steps = [
            f"1. Print both pages on one sheet at 100%, flipping on the {edge.upper()} edge. "
            "Use the tray and the settings that the cards will have.",
            "2. Turn the sheet over, and hold it up to a window or a lamp.",
        ]
        _instructions(pen, page, "Lining up card backs", steps)
        draw_ruler(pen, 14 * mm, 20 * mm, paper.capitalize())
        with pen.at(page[0] / 2, page[1] / 2):
            for turn in (0, 90):
                with pen.at(0, 0, turn=turn):
                    pen.line((-_ARM - 12 * mm, 0), (_ARM + 12 * mm, 0), 0.9, "#000000")
    with pen.page():
        steps = [
            "3. With these words the right way up, see where the cross on the other side passes "
            "through each scale. The marks are 1 mm apart.",
            "4. Save the two numbers, RIGHT first. For 1.5 and -2 that is:",
            f"ringside calibrate --edge {edge} --offset 1.5,-2",
            f"The offset saved now is {right:g},{down:g}. It is right if the cross passes "
            "through the green dots.",
        ]
        _instructions(pen, page, "Read this side", steps)
        with pen.at(page[0] / 2, page[1] / 2):
            _scale(pen, "RIGHT", right, upright=False)
            _scale(pen, "DOWN", down, upright=True)
    return pen.pdf()


def _instructions(pen: Pen, page: Point, title: str, steps: list[str]) -> None:
    pen.text(title, _MARGIN, _MARGIN, Style("BlackItalic", 24))
    top = _MARGIN + 24
    for step in steps:
        style = Style("Bold" if step.startswith("ringside") else "Regular", 12)
        lines = wrap(step, style, page[0] - 2 * _MARGIN)
        pen.lines(lines, _MARGIN, top, style)
        top += (len(lines) + 0.6) * style.line_height


def _scale(pen: Pen, name: str, saved: float, upright: bool) -> None:
    """Draws a scale across one arm of the cross: above the middle, or to its left."""

    def at(along: float, out: float) -> Point:
        return (-_ARM - out * mm, along * mm) if upright else (along * mm, -_ARM - out * mm)

    for step in range(-_REACH, _REACH + 1):
        length = 3 if step % 5 else 5.5
        pen.line(at(step, 0), at(step, length), 0.3 if step else 0.6, MUTED if step % 5 else INK)
        if not step % 5:
            pen.text(str(step), *at(step, 8.5), Style("Bold", 7), align=0.5)
    pen.text(name, *at(0, 21 if upright else 16), Style("Black", 12), align=0.5)
    pen.oval(*at(saved, -2.5), 1.8, 1.8, GREEN)
