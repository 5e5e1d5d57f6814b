"""What the guides share: the panel of a step or a figure, and names that the font can show."""

from assets.theme import CANVAS, PAPER
from cards.drawing.pen import Box, Pen
from cards.drawing.text import STAND_IN, font, with_stand_ins

GAP = 10.0  # between panels


def draw_panel(pen: Pen, panel: Box) -> Box:
    """Gives the room inside it."""
    pen.box(panel, PAPER, 10)
    pen.frame(panel, 1, CANVAS, 10)
    return panel.inset(12)


def legible(name: str) -> str:
    """With a star for each letter that the font lacks. A guide is no reason to refuse a kit."""
    glyphs = font("Regular").face.charToGlyph
    return "".join(each if glyphs.get(ord(each)) else STAND_IN for each in with_stand_ins(name))
