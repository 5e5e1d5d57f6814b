"""The first page of an adventure's kit: what to print, how to set out, and the party's record."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from assets.theme import DUSK, MUTED, WHITE, mix
from cards.drawing.columns import Block, Drawing, Stack, lines_of, titled_page
from cards.drawing.paper import paper_size
from cards.drawing.pen import Box, Pen
from cards.drawing.text import Style, shortened
from cards.faces.dungeon.body import paragraphs, table_rows
from rules.dungeon.model.adventure import MAX_HEROES

_SIZE = 9.5
_HEADING = Style("BlackItalic", 14, DUSK)


class Printout(NamedTuple):
    file: str
    pages: range  # counting from 1
    whose: str  # who may see them
    what: str


def page_numbers(pages: range) -> str:
    return f"{pages[0]}–{pages[-1]}" if len(pages) > 1 else str(pages[0])


def start_here(
    name: str,
    printouts: Mapping[str, Sequence[Printout]],
    steps: Sequence[str],
    columns: Mapping[str, float],
    paper: str,
) -> bytes:
    """`printouts` are by their headings. `columns` are the record's, with their shares."""
    size = paper_size(paper)
    pen = Pen(size, f"{name}: start here")
    with titled_page(pen, size, "Start here", name, 1) as body:
        width = body.width
        blocks: list[Block] = []
        table = [
            (each.file, page_numbers(each.pages), each.whose, each.what)
            for group in printouts.values()
            for each in group
        ]
        headings, *rows = table_rows(
            [("File", "Pages", "Seen by", "What it is"), *table], _SIZE - 0.5, width
        )
        for heading, group in printouts.items():
            blocks += [*lines_of(heading, _HEADING, width), Drawing(2)]
            blocks += [*[headings] * (len(blocks) <= 2), *rows[: len(group)], Drawing(9)]
            rows = rows[len(group) :]
        blocks += lines_of("At the table", _HEADING, width)
        blocks += [*paragraphs(steps, _SIZE, width), Drawing(8)]
        left = body.height - Stack(blocks).height - 8
        Stack([*blocks, Drawing(left, partial(_record, columns))]).draw(pen, body)
    return pen.pdf()


def _record(columns: Mapping[str, float], pen: Pen, room: Box) -> None:
    """A row for each hero, to keep in pencil."""
    head, rule = room._replace(height=15), mix(MUTED, WHITE, 0.4)
    pen.box(head, DUSK)
    x, style = room.left, Style("Bold", 9, WHITE)
    for label, share in columns.items():
        width = room.width * share / sum(columns.values())
        pen.text(shortened(label, style, width - 6), x + 4, head.centre[1], style)
        height = (room.height - head.height) / MAX_HEROES
        for row in range(MAX_HEROES):
            pen.frame(Box(x, head.bottom + row * height, width, height), 0.6, rule)
        x += width
