"""What is drawn under the figures."""

from abc import ABC, abstractmethod

from pygame import FRect, Vector2

from game.client.dungeon.board.camera import Lens
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.raster import Point
from rules.dungeon.map.grid import Square


class Backdrop(ABC):
    """A `MapView`, or a `Tabletop` for an adventure with no map."""

    @property
    @abstractmethod
    def lens(self) -> Lens: ...

    @property
    @abstractmethod
    def moving(self) -> bool: ...

    @abstractmethod
    def fit(self, canvas: Canvas, clear: FRect) -> None:
        """Set the area that it is about to be drawn in."""

    @abstractmethod
    def update(self, seconds: float) -> None: ...

    @abstractmethod
    def settle(self) -> None:
        """Finish any glide or fade at once."""

    @abstractmethod
    def draw(self, canvas: Canvas, lens: Lens, rect: FRect, clock: float, live: bool) -> None:
        """If `live`, some of it may be left to later frames."""

    @abstractmethod
    def ground_of(self, square: Square) -> Vector2: ...

    @abstractmethod
    def square_at(self, point: Point) -> Square | None: ...

    def watch(self, square: Square, whole_room: bool = False) -> None:  # noqa: B027
        """Bring a square into view."""
