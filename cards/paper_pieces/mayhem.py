"""Monstrous Mayhem on paper: the ring, hearts and standees."""

from functools import partial

from PIL.Image import Image
from reportlab.lib.units import mm

from assets.theme import CANVAS, INK, MUTED, WHITE, mix
from cad.figures.look import Look
from cad.figures.monsters import look_of
from cad.mayhem.parts import Roster, hearts_needed
from cad.mayhem.sizes import TILE
from cards.drawing.pen import Box, Pen
from cards.drawing.portrait import backdrop_for, draw_rays
from cards.drawing.text import Style
from cards.paper_pieces import tokens
from cards.paper_pieces.cutting import Cutout, check_pieces, cutting_sheets
from cards.paper_pieces.ring import APRON, draw_ring
from cards.paper_pieces.standee import Tent, standees
from rules.core.progress import Report, unreported
from rules.mayhem import ring
from rules.mayhem.fight import DIAMOND_BONUS
from rules.mayhem.guide import TITLE
from rules.mayhem.monster import Monster
from rules.mayhem.ring import tile_centre

TENT = Tent(35 * mm, 44 * mm, 26 * mm, 8 * mm)
_SIDE = (ring.SIZE + 2 * APRON) * TILE * mm + 4 * mm


def mayhem_pieces(roster: Roster, paper: str, report: Report = unreported) -> bytes:
    check_pieces(sum(copies for _, copies in roster))
    cutouts = [Cutout((_SIDE, _SIDE), _ring, "Cut on the solid lines.")]
    cutouts += [tokens.counter("heart")] * hearts_needed(roster)
    for monster, copies in roster:
        if copies:
            cutouts += _standees(monster, copies)
    return cutting_sheets(f"{TITLE}: paper pieces", cutouts, paper, report)


def mayhem_standee(monster: Monster, paper: str) -> bytes:
    return cutting_sheets(f"{TITLE}: paper pieces", _standees(monster, 1), paper, unreported)


def _standees(monster: Monster, copies: int) -> list[Cutout]:
    look = look_of(monster)
    return standees(monster.name, look, TENT, partial(_rays, look), copies, monster.picture)


def _ring(pen: Pen, box: Box) -> None:
    with pen.at(*box.centre, TILE * mm):
        draw_ring(pen)
        for tile in ring.TILES:
            x, y = tile_centre(tile)
            style = Style("Bold", 0.08, mix(MUTED, CANVAS, 0.3))
            pen.text(ring.tile_name(tile), x - 0.45, y + 0.42, style)
        for y, words in zip((-0.1, 0, 0.1), ("{} DAM", "or", "{} DEF"), strict=True):
            pen.text(words.format(f"+{DIAMOND_BONUS}"), 0, y, Style("Black", 0.095, INK), 0.5)


def _rays(look: Look, pen: Pen, panel: Box, figure: Image | None) -> str:
    colour = mix(backdrop_for(figure, look["body"]), WHITE, 0.35)
    draw_rays(pen, panel, panel.centre, colour)
    return colour
