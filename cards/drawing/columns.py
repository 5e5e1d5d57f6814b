"""Titled, numbered pages, and the blocks of text and pictures that flow down their columns."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from assets.theme import DUSK, GOLD, MUTED
from cards.drawing.pen import Box, Pen, Point
from cards.drawing.text import Style, shortened, wrap

MARGIN, GUTTER = 38.0, 20.0
_HEAD, _FOOT = 36.0, 12.0
_SMALL = Style("Medium", 8, MUTED)


class Block(Protocol):
    @property
    def height(self) -> float: ...

    def draw(self, pen: Pen, room: Box) -> None: ...


@dataclass(frozen=True)
class Drawing:
    height: float
    drawing: Callable[[Pen, Box], None] | None = None  # with none, it is a gap

    def draw(self, pen: Pen, room: Box) -> None:
        if self.drawing:
            self.drawing(pen, room._replace(height=self.height))


@dataclass(frozen=True)
class Stack:
    """Blocks one below another. A `whole` stack is split only if no column could hold it."""

    blocks: Sequence[Block]
    whole: bool = True

    @property
    def height(self) -> float:
        return sum(block.height for block in self.blocks)

    def draw(self, pen: Pen, room: Box) -> None:
        for block in self.blocks:
            block.draw(pen, room._replace(height=block.height))
            room = room._replace(top=room.top + block.height)


def lines_of(text: str, style: Style, width: float, indent: float = 0) -> list[Block]:
    """A block for each line, so that a text of any length can run on."""

    def line(words: str) -> Block:
        return Drawing(
            1.08 * style.line_height,
            lambda pen, room: pen.text(words, room.left + indent, room.centre[1], style),
        )

    return [*map(line, wrap(text, style, width - indent))]


def body_of(size: Point) -> Box:
    """The area of a page between its title and its number."""
    page = Box(0, 0, *size).inset(MARGIN)
    return page._replace(top=page.top + _HEAD, height=page.height - _HEAD - _FOOT)


def column_width(size: Point) -> float:
    return (body_of(size).width - GUTTER) / 2


@contextmanager
def titled_page(pen: Pen, size: Point, title: str, whose: str, number: int) -> Iterator[Box]:
    """Starts a page and yields its body. A `size` that is wider than tall turns it on its side."""
    body, heading = body_of(size), Style("BlackItalic", 21, DUSK)
    on_its_side = size[0] > size[1]
    with pen.page(), pen.at(size[1] * on_its_side, 0, turn=90 * on_its_side):
        pen.text(title, body.left, MARGIN + 9, heading)
        pen.box(Box(body.left, MARGIN + 23, body.width, 2.4), GOLD, 1.2)
        foot = size[1] - MARGIN
        pen.text(shortened(whose, _SMALL, body.width - 40), body.left, foot, _SMALL)
        pen.text(str(number), body.right, foot, Style("Black", 9, DUSK), align=1)
        yield body


@dataclass(frozen=True)
class Columns(Stack):
    """A page of two columns. `passages` are the numbers of those that are on it, or partly so."""

    passages: Sequence[int] = ()


def into_pages(
    passages: Iterable[Sequence[Block]], size: Point, gap: float, head: Block | None = None
) -> list[Columns]:
    """Flows passages into two columns a page, below any `head` that spans the first. Only a long
    passage is split."""
    height, head = body_of(size).height, head or Drawing(0)
    columns: list[list[Block]] = [[]]
    holds: dict[int, dict[int, None]] = {}
    used = 0.0
    for number, passage in enumerate(passages):
        for part in _parts(Stack(passage, whole=False), height):
            while used + head.height * (len(columns) <= 2) > max(0, height - part.height):
                columns.append([])
                used = 0
            columns[-1].append(part)
            holds.setdefault((len(columns) - 1) // 2, {})[number] = None
            used += part.height
        columns[-1][-1] = Stack([columns[-1][-1], Drawing(gap)])
        used += gap
    if len(columns) % 2 and used > height / 3:
        last = columns.pop()
        half = next(n for n in range(len(last) + 1) if Stack(last[:n]).height >= 0.48 * used)
        columns += [last[:half], last[half:]]
    pages = []
    for page, start in enumerate(range(0, len(columns), 2)):
        above = Drawing(0) if page else head
        pair = Drawing(height - above.height, partial(_draw_columns, columns[start : start + 2]))
        pages.append(Columns([above, pair], passages=[*holds.get(page, ())]))
    return pages


def _parts(block: Block, column: float) -> Iterator[Block]:
    if isinstance(block, Stack) and block.height > column * (1 if block.whole else 0.3):
        for inner in block.blocks:
            yield from _parts(inner, column)
    else:
        yield block


def _draw_columns(columns: Sequence[Sequence[Block]], pen: Pen, body: Box) -> None:
    width = (body.width - GUTTER) / 2
    for number, column in enumerate(columns):
        left = body.left + number * (width + GUTTER)
        Stack(column).draw(pen, body._replace(left=left, width=width))
