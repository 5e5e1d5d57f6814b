"""What the figures stand on: a map, or a bare table."""

from abc import ABC, abstractmethod

from pygame import FRect, Vector2

from game.client.dungeon.board.camera import Lens
from game.client.dungeon.board.marks import Marks
from game.client.ui.canvas import Canvas
from game.client.ui.raster import Point
from rules.dungeon.grid import Square


class Venue(ABC):
    @property
    @abstractmethod
    def lens(self) -> Lens: ...

    @property
    @abstractmethod
    def moving(self) -> bool: ...

    @abstractmethod
    def fit(self, canvas: Canvas, clear: FRect) -> None:
        """Learn where it is about to be drawn."""

    @abstractmethod
    def update(self, seconds: float) -> None: ...

    @abstractmethod
    def settle(self) -> None:
        """Be at once as it would soon have been."""

    @abstractmethod
    def draw(
        self, canvas: Canvas, lens: Lens, rect: FRect, marks: Marks, clock: float, live: bool
    ) -> None:
        """All that lies under the figures. If `live`, some may be left to later frames."""

    @abstractmethod
    def ground_of(self, square: Square) -> Vector2: ...

    @abstractmethod
    def square_at(self, point: Point) -> Square | None: ...

    def watch(self, square: Square, whole_room: bool = False) -> None:  # noqa: B027
        """See that a square is in view."""
