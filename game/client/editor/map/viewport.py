"""Which part of the paper is in view. Unlike the game's camera, it may leave the dungeon."""

from pygame import FRect, Rect, Vector2

from game.client.dungeon.board.camera import SLANT, Lens
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.raster import Point
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.map.grid import Square

WIDTHS = (10, 13, 17, 22, 28, 36, 46, 60, 76)  # of a square
USUAL = WIDTHS.index(36)
ROAM = 40  # squares beyond the dungeon's edge


def _extent(draft: Draft) -> Rect:
    return Rect(draft.corner, (max(1, draft.grid.width), max(1, draft.grid.height)))


def scroll_limits(draft: Draft) -> Rect:
    return _extent(draft).inflate(2 * ROAM, 2 * ROAM)


class Viewport:
    def __init__(self, rect: FRect) -> None:
        self.rect, self.centre, self.level = rect, Vector2(), USUAL

    def lens(self, canvas: Canvas) -> Lens:
        """Squares are a whole number of pixels and lie on them, so that no seam can show."""
        tile, row = canvas.pixels(WIDTHS[self.level]), canvas.pixels(WIDTHS[self.level] * SLANT)
        x, y = canvas.to_pixel(self.rect.center)
        x = round(x - (self.centre.x + 0.5) * tile) + tile / 2
        y = round(y - (self.centre.y + 0.5) * row) + row / 2
        return Lens(canvas.to_stage((x, y)), tile / canvas.scale, row / canvas.scale)

    @property
    def _square(self) -> Vector2:
        return Vector2(1, SLANT) * WIDTHS[self.level]

    def fit(self, draft: Draft) -> None:
        self._frame(_extent(draft))

    def frame_room(self, draft: Draft, room: int) -> None:
        floor = [Rect(square, (1, 1)) for square, n in draft.room_of.items() if n == room]
        self._frame(Rect(draft.labels[room], (1, 1)).unionall(floor).inflate(4, 4))

    def frame_between(self, corners: tuple[Square, Square]) -> None:
        self._frame(Rect(corners[0], (1, 1)).union(corners[1], (1, 1)).inflate(6, 6))

    def _frame(self, whole: Rect) -> None:
        widest = min(self.rect.w / whole.w, self.rect.h / SLANT / (whole.h + 1))
        self.level = max((n for n in range(USUAL + 1) if WIDTHS[n] <= widest), default=0)
        self.centre = Vector2(FRect(whole).center) - (0.5, 0.5)

    def scroll(self, by: Point | Vector2, draft: Draft) -> None:
        """`by` is in stage units."""
        x, y = self.centre + Vector2(by).elementwise() / self._square
        self.centre = Vector2(FRect(x, y, 0, 0).clamp(scroll_limits(draft)).topleft)

    def zoom(self, steps: int, about: Point | None = None) -> None:
        """What is at `about` stays there."""
        aside = Vector2(about or self.rect.center) - self.rect.center
        held = self.centre + aside.elementwise() / self._square
        self.level = max(0, min(len(WIDTHS) - 1, self.level + steps))
        self.centre = held - aside.elementwise() / self._square

    def keep_in_view(self, square: Square) -> None:
        room = Vector2(self.rect.size).elementwise() / self._square - (4, 4)
        near = FRect((0, 0), room).move_to(center=square)
        self.centre = Vector2(FRect(self.centre, (0, 0)).clamp(near).topleft)
