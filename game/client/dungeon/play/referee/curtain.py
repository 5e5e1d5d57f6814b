"""Showing the referee the whole map in secret: by passing the screen, or in a second window."""

from collections.abc import Callable

import pygame
from pygame import Event, FRect

from assets.theme import GOLD, HEART
from game.client.dialogs.dialog import Dialog
from game.client.dungeon.board.camera import USUAL_ZOOM, ZOOMS
from game.client.dungeon.play.director import Director
from game.client.dungeon.play.referee.second_window import (
    PaintForPlayers,
    PlayersWindow,
    WindowControls,
)
from game.client.ui.draw.canvas import CENTRE, STAGE, Canvas
from game.client.ui.draw.colours import darker
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from game.client.window.scene import Scene

FOLD = 80


class PassTheScreen(Scene):
    """Hides the game while the screen changes hands. `look` shows the referee the whole map."""

    def __init__(
        self, app: App, title: str, text: str, look: Callable[[], object] | None = None
    ) -> None:
        super().__init__(app)
        self._title, self._text, self._look = title, text, look

    def widgets(self) -> list[Widget]:
        places = row(FRect(0, 460, STAGE.w, 70), 2 if self._look else 1, 24, 320)
        if not self._look:
            return [Button("play-on", places[0], self.back, "Play on", main=True)]
        return [
            Button("show-all", places[0], self.close_then(self._look), "Show it all", main=True),
            Button("back", places[1], self.back, "Back"),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.layer("curtain", _paint_folds)
        canvas.shout(self._title, (STAGE.centerx, 250), 56, GOLD, 1100)
        canvas.paragraph(self._text, FRect(240, 310, 800, 100), 28, weight="Medium", anchor=CENTRE)


def _paint_folds(canvas: Canvas) -> None:
    bounds = canvas.bounds
    for x in range(0, round(bounds.w) + 4, 4):
        depth = abs(x % FOLD - FOLD / 2) / FOLD
        canvas.fill(FRect(bounds.x + x, bounds.y, 4, bounds.h), darker(HEART, 0.55 + depth * 0.5))


class Curtain:
    """`closed` is called when the players' window has closed."""

    def __init__(
        self, app: App, director: Director, paint: PaintForPlayers, closed: Callable[[], object]
    ) -> None:
        self._app, self._director, self._paint, self._closed = app, director, paint, closed
        self.window: PlayersWindow | None = None

    @property
    def referee_has_screen(self) -> bool:
        """Whether the whole map is showing, and the players have no window of their own."""
        return self._director.view.all_seeing and not self.window

    def offer(self) -> None:
        app = self._app
        if self.window:
            app.push(WindowControls(app, self.window, self.close))
        else:
            text = "Take this screen for a while, or give the players a window of their own."
            ways = [("Pass the screen", self._peek), ("Second window", self._open_window)]
            app.push(Dialog(app, "The whole map", text, "Not now", ways))

    def privately(self, show: Callable[[], object]) -> None:
        """Show a secret, once the players cannot see this screen."""
        if self._director.view.all_seeing:
            show()
        else:
            self._peek(show)

    def _peek(self, then: Callable[[], object] = lambda: None) -> None:
        def look() -> None:
            self._see_all()
            then()

        title = f"Pass the screen to the {self._director.view.setup.rules.referee}"
        self._app.push(PassTheScreen(self._app, title, "Players, look away!", look))

    def _see_all(self) -> None:
        self._director.see_all(True)
        if not self.window:
            self._director.board.show_whole_map()

    def hand_back(self) -> None:
        self._director.see_all(False)
        board = self._director.board
        board.zoom(-len(ZOOMS))
        board.zoom(USUAL_ZOOM)
        board.look_at(self._director.view.walker.at)
        title, text = "Pass the screen to the players", "The dungeon’s secrets are safe."
        self._app.push(PassTheScreen(self._app, title, text))

    def _open_window(self) -> None:
        self._director.skip()
        try:
            self.window = PlayersWindow(self._app, self._director, self._paint)
        except pygame.error as error:
            self._app.notices.add(f"A second window would not open: {error}")
        else:
            self._see_all()

    def close(self) -> None:
        if self.window:
            self.window.close()
            self.window = None
            self._director.see_all(False)
            self._closed()

    def intercept(self, event: Event) -> bool:
        """Handle an event of the players' window. It ignores clicks, and passes keys on."""
        if not self.window or getattr(event, "window", None) is not self.window.window:
            return False
        if event.type == pygame.WINDOWCLOSE:
            self.close()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.window.toggle_full_screen()
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT):
            return False
        elif event.type == pygame.MOUSEWHEEL:
            self.window.display.board.zoom(event.y)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.window.draw()
        return True
