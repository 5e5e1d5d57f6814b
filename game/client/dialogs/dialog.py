"""Panels that lie over another scene."""

from collections.abc import Callable, Sequence

from pygame import FRect

from assets.theme import DUSK, GOLD
from game.client.ui.draw.canvas import CENTRE, STAGE, Canvas
from game.client.ui.draw.colours import PLUM
from game.client.ui.draw.layout import row
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.pages import Pages
from game.client.ui.widgets.scrolling_text import ScrollingText
from game.client.window.app import App
from game.client.window.scene import Scene


class Popup(Scene):
    """A titled panel in the middle of the window. The wheel turns its `pages`, if it has any."""

    overlay = True
    holds_work = False  # if so, a stray click outside it must not close it

    def __init__(self, app: App, title: str, size: Point) -> None:
        super().__init__(app)
        self.title = title
        self.rect = FRect((0, 0), size).move_to(center=STAGE.center)
        self.body = FRect(self.rect.x + 32, self.rect.y + 78, size[0] - 64, size[1] - 170)
        self.foot = FRect(self.body.x, self.rect.bottom - 78, self.body.w, 54)
        self.pages = Pages()

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.rect, DUSK, 24, PLUM, 3)
        canvas.shout(self.title, (self.rect.centerx, self.rect.y + 44), 34, GOLD, self.body.w)

    def on_click(self, at: Point) -> None:
        if not (self.holds_work or self.rect.collidepoint(at)):
            self.back()

    def on_scroll(self, steps: int) -> None:
        self.pages.turn(steps)


class Dialog(Popup):
    """A message or a question. The `safe` answer only closes it.

    Enter gives answer number `main`: 0 is the safe one, and `others` count from 1.
    """

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        safe: str = "OK",
        others: Sequence[tuple[str, Callable[[], object]]] = (),
        main: int = 0,
    ) -> None:
        super().__init__(app, title, (600, 270) if len(text) < 150 else (860, 420))
        self.text = text
        self._answers, self._main = [(safe, self.back)], main
        self._answers += [(label, self.close_then(action)) for label, action in others]

    def widgets(self) -> list[Widget]:
        places = row(self.foot, len(self._answers), 16, 250)
        return [
            Button(f"answer-{n}", places[n], press, label, main=n == self._main)
            for n, (label, press) in enumerate(self._answers)
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.paragraph(self.text, self.body, 22, anchor=CENTRE)


class ScrollingPopup(Popup):
    """A panel whose `column` of text the wheel scrolls."""

    column: ScrollingText

    def on_scroll(self, steps: int) -> None:
        self.column.scroll(3 * steps)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.column.draw(canvas)
