"""Draws the diagrams of Monstrous Mayhem's rules on paper."""

from collections.abc import Sequence

from assets.shapes import Point
from assets.theme import GOLD, INK, OFFENSE, SEAT_COLOURS, WHITE
from cards.booklets.diagram import Diagram
from cards.drawing import icons
from cards.drawing.pen import Pen
from cards.drawing.text import Style
from cards.faces.mayhem.chart import DIE_STYLES
from cards.paper_pieces.ring import APRON, draw_ring
from rules.mayhem import ring
from rules.mayhem.diagrams import STRIPS, Painter, Sketch
from rules.mayhem.events import Die
from rules.mayhem.ring import Facing

_SIDE, _APART = ring.SIZE + 2 * APRON, 0.5


class PaperPainter(Painter):
    """Draws a rule's sketch in a PDF. The unit is a tile, and the origin the middle of the ring."""

    def __init__(self, pen: Pen) -> None:
        self._pen = pen

    def ring(self) -> None:
        self._pen.stamp("ring", draw_ring)

    def monster(self, seat: int, at: Point, facing: Facing) -> None:
        with self._pen.at(*at, 0.68, turn=90 * (facing - 1)):
            self._pen.shape(icons.BASE, SEAT_COLOURS[seat], edge=0.07)
            for y in (-0.19, 0.19):
                self._pen.oval(0.08, y, 0.16, 0.16, WHITE)
                self._pen.oval(0.14, y, 0.08, 0.08, INK)

    def arrow(self, at: Point, facing: Facing) -> None:
        with self._pen.at(*at, 0.42, turn=90 * (facing - 1)):
            self._pen.shape(icons.ARROW, GOLD, edge=0.09)

    def hit(self, at: Point, words: str) -> None:
        icons.sticker(self._pen, icons.BURST, *at, 0.85, OFFENSE)
        size = min(0.3, 0.45 / Style("Black", 1).width(words))
        self._pen.text(words, *at, Style("Black", size, WHITE), align=0.5)

    def bonus(self, at: Point, damage: int) -> None:
        self.hit(at, f"+{damage}")

    def heart(self, at: Point, change: int = 0) -> None:
        icons.heart(self._pen, *at, 0.75)
        words = f"{change:+}".replace("-", "−") if change else ""
        self._pen.text(words, at[0], at[1] - 0.03, Style("Black", 0.32, WHITE), align=0.5)

    def roll(self, die: Die, at: Point, value: int) -> None:
        style = DIE_STYLES[die]
        icons.die(self._pen, style.die, *at, 1.1, style.colour, value)
        icons.sticker(self._pen, style.emblem, at[0] + 1.55, at[1], 1, style.colour)

    def crown(self, at: Point) -> None:
        icons.sticker(self._pen, icons.CROWN, *at, 1.8, GOLD)


def strip(sketches: Sequence[Sketch], caption: str) -> Diagram:
    """Sketches side by side."""

    def draw(pen: Pen) -> None:
        for number, sketch in enumerate(sketches):
            with pen.at(_SIDE / 2 + number * (_SIDE + _APART), _SIDE / 2):
                sketch(PaperPainter(pen))

    return Diagram((len(sketches) * (_SIDE + _APART) - _APART, _SIDE), 29, draw, caption)


DIAGRAMS = {topic: strip(*each) for topic, each in STRIPS.items()}
