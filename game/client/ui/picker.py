"""Picking one of many from pages of pictures, with the one that is looked at shown large."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.client.ui.raster import Point
from game.client.ui.scene import Scene
from rules.core.files import slug

if TYPE_CHECKING:
    from game.client.app import App


class PicturePicker(Scene):
    """`tiles` are the places on a full page, `across` to a row. A subclass paints and chooses."""

    def __init__(
        self, app: "App", names: Sequence[str], tiles: Sequence[FRect], across: int
    ) -> None:
        super().__init__(app)
        self._names, self._tiles, self._across = names, tiles, across
        self.pages = -(-len(names) // len(tiles))
        self.looked_at = 0

    @property
    def page(self) -> int:
        return self.looked_at // len(self._tiles)

    def places(self) -> dict[int, FRect]:
        """Of those on this page."""
        onward = range(self.page * len(self._tiles), len(self._names))
        return dict(zip(onward, self._tiles, strict=False))

    def under(self, at: Point) -> int | None:
        return next((n for n, place in self.places().items() if place.collidepoint(at)), None)

    def on_point(self, at: Point) -> None:
        if (pointed := self.under(at)) is not None:
            self.looked_at = pointed

    def on_scroll(self, steps: int) -> None:
        if self.pages > 1:
            self.looked_at = (self.page + steps) % self.pages * len(self._tiles)

    def on_key(self, key: int, letter: str) -> bool:
        """Arrows move over the page, and a letter goes to the next name that starts with it."""
        count, down = len(self._names), self._across
        steps = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -down, pygame.K_DOWN: down}
        if key in steps:
            self.looked_at = max(0, min(count - 1, self.looked_at + steps[key]))
        elif letter.isalnum():
            onward = ((self.looked_at + step) % count for step in range(1, count))
            named = (n for n in onward if slug(self._names[n]).startswith(slug(letter)))
            self.looked_at = next(named, self.looked_at)
        else:
            return False
        self.focus = None
        return True
