"""The menu of a match."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.client.mayhem.session import Session
from game.client.options import Options
from game.client.ui.canvas import Canvas
from game.client.ui.colours import HAZE
from game.client.ui.dialog import Dialog, Sheet
from game.client.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from game.client.app import App


class Pause(Sheet):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app, "Time out", (440, 350))
        self._session = session

    def widgets(self) -> list[Widget]:
        app, body = self.app, self.body
        first, second, third = (FRect(body.x, body.y + 8 + 68 * n, body.w, 56) for n in range(3))
        return [
            Button("Play on", first, self.back, icon="play", main=True),
            Button("Settings", second, lambda: app.push(Options(app))),
            Button("Leave the match", third, self._leave),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        note = (
            "It is saved. Continue brings you back." if self._session.saved else "It is not saved."
        )
        canvas.text(note, (self.rect.centerx, self.rect.bottom - 40), 18, HAZE, "Medium")

    def _leave(self) -> None:
        app = self.app
        if not self._session.saved:
            self._session.save()
        if self._session.saved:
            app.go_home()
        else:
            text = "This match could not be saved, so leaving loses it."
            app.push(Dialog(app, "Leave anyway?", text, "Stay", [("Leave", app.go_home)]))
