"""The assembly guide: numbered steps, each a picture and a sentence or two."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from assets.theme import DUSK, GOLD, INK
from cards.drawing.columns import titled_page
from cards.drawing.paper import paper_size
from cards.drawing.pen import Box, Pen
from cards.drawing.text import Style, fitted, wrap
from cards.guides.panel import GAP, draw_panel, legible

_BADGE = 10.0
_TITLE, _WORDS = Style("BlackItalic", 13, DUSK), Style("Regular", 9)


class PicturedStep(NamedTuple):
    title: str
    words: str
    picture: Path


def assembly_guide(title: str, steps: Sequence[PicturedStep], paper: str) -> bytes:
    size = paper_size(paper)
    pen = Pen(size, f"{title}: assembly")
    across, down = 2 if len(steps) > 2 else 1, 3 if len(steps) > 4 else 2
    for page, first in enumerate(range(0, len(steps), across * down), 1):
        with titled_page(pen, size, "Putting it together", legible(title), page) as body:
            width, height = (body.width + GAP) / across, (body.height + GAP - 4) / down
            for place, step in enumerate(steps[first : first + across * down]):
                row, column = divmod(place, across)
                corner = body.left + column * width, body.top + row * height
                _step(pen, Box(*corner, width - GAP, height - GAP), first + place + 1, step)
    return pen.pdf()


def _step(pen: Pen, panel: Box, number: int, step: PicturedStep) -> None:
    room = draw_panel(pen, panel)
    x, y = room.left + _BADGE, room.top + _BADGE
    pen.oval(x, y, _BADGE, _BADGE, GOLD)
    pen.text(str(number), x, y, Style("Black", 12, INK), align=0.5)
    pen.text(step.title, x + _BADGE + 6, y, fitted(step.title, _TITLE, room.width - 2 * _BADGE - 6))
    lines = wrap(step.words, _WORDS, room.width)
    foot = room.bottom - len(lines) * _WORDS.line_height
    pen.lines(lines, room.left, foot, _WORDS)
    space = Box(room.left, y + _BADGE + 2, room.width, foot - y - _BADGE - 6)
    with Image.open(step.picture) as picture:
        scale = min(space.width / picture.width, space.height / picture.height)
        (x, y), width, height = space.centre, scale * picture.width, scale * picture.height
        pen.picture(picture, Box(x - width / 2, y - height / 2, width, height))
