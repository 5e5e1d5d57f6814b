"""Pages with a title and a number, and reading matter that runs down their columns."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol

from assets.theme import DUSK, GOLD, MUTED
from cards.pen import Box, Pen, Point
from cards.text import Style, wrap

MARGIN, GUTTER = 38.0, 20.0
_HEAD, _FOOT = 36.0, 12.0
_SMALL = Style("Medium", 8, MUTED)


class Block(Protocol):
    @property
    def height(self) -> float: ...

    def draw(self, pen: Pen, room: Box) -> None: ...


@dataclass(frozen=True)
class Drawn:
    height: float
    drawing: Callable[[Pen, Box], None] | None = None  # with none, it is a gap

    def draw(self, pen: Pen, room: Box) -> None:
        if self.drawing:
            self.drawing(pen, room._replace(height=self.height))


@dataclass(frozen=True)
class Stack:
    """Blocks that are never parted."""

    blocks: Sequence[Block]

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
        return Drawn(
            1.08 * style.line_height,
            lambda pen, room: pen.text(words, room.left + indent, room.centre[1], style),
        )

    return [*map(line, wrap(text, style, width - indent))]


def body_of(size: Point) -> Box:
    """What a page's title and number leave."""
    page = Box(0, 0, *size).inset(MARGIN)
    return page._replace(top=page.top + _HEAD, height=page.height - _HEAD - _FOOT)


def column_width(size: Point) -> float:
    return (body_of(size).width - GUTTER) / 2


def shortened(text: str, style: Style, width: float) -> str:
    """For a running title, whose whole text stands elsewhere."""
    first, *more = wrap(text, style, width - style.width("…")) or [""]
    return first + "…" * bool(more)


@contextmanager
def titled_page(pen: Pen, size: Point, title: str, whose: str, number: int) -> Iterator[Box]:
    """A `size` that is wider than it is tall turns the page on its side."""
    body, heading = body_of(size), Style("BlackItalic", 21, DUSK)
    on_its_side = size[0] > size[1]
    with pen.page(), pen.at(size[1] * on_its_side, 0, turn=90 * on_its_side):
        pen.text(title, body.left, MARGIN + 9, heading)
        pen.box(Box(body.left, MARGIN + 23, body.width, 2.4), GOLD, 1.2)
        foot = size[1] - MARGIN
        pen.text(shortened(whose, _SMALL, body.width - 40), body.left, foot, _SMALL)
        pen.text(str(number), body.right, foot, Style("Black", 9, DUSK), align=1)
        yield body


def into_pages(passages: Iterable[Sequence[Block]], size: Point, gap: float) -> list[list[Stack]]:
    """The columns of each page. A passage is broken only if it is long, and never after its first
    block, which is its heading."""
    height = body_of(size).height
    columns: list[list[Block]] = [[]]
    used = 0.0
    for passage in passages:
        whole = Stack(passage)
        parts = [whole] if whole.height <= 0.45 * height else [Stack(passage[:3]), *passage[3:]]
        for part in parts:
            if used and used + part.height > height:
                columns.append([])
                used = 0
            columns[-1].append(part)
            used += part.height
        columns[-1].append(Drawn(gap))
        used += gap
    return [[*map(Stack, columns[start : start + 2])] for start in range(0, len(columns), 2)]


def draw_columns(pen: Pen, body: Box, columns: Sequence[Stack]) -> None:
    width = (body.width - GUTTER) / 2
    for number, column in enumerate(columns):
        column.draw(pen, body._replace(left=body.left + number * (width + GUTTER), width=width))
