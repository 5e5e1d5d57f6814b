"""A card of any game: its size, its border, and how it is put on a page."""

from collections.abc import Callable
from dataclasses import dataclass

from assets.theme import INK, WHITE, rgb
from cards.drawing.pen import Box, Pen, Point

CARD = Box(0, 0, 180, 252)  # poker size: 63.5 × 88.9 mm
MARGIN = 5.0  # the border hides a cut that strays
FACE = CARD.inset(MARGIN)
CORNER = 4.5


def is_dark(colour: str) -> bool:
    """Whether white reads better on it than ink does."""
    red, green, blue = rgb(colour)
    return 0.3 * red + 0.59 * green + 0.11 * blue < 135


@dataclass(frozen=True)
class Blank:
    """A card's size and border colour.

    A card larger than poker size is drawn enlarged. A smaller one is laid out anew, since
    shrinking it would make its type too small.
    """

    size: Point = CARD.width, CARD.height
    border: str = INK

    @property
    def scale(self) -> float:
        return max(1, min(self.size[0] / CARD.width, self.size[1] / CARD.height))

    @property
    def box(self) -> Box:
        """The whole card, in the units that it is drawn in."""
        return Box(0, 0, self.size[0] / self.scale, self.size[1] / self.scale)


POKER = Blank()


@dataclass(frozen=True)
class Frame:
    """The area inside a card's border, and the deck's own colour if it has one."""

    face: Box = FACE
    colour: str | None = None

    @property
    def small(self) -> bool:
        return self.face.width < 140


USUAL = Frame()


@dataclass(frozen=True, eq=False)
class Card:
    """`draw` fills the face, with the card's top left corner as its origin."""

    title: str
    draw: Callable[[Pen], None]

    def place(self, pen: Pen, blank: Blank, centre: Point, turn: float = 0) -> None:
        with (
            pen.at(*centre, blank.scale, turn),
            pen.at(-blank.box.width / 2, -blank.box.height / 2),
        ):
            pen.stamp(self, self.draw)

    def pdf(self, blank: Blank = POKER, bleed: float = 0, saving_ink: bool = False) -> bytes:
        """This card alone, on a page of its own size."""
        page = Box(0, 0, blank.size[0] + 2 * bleed, blank.size[1] + 2 * bleed)
        pen = Pen((page.width, page.height), self.title, saving_ink)
        with pen.page():
            pen.box(page.inset(-1), WHITE if saving_ink else blank.border)
            with pen.at(bleed, bleed, blank.scale):
                self.draw(pen)
        return pen.pdf()
