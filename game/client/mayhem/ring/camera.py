"""The ring in perspective, seen from the south. A tile is one unit, and the diamond is at 0, 0."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from pygame import Vector2

from game.client.ui.draw.raster import Point
from rules.mayhem import ring

TILT = math.radians(40)
DISTANCE = 9.5

EDGE = ring.SIZE / 2
ROPES = EDGE + 0.2
APRON = EDGE + 0.36

Shape = tuple[Point, ...]


def tile_ground(tile: int) -> Vector2:
    """The middle of a tile, as (east, south)."""
    return Vector2(ring.tile_centre(tile))


def facing_vector(facing: float) -> Vector2:
    """A step in this direction, which may lie between two facings."""
    return Vector2(0, -1).rotate(90 * facing)


def square(middle: Vector2, half: float) -> list[Vector2]:
    """Corners, clockwise from the north-west."""
    return [middle + Vector2(x, y) * half for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def tile_at(ground: Vector2) -> int | None:
    return next((t for t in ring.TILES if max(map(abs, ground - tile_ground(t))) <= 0.5), None)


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

    def placed(
        self, shape: Shape, ground: Point, facing: float, height: float = 0, size: float = 1
    ) -> Shape:
        """A flat shape that points north, laid at `ground` and turned to `facing`."""
        return _placed(self, shape, ground, facing, height, size)

    def ground(self, at: Point) -> Vector2:
        """The place on the mat that shows at this point of the stage."""
        down = (at[1] - self.centre[1]) / self.tile
        south = down * DISTANCE / max(0.1, DISTANCE * math.sin(TILT) + down * math.cos(TILT))
        return Vector2((at[0] - self.centre[0]) / self.size(Vector2(0, south)), south)


@lru_cache(maxsize=256)
def _placed(
    camera: Camera, shape: Shape, ground: Point, facing: float, height: float, size: float
) -> Shape:
    turned = (Vector2(point).rotate(90 * facing) * size + ground for point in shape)
    return tuple(camera.points(turned, height))
