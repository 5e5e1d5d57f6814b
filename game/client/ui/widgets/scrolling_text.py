"""Text that is too long for its place, and scrolls."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, zip_longest
from typing import NamedTuple

import pygame
from pygame import FRect

from assets.theme import GOLD, NIGHT, PAPER, Weight
from game.client.ui.draw import lettering
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import PANEL, PLUM
from game.client.ui.draw.lettering import wrapped
from game.client.ui.widgets.buttons import Button, Widget

SIZE, LEADING, MARGIN, GUTTER = 19, 27, 18, 16


class Span(NamedTuple):
    text: str
    x: float
    room: float
    colour: str
    weight: Weight


class ScrollingText:
    """Paragraphs and tables, one below another."""

    def __init__(self, rect: FRect) -> None:
        self.rect = rect
        self.lines: list[list[Span]] = []
        self.top = 0
        self._shaded: set[int] = set()
        self._room = rect.w - 2 * MARGIN - 10
        self._leading = LEADING + lettering.grown(SIZE) - SIZE
        self._rows = int((rect.h - 20) // self._leading)

    @property
    def last_top(self) -> int:
        return max(0, len(self.lines) - self._rows)

    def add(
        self, text: str, colour: str = PAPER, weight: Weight = "Regular", indent: float = 0
    ) -> None:
        room = self._room - indent
        lines = wrapped(text, SIZE, weight, room)
        self.lines += [[Span(line, indent, room, colour, weight)] for line in lines]

    def gap(self) -> None:
        if self.lines and self.lines[-1]:
            self.lines.append([])

    def table(self, rows: Sequence[Sequence[str]]) -> None:
        rooms = self._column_widths(rows)
        starts = list(accumulate((room + GUTTER for room in rooms), initial=0.0))
        for number, cells in enumerate(rows):
            heading = number == 0
            colour = GOLD if heading else PAPER
            weight: Weight = "Bold" if heading else "Regular"
            blocks = (wrapped(cell, SIZE, weight, w) for cell, w in zip(cells, rooms, strict=False))
            for texts in zip_longest(*blocks, fillvalue=""):
                if number % 2:
                    self._shaded.add(len(self.lines))
                places = zip(texts, starts, rooms, strict=False)
                self.lines.append([Span(*place, colour, weight) for place in places])

    def _column_widths(self, rows: Sequence[Sequence[str]]) -> list[float]:
        """Narrow columns get all that they want, and the wide ones share what is left."""
        face = lettering.font("Bold", round(lettering.grown(SIZE)))
        wants = [
            max(face.size(lettering.printable(cell))[0] for cell in column) + 8.0
            for column in zip_longest(*rows, fillvalue="")
        ]
        left = self._room - GUTTER * (len(wants) - 1)
        for done, n in enumerate(sorted(range(len(wants)), key=wants.__getitem__)):
            wants[n] = min(wants[n], left / (len(wants) - done))
            left -= wants[n]
        return wants

    def scroll(self, lines: int) -> None:
        self.top = self._after(lines)

    def _after(self, lines: int) -> int:
        return max(0, min(self.last_top, self.top + lines))

    def buttons(
        self, up: FRect, down: FRect, labels: tuple[str, str] = ("Up", "Down")
    ) -> list[Widget]:
        def button(id: str, rect: FRect, label: str, way: int, keys: tuple[int, int]) -> Button:
            lines = way * (self._rows - 1)
            press, enabled = partial(self.scroll, lines), self._after(way) != self.top
            return Button(f"scroll-{id}", rect, press, label, icon=id, enabled=enabled, keys=keys)

        return [
            button("up", up, labels[0], -1, (pygame.K_PAGEUP, pygame.K_UP)),
            button("down", down, labels[1], 1, (pygame.K_PAGEDOWN, pygame.K_DOWN)),
        ]

    def draw(self, canvas: Canvas) -> None:
        rect, step = self.rect, self._leading
        canvas.box(rect, NIGHT)
        for n, line in enumerate(self.lines[self.top : self.top + self._rows]):
            y = rect.y + 10.5 + (n + 0.5) * step
            if self.top + n in self._shaded:
                canvas.fill(FRect(rect.x + 10, y - step / 2, self._room + 16, step), PANEL)
            for text, x, room, colour, weight in line:
                canvas.text(text, (rect.x + MARGIN + x, y), SIZE, colour, weight, LEFT, room + 8)
        if self.last_top:
            length = max(30, (rect.h - 16) * self._rows / len(self.lines))
            y = rect.y + 8 + (rect.h - 16 - length) * self.top / self.last_top
            canvas.box(FRect(rect.right - 14, y, 8, length), PLUM, 4)
