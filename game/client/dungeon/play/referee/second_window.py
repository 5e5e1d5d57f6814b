"""The players' own window, while the referee's shows the whole map."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame

from assets.theme import NIGHT
from game.client.dialogs.dialog import Popup
from game.client.dungeon.play.director import Director, Display
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App

PaintForPlayers = Callable[[Canvas, Display], object]


class PlayersWindow:
    def __init__(self, app: App, director: Director, paint: PaintForPlayers) -> None:
        self._app, self._director, self._paint = app, director, paint
        self.window = pygame.Window("Ringside: the players’ view", app.window.size, resizable=True)
        self.display = director.add_display()
        self.canvas = Canvas(self.window.get_surface())
        self._full_screen = False
        self.closed = False

    def toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        with suppress(pygame.error):
            if self._full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()

    def draw(self) -> None:
        app, self.canvas = self._app, self.canvas.fitted_to(self.window)
        # Portraits are made to the scale of the app's canvas.
        own, app.canvas = app.canvas, self.canvas
        try:
            self.canvas.fill(self.canvas.bounds, NIGHT)
            self._paint(self.canvas, self.display)
        finally:
            app.canvas = own
        self.window.flip()

    def close(self) -> None:
        self.closed = True
        self._director.displays.remove(self.display)
        self.window.destroy()


class WindowControls(Popup):
    """The players' window has no buttons, so its controls are in the referee's."""

    def __init__(self, app: App, window: PlayersWindow, close: Callable[[], object]) -> None:
        super().__init__(app, "The players’ window", (760, 330))
        self._window, self._close = window, close

    def widgets(self) -> list[Widget]:
        further, closer, whole = row(self.body.move_to(h=58), 3, 12)
        keep, close = row(self.foot, 2, 16, 250)
        zoom = self._window.display.board.zoom
        return [
            Button("zoom-out", further, partial(zoom, -1), "Zoom out", icon="minus"),
            Button("zoom-in", closer, partial(zoom, 1), "Zoom in", icon="plus"),
            Button("full-screen", whole, self._window.toggle_full_screen, "Full screen"),
            Button("done", keep, self.back, "Done", main=True),
            Button("close-window", close, self.close_then(self._close), "Close it"),
        ]

    def update(self, seconds: float) -> None:
        if self._window.closed:
            self.app.pop()
        else:
            self._window.display.board.update(seconds)
            self._window.draw()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        text = "If you close it, this window goes back to what the party can see."
        canvas.paragraph(text, self.body.move_to(y=self.body.y + 70, h=80), 22, anchor=CENTRE)
