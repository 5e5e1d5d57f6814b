"""Furniture to cut out, each piece as large as the squares that it covers."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from reportlab.lib.units import inch

from assets.theme import CANVAS, DUSK, WHITE, mix
from cad.figures.look import Look
from cards.drawing.pen import Box, Pen
from cards.drawing.sprites import cropped_sprite
from cards.paper_pieces.cutting import Cutout
from cards.paper_pieces.standee import check_name, draw_name

_ADVICE = "Furniture lies flat on its squares. What a thing turns into is laid on top of it."
_BAND = 10.0  # points, for the name


class Furniture(NamedTuple):
    name: str  # its kind's, since a name of its own might tell the players that it matters
    look: Look
    size: tuple[int, int]


def furniture_cutouts(counts: Mapping[Furniture, int]) -> list[Cutout]:
    """The shallowest first, so that rows are full."""
    cutouts = []
    for each in sorted(counts, key=lambda it: (it.size[::-1], it.name)):
        check_name(each.name)
        size = each.size[0] * inch, each.size[1] * inch
        cutouts += [Cutout(size, partial(_draw, each), _ADVICE)] * counts[each]
    return cutouts


def _draw(piece: Furniture, pen: Pen, box: Box) -> None:
    pen.box(box, mix(CANVAS, WHITE, 0.55))
    sprite, natural = cropped_sprite(piece.look, piece.size)
    room = box._replace(height=box.height - _BAND + 2).inset(2)
    scale = min(inch, room.width / natural.width, room.height / natural.height)
    width, height = natural.width * scale, natural.height * scale
    pen.picture(sprite, Box(room.centre[0] - width / 2, room.centre[1] - height / 2, width, height))
    draw_name(pen, piece.name, box._replace(top=box.bottom - _BAND - 2, height=_BAND + 2), DUSK)
