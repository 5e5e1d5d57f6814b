"""The small print in a card's bottom border: its deck's title, a credit, and its number."""

from dataclasses import dataclass

from assets.theme import INK, WHITE
from cards.drawing.pen import Box, Pen
from cards.drawing.text import SMALLEST, Style, wrap_evenly
from cards.faces.card import Blank, Card, is_dark

_STYLE = Style("Medium", SMALLEST)
_NUMBER_ROOM = _STYLE.width("8888/8888") + 2
_PAD = 2.0


@dataclass(frozen=True)
class Footer:
    lines: list[str]
    face: Box
    border: str

    def under(self, card: Card, number: str = "") -> Card:
        def draw(pen: Pen) -> None:
            card.draw(pen)
            light = is_dark(self.border) and not pen.saving_ink
            style = Style(_STYLE.weight, _STYLE.size, WHITE if light else INK)
            foot = self.face.bottom + 1
            top = foot - len(self.lines) * style.line_height
            pen.lines(self.lines, self.face.left + _PAD, top, style)
            if number:
                pen.text(number, self.face.right - _PAD, foot - style.line_height / 2, style, 1)

        return Card(card.title, draw)


def lay_out_footer(text: str, numbered: bool, blank: Blank, margin: float) -> tuple[Footer, Box]:
    """Returns the footer, and the area that it leaves for the card's face."""
    face = blank.box.inset(margin)
    lines = wrap_evenly(text, _STYLE, face.width - 2 * _PAD - numbered * _NUMBER_ROOM)
    height = max(len(lines), numbered) * _STYLE.line_height
    return Footer(lines, face, blank.border), face._replace(height=face.height - height)
