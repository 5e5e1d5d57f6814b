"""The text of a card: paragraphs, a table and flavor, all at one size."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from assets.theme import CANVAS, DUSK, INK, MUTED, PAPER, WHITE, mix
from cards.drawing.pen import Box, Pen
from cards.drawing.text import Style, Word, flow, words, wrap, wrap_evenly
from rules.dungeon.model.descriptions import CardContent

_LONGEST_LEAD = 26  # letters before a colon that are set in bold
_CELL_PAD = 2.5
_COLUMN_PAD = 2 * _CELL_PAD + 0.1


@dataclass(frozen=True)
class Paragraph:
    lines: list[list[Word]]
    style: Style

    @property
    def height(self) -> float:
        return (len(self.lines) + 0.4) * self.style.line_height

    def draw(self, pen: Pen, room: Box) -> None:
        for number, line in enumerate(self.lines):
            x, y = room.left, room.top + (number + 0.7) * self.style.line_height
            for style, run in groupby(line, key=lambda word: word.style):
                text = " ".join(word.text for word in run)
                pen.text(text + " ", x, y, style)
                x += style.width(text) + self.style.width(" ")


@dataclass(frozen=True)
class Row:
    cells: list[list[str]]
    widths: Sequence[float]
    styles: list[Style]
    fill: str

    @property
    def height(self) -> float:
        return (max(map(len, self.cells)) + 0.35) * self.styles[0].line_height

    def draw(self, pen: Pen, room: Box) -> None:
        pen.background(room._replace(height=self.height), self.fill)
        pen.ink_saving_frame(
            room._replace(top=room.top + self.height, height=0), mix(MUTED, WHITE, 0.6)
        )
        x = room.left
        for lines, width, style in zip(self.cells, self.widths, self.styles, strict=True):
            top = room.top + (self.height - len(lines) * style.line_height) / 2
            shown = Style(style.weight, style.size) if pen.saving_ink else style
            pen.lines(lines, x + _CELL_PAD, top, shown)
            x += width


@dataclass(frozen=True)
class Flavor:
    lines: list[str]
    style: Style

    @property
    def height(self) -> float:
        return (len(self.lines) + 0.8) * self.style.line_height

    def draw(self, pen: Pen, room: Box) -> None:
        x, top = room.centre[0], room.bottom - self.height + 0.3 * self.style.line_height
        pen.line((x - 20, top), (x + 20, top), 0.5, mix(MUTED, PAPER, 0.5))
        pen.lines(self.lines, x, top + 0.35 * self.style.line_height, self.style, align=0.5)


BodyBlock = Paragraph | Row | Flavor


def lay_out_body(content: CardContent, size: float, width: float) -> list[BodyBlock]:
    blocks: list[BodyBlock] = [
        *paragraphs(content.text, size, width),
        *table_rows(content.table, size, width),
    ]
    if content.flavor:
        style = Style("Italic", size, mix(INK, MUTED, 0.6))
        blocks.append(Flavor(wrap_evenly(content.flavor, style, width), style))
    return blocks


def table_fits(content: CardContent, size: float, width: float) -> bool:
    """Whether its columns can stand side by side with no word broken."""
    return sum(_least_widths(content.table, Style("Bold", size))) <= width


def draw_body(pen: Pen, blocks: Sequence[BodyBlock], room: Box) -> None:
    for block in blocks:
        block.draw(pen, room)
        room = room._replace(top=room.top + block.height, height=room.height - block.height)


def paragraphs(texts: Sequence[str], size: float, width: float) -> list[Paragraph]:
    """A short lead before a colon is bold."""
    return [_paragraph(text, size, width) for text in texts if text]


def _paragraph(text: str, size: float, width: float) -> Paragraph:
    plain, bold = Style("Regular", size), Style("Bold", size)
    lead, colon, rest = text.partition(": ")
    if not colon or len(lead) > _LONGEST_LEAD or "." in lead:
        lead, rest = "", text
    whole = " ".join(wrap(rest, plain, width))  # which breaks any word too long for a line
    pieces = words(lead and lead + ":", bold) + words(whole, plain)
    return Paragraph(flow(pieces, width, plain.width(" ")), plain)


def table_rows(table: Sequence[Sequence[str]], size: float, width: float) -> list[Row]:
    if not table:
        return []
    widths, rows = _column_widths(table, Style("Bold", size), width), []
    for number, row in enumerate(table):
        styles = [Style("Bold", size), *[Style("Regular", size)] * (len(row) - 1)]
        fill = PAPER if number % 2 else mix(PAPER, CANVAS, 0.8)
        if not number:
            styles, fill = [Style("Bold", size, WHITE)] * len(row), DUSK
        parts = zip(row, styles, widths, strict=True)
        cells = [wrap(cell, style, room - 2 * _CELL_PAD) for cell, style, room in parts]
        rows.append(Row(cells, widths, styles, fill))
    return rows


def _least_widths(table: Sequence[Sequence[str]], style: Style) -> list[float]:
    columns = (" ".join(cells).split() for cells in zip(*table, strict=True))
    return [_COLUMN_PAD + max(map(style.width, column), default=0) for column in columns]


def _column_widths(table: Sequence[Sequence[str]], style: Style, width: float) -> list[float]:
    """Each column gets room for its longest word, and a share of the rest by its need."""
    columns = list(zip(*table, strict=True))
    least = _least_widths(table, style)
    most = [_COLUMN_PAD + max(map(style.width, cells)) for cells in columns]
    if sum(most) <= width or sum(least) >= width:
        even = most if sum(most) <= width else least
        return [each * width / sum(even) for each in even]
    share = (width - sum(least)) / (sum(most) - sum(least))
    return [low + share * (high - low) for low, high in zip(least, most, strict=True)]
