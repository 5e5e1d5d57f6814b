"""How a referee sees the whole map and the players do not: a curtain, or a second window."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Event, FRect

from assets.theme import GOLD, HEART, NIGHT
from game.client.dungeon.board import Board
from game.client.dungeon.board.camera import USUAL_ZOOM, ZOOMS
from game.client.dungeon.play.director import Screen
from game.client.ui.canvas import CENTRE, STAGE, Canvas
from game.client.ui.colours import darker
from game.client.ui.dialog import Dialog
from game.client.ui.scene import Scene
from game.client.ui.widgets import Button, Widget, row

if TYPE_CHECKING:
    from game.client.app import App
    from game.client.dungeon.play.scene import DelveScene

FOLD = 80


class PassTheScreen(Scene):
    """Nothing of the game shows through it. `look` is for the referee's eyes only."""

    def __init__(
        self, app: "App", title: str, text: str, look: Callable[[], object] | None = None
    ) -> None:
        super().__init__(app)
        self._title, self._text, self._look = title, text, look

    def widgets(self) -> list[Widget]:
        places = row(FRect(0, 460, STAGE.w, 70), 2 if self._look else 1, 24, 320)
        if not self._look:
            return [Button("Play on", places[0], self.back, main=True)]
        look = partial(self._go, self._look)
        return [
            Button("Show it all", places[0], look, main=True),
            Button("Back", places[1], self.back),
        ]

    def _go(self, look: Callable[[], object]) -> None:
        self.app.pop()
        look()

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
    def __init__(self, scene: "DelveScene") -> None:
        self._scene, self._app = scene, scene.app
        self._referee = scene.session.setup.rules.referee
        self.window: PlayersWindow | None = None

    @property
    def drawn(self) -> bool:
        """Whether the referee has the only screen to themselves."""
        return self._scene.view.all_seeing and not self.window

    def offer(self) -> None:
        app = self._app
        if self.window:
            text = "The players’ window closes, and this one goes back to what the party can see."
            app.push(Dialog(app, "One window again?", text, "Keep two", [("Close it", self.close)]))
        else:
            text = "Take this screen for a while, or give the players a window of their own."
            ways = [("Pass the screen", self._peek), ("Second window", self._open_window)]
            app.push(Dialog(app, "The whole map", text, "Not now", ways))

    def _peek(self) -> None:
        title, text = f"Pass the screen to the {self._referee}", "Players, look away!"
        self._app.push(PassTheScreen(self._app, title, text, self._see_all))

    def _see_all(self) -> None:
        director, grid = self._scene.director, self._scene.session.setup.grid
        director.see_all(True)
        if not self.window:
            director.screens[0].board.zoom(-len(ZOOMS))
            director.screens[0].board.look_at((grid.width // 2, grid.height // 2))
            director.screens[0].board.keep_in_view(self._scene.view.walker.at)

    def hand_back(self) -> None:
        scene = self._scene
        scene.director.see_all(False)
        scene.director.screens[0].board.zoom(-len(ZOOMS))
        scene.director.screens[0].board.zoom(USUAL_ZOOM)
        scene.pointing.centre()
        scene.toggle_tools()
        title, text = "Pass the screen to the players", "The dungeon’s secrets are safe."
        self._app.push(PassTheScreen(self._app, title, text))

    def _open_window(self) -> None:
        self._scene.director.skip()
        try:
            self.window = PlayersWindow(self._scene)
        except pygame.error as error:
            self._app.notices.add(f"A second window would not open: {error}")
        else:
            self._see_all()

    def close(self) -> None:
        if self.window:
            self.window.close()
            self.window = None
            self._scene.director.see_all(False)
            self._scene.enter(None)

    def intercept(self, event: Event) -> bool:
        """The players' window only shows: it takes no clicks, and passes keys on."""
        if not self.window or getattr(event, "window", None) is not self.window.window:
            return False
        if event.type == pygame.WINDOWCLOSE:
            self.close()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.window.toggle_full_screen()
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT):
            return False
        elif event.type == pygame.MOUSEWHEEL:
            self.window.screen.board.zoom(event.y)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.window.draw()
        return True


class PlayersWindow:
    def __init__(self, scene: "DelveScene") -> None:
        self._scene, app = scene, scene.app
        self.window = pygame.Window("Ringside: the players’ view", app.window.size, resizable=True)
        self.screen: Screen = scene.director.add_screen(Board(app, scene.session.setup, quiet=True))
        self.canvas = Canvas(self.window.get_surface())
        self._size, self._full_screen = self.canvas.surface.size, False

    def toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        with suppress(pygame.error):
            if self._full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()

    def draw(self) -> None:
        app, surface = self._scene.app, self.window.get_surface()
        if surface is not self.canvas.surface or surface.size != self._size:
            self.canvas, self._size = Canvas(surface), surface.size
        # Portraits are made to the scale of the app's canvas.
        own, app.canvas = app.canvas, self.canvas
        try:
            self.canvas.fill(self.canvas.bounds, NIGHT)
            self._scene.painter.paint_for_players(self.canvas, self.screen)
        finally:
            app.canvas = own
        self.window.flip()

    def close(self) -> None:
        self._scene.director.screens.remove(self.screen)
        self.window.destroy()
