"""The log of a game in progress."""

from collections.abc import Callable, Iterable

import pygame

from assets.theme import GOLD
from game.client.dialogs.dialog import ScrollingPopup
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.scrolling_text import ScrollingText
from game.client.window.app import App


class Log(ScrollingPopup):
    """Everything that has happened in a game, the latest at the bottom."""

    KEYS = (pygame.K_l,)

    def __init__(
        self, app: App, title: str, lines: Iterable[str], is_heading: Callable[[str], bool]
    ) -> None:
        super().__init__(app, title, (920, 680))
        self.column = ScrollingText(self.body)
        for line in lines:
            if is_heading(line):
                self.column.add(line, GOLD, "Bold")
            else:
                self.column.add(line, indent=20)
        self.column.top = self.column.last_top

    def widgets(self) -> list[Widget]:
        first, close, last = row(self.foot, 3, 16, 200)
        earlier, later = self.column.buttons(first, last, ("Earlier", "Later"))
        return [
            earlier,
            Button("close", close, self.back, "Close", main=True, keys=self.KEYS),
            later,
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self.column.lines:
            canvas.text("Nothing has happened yet.", self.body.center, 20, HAZE)
