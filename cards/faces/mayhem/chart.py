"""The two charts: for each face of a die, its pips, its move's name, its numbers and effects."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from assets.shapes import Outline
from assets.theme import (
    DEFENSE,
    DEFENSE_TINT,
    DUSK,
    GOLD,
    INK,
    MUTED,
    OFFENSE,
    OFFENSE_TINT,
    PIPS,
    WHITE,
    mix,
)
from cards.drawing import icons
from cards.drawing.pen import Box, Pen
from cards.drawing.text import SMALLEST, Style, flow, sizes, span, wrap
from cards.faces.card import CORNER
from rules.mayhem.events import Die
from rules.mayhem.faces import Face

HEADING = 9.5
_GAP = 1.8


@dataclass(frozen=True)
class DieStyle:
    title: str
    colour: str
    tint: str
    emblem: Outline
    die: Outline


DIE_STYLES = {
    Die.RED: DieStyle("OFFENSE", OFFENSE, OFFENSE_TINT, icons.BURST, icons.SQUARE),
    Die.BLUE: DieStyle("DEFENSE", DEFENSE, DEFENSE_TINT, icons.SHIELD, icons.SHIELD),
}


@dataclass(frozen=True)
class Number:
    """`3 DAM`, with the figure larger than the word."""

    amount: str
    word: str
    size: float
    colour: str

    @property
    def _styles(self) -> tuple[Style, Style]:
        small = max(SMALLEST, 0.78 * self.size)
        return Style("Black", self.size, self.colour), Style("Black", small, self.colour)

    @property
    def width(self) -> float:
        large, small = self._styles
        return large.width(self.amount) + small.width(f" {self.word}")

    def draw(self, pen: Pen, x: float, y: float) -> None:
        large, small = self._styles
        pen.text(self.amount, x, y, large)
        baseline_drop = 0.345 * (large.size - small.size)
        pen.text(f" {self.word}", x + large.width(self.amount), y + baseline_drop, small)


@dataclass(frozen=True)
class Tag:
    """An effect. One that is listed first is a gold pointer, leading on to the numbers."""

    text: str
    size: float
    first: bool

    @property
    def _style(self) -> Style:
        return Style("Bold", self.size, INK if self.first else WHITE)

    @property
    def width(self) -> float:
        return self._style.width(self.text) + self.size * (0.85 if self.first else 0.6)

    def draw(self, pen: Pen, x: float, y: float) -> None:
        half, tip = 0.56 * self.size, x + self.width
        if self.first:
            neck = tip - 0.5 * self.size
            corners = (x, y - half), (neck, y - half), (tip, y), (neck, y + half), (x, y + half)
            pen.shape(corners, GOLD, edge=0.35)
        else:
            pen.box(Box(x, y - half, self.width, 2 * half), DUSK, radius=0.35 * self.size)
        pen.text(self.text, x + 0.3 * self.size, y - 0.05 * self.size, self._style)


@dataclass(frozen=True)
class FaceText:
    """One face, set in lines."""

    name: list[str]
    name_style: Style
    terms: list[list[Number | Tag]]
    term_height: float

    @property
    def height(self) -> float:
        return len(self.name) * self.name_style.size + len(self.terms) * self.term_height + 1

    def draw(self, pen: Pen, left: float, middle: float) -> None:
        y = middle - self.height / 2 + 0.5
        for text in self.name:
            pen.text(text, left, y + self.name_style.size / 2 - 0.35, self.name_style)
            y += self.name_style.size
        for line in self.terms:
            x = left
            for term in line:
                term.draw(pen, x, y + self.term_height / 2)
                x += term.width + _GAP
            y += self.term_height


def _die_room(width: float) -> float:
    return 16.5 if width > 70 else 12.5


@lru_cache(maxsize=1024)
def lay_out_face(face: Face, room: float, width: float) -> FaceText:
    """The face in the largest type that fits a row of this height, or else in the smallest."""
    width -= _die_room(width) + 1.5
    for size in sizes(10.5 if room < 20 else 12, step=0.5):
        entry = _face_text(face, size, width)
        if entry.height <= room and all(span(line, _GAP) <= width for line in entry.terms):
            break
    return entry


def _face_text(face: Face, size: float, width: float) -> FaceText:
    small = max(SMALLEST, 0.68 * size)
    terms: list[Number | Tag] = [Tag(str(effect), small, first=True) for effect in face.before]
    for amount, word in face.numbers():
        terms.append(Number(str(amount), word, size, DEFENSE if word == "DEF" else OFFENSE))
    terms += [Tag(str(effect), small, first=False) for effect in face.after]
    style = Style("Medium", max(SMALLEST, 0.65 * size))
    lines = flow(terms or [Number("—", "", size, MUTED)], width, _GAP)
    return FaceText(wrap(face.name, style, width), style, lines, max(0.9 * size, 1.2 * small))


def draw_chart(pen: Pen, die: Die, rows: Sequence[Box], entries: Sequence[FaceText]) -> None:
    style, width = DIE_STYLES[die], rows[0].width
    heading = Box(rows[0].left, rows[0].top - HEADING, width, HEADING)
    whole = heading._replace(height=rows[-1].bottom - heading.top)
    indent, ink = _die_room(width), style.colour if pen.saving_ink else WHITE
    with pen.inside(whole, CORNER - 1):
        pen.background(whole, style.tint)
        pen.background(heading, style.colour)
        middle = heading.centre[1]
        icons.sign(pen, style.emblem, heading.left + indent / 2, middle, 6.6, ink)
        pen.text(style.title, heading.left + indent, middle, Style("BlackItalic", 7.5, ink))
        for value, (row, entry) in enumerate(zip(rows, entries, strict=True), 1):
            if value % 2:
                pen.background(row, mix(style.tint, WHITE, 0.75))
            pen.ink_saving_frame(row._replace(height=0), mix(style.colour, WHITE, 0.7))
            with pen.at(row.left + indent / 2, row.centre[1], 12 * indent / 16.5):
                pen.stamp((die, value), partial(_draw_die, style, value))
            entry.draw(pen, row.left + indent, row.centre[1])
    pen.ink_saving_frame(whole, style.colour, CORNER - 1)


def _draw_die(style: DieStyle, value: int, pen: Pen) -> None:
    if not pen.saving_ink:
        icons.die(pen, style.die, 0, 0, 1, style.colour, value)
        return
    pen.shape(style.die, WHITE, 0.05, style.colour)
    for across, down in PIPS[value]:
        pen.oval(across * 0.225, down * 0.245, 0.1, 0.1, style.colour)
