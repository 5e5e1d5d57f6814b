"""One monster's figure on its base, as an animation places, tilts and squashes it."""

import math
from dataclasses import dataclass, field
from functools import partial

import pygame
from pygame import Surface, Vector2

from assets.shapes import turned
from assets.theme import INK, SEAT_COLOURS
from cad.figures.look import SPRITE_ANCHOR
from game.client.mayhem.ring.camera import Camera, Shape, tile_ground
from game.client.pictures.figures import placeholder
from game.client.pictures.gallery import Gallery
from game.client.ui.draw import raster
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import darker
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.badges import draw_seat
from rules.mayhem.monster import Monster
from rules.mayhem.ring import Pose

SPRITE = 1.24  # tiles across
BASE = 0.3
BASE_HEIGHT = 0.06
_RIM = tuple(turned([(0, -BASE)], degrees)[0] for degrees in range(0, 360, 10))
# The base from above, pointing north: round at the back, with an arrow's head in front.
_OUTLINE = (*_RIM[3:-2], (-0.21, -0.27), (0, -0.53), (0.21, -0.27))
_ARROW = ((-0.115, -0.31), (0, -0.455), (0.115, -0.31))


@dataclass
class RingFigure:
    seat: int
    monster: Monster
    ground: Vector2 = field(default_factory=Vector2)
    facing: float = 0  # in quarter turns from north
    height: float = 0
    lean: float = 0  # degrees, anticlockwise
    squash: float = 0
    flash: float = 0
    alpha: float = 0
    size: float = 1

    @property
    def colour(self) -> str:
        return SEAT_COLOURS[self.seat]

    def stand(self, pose: Pose | None) -> None:
        """Put it at rest in this pose or, with None, hide it."""
        self.height = self.lean = self.squash = self.flash = 0
        self.alpha = 1 if pose else 0
        if pose:
            self.ground, self.facing = tile_ground(pose.tile), pose.facing

    def chest(self, camera: Camera) -> Point:
        return camera.point(self.ground, self.height + 0.55)

    def draw_base(self, canvas: Canvas, camera: Camera) -> None:
        """Place and facing are rounded, so that a moving base reuses a few cached pictures."""
        near = _nearest(self.ground.x, 0.5), _nearest(self.ground.y, 0.25)
        look = Camera((0, 0), camera.tile * canvas.scale), near, _nearest(self.facing % 4, 0.25)
        if self.height > 0:
            shadow = canvas.cached(("shadow", look[:2]), lambda: _shadow(*look[:2]))
            canvas.put(shadow, camera.point(self.ground), alpha=0.2 * self.alpha)
        key = "base", self.seat, look
        base = canvas.cached(key, lambda: _base(*look, self.colour, canvas.scale))
        canvas.put(base, camera.point(self.ground, self.height), alpha=self.alpha)

    def draw_figure(self, canvas: Canvas, camera: Camera, gallery: Gallery, clock: float) -> None:
        facing = round(self.facing) % 4
        sprite = gallery.sprite(self.monster, facing) or placeholder(canvas, self.colour, facing)
        # Few sizes and few shapes, so that each is scaled only once.
        side = _nearest(SPRITE * self.size * camera.size(self.ground, self.height), 3)
        bob = round(3 * math.sin(clock * 3.2 + self.seat * 1.7)) * 0.006
        squash = _nearest(self.squash, 0.024) or bob * (self.height == 0)
        image = canvas.scaled(sprite, side * (1 + squash * 0.6), side * (1 - squash))
        if self.flash:
            image = image.copy()
            image.fill([round(220 * self.flash)] * 3, special_flags=pygame.BLEND_RGB_ADD)
        feet = camera.point(self.ground, self.height + BASE_HEIGHT)
        if self.lean:
            to_middle = Vector2(0, (0.5 - SPRITE_ANCHOR[1]) * side).rotate(-self.lean)
            image = pygame.transform.rotozoom(image, self.lean, 1)
            canvas.put(image, (feet[0] + to_middle.x, feet[1] + to_middle.y), alpha=self.alpha)
        else:
            canvas.put(image, feet, SPRITE_ANCHOR, self.alpha)

    def draw_number(self, canvas: Canvas, camera: Camera) -> None:
        at = camera.point(self.ground + Vector2(0.27, 0.24), self.height + BASE_HEIGHT)
        draw_seat(canvas, at, 22, self.seat)


def _nearest(value: float, step: float) -> float:
    return round(value / step) * step


def _flat(
    camera: Camera, ground: Point, shape: Shape, facing: float, lift: float = 0
) -> tuple[raster.Size, list[Point]]:
    """In pixels: a picture's size, and this shape within it, with `ground` at its middle."""
    middle = camera.point(Vector2(ground))
    points = [Vector2(at) - middle for at in camera.placed(shape, ground, facing, lift)]
    across, down = (
        round(max(map(abs, axis)) + camera.tile / 50) for axis in zip(*points, strict=True)
    )
    return (2 * across, 2 * down), [(x + across, y + down) for x, y in points]


def _shadow(camera: Camera, ground: Point) -> Surface:
    return raster.outline(*_flat(camera, ground, _RIM, 0), INK, None, 0)


def _base(camera: Camera, ground: Point, facing: float, colour: str, scale: float) -> Surface:
    flat = partial(_flat, camera, ground)
    parts = (
        raster.outline(*flat(_OUTLINE, facing), darker(colour, 0.5), INK, 3 * scale),
        raster.outline(
            *flat(_OUTLINE, facing, BASE_HEIGHT), colour, darker(colour, 0.6), 2 * scale
        ),
        raster.outline(*flat(_ARROW, facing, BASE_HEIGHT), INK, None, 0),
    )
    image = Surface(
        [max(axis) for axis in zip(*(p.size for p in parts), strict=True)], pygame.SRCALPHA
    )
    for part in parts:
        image.blit(part, part.get_rect(center=image.get_rect().center))
    return image
