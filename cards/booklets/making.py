"""A game's rule booklet. Its rules are the same objects that the window's help shows."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from assets.theme import DUSK, GOLD
from cad.figures.look import Look
from cards.booklets.contents import BookletContents
from cards.booklets.cover import draw_cover
from cards.drawing.columns import (
    Block,
    Drawing,
    Stack,
    column_width,
    into_pages,
    lines_of,
    titled_page,
)
from cards.drawing.paper import paper_size
from cards.drawing.pen import Box, Pen
from cards.drawing.portrait import draw_look
from cards.drawing.text import Style
from cards.faces.backs import Back
from cards.faces.dungeon.body import paragraphs, table_rows
from rules.core.progress import Report

_SIZES = 11, 10.5, 10, 9.5, 9  # of type: the largest that costs no extra page is used
_ORNAMENT = 32.0


def inner_pages(contents: BookletContents, paper: str) -> tuple[list[Block], list[Block]]:
    """All but the cover, laid out: the pages that anyone may read, and the secret ones."""
    size = paper_size(paper)

    def pages(type_size: float, secret: bool) -> list[Block]:
        chapters = [title for title in contents.chapters if (title == contents.secret) is secret]
        passages = _passages(contents, chapters, column_width(size), type_size)
        return [*into_pages(passages, size, 9)] if chapters else []

    settings = ((pages(each, False), pages(each, True)) for each in _SIZES)
    return min(settings, key=lambda both: sum(map(len, both)))


def draw_booklet(
    title: str, back: Back, contents: BookletContents, paper: str, report: Report
) -> bytes:
    size, heading = paper_size(paper), back.title or title
    pages = [*chain(*inner_pages(contents, paper))]
    pen = Pen(size, f"{title}: how to play")
    report("Drawing the booklet", 0, len(pages) + 1)
    with pen.page():
        draw_cover(pen, size, heading, back, contents)
    for done, page in enumerate(pages, start=1):
        report("Drawing the booklet", done, len(pages) + 1)
        with titled_page(pen, size, heading, "How to play", done + 1) as body:
            page.draw(pen, body)
    return pen.pdf()


def _passages(
    contents: BookletContents, chapters: Sequence[str], width: float, size: float
) -> Iterator[list[Block]]:
    for chapter in chapters:
        for number, topic in enumerate(contents.chapters[chapter]):
            blocks: list[Block] = [] if number else [Drawing(30, partial(_banner, chapter))]
            look = contents.ornaments.get(topic.id)
            blocks.append(Drawing(_ORNAMENT if look else 19, partial(_heading, topic.title, look)))
            for text in topic.text:
                if text in contents.labels:
                    blocks += lines_of(
                        contents.labels[text], Style("BlackItalic", size, DUSK), width
                    )
                blocks += paragraphs([text], size, width)
            if diagram := contents.diagrams.get(topic.id):
                blocks += diagram.blocks(width)
            if topic.table:
                blocks += [Drawing(3), *table_rows(topic.table, size - 1, width)]
            yield [Stack(blocks)]


def _banner(title: str, pen: Pen, room: Box) -> None:
    band = room._replace(height=room.height - 6)
    pen.box(band, DUSK, 6)
    pen.text(title.upper(), *band.centre, Style("Black", 13, GOLD), align=0.5)


def _heading(title: str, look: Look | None, pen: Pen, room: Box) -> None:
    if look:
        draw_look(pen, look, room._replace(width=_ORNAMENT))
    x = room.left + (_ORNAMENT + 5) * bool(look)
    pen.text(title, x, room.centre[1] + 2 * bool(look), Style("BlackItalic", 14, DUSK))
