"""The panels and ruled lines of character sheets. They are pale, to spare ink."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any, Generic, TypeVar

from assets.theme import CANVAS, DUSK, INK, MUTED, WHITE, mix
from cad.figures.dungeon import look_of
from cards.drawing.paper import paper_size
from cards.drawing.pen import Box, Pen
from cards.drawing.portrait import draw_look
from cards.drawing.text import SMALLEST, Style, check_letters, fitted, sizes, words_fit, wrap
from rules.core.errors import RingsideError, located, quoted
from rules.dungeon.model.state import Piece

H = TypeVar("H")

MARGIN, GAP = 36.0, 9.0
RULE = mix(MUTED, WHITE, 0.55)
NOTE = Style("Regular", 8, MUTED)
_TAB = 17.0


@dataclass(frozen=True)
class HeroSheets(Generic[H]):
    """A game's character sheets, which are filled in from heroes of type `H`."""

    # By style, the usual one first: the title, and what draws a hero's page or a blank one.
    styles: Mapping[str, tuple[str, Callable[[Pen, Box, H | None], None]]]
    hero_of: Callable[[Piece[Any]], H]
    other_heroes: Callable[[], Sequence[H]] = tuple  # saved, though in no party
    on_cards: bool = False  # a hero's card says all that the sheet does

    def pdf(self, heroes: Sequence[H | None], paper: str, style: str | None = None) -> bytes:
        """A page for each hero, or else one blank page."""
        title, draw = self.styles[style or next(iter(self.styles))]
        size = paper_size(paper)
        pen, page = Pen(size, title), Box(0, 0, *size).inset(MARGIN)
        for hero in heroes or [None]:
            with pen.page(), located(f"the sheet of {quoted(getattr(hero, 'name', ''))}"):
                pen.text(title, MARGIN, MARGIN + 8, Style("BlackItalic", 20, DUSK))
                draw(pen, page._replace(top=page.top + 26, height=page.height - 26), hero)
        return pen.pdf()


def down(box: Box, *shares: float) -> list[Box]:
    room, top, boxes = box.height - GAP * (len(shares) - 1), box.top, []
    for share in shares:
        boxes.append(box._replace(top=top, height=room * share / sum(shares)))
        top = boxes[-1].bottom + GAP
    return boxes


def across(box: Box, *shares: float) -> list[Box]:
    turned = down(Box(box.top, box.left, box.height, box.width), *shares)
    return [Box(each.top, each.left, each.height, each.width) for each in turned]


def panel(pen: Pen, box: Box, title: str, note: str = "") -> Box:
    """A framed box with a heading. Returns the room inside it."""
    pen.box(box, CANVAS, 6, edge=1)
    with pen.inside(box.inset(0.5), 5.5):
        pen.box(box._replace(top=box.top + _TAB), WHITE)
    heading = Style("Black", 9.5, DUSK)
    pen.text(title.upper(), box.left + 7, box.top + _TAB / 2 + 0.5, heading)
    room = box.width - heading.width(title.upper()) - 22
    pen.text(note, box.right - 7, box.top + _TAB / 2 + 0.5, fitted(note, NOTE, room), align=1)
    return Box(box.left + 7, box.top + _TAB + 3, box.width - 14, box.height - _TAB - 8)


def write(pen: Pen, room: Box, text: str, largest: float, bold: bool = False) -> None:
    """Writes the text as large as fits, centred from top to bottom."""
    check_letters(text, "Regular")
    for size in sizes(largest, step=0.5):
        style = Style("Bold" if bold else "Regular", size, INK)
        lines = wrap(text, style, room.width)
        whole = size == SMALLEST or words_fit(text, style, room.width)
        if (height := len(lines) * style.line_height) <= room.height and whole:
            pen.lines(lines, room.left, room.centre[1] - height / 2, style)
            return
    raise RingsideError(f"{quoted(text)} does not fit, even in {SMALLEST:g}-point type")


def ruled(
    pen: Pen, room: Box, columns: dict[str, float], rows: Sequence[Sequence[str]], pitch: float = 22
) -> None:
    """Lines about `pitch` apart, or closer if there are more rows to write. `columns` are headings,
    which may be blank, and their shares of the width."""
    if any(heading.strip() for heading in columns):
        for heading, column in zip(columns, across(room, *columns.values()), strict=True):
            pen.text(heading, column.left, room.top + 5, NOTE)
        room = room._replace(top=room.top + 9, height=room.height - 9)
    count = max(1, len(rows), int(room.height / pitch))
    for number in range(count):
        line = room._replace(
            top=room.top + number * room.height / count, height=room.height / count
        )
        cells = rows[number] if number < len(rows) else [""] * len(columns)
        for at, (cell, box) in enumerate(zip(cells, across(line, *columns.values()), strict=True)):
            pen.line((box.left, box.bottom), (box.right, box.bottom), 0.5, RULE)
            write(pen, box, cell, 11 if len(cell) < 30 else 8.5, bold=at == 0)


def listing(
    pen: Pen, room: Box, columns: dict[str, float], rows: Sequence[Sequence[str]], pitch: float
) -> None:
    """Ruled lines whose last column is a description. It is dropped if there are too many rows."""
    if len(rows) * pitch <= room.height:
        ruled(pen, room, columns, rows, pitch)
        return
    brief, third = dict(list(columns.items())[:-1]), ceil(len(rows) / 3)
    for number, column in enumerate(across(room, 1, 1, 1)):
        ruled(pen, column, brief, [row[:-1] for row in rows[number * third :][:third]], pitch)


def figure(pen: Pen, room: Box, name: str, look: dict[str, str]) -> None:
    draw_look(pen, look_of(name, look), room.inset(3), points=128)


def reminders(pen: Pen, room: Box, lines: Sequence[str]) -> None:
    for size in sizes(9):
        style = Style("Regular", size)
        wrapped = [wrap(line, style, room.width) for line in lines]
        spare = room.height - sum(map(len, wrapped)) * style.line_height
        if spare >= 3 * len(lines):
            break
    top = room.top + 1
    for each in wrapped:
        pen.lines(each, room.left, top, style)
        top += len(each) * style.line_height + min(6, spare / len(lines))
