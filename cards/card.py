"""What every game's cards share: their size, their border, and being drawn anywhere."""

from collections.abc import Callable
from dataclasses import dataclass

from assets.theme import INK
from cards.pen import Box, Pen

CARD = Box(0, 0, 180, 252)  # poker size: 63.5 × 88.9 mm
FACE = CARD.inset(5)  # the border hides a cut that strays
BORDER = INK
CORNER = 4.5


@dataclass(frozen=True)
class Card:
    """`draw` fills the face, with the card's top left corner as its origin."""

    title: str
    draw: Callable[[Pen], None]

    def pdf(self) -> bytes:
        """This card alone, on a page of its own size."""
        pen = Pen((CARD.width, CARD.height), self.title)
        with pen.page():
            pen.box(CARD, BORDER)
            self.draw(pen)
        return pen.pdf()
