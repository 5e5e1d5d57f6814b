"""A standee that needs no base: it folds into a tent, with a floor and a tab to glue."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from PIL.Image import Image

from assets.theme import DUSK, INK, MUTED, WHITE, mix
from cad.figures.look import Look
from cards.drawing.pen import Box, Pen
from cards.drawing.portrait import draw_figure, figure_of
from cards.drawing.text import (
    SMALLEST,
    Style,
    check_letters,
    shortened,
    sizes,
    words_fit,
    wrap_evenly,
)
from cards.paper_pieces.cutting import Cutout
from rules.core.errors import located, quoted

_ADVICE = (
    "Cut on the solid lines. Fold a standee back on its dashes, and glue its tab to its floor."
)

# Fills a panel behind a figure, and gives the colour of its ground.
Scenery = Callable[[Pen, Box, Image | None], str]


@dataclass(frozen=True)
class Tent:
    """A standee's sizes, in points. The strip runs tab, back, front, floor."""

    width: float
    side: float
    floor: float
    tab: float


def standees(
    name: str, look: Look | None, tent: Tent, scenery: Scenery, copies: int, picture: str = ""
) -> list[Cutout]:
    """A figure's standees, numbered if there are several. Its own picture is on both sides.

    With no look, it is a stranger who can stand for anyone.
    """
    check_name(name)

    # Painting is slow, so it waits until the standee is drawn.
    figure = cache(partial(figure_of, name, look, picture))

    def side(pen: Pen, number: int, behind: bool) -> None:
        panel = Box(-tent.width / 2, 0, tent.width, 0.83 * tent.side)
        band = panel._replace(top=panel.bottom, height=tent.side - panel.height)
        with pen.inside(panel):
            ground = scenery(pen, panel, figure(False))
            draw_figure(pen, figure(behind and not picture), panel.inset(2), ground)
        pen.box(band, mix(DUSK, WHITE, 0.85) if behind else DUSK)
        draw_name(pen, name, band, DUSK if behind else WHITE)
        if copies > 1:
            pen.box(Box(panel.left + 2, 2, 12, 12), WHITE, 6, edge=0.6)
            pen.text(str(number), panel.left + 8, 8, Style("Black", 8 if number < 100 else 5), 0.5)

    def draw(number: int, pen: Pen, box: Box) -> None:
        ridge = tent.tab + tent.side
        with pen.at(box.centre[0], ridge):
            side(pen, number, behind=False)
            with pen.at(0, 0, turn=180):
                side(pen, number, behind=True)
        for y in (tent.tab, ridge, ridge + tent.side):
            pen.line((0, y), (box.right, y), 0.6, WHITE)
            pen.line((0, y), (box.right, y), 0.6, INK, dash=2.5)
        for word, y in (("glue", tent.tab / 2), ("floor", box.bottom - tent.floor / 2)):
            pen.text(word, box.centre[0], y, Style("Medium", 6.5, MUTED), align=0.5)

    size = tent.width, tent.tab + 2 * tent.side + tent.floor
    return [Cutout(size, partial(draw, n), _ADVICE) for n in range(1, copies + 1)]


def check_name(name: str) -> None:
    with located(quoted(name)):
        check_letters(name, "Bold")


def draw_name(pen: Pen, name: str, room: Box, ink: str) -> None:
    """Draws a name on one line or two. If it is still too long, it ends in an ellipsis."""
    width = room.width - 4
    for size in sizes(0.55 * room.height):
        style = Style("Bold", size, ink)
        lines = wrap_evenly(name, style, width)
        if len(lines) * style.line_height <= room.height - 1 and words_fit(name, style, width):
            break
    else:
        style = Style("Bold", SMALLEST, ink)
        lines = [lines[0], shortened(" ".join(lines[1:]), style, width)]
    top = room.centre[1] - len(lines) * style.line_height / 2
    pen.lines(lines, room.centre[0], top, style, align=0.5)
