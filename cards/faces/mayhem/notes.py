"""Short topics, each a bold heading run into its text: a card's glossary, and the rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from cards.drawing.pen import Pen
from cards.drawing.text import SMALLEST, Style, Word, flow, words
from cards.faces.mayhem.chart import Tag
from rules.mayhem.guide import LISTED_FIRST, Topic

_SPACE = 0.27  # of the type size


@dataclass(frozen=True)
class Notes:
    lines: list[list[Word | Tag]]
    size: float

    @property
    def line_height(self) -> float:
        return Style("Medium", self.size).line_height

    @property
    def height(self) -> float:
        return len(self.lines) * self.line_height

    def draw(self, pen: Pen, left: float, top: float) -> None:
        for number, line in enumerate(self.lines):
            x, y = left, top + (number + 0.5) * self.line_height
            for piece in line:
                if isinstance(piece, Tag):
                    piece.draw(pen, x, y)
                else:
                    pen.text(piece.text, x, y, piece.style)
                x += piece.width + _SPACE * self.size


def lay_out_notes(
    topics: Sequence[Topic], size: float, width: float, run_on: bool = False
) -> Notes:
    """Wraps the topics. Each starts a new line, unless they `run_on` to save room."""
    paragraphs = [_pieces(topic, size) for topic in topics]
    if run_on:
        paragraphs = [[piece for paragraph in paragraphs for piece in paragraph]]
    return Notes([line for each in paragraphs for line in flow(each, width, _SPACE * size)], size)


def _pieces(topic: Topic, size: float) -> list[Word | Tag]:
    text = words(topic.text, Style("Regular", size))
    if topic == LISTED_FIRST:
        return [Tag(topic.heading, max(SMALLEST, 0.88 * size), first=True), *text]
    return [Word(f"{topic.heading}:", Style("Black", size)), *text]
