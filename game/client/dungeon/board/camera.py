"""Scrolling and zooming. `ground` is a position in squares, whole at the middle of each."""

import math
from dataclasses import dataclass

from pygame import FRect, Rect, Vector2

from game.client.ui.animation import motion
from game.client.ui.draw.canvas import STAGE, Canvas
from game.client.ui.draw.raster import Point, Size
from rules.dungeon.map.grid import Square

ZOOMS = (10, 13, 17, 22, 30, 41, 56, 76, 100)  # the width of a square
USUAL_ZOOM = ZOOMS.index(56)
DISTANT = 20  # squares narrower than this show counters for figures, and no flames
SLANT = 0.88  # a square's depth, against its width
GLIDE, ZOOM_RATE = 7.0, 18.0  # how fast the gap closes, in e-folds a second

Ground = Vector2 | Point


@dataclass(frozen=True)
class Lens:
    """Converts between squares and stage points, at one zoom and position."""

    origin: Point  # where the middle of square 0, 0 is
    tile: float  # the width of a square
    row: float  # its depth

    @property
    def distant(self) -> bool:
        return self.tile < DISTANT

    def point(self, ground: Ground, height: float = 0) -> Point:
        x, y = self.origin
        return x + ground[0] * self.tile, y + ground[1] * self.row - height * self.tile

    def ground(self, point: Point) -> Vector2:
        x, y = self.origin
        return Vector2((point[0] - x) / self.tile, (point[1] - y) / self.row)

    def square(self, point: Point) -> Square:
        x, y = self.ground(point)
        return math.floor(x + 0.5), math.floor(y + 0.5)

    def window(self, rect: FRect) -> Rect:
        """The squares that touch a rect."""
        (left, top), (right, bottom) = self.square(rect.topleft), self.square(rect.bottomright)
        return Rect(left, top, right + 1 - left, bottom + 1 - top)

    def pixels(self, canvas: Canvas) -> Size:
        """The size of a square."""
        return canvas.pixels(self.tile), canvas.pixels(self.row)

    def corner(self, canvas: Canvas, square: Square) -> tuple[int, int]:
        """The pixel at the top left of a square."""
        x, y = canvas.to_pixel(self.point((square[0] - 0.5, square[1] - 0.5)))
        return round(x), round(y)


def share_closed(rate: float, seconds: float) -> float:
    """The share of a gap that closes in this time. With reduced motion, nothing glides."""
    return 1 if motion.reduced() else 1 - math.exp(-rate * seconds)


class Camera:
    """Glides and zooms. `centre` is the ground in the middle of `clear`, the uncovered area."""

    def __init__(self, centre: Square) -> None:
        self.clear = FRect(STAGE)
        self.limits = Rect(centre, (1, 1))
        self.centre, self._goal = Vector2(centre), Vector2(centre)
        self.level = USUAL_ZOOM
        self._apparent = float(ZOOMS[self.level])  # it trails behind a zoom
        self.pivot: Point = self.clear.center
        self._scale, self._corner = 1.0, (0.0, 0.0)

    def fit(self, canvas: Canvas, clear: FRect) -> None:
        self.clear, self._scale, self._corner = clear, canvas.scale, canvas.to_stage((0, 0))

    @property
    def lens(self) -> Lens:
        return self._lens(ZOOMS[self.level], self.centre, self.clear.center)

    @property
    def moving(self) -> bool:
        return self.centre != self._goal or self._apparent != ZOOMS[self.level]

    def picture(self) -> tuple[Lens, float]:
        """The lens to draw by, and how much to enlarge the result about `pivot`.

        So a zoom is smooth, though nothing is ever painted at a size between two levels.
        """
        lens = self.lens
        if self._apparent == ZOOMS[self.level]:
            return lens, 1
        tile = max(each for each in ZOOMS if each <= self._apparent)
        return self._lens(tile, lens.ground(self.pivot), self.pivot), self._apparent / tile

    def update(self, seconds: float) -> None:
        self.centre = self.centre.lerp(self._goal, share_closed(GLIDE, seconds))
        if self.centre.distance_to(self._goal) * ZOOMS[self.level] < 0.7:
            self.arrive()
        gap = (ZOOMS[self.level] - self._apparent) * (1 - share_closed(ZOOM_RATE, seconds))
        self._apparent = ZOOMS[self.level] - (gap if abs(gap) > 0.6 else 0)

    def arrive(self) -> None:
        self.centre = self._goal.copy()

    def scroll(self, dx: float, dy: float) -> None:
        lens = self.lens
        self.look_at(self.centre + Vector2(dx / lens.tile, dy / lens.row))
        self.arrive()

    def zoom(self, steps: int, about: Point | None) -> None:
        self.pivot = about or self.clear.center
        held = self.lens.ground(self.pivot)
        self.level = min(len(ZOOMS) - 1, max(0, self.level + steps))
        gliding = self._goal - self.centre
        self.look_at(self.centre + held - self.lens.ground(self.pivot))
        self.arrive()
        self.look_at(self.centre + gliding)

    def zoom_to_fit(self, squares: Rect, closest: int = USUAL_ZOOM - 1) -> None:
        """Zoom out from the `closest` level until all these squares show, or as far as possible."""
        middle = Vector2(squares.x + (squares.w - 1) / 2, squares.y + (squares.h - 1) / 2)
        lenses = [self._lens(width, middle, self.clear.center) for width in ZOOMS[: closest + 1]]
        fitting = sum(
            lens.tile * squares.w <= self.clear.w and lens.row * squares.h <= self.clear.h
            for lens in lenses
        )
        self.zoom(max(0, fitting - 1) - self.level, None)
        self.look_at(middle)

    def look_at(self, ground: Ground) -> None:
        limits = self.limits
        x = min(limits.right - 1, max(limits.left, ground[0]))
        self._goal = Vector2(x, min(limits.bottom - 1, max(limits.top, ground[1])))

    def keep_in_view(self, ground: Ground, rather: Ground | None = None) -> None:
        """Look at `rather`, or stay put, as nearly as leaves `ground` well inside the view."""
        lens, wish = self.lens, self._goal if rather is None else rather
        across = max(0, self.clear.w / lens.tile * 0.4 - 1)
        down = max(0, self.clear.h / lens.row * 0.4 - 1)
        if motion.reduced() and (
            abs(ground[0] - wish[0]) > across or abs(ground[1] - wish[1]) > down
        ):
            wish = ground  # one cut, and not a jolt at every step
        x = min(ground[0] + across, max(ground[0] - across, wish[0]))
        self.look_at((x, min(ground[1] + down, max(ground[1] - down, wish[1]))))

    def _lens(self, width: float, ground: Vector2, at: Point) -> Lens:
        """Squares are a whole number of pixels and lie on them, so that no seam can show."""
        scale, (left, top) = self._scale, self._corner
        tile, row = max(2, round(width * scale)), max(2, round(width * SLANT * scale))
        x = round((at[0] - left) * scale - (ground.x + 0.5) * tile) + tile / 2
        y = round((at[1] - top) * scale - (ground.y + 0.5) * row) + row / 2
        return Lens((left + x / scale, top + y / scale), tile / scale, row / scale)
