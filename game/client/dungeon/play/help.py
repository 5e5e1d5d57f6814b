"""The rules, one key away. Their words come from the game's `Ruleset`."""

from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from pygame import FRect

from assets.theme import GOLD, GREEN
from game.client.ui.canvas import Canvas
from game.client.ui.colours import HAZE
from game.client.ui.dialog import Sheet
from game.client.ui.reading import Column
from game.client.ui.widgets import Button, Widget, row
from rules.dungeon.guide import exploring
from rules.dungeon.ruleset import Ruleset
from rules.dungeon.words import Leaf

if TYPE_CHECKING:
    from game.client.app import App

CONTROLS = Leaf(
    "Controls",
    "Mouse and keyboard",
    table=(
        ("To", "Mouse", "Keyboard"),
        ("Do the usual thing", "The yellow button", "Enter or Space"),
        ("Walk, fight or pick up", "Click it on the map", "Arrow keys or N, then Enter"),
        ("Do something else", "Its button", "1 to 9, or Tab and Enter"),
        ("End the turn, or explore", "Its button", "E"),
        ("See the odds", "Point at a foe or a button", "N, or Tab"),
        ("Change who acts", "Click the hero’s card", "H"),
        ("Read all about someone", "Right-click them", "X"),
        ("Try an idea of your own", "Try something", "T"),
        ("Look around", "Drag the map, or click the minimap", "W A S D, and C to come back"),
        ("Zoom", "The wheel", "+ and −"),
        ("Hurry things along", "Click the map, or Speed", "Space, or F"),
        ("Undo, as far as the last roll", "Undo", "Backspace"),
        ("Use the referee’s tools", "Tools", "G"),
        ("Quest, rules, log, sound, menu", "The buttons at the top", "Q, R, L, M, Esc"),
    ),
)


class Help(Sheet):
    KEYS = (pygame.K_r, pygame.K_F1)

    def __init__(self, app: "App", rules: Ruleset[Any]) -> None:
        super().__init__(app, f"How to play {rules.title}", (1140, 680))
        self._pages: dict[str, list[Leaf]] = {"Rules": list(rules.guide())}
        for leaf in (*rules.cards(), *exploring(rules), CONTROLS):
            self._pages.setdefault(leaf.group, []).append(leaf)
        self._open("Rules")

    def _open(self, page: str) -> None:
        self.page = page
        self.column = column = Column(self.body.move_to(x=self.body.x + 196, w=self.body.w - 196))
        for leaf in self._pages[page]:
            column.gap()
            column.add(leaf.title, GOLD, "BlackItalic")
            stats = [f"{label} {value}" for label, value in leaf.stats]
            if about := " · ".join(filter(None, [leaf.subtitle, *stats])):
                column.add(about, HAZE, "Medium")
            for text in leaf.text:
                column.add(text)
            if leaf.table:
                column.table(leaf.table)
            if leaf.flavor:
                column.add(leaf.flavor, HAZE, "Italic")

    def widgets(self) -> list[Widget]:
        body, step = self.body, min(58, self.body.h / len(self._pages))
        up, close, down = row(self.foot, 3, 16, 200)
        return [
            *(
                Button(
                    page,
                    FRect(body.x, body.y + n * step, 184, step - 8),
                    partial(self._open, page),
                    colour=GREEN if page == self.page else "",
                )
                for n, page in enumerate(self._pages)
            ),
            Button("Close", close, self.back, main=True, keys=self.KEYS),
            *self.column.buttons(up, down),
        ]

    def on_key(self, key: int, letter: str) -> bool:
        if step := {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}.get(key, 0):
            pages = list(self._pages)
            self._open(pages[(pages.index(self.page) + step) % len(pages)])
        return bool(step)

    def on_scroll(self, steps: int) -> None:
        self.column.scroll(3 * steps)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.column.draw(canvas)
