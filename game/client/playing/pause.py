"""The menu of a game in progress."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.client.dialogs.dialog import Dialog, Popup
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App

STEP = 69


class Pause(Popup):
    """Each of `items` makes a widget for a place. `risk` says what leaving would lose."""

    def __init__(
        self,
        app: App,
        items: Sequence[Callable[[FRect], Widget]],
        way_out: str,
        leave: Callable[[], object],
        risk: Callable[[], str],
        note: str = "It is saved, so you can finish it later.",
    ) -> None:
        super().__init__(app, "Time out", (440, 286 + STEP * len(items)))
        self._items, self._way_out, self._go, self._risk = items, way_out, leave, risk
        self._note = "It is not saved." if risk() else note

    def widgets(self) -> list[Widget]:
        body, count = self.body, len(self._items) + 2
        play, *places, leave = (
            FRect(body.x, body.y + 8 + STEP * n, body.w, 58) for n in range(count)
        )
        return [
            Button("resume", play, self.back, "Play on", icon="play", main=True),
            *(item(place) for item, place in zip(self._items, places, strict=True)),
            Button("leave", leave, self._leave, self._way_out),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.text(
            self._note,
            (self.rect.centerx, self.rect.bottom - 40),
            18,
            HAZE,
            "Medium",
            room=self.rect.w - 30,
        )

    def _leave(self) -> None:
        ask_before_leaving(self.app, self._risk(), self._go)


def ask_before_leaving(app: App, risk: str, leave: Callable[[], object]) -> None:
    """Leave at once, unless `risk` says what would be lost."""
    if risk:
        app.push(Dialog(app, "Leave anyway?", risk, "Stay", [("Leave", leave)]))
    else:
        leave()
