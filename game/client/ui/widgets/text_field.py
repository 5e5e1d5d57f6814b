"""A line or a block to type in.

pygame_gui's entry box is not used: it reads what is typed as HTML, and raises on plain editing.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import pygame
from pygame import Event, Font, FRect

from assets.theme import GOLD, INK, MUTED, PAPER, WHITE
from game.client.ui.draw import lettering
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Widget
from game.client.ui.widgets.caret import Caret

TEXT_SIZE, BLOCK_SIZE = 22, 18
INSET = 12
KEYS_WIDTH = 36  # of the corner that opens the keyboard on the screen
NARROW = 130  # a field under this width shows that corner only while it is typed in
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


@dataclass(kw_only=True)
class TextField(Widget):
    """`change` is given the text after each edit. A `block` wraps, scrolls and takes Enter."""

    press: Callable[[], object] = field(default=lambda: None, kw_only=False)
    text: str
    change: Callable[[str], object]
    longest: int
    blank: str = ""  # shown while it is empty
    block: bool = False

    @property
    def size(self) -> float:
        return BLOCK_SIZE if self.block else TEXT_SIZE

    def keys_corner(self, focused: bool) -> FRect:
        width = KEYS_WIDTH if self.rect.w >= NARROW else 26 * focused
        height = KEYS_WIDTH if self.block else self.rect.h
        return FRect(0, 0, width, height).move_to(bottomright=self.rect.bottomright)

    def inner(self, focused: bool) -> FRect:
        inset = INSET if self.rect.w >= NARROW else 6
        width = self.rect.w - inset - max(inset, self.keys_corner(focused).w)
        return self.rect.inflate(0, -16 * self.block).move_to(x=self.rect.x + inset, w=width)

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        """While it has the focus, the scene's `TextEditor` draws the text."""
        canvas.box(self.rect, WHITE if hovered or focused else PAPER, 10, INK)
        if corner := self.keys_corner(focused):
            colour = INK if hovered or focused else MUTED
            canvas.icon("keyboard", corner.move(-2, 0).center, corner.w * 0.62, colour)
        if focused:
            self.draw_focus(canvas, 10)
        else:
            self.draw_words(canvas, self.text, focused=False)

    def draw_words(self, canvas: Canvas, text: str, focused: bool) -> None:
        words, colour, inner = text or self.blank, INK if text else MUTED, self.inner(focused)
        if self.block:
            canvas.paragraph(words, inner, self.size, colour, "SemiBold")
        else:
            canvas.text(words, inner.midleft, self.size, colour, "SemiBold", LEFT, inner.w)


class TextEditor:
    """Draws and edits the text of the field that has the focus."""

    def __init__(self, field: TextField, canvas: Canvas) -> None:
        self.field, self.canvas = field, canvas
        self.caret = Caret(field.text, field.longest, field.block)
        self._first = 0  # in view: the top row of a block, or the leftmost letter of a line
        self._selecting = False

    def takes(self, event: Event) -> bool:
        """Whether a key edits the text. The others move the focus."""
        if event.key in (pygame.K_UP, pygame.K_DOWN):
            row = self._row_of(self.caret.at) + (1 if event.key == pygame.K_DOWN else -1)
            return 0 <= row < len(self._rows())
        if event.key in ENTER:
            return self.field.block
        return event.key not in (pygame.K_TAB, pygame.K_ESCAPE)

    def handle(self, event: Event) -> None:
        caret, before = self.caret, self.caret.text
        if event.type == pygame.TEXTINPUT:
            caret.type(event.text)
        elif event.type == pygame.KEYDOWN:
            self._key(event.key, event.mod)
        elif event.type == pygame.MOUSEWHEEL and self.field.block:
            self._key(pygame.K_UP if event.y > 0 else pygame.K_DOWN, 0)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._selecting = False
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.point(self.canvas.to_stage(event.pos))
            self._selecting = True
        elif event.type == pygame.MOUSEMOTION and self._selecting:
            self.point(self.canvas.to_stage(event.pos), selecting=True)
        if caret.text != before:
            self.field.change(caret.text)

    def point(self, at: Point, selecting: bool = False) -> None:
        inner = self.field.inner(True)
        row = self._first + int((at[1] - inner.y) // self._leading) if self.field.block else 0
        self.caret.go(self._letter_at(row, at[0] - inner.x), selecting)

    def draw(self) -> None:
        canvas, caret, inner = self.canvas, self.caret, self.field.inner(True)
        if not caret.text:
            self.field.draw_words(canvas, "", focused=True)
        top = inner.y if self.field.block else inner.centery - self._leading / 2
        for number, (start, end) in enumerate(self._in_view()):
            line = FRect(inner.x, top + number * self._leading, inner.w, self._leading)
            left, right, at = (
                self._width(start, max(start, min(end, each))) for each in (*caret.span, caret.at)
            )
            if right > left:
                canvas.fill(line.move_to(x=line.x + left, w=right - left), GOLD)
            words = caret.text[start:end].rstrip()
            canvas.text(words, line.midleft, self.field.size, INK, "SemiBold", LEFT)
            if start <= caret.at < end or not self.field.block:
                canvas.fill(line.move_to(x=line.x + min(at, inner.w) - 1, w=2), INK)

    def _key(self, key: int, mod: int) -> None:
        caret, selecting = self.caret, bool(mod & pygame.KMOD_SHIFT)
        row = self._row_of(caret.at)
        start, end = self._rows()[row]
        if key in (pygame.K_HOME, pygame.K_END):
            caret.go(start if key == pygame.K_HOME else end - 1, selecting)
        elif key in (pygame.K_UP, pygame.K_DOWN):
            row += 1 if key == pygame.K_DOWN else -1
            caret.go(self._letter_at(row, self._width(start, caret.at)), selecting)
        elif key in ENTER:
            caret.type("\n")
        else:
            caret.key(key, mod)

    @property
    def _face(self) -> Font:
        return lettering.font("SemiBold", self.canvas.pixels(lettering.grown(self.field.size)))

    @property
    def _leading(self) -> float:
        return lettering.grown(self.field.size) * 1.2

    def _width(self, start: int, end: int) -> float:
        words = lettering.printable(self.caret.text[start:end]).replace("\n", " ")
        return self._face.size(words)[0] / self.canvas.scale

    def _rows(self) -> list[tuple[int, int]]:
        if not self.field.block:
            return [(0, len(self.caret.text) + 1)]
        room = self.field.inner(True).w * self.canvas.scale
        return lettering.rows(lettering.printable(self.caret.text), self._face, room)

    def _row_of(self, letter: int) -> int:
        return sum(end <= letter for _, end in self._rows())

    def _letter_at(self, row: int, x: float) -> int:
        rows = self._rows()
        start, end = rows[max(0, min(len(rows) - 1, row))]
        left = start if self.field.block else self._first
        if x < 0:
            return max(start, left - 1)
        return min(range(left, end), key=lambda n: abs(self._width(left, n) - x), default=end - 1)

    def _in_view(self) -> list[tuple[int, int]]:
        """The start and end of each row in view, after scrolling to show the caret."""
        caret, inner = self.caret, self.field.inner(True)
        if self.field.block:
            rows, row = self._rows(), self._row_of(caret.at)
            shown = max(1, int(inner.h // self._leading))
            self._first = max(0, row - shown + 1, min(self._first, row, len(rows) - shown))
            return rows[self._first :][:shown]
        text, room = lettering.printable(caret.text), inner.w * self.canvas.scale
        least, most = (
            end - lettering.fitting(text[:end][::-1], self._face, room - 2)
            for end in (caret.at, len(text))
        )
        self._first = max(least, min(self._first, caret.at, most))
        return [
            (self._first, self._first + lettering.fitting(text[self._first :], self._face, room))
        ]
