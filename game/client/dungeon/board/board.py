"""The board that a scene puts on the screen."""

from typing import TYPE_CHECKING, Any

from pygame import FRect, Vector2

from game.client.dungeon.board import figures
from game.client.dungeon.board.marks import Marks
from game.client.ui.canvas import STAGE, Canvas
from game.client.ui.raster import Point
from rules.dungeon.events import Event
from rules.dungeon.grid import Square
from rules.dungeon.setup import Setup
from rules.dungeon.state import Piece, World

if TYPE_CHECKING:
    from game.client.app import App


class Board:
    """Points and rects are in stage units. A `quiet` board, for a second window, makes no sound.

    For each event of an action call `animate`, and wait until the board is not `busy`; after the
    last, call `show`.
    """

    def __init__(self, app: "App", setup: Setup[Any], quiet: bool = False) -> None:
        self.marks = Marks()
        self._app, self._setup = app, setup
        self._world: World[Any] = World({}, {})
        self._all_seeing = False
        self._rect, self._map = FRect(STAGE), FRect()
        self._tile, self._centre = 56.0, Vector2(setup.grid.stairs[0])

    def show(self, world: World[Any], all_seeing: bool = False) -> None:
        """Jump to a world. It costs nothing if that is the one on show."""
        self._world, self._all_seeing = world, all_seeing

    def animate(self, event: Event, world_after: World[Any]) -> None:
        """Start one event's animation. `world_after` is the world once the whole action is done."""
        self._world = world_after

    @property
    def busy(self) -> bool:
        """Whether the next event should wait."""
        return False

    @property
    def moving(self) -> bool:
        """Whether anything is still in motion, and wants a brisk frame rate."""
        return False

    def skip(self) -> None:
        """Finish the animation that is under way."""

    def update(self, seconds: float) -> None:
        """Give it real seconds: it applies the speed setting itself."""

    def draw(self, canvas: Canvas, rect: FRect, clear: FRect | None = None) -> None:
        """Fill `rect`. If panels cover some of it, `clear` is the part to keep the action in."""
        self._rect, tile = clear or rect, self._tile
        canvas.fill(rect, "#000000")
        for square in self._world.seen:
            if rect.collidepoint(at := self.point_of(square)):
                colour = "#998877" if square in self._setup.grid.ground else "#444455"
                colour = "#aa6622" if square in self._world.doors else colour
                canvas.fill(FRect(0, 0, tile - 1, tile - 1).move_to(center=at).clip(rect), colour)
        for piece in self._pieces():
            if rect.collidepoint(at := self.point_of(piece.at)):
                canvas.put(figures.sprite(self._app, piece.kind, piece.look, tile * 1.3), at)

    def draw_minimap(self, canvas: Canvas, rect: FRect) -> None:
        """With no map, this draws nothing."""
        canvas.box(rect, "#000000")

    def square_at(self, point: Point) -> Square | None:
        """None outside the board or off the map. With no map, only a figure has a square."""
        x, y = self._centre + (Vector2(point) - self._rect.center) / self._tile
        return (round(x), round(y)) if self._rect.collidepoint(point) else None

    def piece_at(self, point: Point) -> int | None:
        """The id of the piece that shows at a point."""
        return next((p.id for p in self._pieces() if p.at == self.square_at(point)), None)

    def point_of(self, square: Square) -> Point:
        """The middle of a square."""
        x, y = (Vector2(square) - self._centre) * self._tile + self._rect.center
        return x, y

    def minimap_square_at(self, point: Point) -> Square | None:
        return None

    def scroll(self, dx: float, dy: float) -> None:
        """Move the view right and down, at once. For a drag, pass the opposite of its motion."""
        self._centre += Vector2(dx, dy) / self._tile

    def zoom(self, steps: int, about: Point | None = None) -> None:
        """Closer, or further with steps below zero. What is at `about` stays there."""
        self._tile = min(100, max(20, self._tile * 1.3**steps))

    def look_at(self, square: Square) -> None:
        """Glide until a square is in the middle."""
        self._centre = Vector2(square)

    def keep_in_view(self, square: Square) -> None:
        """Glide no further than it takes to show a square well."""
        self.look_at(square)

    def _pieces(self) -> list[Piece[Any]]:
        return [p for p in self._world.pieces.values() if p.known and not p.gone]
