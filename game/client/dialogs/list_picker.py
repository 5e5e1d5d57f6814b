"""Picking from a list of items, a few at a time, each with its buttons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pygame import Event, FRect

from assets.theme import PAPER
from game.client.dialogs.dialog import Dialog, Popup
from game.client.dialogs.search import NOTHING_FOUND, Search
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.pages import Pages
from game.client.window.app import App
from rules.core.errors import RingsideError

T = TypeVar("T")
GAP = 8


@dataclass(frozen=True)
class RowContent:
    """What a list shows of one item."""

    headline: str
    details: str
    portraits: Sequence[Callable[[Canvas, FRect], object]] = ()
    players: str = ""  # if the headline does not name them


class ListPicker(Popup, Generic[T]):
    """A subclass gives each item's `label` and `buttons`, and may replace `paint_row`."""

    empty = "There are none left."
    size, per_page = (1080, 620), 5

    def __init__(self, app: App, title: str, items: Sequence[T]) -> None:
        super().__init__(app, title, self.size)
        self.items, self.pages = list(items), Pages(sliding=True)
        self.search, self._searched = Search(self.pages), len(items) > self.per_page

    def label(self, item: T) -> RowContent:
        raise NotImplementedError

    def buttons(self, item: T) -> dict[str, Callable[[], object]]:
        """What each of the item's buttons does, by its label. The first is the main one."""
        raise NotImplementedError

    def rows(self) -> list[tuple[T, FRect]]:
        """The items in view, each with its place."""
        step = self.body.h // self.per_page
        line = self.body.move_to(y=self.body.y + GAP / 2, h=step - GAP)
        places = [line.move(0, step * n) for n in range(self.per_page)]
        return self.pages.shown(self._found(), places)

    def _found(self) -> list[T]:
        def words(item: T) -> tuple[str, ...]:
            label = self.label(item)
            return label.headline, label.details, label.players

        return self.search.among(self.items, words)

    def _go_to_first(self) -> None:
        self.focus = "row-1-1"  # not pressed, since its one button may be Delete

    def handle(self, event: Event) -> None:
        if not (self._searched and self.search.takes(self, event, self._go_to_first)):
            super().handle(event)

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for number, (item, place) in enumerate(self.rows(), start=1):
            buttons = self.buttons(item)
            places = row(_buttons_place(place, len(buttons)), len(buttons), 10)
            for n, ((label, press), at) in enumerate(zip(buttons.items(), places, strict=True)):
                icon = "" if n else "play"
                widgets.append(Button(f"row-{number}-{n + 1}", at, press, label, icon=icon))
        above, close, below = row(self.foot, 3, 16, 200)
        widgets.append(Button("close", close, self.back, "Close", main=True))
        if self.pages.count > 1:
            widgets += [
                self.pages.button("page-previous", above, -self.per_page, "up", "Previous"),
                self.pages.button("page-next", below, self.per_page, "down", "More"),
            ]
        if self._searched:
            box = self.foot.move_to(x=below.right + 16, w=self.foot.right - below.right - 16)
            widgets.append(self.search.field(box.inflate(0, -6)))
        return widgets

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not (found := self._found()):
            canvas.text(NOTHING_FOUND if self.items else self.empty, self.body.center, 22, HAZE)
        for item, place in self.rows():
            canvas.box(place, PANEL)
            right = _buttons_place(place, len(self.buttons(item))).x - 12
            self.paint_row(canvas, item, place, right)
        if self.pages.count > 1:
            span = self.pages.span
            shown = f"{span.start + 1} to {span.stop} of {len(found)}"
            canvas.text(shown, self.foot.midleft, 18, HAZE, "Regular", LEFT, 180)

    def paint_row(self, canvas: Canvas, item: T, place: FRect, right: float) -> None:
        """Draw all of a row but its buttons, which begin at `right`."""
        label, x = self.label(item), place.x + 200
        draw_faces(canvas, label.portraits, FRect(place.x + 5, place.y + 4, 186, place.h - 8))
        canvas.text(label.headline, (x, place.y + 27), 23, PAPER, "Bold", LEFT, right - x)
        canvas.text(label.details, (x, place.y + 57), 17, HAZE, "Regular", LEFT, right - x)

    def ask_to_delete(self, item: T, what: str, delete: Callable[[], object]) -> None:
        def go_ahead() -> None:
            try:
                delete()
                self.items.remove(item)
            except RingsideError as error:
                self.app.notices.add(str(error))

        label = self.label(item)
        title, text = f"Delete this {what}?", f"“{label.headline}” will be gone for good."
        text += f"\n{label.details}" * bool(label.details)
        self.app.push(Dialog(self.app, title, text, "Keep it", [("Delete", go_ahead)]))


def draw_faces(
    canvas: Canvas, portraits: Sequence[Callable[[Canvas, FRect], object]], place: FRect
) -> None:
    """Draw portraits side by side, overlapping as much as they must."""
    face, last = FRect(0, 0, place.h, place.h), len(portraits) - 1
    gap = min(face.w * 0.75, (place.w - face.w) / max(1, last))
    for n, draw in enumerate(portraits):
        draw(canvas, face.move_to(center=(place.centerx + gap * (n - last / 2), place.centery)))


def _buttons_place(line: FRect, count: int) -> FRect:
    width = 126 * count - 10
    return FRect(line.right - 14 - width, line.centery - 25, width, 50)
