"""Square tokens, which are quicker to cut than round ones."""

from collections.abc import Callable
from functools import cache, partial

from reportlab.lib.units import mm

from assets.theme import DEFENSE, DUSK, GOLD, INK, PAPER, SEAT_COLOURS, WHITE, mix
from cad.figures.look import Look
from cards.drawing import icons
from cards.drawing.pen import Box, Pen
from cards.drawing.portrait import draw_figure, figure_of
from cards.paper_pieces.cutting import Cutout
from cards.paper_pieces.standee import check_name, draw_name

PROP, COUNTER = 24 * mm, 16 * mm
_ADVICE = "Tokens are best on thin card."


def _coin(pen: Pen) -> None:
    pen.box(Box(-0.5, -0.5, 1, 1), GOLD, 0.5, edge=0.05)
    pen.frame(Box(-0.37, -0.37, 0.74, 0.74), 0.03, mix(GOLD, INK, 0.35), 0.37)
    icons.sign(pen, icons.CROWN, 0, -0.01, 0.46, mix(GOLD, INK, 0.35))


# Each is about one unit across.
SIGNS: dict[str, Callable[[Pen], None]] = {
    "heart": lambda pen: icons.heart(pen, 0, 0, 1),
    "coin": _coin,
    "power-up": lambda pen: icons.sticker(pen, icons.BOLT, 0, 0, 1, SEAT_COLOURS[2]),
    "protection": lambda pen: icons.sticker(pen, icons.SHIELD, 0, 0, 0.92, DEFENSE),
    "hero-point": lambda pen: icons.sticker(pen, icons.STAR, 0, 0, 1, GOLD),
}


def counter(word: str) -> Cutout:
    def draw(pen: Pen, box: Box) -> None:
        with pen.at(box.centre[0], 0.42 * box.height, 0.6 * box.width):
            pen.stamp(word, SIGNS[word])
        band = box._replace(top=0.76 * box.height, height=0.24 * box.height)
        draw_name(pen, word.replace("hero-", "hero ").capitalize(), band, DUSK)

    return Cutout((COUNTER, COUNTER), draw, _ADVICE)


def prop(name: str, look: Look, own_picture: str = "") -> Cutout:
    check_name(name)
    figure = cache(partial(figure_of, name, look, own_picture))

    def draw(pen: Pen, box: Box) -> None:
        picture = box._replace(height=0.8 * box.height)
        pen.oval(*picture.centre, 0.37 * box.width, 0.37 * box.width, mix(GOLD, WHITE, 0.7))
        draw_figure(pen, figure(), picture.inset(5), PAPER)
        draw_name(pen, name, box._replace(top=picture.bottom - 1, height=0.2 * box.height), DUSK)

    return Cutout((PROP, PROP), draw, _ADVICE)
