"""The key's kinds of block: headings, words to read aloud, and sentences in several styles."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby

from assets.theme import DEFENSE, DUSK, GOLD, INK, MUTED, PAPER, WHITE, mix
from cards.drawing.columns import Block, Drawing, Stack, lines_of
from cards.drawing.pen import Box, Pen
from cards.drawing.text import Style, Word, flow, wrap
from cards.maps.checks import check_text
from cards.maps.contents import draw_room_number
from cards.maps.ground import SECRET

SIZE = 8.5
PLAIN, BOLD, QUIET = Style("Regular", SIZE), Style("Bold", SIZE), Style("Medium", SIZE, MUTED)
SPOKEN = Style("Italic", SIZE, mix(DEFENSE, INK, 0.45))
FLAG, WARNING = Style("SemiBold", SIZE, SECRET), Style("Black", SIZE, SECRET)
POINTER = Style("Bold", SIZE, MUTED)
TICK = 11.0  # the indent after a tick box

Run = tuple[str, Style]
Margin = Callable[[Pen, Box], None]  # draws beside a first line


def prose(
    runs: Iterable[Run], width: float, indent: float = 0, margin: Margin | None = None
) -> list[Block]:
    """A paragraph, as a block for each line. Runs bring their own spaces."""
    words: list[Word] = []
    joined = False
    for text, style in runs:
        check_text(text)
        for number, word in enumerate(text.split()):
            if joined and not number and not text[0].isspace():
                last = words.pop()
                words.append(Word(last.text + word, last.style))
            else:
                words.append(Word(word, style))
        joined = not text[-1].isspace() if text else joined
    room = width - indent
    pieces = [
        Word(part, word.style) for word in words for part in wrap(word.text, word.style, room)
    ]
    lines: list[Block] = [
        Drawing(1.08 * PLAIN.line_height, partial(_line, line, indent))
        for line in flow(pieces, room, PLAIN.width(" "))
    ]
    if margin and lines:
        lines[0] = Stack([Drawing(0, margin), lines[0]])
    return lines


def _line(words: Sequence[Word], indent: float, pen: Pen, room: Box) -> None:
    x = room.left + indent
    for style, run in groupby(words, key=lambda word: word.style):
        text = " ".join(word.text for word in run) + " "
        pen.text(text, x, room.centre[1], style)
        x += style.width(text)


def tick_box(pen: Pen, room: Box) -> None:
    pen.frame(Box(room.left + 0.5, room.top + 1.6, 7, 7), 0.7, INK, 1.2)


def bullet(pen: Pen, room: Box) -> None:
    pen.oval(room.left + 4, room.top + 5.2, 1.6, 1.6, MUTED)


def item(runs: Iterable[Run], width: float, once: bool = True) -> list[Block]:
    """With a box to tick, or a dot if it can come again."""
    return prose(runs, width, TICK, tick_box if once else bullet)


def indented(blocks: Iterable[Block], by: float) -> list[Block]:
    def draw(block: Block, pen: Pen, room: Box) -> None:
        block.draw(pen, room._replace(left=room.left + by, width=room.width - by))

    return [
        Stack(indented(each.blocks, by), each.whole)
        if isinstance(each, Stack) and each.blocks[0].height
        else Drawing(each.height, partial(draw, each))
        for each in blocks
    ]


def kept_with_next(head: Sequence[Block], rest: Sequence[Block]) -> list[Block]:
    return [Stack([*head, *rest[:1]]), *rest[1:]]


def heading(name: str, width: float, number: str = "") -> Block:
    indent = (14 + 7 * max(1.3, len(number))) * bool(number)

    def badge(pen: Pen, room: Box) -> None:
        with pen.at(room.left + indent / 2 - 2.5, room.top + 8, 17):
            draw_room_number(pen, number)

    check_text(name)
    lines = lines_of(name, Style("BlackItalic", 13, DUSK), width, indent)
    return Stack([Drawing(0, badge if number else None), *lines, Drawing(4)])


def subheading(words: str, width: float) -> Block:
    style = Style("Black", 7.5, MUTED)

    def draw(pen: Pen, room: Box) -> None:
        y = room.bottom - 5
        pen.text(words.upper(), room.left, y, style)
        start = room.left + style.width(words.upper()) + 4
        pen.line((start, y), (room.left + width, y), 0.5, mix(MUTED, WHITE, 0.6))

    return Drawing(16, draw)


def aloud(text: str, width: float) -> list[Block]:
    return _panel(text, Style("Italic", 9.5), width, PAPER, GOLD)


def private(text: str, width: float) -> list[Block]:
    words = f"For you alone: {text}" * bool(text)
    return _panel(words, PLAIN, width, mix(SECRET, WHITE, 0.92), SECRET)


def _panel(text: str, style: Style, width: float, fill: str, edge: str) -> list[Block]:
    def band(line: Block, pen: Pen, room: Box) -> None:
        pen.box(room._replace(height=room.height + 0.3), fill)
        pen.box(room._replace(width=2.5, height=room.height + 0.3), edge)
        line.draw(pen, room)

    check_text(text)
    lines = [line for each in text.splitlines() for line in lines_of(each, style, width - 5, 8)]
    if not lines:
        return []
    lines[0] = Stack([Drawing(3), lines[0]])
    lines[-1] = Stack([lines[-1], Drawing(3)])
    return [*(Drawing(line.height, partial(band, line)) for line in lines), Drawing(3)]
