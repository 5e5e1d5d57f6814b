"""Everything that has happened in a match, the latest at the bottom."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from assets.theme import GOLD, NIGHT, PAPER
from game.client.mayhem.shelf import MayhemTable
from game.client.ui.canvas import LEFT, Canvas
from game.client.ui.colours import HAZE, PLUM
from game.client.ui.dialog import Sheet
from game.client.ui.widgets import Button, Widget, row

if TYPE_CHECKING:
    from game.client.app import App

LINES = 18
LEADING = 27


class Log(Sheet):
    def __init__(self, app: "App", table: MayhemTable) -> None:
        super().__init__(app, "Match log", (920, 680))
        self.lines = [line for entry in table.log for line in entry.lines]
        self.top = self._last_top = max(0, len(self.lines) - LINES)

    def widgets(self) -> list[Widget]:
        earlier, close, later = row(self.foot, 3, 16, 200)
        page = LINES - 1
        return [
            Button(
                "Earlier",
                earlier,
                partial(self._scroll, -page),
                icon="up",
                enabled=self.top > 0,
                keys=(pygame.K_PAGEUP, pygame.K_UP),
            ),
            Button("Close", close, self.back, main=True, keys=(pygame.K_l,)),
            Button(
                "Later",
                later,
                partial(self._scroll, page),
                icon="down",
                enabled=self.top < self._last_top,
                keys=(pygame.K_PAGEDOWN, pygame.K_DOWN),
            ),
        ]

    def on_scroll(self, steps: int) -> None:
        self._scroll(3 * steps)

    def _scroll(self, lines: int) -> None:
        self.top = max(0, min(self._last_top, self.top + lines))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        body = self.body
        canvas.box(body, NIGHT)
        if not self.lines:
            canvas.text("Nothing has happened yet.", body.center, 20, HAZE)
        for n, line in enumerate(self.lines[self.top : self.top + LINES]):
            heading = line.startswith("Turn ")
            at = body.x + (18 if heading else 38), body.y + 25 + n * LEADING
            canvas.text(
                line,
                at,
                19,
                GOLD if heading else PAPER,
                "Bold" if heading else "Regular",
                LEFT,
                body.w - 66,
            )
        if self._last_top:
            length = max(30, (body.h - 16) * LINES / len(self.lines))
            y = body.y + 8 + (body.h - 16 - length) * self.top / self._last_top
            canvas.box(FRect(body.right - 16, y, 8, length), PLUM, 4)
