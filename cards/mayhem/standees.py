"""Paper standees: a front and a back that fold at the top and stand in a printed base."""

from collections.abc import Sequence
from pathlib import Path

from reportlab.lib.units import mm

from assets.theme import INK, MUTED, WHITE, mix
from cad.figures.art import make_art
from cad.figures.mayhem import look_of
from cad.mayhem.sizes import STANDEE_GRIP, Sizes
from cards.paper import draw_ruler, paper_size
from cards.pen import Box, Pen
from cards.portrait import backdrop_for, draw_figure, draw_rays, read_figure
from cards.text import Style
from rules.mayhem.guide import TITLE
from rules.mayhem.monster import Monster

_MARGIN = 16 * mm
_GAP = 4 * mm
_ADVICE = "Cut round each standee, fold it on the dashes, and push both tabs into its base's slot."


def half_size(sizes: Sizes) -> tuple[float, float]:
    """One side of a standee, with its tab, in points."""
    return sizes.footprint * mm, (sizes.figure_height + STANDEE_GRIP) * mm


def standee_sheets(monsters: Sequence[Monster], sizes: Sizes, paper: str) -> bytes:
    page = paper_size(paper)
    width, half = half_size(sizes)
    columns = int((page[0] - 2 * _MARGIN + _GAP) // (width + _GAP))
    rows = int((page[1] - 2 * _MARGIN + _GAP) // (2 * half + _GAP))
    pen = Pen(page, f"{TITLE} standees")
    for start in range(0, len(monsters), columns * rows):
        with pen.page():
            pen.text(_ADVICE, _MARGIN, _MARGIN - 4 * mm, Style("Medium", 9))
            draw_ruler(pen, _MARGIN - 3 * mm, _MARGIN, f"Standees for {sizes.tile:g} mm tiles")
            for number, monster in enumerate(monsters[start : start + columns * rows]):
                row, column = divmod(number, columns)
                x = _MARGIN + column * (width + _GAP) + width / 2
                with pen.at(x, _MARGIN + row * (2 * half + _GAP) + half):
                    _standee(pen, monster, width, half)
    return pen.pdf()


def _standee(pen: Pen, monster: Monster, width: float, half: float) -> None:
    """Drawn about the middle of the fold. The back is upside down until it is folded."""
    art = make_art(look_of(monster))
    colour = backdrop_for(read_figure(art.portrait), monster.name)
    side = Box(-width / 2, 0, width, half)
    pen.box(Box(-width / 2, -half, width, 2 * half), WHITE, edge=1)
    _side(pen, side, art.portrait, colour, "FRONT")
    with pen.at(0, 0, turn=180):
        _side(pen, side, art.sprites[0], mix(colour, MUTED, 0.6), "BACK")
    pen.line((side.left, 0), (side.right, 0), 0.5, INK, dash=3)


def _side(pen: Pen, side: Box, picture: Path, colour: str, label: str) -> None:
    shown = side._replace(height=side.height - STANDEE_GRIP * mm)
    with pen.inside(shown):
        draw_rays(pen, shown, shown.centre, colour)
        draw_figure(pen, read_figure(picture), shown.inset(1.2 * mm), ground=colour)
    pen.text(label, 0, (shown.bottom + side.bottom) / 2, Style("Black", 7, MUTED), align=0.5)
