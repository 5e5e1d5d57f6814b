"""A dungeon game's standees and tokens, for one-inch squares."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PIL.Image import Image
from reportlab.lib.units import mm

from assets.theme import SEAT_COLOURS, WHITE, mix
from cad.figures.look import Look
from cards.drawing.pen import Box, Pen
from cards.paper_pieces import tokens
from cards.paper_pieces.cutting import Cutout, check_pieces, cutting_sheets
from cards.paper_pieces.furniture import Furniture, furniture_cutouts
from cards.paper_pieces.standee import Tent, standees
from rules.core.progress import Report, unreported

TENT = Tent(24 * mm, 30 * mm, 15 * mm, 6 * mm)
_ORANGE, _TEAL, *_ = SEAT_COLOURS  # as on monsters' and heroes' cards
_COURSES = 7


class PaperFigure(NamedTuple):
    name: str
    look: Look | None  # with none, it is a stranger who can stand for anyone
    hero: bool
    copies: int
    picture: str = ""  # the path of its own


def dungeon_pieces(
    title: str,
    figures: Sequence[PaperFigure],
    counters: Mapping[str, int],
    paper: str,
    report: Report = unreported,
    furniture: Mapping[Furniture, int] | None = None,
) -> bytes:
    pieces = cutouts(figures, counters, furniture or {})
    return cutting_sheets(f"{title}: paper pieces", pieces, paper, report)


def cutouts(
    figures: Sequence[PaperFigure], counters: Mapping[str, int], furniture: Mapping[Furniture, int]
) -> list[Cutout]:
    check_pieces(sum([*(each.copies for each in figures), *counters.values(), *furniture.values()]))
    creatures: list[Cutout] = []
    props: list[Cutout] = []
    for name, look, hero, count, picture in figures:
        if look and look.prop:
            props += [tokens.prop(name, look, picture)] * count
        else:
            wall = partial(_wall, _TEAL if hero else _ORANGE)
            creatures += standees(name, look, TENT, wall, count, picture)
    small = [tokens.counter(word) for word, count in counters.items() for _ in range(count)]
    return creatures + props + small + furniture_cutouts(furniture)


def _wall(colour: str, pen: Pen, panel: Box, figure: Image | None) -> str:
    """The cards' stone, made pale to spare ink."""

    def bricks(pen: Pen) -> None:
        pen.box(panel, mix(colour, WHITE, 0.5))
        course = panel.height / _COURSES
        for row in range(_COURSES - 1):
            for column in range(5):
                left = panel.left + (2 * column - row % 2) * course
                shade = mix(colour, WHITE, 0.72 + (row * 7 + column * 13) % 5 / 40)
                pen.box(Box(left, row * course, 2 * course, course).inset(0.4), shade, 1.2)

    pen.stamp(("pale wall", colour), bricks)
    return mix(colour, WHITE, 0.5)
