"""Tables to look things up in, such as a shop's goods."""

from collections.abc import Sequence

from cards.drawing.columns import Block, Drawing, Stack, body_of, titled_page
from cards.drawing.paper import paper_size
from cards.drawing.pen import Pen
from cards.faces.dungeon.body import table_rows
from rules.dungeon.model.descriptions import CardContent

_SIZE = 9


def list_pages(lists: Sequence[CardContent], paper: str) -> list[tuple[str, Block]]:
    """Each list starts a page, and its headings are repeated on the next."""
    body, pages = body_of(paper_size(paper)), list[tuple[str, Block]]()
    for each in lists:
        headings, *rows = table_rows(each.table, _SIZE, body.width)
        page: list[Block] = [Drawing(body.height)]  # as if full, so that a new one is begun
        for laid in rows:
            if Stack(page).height + laid.height > body.height:
                pages.append((each.title, Stack(page := [headings])))
            page.append(laid)
    return pages


def lists_pdf(title: str, lists: Sequence[CardContent], paper: str) -> bytes:
    size = paper_size(paper)
    pen = Pen(size, title)
    for number, (heading, page) in enumerate(list_pages(lists, paper), start=1):
        with titled_page(pen, size, heading, title, number) as body:
            page.draw(pen, body)
    return pen.pdf()
