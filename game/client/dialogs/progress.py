"""A long job's progress bar, with a button that cancels it."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from pygame import FRect

from assets.theme import PAPER
from game.client.dialogs.dialog import Dialog, Popup
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.layout import row
from game.client.ui.widgets.badges import draw_bar
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.dice import draw_die
from game.client.window.app import App
from game.client.window.scene import Scene
from game.client.worker import Worker
from rules.core.text import sentence

T = TypeVar("T")


class ProgressDialog(Popup):
    """Covers a scene while a job runs, so its result always belongs to what is on show."""

    holds_work = True

    def __init__(self, app: App, title: str, cancel: Callable[[], object]) -> None:
        super().__init__(app, title, (640, 320))
        self._cancel = cancel
        self.progress = "Getting ready", 0, 1

    def run(
        self, worker: Worker, work: Callable[[], T], then: Callable[[T], Scene], failure: str
    ) -> None:
        """Show this until `work` is done; then `then`'s scene, or a dialog titled `failure`."""

        def end(scene: Callable[[], Scene]) -> None:
            scenes = self.app.scenes
            if self in scenes[-1:]:
                self.app.replace(scene())
            elif self in scenes:  # under a question about closing the window
                scenes[scenes.index(self)] = scene()

        self.app.push(self)
        worker.run(
            self,
            work,
            lambda result: end(partial(then, result)),
            lambda fault: end(partial(Dialog, self.app, failure, sentence(fault))),
            partial(setattr, self, "progress"),
        )

    def widgets(self) -> list[Widget]:
        return [Button("cancel", row(self.foot, 1, widest=200)[0], self.back, "Cancel")]

    def back(self) -> None:
        self._cancel()
        super().back()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        (doing, done, total), body, clock = self.progress, self.body, self.app.idle_clock
        draw_die(canvas, (body.centerx, body.y + 34), 48, int(clock * 3) % 6 + 1, PAPER)
        canvas.text(f"{doing}…", (body.centerx, body.y + 88), 20, room=body.w)
        draw_bar(canvas, FRect(body.x, body.y + 114, body.w, 18), max(0.03, done) / max(1, total))
