"""Pictures of saved games, drawn from the saves themselves: none can be missing or out of date."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Surface

from assets.theme import NIGHT, WHITE
from game.client.dungeon.board import Board
from game.client.mayhem.camera import Camera
from game.client.mayhem.ring_view import RingView
from game.client.ui import raster
from game.client.ui.canvas import STAGE, Canvas
from game.reports import reported
from rules.core.errors import RingsideError
from rules.core.table import Table
from rules.dungeon.delve import Delve
from rules.mayhem.match import Mayhem

if TYPE_CHECKING:
    from game.client.app import App

Paint = Callable[[Canvas], object]
AnyTable = Table[Any, Any, Any]

RING = Camera((STAGE.centerx, 410), 250)
CLOSER = 2  # steps of zoom, so that the figures can be told apart in a small picture
CORNER = 0.09  # of the height
RETOUCH_SECONDS = 0.5


def painter(app: "App", table: AnyTable) -> Paint | None:
    """It fills the stage with the ring, or with the dungeon as the players know it."""
    game = table.game
    if isinstance(game, Mayhem):
        ring = RingView(app.gallery, [each.monster for each in game.entrants], RING, numbered=False)
        ring.show(table.state.poses)
        return lambda canvas: ring.draw(canvas, 0)
    if isinstance(game, Delve):
        board = Board(app, game.setup, quiet=True)
        here = game.here(game.view(table.state, 0))
        board.show(here.world)
        board.zoom(CLOSER)
        board.look_at(here[here.world.leader].at)
        board.update(60)
        return lambda canvas: board.draw(canvas, STAGE)
    return None


class Snapshot:
    """One save's picture. The work is done a step at a time, and never while drawing."""

    def __init__(self, read: Callable[[], AnyTable | None]) -> None:
        self._read = read
        self.image: Surface | None = None
        self.blank = False  # there turns out to be no board to show
        self._paint: Paint | None = None  # kept only while figures may still be on their way
        self._due = 0.0

    def develop(self, app: "App", canvas: Canvas) -> bool:
        """Take the next step on a canvas of the picture's size, and say whether there was one."""
        fits = self.image is not None and self.image.size == canvas.surface.size
        if self.blank or (fits and not (self._paint and app.clock >= self._due)):
            return False
        try:
            if self._paint:
                self._take(app, self._paint, canvas)
            else:
                self._paint = painter(app, table) if (table := self._read()) else None
                self.blank = self._paint is None
        except Exception as error:  # the list must open, so that this save can be deleted
            self.blank, self.image = True, None
            if not isinstance(error, RingsideError):  # else playing it will say what is wrong
                app.notices.add(f"A save has no picture: {reported(error, 'Screen: SavedGames')}")
        return True

    def _take(self, app: "App", paint: Paint, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, NIGHT)
        paint(canvas)
        size = canvas.surface.size
        self.image = canvas.surface.convert_alpha()
        corners = raster.rounded(size, size[1] * CORNER, WHITE, None, 0)
        self.image.blit(corners, special_flags=pygame.BLEND_RGBA_MIN)
        self._due = app.clock + RETOUCH_SECONDS
        if not app.working:
            self._paint = None
