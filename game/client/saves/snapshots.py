"""Pictures of saved games, drawn from the saves themselves: none can be missing or out of date."""

from collections.abc import Callable

from pygame import Surface

from assets.theme import NIGHT
from game.client.saves.kinds import Paint
from game.client.ui.draw import raster
from game.client.ui.draw.canvas import Canvas
from game.client.window.app import App
from game.reports import reported
from rules.core.errors import RingsideError

CORNER = 0.09  # of the height
REDRAW_SECONDS = 0.5


class Snapshot:
    """One save's picture. The work is done a step at a time, and never while drawing."""

    def __init__(self, picture: Callable[[], Paint | None]) -> None:
        self._picture = picture
        self.image: Surface | None = None
        self.blank = False  # there turns out to be no board to show
        self._paint: Paint | None = None  # kept only while figures may still be on their way
        self._due = 0.0

    def draw_step(self, app: App, canvas: Canvas) -> bool:
        """Do the next step, on a canvas of the picture's size. False if none was due."""
        fits = self.image is not None and self.image.size == canvas.surface.size
        if self.blank or (fits and not (self._paint and app.clock >= self._due)):
            return False
        try:
            if self._paint:
                self._take(app, self._paint, canvas)
            else:
                self._paint = self._picture()
                self.blank = self._paint is None
        except Exception as error:  # the list must open, so that this save can be deleted
            self.blank, self.image = True, None
            if not isinstance(error, RingsideError):  # else playing it will say what is wrong
                app.notices.add(f"A save has no picture: {reported(error, 'Screen: SavedGames')}")
        return True

    def _take(self, app: App, paint: Paint, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, NIGHT)
        paint(canvas)
        self.image = raster.round_corners(canvas.surface, canvas.surface.height * CORNER)
        self._due = app.clock + REDRAW_SECONDS
        if not app.working:
            self._paint = None
