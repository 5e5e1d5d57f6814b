"""Picking from a grid of items, a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from assets.theme import DUSK
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Widget
from game.client.ui.widgets.pages import Pages
from game.client.ui.widgets.tiles import Tile
from game.client.window.app import App
from game.client.window.scene import Scene
from rules.core.storage.files import slug

T = TypeVar("T")


class GridPicker(Pages, Generic[T]):
    """Items in pages of places, one of which is `current`.

    An item's widget has the id "prefix-3", by its number from 1 or by the stored id that `id_of`
    gives. `moved` is called when another item becomes the current one.
    """

    def __init__(
        self,
        prefix: str = "item",
        id_of: Callable[[T], str] | None = None,
        wrap: bool = False,
        moved: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(wrap=wrap)
        self._prefix, self._id_of, self._moved = prefix, id_of, moved
        self.items: Sequence[T] = ()
        self._places: Sequence[FRect] = ()
        self.index = 0  # of the current item

    def show(self, items: Sequence[T], places: Sequence[FRect]) -> None:
        """`places` are those of a full page."""
        self.items, self._places = items, places
        self.fit(len(items), len(places))
        if self.index not in self.span:
            self.index = self.span.start

    @property
    def current(self) -> T:
        return self.items[self.index]

    def go_to(self, index: int | None) -> None:
        """Make this item the current one, and turn to its page."""
        if index is not None and index != self.index:
            self.index, self.page = index, index // len(self._places)
            self._moved()

    def turn(self, steps: int) -> None:
        if (page := self._after(steps)) != self.page:
            self.go_to(page * len(self._places))

    def places(self) -> dict[int, FRect]:
        """The places of the items in view, by the items' indexes."""
        return dict(zip(self.span, self._places, strict=False))

    def in_view(self) -> dict[str, tuple[T, FRect]]:
        """Each item on this page and its place, by the id of its widget."""
        by_id: dict[str, tuple[T, FRect]] = {}
        for index, place in self.places().items():
            item = self.items[index]
            id = f"{self._prefix}-{self._id_of(item) if self._id_of else index + 1}"
            by_id[f"{id}-{index + 1}" if id in by_id else id] = item, place
        return by_id

    def under(self, at: Point) -> int | None:
        """The index of the item at this point."""
        return next((n for n, place in self.places().items() if place.collidepoint(at)), None)

    def index_of(self, id: str | None) -> int | None:
        """The index of the item whose widget has this id."""
        return dict(zip(self.in_view(), self.span, strict=True)).get(id or "")

    def tiles(
        self,
        press: Callable[[T], object],
        paint: Callable[[T, Canvas, FRect, str], object],
        chosen: Callable[[T], bool] | None = None,
        fill: str = DUSK,
    ) -> list[Widget]:
        """A tile for each item in view. The current one is lit, unless `chosen` says which are."""
        return [
            Tile(
                id,
                place,
                partial(press, item),
                paint=partial(paint, item),
                chosen=chosen(item) if chosen else item is self.current,
                fill=fill,
            )
            for id, (item, place) in self.in_view().items()
        ]


class PickerScene(Scene, Generic[T]):
    """A whole screen for one grid, `across` to a row, whose current item is shown large.

    The pointer, the focus and the arrows move over the grid, and a letter goes to the next of
    `names` that starts with it.
    """

    def __init__(self, app: App, grid: GridPicker[T], across: int, names: Sequence[str]) -> None:
        super().__init__(app)
        self.grid, self._across, self._names = grid, across, names

    def update(self, seconds: float) -> None:
        self.grid.go_to(self.grid.index_of(self.focus))

    def on_point(self, at: Point) -> None:
        self.grid.go_to(self.grid.under(at))

    def on_scroll(self, steps: int) -> None:
        self.grid.turn(steps)

    def on_key(self, key: int, letter: str) -> bool:
        current, count, down = self.grid.index, len(self._names), self._across
        steps = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -down, pygame.K_DOWN: down}
        if key in steps:
            self.grid.go_to(max(0, min(count - 1, current + steps[key])))
        elif letter.isalnum():
            onward = ((current + step) % count for step in range(1, count))
            named = (n for n in onward if slug(self._names[n]).startswith(slug(letter)))
            self.grid.go_to(next(named, None))
        else:
            return False
        self.focus = None
        return True
