"""Mayhem's standees for a printed base: a front and a back that fold at the top."""

from collections.abc import Sequence
from functools import partial

from PIL.Image import Image
from reportlab.lib.units import mm

from assets.theme import INK, MUTED, mix
from cad.figures.monsters import look_of
from cad.mayhem.sizes import STANDEE_GRIP, Sizes
from cards.drawing.pen import Box, Pen
from cards.drawing.portrait import backdrop_for, draw_figure, draw_rays, figure_of
from cards.drawing.text import Style
from cards.paper_pieces.cutting import Cutout, cutting_sheets
from rules.mayhem.guide import TITLE
from rules.mayhem.monster import Monster

_PIXELS = 1000
_ADVICE = "Cut round each standee, fold it on the dashes, and push both tabs into its base's slot."


def standee_sheets(monsters: Sequence[Monster], sizes: Sizes, paper: str) -> bytes:
    size = sizes.footprint * mm, 2 * (sizes.figure_height + STANDEE_GRIP) * mm
    cutouts = [Cutout(size, partial(_standee, monster), _ADVICE) for monster in monsters]
    return cutting_sheets(f"{TITLE}: standees for {sizes.tile:g} mm tiles", cutouts, paper)


def _standee(monster: Monster, pen: Pen, box: Box) -> None:
    """Draws a front and a back. The back is upside down until it is folded."""
    look, name = look_of(monster), monster.name
    front, back = (figure_of(name, look, monster.picture, way, _PIXELS) for way in (False, True))
    colour = backdrop_for(front, name)
    side = Box(-box.width / 2, 0, box.width, box.height / 2)
    with pen.at(*box.centre):
        _side(pen, side, front, colour, "FRONT")
        with pen.at(0, 0, turn=180):
            _side(pen, side, back, mix(colour, MUTED, 0.6), "BACK")
        pen.line((side.left, 0), (side.right, 0), 0.5, INK, dash=3)


def _side(pen: Pen, side: Box, figure: Image | None, colour: str, label: str) -> None:
    shown = side._replace(height=side.height - STANDEE_GRIP * mm)
    with pen.inside(shown):
        draw_rays(pen, shown, shown.centre, colour)
        draw_figure(pen, figure, shown.inset(1.2 * mm), ground=colour)
    pen.text(label, 0, (shown.bottom + side.bottom) / 2, Style("Black", 7, MUTED), align=0.5)
