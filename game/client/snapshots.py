"""Pictures of saved games, drawn from the saves themselves: none can be missing or out of date."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import pygame
from pygame import FRect, Surface

from assets.theme import NIGHT, WHITE
from game.client.dungeon.board import Board
from game.client.mayhem.camera import Camera
from game.client.mayhem.ring_view import RingView
from game.client.ui import raster
from game.client.ui.canvas import STAGE, Canvas
from game.client.ui.raster import Size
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


@dataclass
class Snapshot:
    """One save's picture. The work is done a step at a time, and never while drawing."""

    read: Callable[[], AnyTable | None]
    image: Surface | None = None
    _paint: Paint | None = None
    _read: bool = False
    _retouch_at: float | None = None  # while figures may still be on their way

    @property
    def blank(self) -> bool:
        """Whether there turns out to be no board to show."""
        return self._read and not self._paint

    def develop(self, app: "App", size: Size) -> bool:
        """Take the next step, and say whether there was one."""
        try:
            return self._step(app, size)
        except RingsideError:  # playing it will say what is wrong
            pass
        except Exception as error:  # the list must open, so that this save can be deleted
            app.notices.add(f"A save has no picture: {reported(error, 'Screen: SavedGames')}")
        self._paint = self.image = None
        return True

    def _step(self, app: "App", size: Size) -> bool:
        if not self._read:
            self._read = True
            self._paint = painter(app, table) if (table := self.read()) else None
            return True
        due = self._retouch_at is not None and app.clock >= self._retouch_at
        if not self._paint or (self.image and self.image.size == size and not due):
            return False
        canvas = Canvas(Surface(size, 0, app.canvas.surface))
        canvas.fill(FRect(canvas.bounds), NIGHT)
        self._paint(canvas)
        self.image = canvas.surface.convert_alpha()
        corners = raster.rounded(size, size[1] * CORNER, WHITE, None, 0)
        self.image.blit(corners, special_flags=pygame.BLEND_RGBA_MIN)
        self._retouch_at = app.clock + RETOUCH_SECONDS if app.working else None
        return True
