"""The menu of a match."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.client.mayhem.session import Session
from game.client.options import Options, coach_switch
from game.client.ui.canvas import Canvas
from game.client.ui.colours import HAZE
from game.client.ui.dialog import Dialog, Sheet
from game.client.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from game.client.app import App


class Pause(Sheet):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app, "Time out", (440, 424))
        self._session = session

    def widgets(self) -> list[Widget]:
        app, body = self.app, self.body
        play, coach, settings, leave = (
            FRect(body.x, body.y + 8 + 69 * n, body.w, 58) for n in range(4)
        )
        return [
            Button("Play on", play, self.back, icon="play", main=True),
            coach_switch(app, coach),
            Button("Settings", settings, lambda: app.push(Options(app))),
            Button("Leave the match", leave, self._leave),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        note = (
            "It is saved, so you can finish it later."
            if self._session.saved
            else "It is not saved."
        )
        canvas.text(note, (self.rect.centerx, self.rect.bottom - 40), 18, HAZE, "Medium")

    def _leave(self) -> None:
        if risk := self._session.at_risk():
            self.app.push(Dialog(self.app, "Leave anyway?", risk, "Stay", [("Leave", self._go)]))
        else:
            self._go()

    def _go(self) -> None:
        self.app.pop(2)  # this menu, and the match under it
