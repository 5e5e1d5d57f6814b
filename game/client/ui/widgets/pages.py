"""Paging through more things than fit, and the buttons that turn the pages."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect

from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.widgets.buttons import Button, Widget

T = TypeVar("T")


class Pages:
    """Which part of a long list is in view.

    With `wrap`, the first page follows the last. With `sliding`, a turn moves on by one thing.
    """

    def __init__(self, id: str = "page", wrap: bool = False, sliding: bool = False) -> None:
        self.id, self._wrap, self._sliding = id, wrap, sliding
        self.page, self.count = 0, 1
        self._total, self._room = 0, 1

    def fit(self, total: int, room: int) -> None:
        """Set how many things there are, and how many a page has room for."""
        self._total, self._room = total, room
        self.count = max(1, total - room + 1 if self._sliding else -(-total // room))
        self.page = self._after(0)

    @property
    def span(self) -> range:
        """The indexes of the things in view."""
        first = self.page * (1 if self._sliding else self._room)
        return range(first, min(self._total, first + self._room))

    def shown(
        self, things: Sequence[T], places: Sequence[FRect], filled: bool = False
    ) -> list[tuple[T, FRect]]:
        """The things in view, in their places. If `filled`, the last page is topped up."""
        self.fit(len(things), len(places))
        first = max(0, self.span.stop - len(places)) if filled else self.span.start
        return list(zip(things[first:], places, strict=False))

    def turn(self, steps: int) -> None:
        self.page = self._after(steps)

    def _after(self, steps: int) -> int:
        page = self.page + steps
        return page % self.count if self._wrap else max(0, min(self.count - 1, page))

    def button(self, id: str, rect: FRect, steps: int, icon: str, label: str = "") -> Button:
        """A button that turns `steps` pages. Page Up or Page Down presses it."""
        turn, key = partial(self.turn, steps), pygame.K_PAGEUP if steps < 0 else pygame.K_PAGEDOWN
        enabled = self._after(steps) != self.page
        return Button(id, rect, turn, label, icon=icon, keys=(key,), enabled=enabled)

    def buttons(self, rect: FRect) -> list[Widget]:
        """Up and down, filling `rect`, unless there is only one page."""
        half = rect.move_to(w=rect.w / 2 - 3)
        return self._pair(half, half.move_to(x=rect.centerx + 3), "up", "down")

    def arrows(self, rect: FRect) -> list[Widget]:
        """Left and right, at the ends of `rect`, unless there is only one page."""
        end = rect.move_to(w=rect.h * 1.2)
        return self._pair(end, end.move_to(right=rect.right), "left", "right")

    def _pair(self, back: FRect, on: FRect, back_icon: str, on_icon: str) -> list[Widget]:
        previous = self.button(f"{self.id}-previous", back, -1, back_icon)
        return [previous, self.button(f"{self.id}-next", on, 1, on_icon)] if self.count > 1 else []

    def draw_number(self, canvas: Canvas, rect: FRect) -> None:
        """Write the page number between the `arrows`."""
        if self.count > 1:
            canvas.text(f"Page {self}", rect.center, 20, HAZE, room=rect.w - 2.4 * rect.h - 12)

    def __str__(self) -> str:
        return f"{self.page + 1} of {self.count}"
