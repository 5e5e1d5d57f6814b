"""The back of a deck. Its wide, plain border hides a printer whose two sides differ."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from assets.theme import GOLD, INK, NIGHT, WHITE, mix
from cad.own_pictures import print_notices, read_picture
from cards.drawing import icons
from cards.drawing.pen import Box, Pen, Point
from cards.drawing.portrait import draw_rays
from cards.drawing.text import Style, sizes, words_fit, wrap_evenly
from cards.faces.card import Blank, Card
from cards.faces.dungeon.scenery import draw_stone

_BORDER, _CORNER = 10.0, 7.0
_PICTURE_SIDE = 2400


@dataclass(frozen=True)
class Back:
    colour: str
    emblem: Callable[[Pen], None]
    scenery: Callable[[Pen, Box, Point, str], None]  # fills a panel, lit from a point
    title: str = ""  # in place of the game's


def ropes(pen: Pen, panel: Box, light: Point, colour: str) -> None:
    draw_rays(pen, panel, light, colour)
    for rope in (-1, 0, 1):
        y = panel.top + (0.8 + 0.06 * rope) * panel.height
        for width, ink in ((3.4, mix(colour, INK, 0.6)), (2, mix(colour, WHITE, 0.85))):
            pen.line((panel.left, y), (panel.right, y), width, ink)


def stone(pen: Pen, panel: Box, light: Point, colour: str) -> None:
    draw_stone(pen, panel, colour, light=light)


def drawn_back(back: Back, title: str, card: Box, colour: str | None = None) -> Card:
    panel, paint = card.inset(_BORDER), colour or back.colour
    light = panel.centre[0], panel.top + 0.36 * panel.height

    def draw(pen: Pen) -> None:
        if not pen.saving_ink:
            with pen.inside(panel, _CORNER):
                back.scenery(pen, panel, light, paint)
            pen.frame(panel, 2.2, GOLD, _CORNER)
            _medallion(pen, light, 0.37 * panel.width, paint)
        pen.ink_saving_frame(panel, paint, _CORNER)
        with pen.at(*light, (0.4 if pen.saving_ink else 0.56) * panel.width):
            back.emblem(pen)
        _plaque(pen, title, panel, paint)

    return Card("Back", draw)


def own_back(path: Path, blank: Blank, notices: list[str]) -> Card:
    """A back that shows the user's picture, cropped to fill the frame."""
    panel, picture = blank.box.inset(_BORDER), read_picture(path, _PICTURE_SIDE)
    scale = min(picture.width / panel.width, picture.height / panel.height)
    width, height = max(1, round(scale * panel.width)), max(1, round(scale * panel.height))
    left, top = (picture.width - width) // 2, (picture.height - height) // 2
    picture = picture.crop((left, top, left + width, top + height))
    notices += print_notices(path, width, panel.width * blank.scale)

    def draw(pen: Pen) -> None:
        with pen.inside(panel, _CORNER):
            pen.picture(picture, panel)

    return Card("Back", draw)


def _medallion(pen: Pen, centre: Point, radius: float, colour: str) -> None:
    rings = ((1.02, INK), (1, GOLD), (0.89, INK), (0.87, mix(colour, NIGHT, 0.62)))
    for reach, fill in (*rings, (0.68, mix(colour, NIGHT, 0.45))):
        pen.oval(*centre, reach * radius, reach * radius, fill)
    for stud in range(24):
        with pen.at(*centre, radius, turn=15 * stud):
            pen.oval(0, 0.945, 0.02, 0.02, mix(GOLD, INK, 0.5))


def _plaque(pen: Pen, title: str, panel: Box, colour: str) -> None:
    width, (x, y) = 0.78 * panel.width, (panel.centre[0], panel.top + 0.8 * panel.height)
    for size in sizes(23, step=0.5):
        style = Style("BlackItalic", size, WHITE)
        lines = wrap_evenly(title, style, width)
        if len(lines) * size <= 0.21 * panel.height and words_fit(title, style, width):
            break
    height = len(lines) * size + 0.05 * panel.height
    plaque = Box(x - width / 2 - 6, y - height / 2, width + 12, height)
    if not pen.saving_ink:
        pen.box(plaque.inset(-1.8), GOLD, 6.5, edge=1)
        pen.box(plaque, mix(colour, NIGHT, 0.72), 5, edge=0.7)
        for edge in (plaque.top - 1, plaque.bottom + 1):
            icons.sticker(pen, icons.DIAMOND, x, edge, 0.045 * panel.width, GOLD)
    for number, line in enumerate(lines):
        pen.text(line, x, y + (number - (len(lines) - 1) / 2) * size, style, 0.5, 0.06 * size)
