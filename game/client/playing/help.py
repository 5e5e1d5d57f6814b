"""A game's rules, one key away."""

from collections.abc import Iterable

import pygame
from pygame import FRect

from assets.theme import GOLD
from game.client.dialogs.dialog import ScrollingPopup
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.scrolling_text import ScrollingText
from game.client.ui.widgets.tiles import word_tiles
from game.client.window.app import App
from rules.dungeon.model.descriptions import CardContent


class Help(ScrollingPopup):
    """Shows rules cards as text, with a page for each `CardContent.group`."""

    KEYS = (pygame.K_r, pygame.K_F1)

    def __init__(self, app: App, title: str, cards: Iterable[CardContent]) -> None:
        super().__init__(app, title, (1140, 680))
        self._pages: dict[str, list[CardContent]] = {}
        for card in cards:
            self._pages.setdefault(card.group, []).append(card)
        self._open(next(iter(self._pages)))

    def _open(self, page: str) -> None:
        self.page = page
        self.column = column = ScrollingText(
            self.body.move_to(x=self.body.x + 196, w=self.body.w - 196)
        )
        for card in self._pages[page]:
            column.gap()
            column.add(card.title, GOLD, "BlackItalic")
            stats = [f"{label} {value}" for label, value in card.stats]
            if about := " · ".join(filter(None, [card.subtitle, *stats])):
                column.add(about, HAZE, "Medium")
            for text in card.text:
                column.add(text)
            if card.table:
                column.table(card.table)
            if card.flavor:
                column.add(card.flavor, HAZE, "Italic")

    def widgets(self) -> list[Widget]:
        body, step = self.body, min(58, self.body.h / len(self._pages))
        up, close, down = row(self.foot, 3, 16, 200)
        places = (FRect(body.x, body.y + n * step, 184, step - 8) for n in range(len(self._pages)))
        return [
            *word_tiles("page", self._pages, places, self._open, [self.page]),
            Button("close", close, self.back, "Close", main=True, keys=self.KEYS),
            *self.column.buttons(up, down),
        ]

    def on_key(self, key: int, letter: str) -> bool:
        if step := {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}.get(key, 0):
            pages = list(self._pages)
            self._open(pages[(pages.index(self.page) + step) % len(pages)])
        return bool(step)
