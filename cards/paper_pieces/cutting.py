"""Laying out things to cut from paper. Neighbours touch, so that one cut parts two."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from reportlab.lib.units import mm

from assets.theme import DUSK, MUTED
from cards.drawing.paper import draw_ruler, paper_size
from cards.drawing.pen import Box, Pen, Point
from cards.drawing.text import Style, shortened, wrap
from rules.core.errors import RingsideError
from rules.core.progress import Report, unreported

MAX_PIECES = 2_000
_SIDE, _TOP, _FOOT = 16 * mm, 23 * mm, 10 * mm
_APART = 3 * mm  # between rows of different sorts


@dataclass(frozen=True, eq=False)
class Cutout:
    """A piece to cut out. `draw` is given its outline, which starts at the origin."""

    size: Point
    draw: Callable[[Pen, Box], None]
    advice: str = ""  # for the head of its page


def check_pieces(count: int) -> None:
    if not 1 <= count <= MAX_PIECES:
        raise RingsideError(f"from 1 to {MAX_PIECES:,} paper pieces print at once, not {count:,}")


def arranged(cutouts: Sequence[Cutout], page: Point) -> list[list[tuple[Cutout, Point]]]:
    """Places the cutouts in rows, page by page. A row holds things of one height."""
    pages: list[list[tuple[Cutout, Point]]] = [[]]
    x, y, row = _SIDE, _TOP, 0.0
    for cutout in cutouts:
        width, height = cutout.size
        if height != row or x + width > page[0] - _SIDE:
            x, y, row = _SIDE, y + row + _APART * (0 != row != height), height
        if y + height > page[1] - _FOOT:
            pages.append([])
            y = _TOP
        pages[-1].append((cutout, (x, y)))
        x += width
    return pages


def cutting_sheets(
    title: str, cutouts: Sequence[Cutout], paper: str, report: Report = unreported
) -> bytes:
    size = paper_size(paper)
    pen, pages, done = Pen(size, title), arranged(cutouts, size), 0
    heading, small = Style("BlackItalic", 13, DUSK), Style("Medium", 8)
    width = size[0] - 2 * _SIDE
    for number, placed in enumerate(pages, start=1):
        with pen.page():
            pen.text(shortened(title, heading, width), _SIDE, 12 * mm, heading)
            advice = " ".join(dict.fromkeys(cutout.advice for cutout, _ in placed))
            pen.lines(wrap(advice, small, width), _SIDE, 15 * mm, small)
            draw_ruler(pen, _SIDE - 3 * mm, _TOP, f"Page {number} of {len(pages)}")
            for cutout, corner in placed:
                report("Drawing the paper pieces", done, len(cutouts))
                done += 1
                with pen.at(*corner):
                    cutout.draw(pen, Box(0, 0, *cutout.size))
            for cutout, corner in placed:
                pen.frame(Box(*corner, *cutout.size), 0.5, MUTED)
    return pen.pdf()
