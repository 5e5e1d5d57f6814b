"""The picture beside a rule in a booklet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from assets.theme import INK, MUTED
from cad.figures.art import make_art
from cad.figures.dungeon import look_of
from cad.figures.look import Look
from cards.drawing.columns import Block, Drawing, lines_of
from cards.drawing.pen import Box, Pen, Point
from cards.drawing.text import Style
from cards.faces.card import CARD, POKER
from cards.faces.fronts import PendingCard


@dataclass(frozen=True)
class Diagram:
    """`draw` fills `size` from the origin, in units of at most `scale` points."""

    size: Point
    scale: float
    draw: Callable[[Pen], None]
    caption: str = ""

    def blocks(self, width: float) -> list[Block]:
        scale = min(self.scale, width / self.size[0])

        def centred(pen: Pen, room: Box) -> None:
            with pen.at(room.centre[0] - scale * self.size[0] / 2, room.top + 3, scale):
                self.draw(pen)

        caption = lines_of(self.caption, Style("Italic", 9, MUTED), width)
        return [Drawing(scale * self.size[1] + 7, centred), *caption]


def likeness(like: str) -> Look:
    return look_of(like, {"like": like})


def cards_diagram(fronts: Sequence[PendingCard]) -> Diagram:
    """Real cards, side by side."""
    pitch = CARD.width + 14

    def draw(pen: Pen) -> None:
        for number, pending in enumerate(fronts):
            card = pending.card(make_art(pending.look).portrait if pending.look else None)
            place = CARD._replace(left=number * pitch)
            pen.box(place, INK, 9)
            card.place(pen, POKER, place.centre)

    return Diagram((pitch * len(fronts) - 14, CARD.height), 1, draw)
