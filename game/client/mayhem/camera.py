"""The ring in perspective, seen from the south. A tile is one unit, and the diamond is at 0, 0."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from pygame import Vector2

from game.client.ui.raster import Point
from rules.mayhem import ring

TILT = math.radians(40)
DISTANCE = 9.5

EDGE = ring.SIZE / 2
ROPES = EDGE + 0.2
APRON = EDGE + 0.36


def spot(tile: int) -> Vector2:
    """The middle of a tile, as (east, south)."""
    return Vector2(ring.column_row(tile)) - Vector2(EDGE - 0.5)


def way(facing: float) -> Vector2:
    """A step in this direction, which may lie between two facings."""
    return Vector2(0, -1).rotate(90 * facing)


def square(middle: Vector2, half: float) -> list[Vector2]:
    """Corners, clockwise from the north-west."""
    return [middle + Vector2(x, y) * half for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def tile_at(ground: Vector2) -> int | None:
    return next((t for t in ring.TILES if max(map(abs, ground - spot(t))) <= 0.5), None)


@dataclass(frozen=True)
class Camera:
    centre: Point  # where the diamond is on the stage
    tile: float  # how wide its tile looks

    def size(self, ground: Vector2, height: float = 0) -> float:
        """How long one unit looks at this place."""
        nearer = ground.y * math.cos(TILT) + height * math.sin(TILT)
        return self.tile * DISTANCE / (DISTANCE - nearer)

    def point(self, ground: Vector2, height: float = 0) -> Point:
        size, down = self.size(ground, height), ground.y * math.sin(TILT) - height * math.cos(TILT)
        return self.centre[0] + ground.x * size, self.centre[1] + down * size

    def points(self, grounds: Iterable[Vector2], height: float = 0) -> list[Point]:
        return [self.point(ground, height) for ground in grounds]

    def circle(self, middle: Vector2, radius: float, height: float = 0) -> list[Point]:
        return self.points((middle + way(n / 8) * radius for n in range(32)), height)

    def ground(self, at: Point) -> Vector2:
        """The place on the mat that shows at this point of the stage."""
        down = (at[1] - self.centre[1]) / self.tile
        south = down * DISTANCE / max(0.1, DISTANCE * math.sin(TILT) + down * math.cos(TILT))
        return Vector2((at[0] - self.centre[0]) / self.size(Vector2(0, south)), south)
