"""A sheet that lists things a few at a time, each with its buttons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

import pygame
from pygame import FRect

from assets.theme import PAPER
from game.client.ui.canvas import LEFT, Canvas
from game.client.ui.colours import HAZE, PANEL
from game.client.ui.dialog import Dialog, Sheet
from game.client.ui.widgets import Button, Widget, row
from rules.core.errors import RingsideError

if TYPE_CHECKING:
    from game.client.app import App

T = TypeVar("T")
GAP = 8


@dataclass(frozen=True)
class RowContent:
    """What a list shows of one item."""

    headline: str
    details: str
    portraits: Sequence[Callable[[Canvas, FRect], object]] = ()
    players: str = ""  # if the headline does not name them


class Listing(Sheet, Generic[T]):
    empty = "There are none left."
    size, per_page = (1080, 620), 5

    def __init__(self, app: "App", title: str, items: Sequence[T]) -> None:
        super().__init__(app, title, self.size)
        self.items, self._top = list(items), 0

    def label(self, item: T) -> RowContent:
        raise NotImplementedError

    def buttons(self, item: T) -> dict[str, Callable[[], object]]:
        """By their labels. The first is the usual one."""
        raise NotImplementedError

    def rows(self) -> list[tuple[T, FRect]]:
        """Those on show."""
        step = self.body.h // self.per_page
        line = self.body.move_to(y=self.body.y + GAP / 2, h=step - GAP)
        shown = self.items[self._top : self._top + self.per_page]
        return [(item, line.move(0, step * n)) for n, item in enumerate(shown)]

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for number, (item, place) in enumerate(self.rows(), start=1):
            buttons = self.buttons(item)
            places = row(_buttons_place(place, len(buttons)), len(buttons), 10)
            for n, ((label, press), at) in enumerate(zip(buttons.items(), places, strict=True)):
                icon = "" if n else "play"
                widgets.append(Button(f"{label} {number}", at, press, label=label, icon=icon))
        above, close, below = row(self.foot, 3, 16, 200)
        widgets.append(Button("Close", close, self.back, main=True))
        if len(self.items) > self.per_page:
            up, down = (
                partial(self.on_scroll, -self.per_page),
                partial(self.on_scroll, self.per_page),
            )
            more = self._top + self.per_page < len(self.items)
            widgets += [
                Button("Previous", above, up, icon="up", keys=_UP, enabled=self._top > 0),
                Button("More", below, down, icon="down", keys=_DOWN, enabled=more),
            ]
        return widgets

    def on_scroll(self, steps: int) -> None:
        self._top = max(0, min(len(self.items) - self.per_page, self._top + steps))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self.items:
            canvas.text(self.empty, self.body.center, 22, HAZE)
        for item, place in self.rows():
            canvas.box(place, PANEL)
            right = _buttons_place(place, len(self.buttons(item))).x - 12
            self.paint_row(canvas, item, place, right)
        if len(self.items) > self.per_page:
            shown = f"{self._top + 1} to {self._top + len(self.rows())} of {len(self.items)}"
            canvas.text(shown, self.foot.midleft, 18, HAZE, "Regular", LEFT, 180)

    def paint_row(self, canvas: Canvas, item: T, place: FRect, right: float) -> None:
        """All but the buttons, which begin at `right`."""
        label, x = self.label(item), place.x + 200
        draw_faces(canvas, label.portraits, FRect(place.x + 5, place.y + 4, 186, place.h - 8))
        canvas.text(label.headline, (x, place.y + 27), 23, PAPER, "Bold", LEFT, right - x)
        canvas.text(label.details, (x, place.y + 57), 17, HAZE, "Regular", LEFT, right - x)

    def ask_to_delete(self, item: T, what: str, delete: Callable[[], object]) -> None:
        def go_ahead() -> None:
            try:
                delete()
                self.items.remove(item)
                self.on_scroll(0)
            except RingsideError as error:
                self.app.notices.add(str(error))

        label = self.label(item)
        title, text = f"Delete this {what}?", f"“{label.headline}” will be gone for good."
        text += f"\n{label.details}" * bool(label.details)
        self.app.push(Dialog(self.app, title, text, "Keep it", [("Delete", go_ahead)]))


def draw_faces(
    canvas: Canvas, portraits: Sequence[Callable[[Canvas, FRect], object]], place: FRect
) -> None:
    """Side by side, overlapping as much as they must."""
    face, last = FRect(0, 0, place.h, place.h), len(portraits) - 1
    gap = min(face.w * 0.75, (place.w - face.w) / max(1, last))
    for n, draw in enumerate(portraits):
        draw(canvas, face.move_to(center=(place.centerx + gap * (n - last / 2), place.centery)))


_UP, _DOWN = (pygame.K_PAGEUP,), (pygame.K_PAGEDOWN,)


def _buttons_place(line: FRect, count: int) -> FRect:
    width = 126 * count - 10
    return FRect(line.right - 14 - width, line.centery - 25, width, 50)
