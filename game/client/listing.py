"""A sheet that lists things a few at a time, each with its buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

import pygame
from pygame import FRect

from assets.theme import PAPER
from game.client.shelf import Label
from game.client.ui.canvas import LEFT, Canvas
from game.client.ui.colours import HAZE, PANEL
from game.client.ui.dialog import Dialog, Sheet
from game.client.ui.widgets import Button, Widget, row
from rules.core.errors import RingsideError

if TYPE_CHECKING:
    from game.client.app import App

T = TypeVar("T")
PAGE = 5
FACE = 74


class Listing(Sheet, Generic[T]):
    empty = "There are none left."

    def __init__(self, app: "App", title: str, items: Sequence[T]) -> None:
        super().__init__(app, title, (1080, 620))
        self.items, self._top = list(items), 0

    def label(self, item: T) -> Label:
        raise NotImplementedError

    def buttons(self, item: T) -> dict[str, Callable[[], object]]:
        """By their labels. The first is the usual one."""
        raise NotImplementedError

    def _rows(self) -> list[tuple[T, FRect]]:
        shown = enumerate(self.items[self._top : self._top + PAGE])
        return [(item, self.body.move_to(y=self.body.y + 4 + 89 * n, h=81)) for n, item in shown]

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for number, (item, place) in enumerate(self._rows(), start=1):
            buttons = self.buttons(item)
            places = row(_buttons_place(place, len(buttons)), len(buttons), 10)
            for n, ((label, press), at) in enumerate(zip(buttons.items(), places, strict=True)):
                icon = "" if n else "play"
                widgets.append(Button(f"{label} {number}", at, press, label=label, icon=icon))
        above, close, below = row(self.foot, 3, 16, 200)
        widgets.append(Button("Close", close, self.back, main=True))
        if len(self.items) > PAGE:
            up, down = partial(self.on_scroll, -PAGE), partial(self.on_scroll, PAGE)
            more = self._top + PAGE < len(self.items)
            widgets += [
                Button("Previous", above, up, icon="up", keys=_UP, enabled=self._top > 0),
                Button("More", below, down, icon="down", keys=_DOWN, enabled=more),
            ]
        return widgets

    def on_scroll(self, steps: int) -> None:
        self._top = max(0, min(len(self.items) - PAGE, self._top + steps))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self.items:
            canvas.text(self.empty, self.body.center, 22, HAZE)
        for item, place in self._rows():
            label = self.label(item)
            canvas.box(place, PANEL)
            gap = min(FACE * 0.75, 112 / max(1, len(label.portraits) - 1))
            for n, draw in enumerate(label.portraits):
                x = place.x + 98 + gap * (n - (len(label.portraits) - 1) / 2)
                draw(canvas, FRect(0, 0, FACE, FACE).move_to(center=(x, place.centery)))
            x = place.x + 200
            room = _buttons_place(place, len(self.buttons(item))).x - x - 12
            canvas.text(label.headline, (x, place.y + 27), 23, PAPER, "Bold", LEFT, room)
            canvas.text(label.details, (x, place.y + 57), 17, HAZE, "Regular", LEFT, room)

    def ask_to_delete(self, item: T, what: str, delete: Callable[[], object]) -> None:
        def go_ahead() -> None:
            try:
                delete()
                self.items.remove(item)
                self.on_scroll(0)
            except RingsideError as error:
                self.app.notices.add(str(error))

        title, text = f"Delete this {what}?", f"{self.label(item).headline} will be gone for good."
        self.app.push(Dialog(self.app, title, text, "Keep it", [("Delete", go_ahead)]))


_UP, _DOWN = (pygame.K_PAGEUP,), (pygame.K_PAGEDOWN,)


def _buttons_place(line: FRect, count: int) -> FRect:
    width = 126 * count - 10
    return FRect(line.right - 14 - width, line.y + 16, width, 50)
