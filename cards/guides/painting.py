"""The painting guide: each figure from front and back, with its numbered paints in order."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path

from PIL import Image

from assets.theme import CANVAS, DUSK, INK, MUTED, WHITE, rgb
from cad.hand_painting.scheme import SIDES, Coat, picture_in, read_coats
from cards.drawing.columns import Stack, lines_of, titled_page
from cards.drawing.paper import paper_size
from cards.drawing.pen import Box, Pen
from cards.drawing.text import Style, fitted, shortened, wrap
from cards.guides.panel import GAP, draw_panel, legible
from rules.core.phrases import listed

TO_A_PAGE = 2
_ADVICE = (
    "Wash the figure, and brush on a white primer. Then paint in the order of the numbers, with "
    "acrylics: two thin coats of each, letting each dry. A cocktail stick dots the eyes. Paint "
    "the base last, and finish with a clear varnish."
)
_PIN, _SWATCH = 7.0, 9.5  # radii
_COLUMNS = 3
_NAME, _PAINT, _WORDS = Style("BlackItalic", 17, DUSK), Style("Bold", 9), Style("Regular", 7.5)


def painting_guide(title: str, figures: Sequence[tuple[str, Path]], paper: str) -> bytes:
    """`figures` has each one's name, and the folder of its scheme."""
    size = paper_size(paper)
    pen = Pen(size, f"{title}: painting guide")
    for page, first in enumerate(range(0, len(figures), TO_A_PAGE), 1):
        with titled_page(pen, size, "Painting the figures", legible(title), page) as body:
            advice = Stack(lines_of(_ADVICE, Style("Regular", 9), body.width))
            advice.draw(pen, body)
            height = (body.height - advice.height) / TO_A_PAGE
            for row, (name, folder) in enumerate(figures[first : first + TO_A_PAGE]):
                top = body.top + advice.height + row * height + GAP
                _figure(pen, body._replace(top=top, height=height - GAP), legible(name), folder)
    return pen.pdf()


def _figure(pen: Pen, panel: Box, name: str, folder: Path) -> None:
    room, coats = draw_panel(pen, panel), list(enumerate(read_coats(folder), 1))
    style = fitted(name, _NAME, room.width - 20)
    pen.text(shortened(name, style, room.width), room.left, room.top + 6, style)
    rows, pitch = ceil(len(coats) / _COLUMNS), 29
    key = Box(room.left, room.bottom - rows * pitch + 6, room.width / _COLUMNS, pitch)
    half = Box(room.left, room.top + 18, room.width / 2, key.top - room.top - 22)
    for number, side in enumerate(SIDES):
        pins = [(n, coat) for n, coat in coats if coat.side == side]
        _side(pen, half._replace(left=half.left + number * half.width), folder, side, pins)
    for number, coat in coats:
        column, row = divmod(number - 1, rows)
        left, top = key.left + column * key.width, key.top + row * pitch
        _swatch(pen, key._replace(left=left, top=top), number, coat)


def _side(pen: Pen, room: Box, folder: Path, side: str, pins: list[tuple[int, Coat]]) -> None:
    span = min(room.height - 10, room.width - 4 * _PIN - 10)
    middle = room.centre[0]
    frame = Box(middle - span / 2, room.centre[1] - 5 - span / 2, span, span)
    with Image.open(picture_in(folder, side)) as picture:
        left, _, right, bottom = (span * n / picture.width for n in picture.getbbox() or (0,) * 4)
        pen.oval(middle, frame.top + bottom - 4, 0.42 * (right - left), 7, CANVAS)
        pen.picture(picture, frame)
    pen.text(side.upper(), middle, room.bottom - 3, Style("Bold", 6.5, MUTED), align=0.5)
    for on_right, x in enumerate((frame.left + left - _PIN - 5, frame.left + right + _PIN + 5)):
        beside = [pin for pin in pins if (pin[1].spot[0] > 0.5) == on_right]
        beside.sort(key=lambda pin: pin[1].spot[1])
        wanted = [frame.top + span * coat.spot[1] for _, coat in beside]
        for (number, coat), y, level in zip(beside, wanted, _apart(wanted, room), strict=True):
            spot = frame.left + span * coat.spot[0], y
            for width, dot, ink in ((1.3, 1.5, WHITE), (0.6, 1.0, INK)):
                pen.line((x, level), spot, width, ink)
                pen.oval(*spot, dot, dot, ink)
            _disc(pen, x, level, _PIN, number, coat.colour)


def _apart(levels: Sequence[float], room: Box) -> list[float]:
    """Levels near these, in the same order, at which pins do not touch."""
    pitch = min(2 * _PIN + 2, room.height / max(1, len(levels)))
    placed: list[float] = []
    for number, level in enumerate(levels):
        lowest = room.bottom - pitch * (len(levels) - number - 0.5)
        placed.append(min(lowest, max(level, placed[-1] + pitch if placed else room.top + _PIN)))
    return placed


def _swatch(pen: Pen, room: Box, number: int, coat: Coat) -> None:
    _disc(pen, room.left + _SWATCH, room.top + _SWATCH + 1, _SWATCH, number, coat.colour)
    left, width = room.left + 2 * _SWATCH + 6, room.width - 2 * _SWATCH - 12
    pen.text(coat.name.capitalize(), left, room.top + 5, _PAINT)
    things = list(coat.goes_on)
    while len(lines := wrap(listed(things), _WORDS, width)) > 2:
        things.pop(len(things) // 2)  # the largest are first, and the eyes last
    pen.lines(lines, left, room.top + 10, _WORDS)


def _disc(pen: Pen, x: float, y: float, radius: float, number: int, colour: str) -> None:
    pen.oval(x, y, radius, radius, INK)
    pen.oval(x, y, radius - 0.9, radius - 0.9, colour)
    red, green, blue = rgb(colour)
    ink = INK if 0.3 * red + 0.59 * green + 0.11 * blue > 135 else WHITE
    pen.text(str(number), x, y, Style("Black", 1.15 * radius, ink), align=0.5)
