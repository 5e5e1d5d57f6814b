"""Small smooth pictures, described in shares of their own width and height."""

import random
from collections.abc import Callable, Hashable, Sequence

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from assets.theme import INK, rgb
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import darker, lighter
from game.client.ui.draw.raster import Point, Size, draw_line

Box = tuple[float, float, float, float]  # left, top, width and height


class Brush:
    """It paints large, and `picture` scales down. Radii and widths are shares of the width."""

    def __init__(self, size: Size, seed: int = 0, ground: str | None = None) -> None:
        self.chance = random.Random(seed)
        self.warp: Callable[[Point], Point] = lambda point: point  # bends all but boxes
        self._size = size
        factor = 3 if size[0] < 80 else 2
        self._wide, self._high = size[0] * factor, size[1] * factor
        self._large = Surface((self._wide, self._high), 0 if ground else pygame.SRCALPHA, 32)
        self._large.fill(ground or (*rgb(INK), 0))

    def picture(self) -> Surface:
        return pygame.transform.smoothscale(self._large, self._size)

    def between(self, low: float, high: float) -> float:
        return self.chance.uniform(low, high)

    def box(self, box: Box, colour: str, radius: float = 0) -> None:
        left, top, width, height = box
        x, y = round(left * self._wide), round(top * self._high)
        right, bottom = round((left + width) * self._wide), round((top + height) * self._high)
        place = Rect(x, y, right - x, bottom - y)
        pygame.draw.rect(self._large, colour, place, border_radius=round(radius * self._wide))

    def stone(self, box: Box, colour: str, radius: float = 0.05, bevel: float = 0.035) -> None:
        """A block that catches the light on its upper edge."""
        left, top, width, height = box
        self.box(box, darker(colour, 0.24), radius)
        self.box((left, top, width, height - bevel), lighter(colour, 0.2), radius)
        self.box((left, top + bevel * 0.7, width, height - bevel * 1.7), colour, radius)

    def oval(self, at: Point, across: float, down: float, colour: str) -> None:
        place = pygame.FRect(0, 0, 2 * across * self._wide, 2 * down * self._wide)
        pygame.draw.ellipse(self._large, colour, place.move_to(center=self._pixel(at)))

    def dot(self, at: Point, radius: float, colour: str) -> None:
        self.oval(at, radius, radius, colour)

    def shape(
        self, points: Sequence[Point], colour: str, edge: str | None = None, width: float = 0.025
    ) -> None:
        pygame.draw.polygon(self._large, colour, [self._pixel(point) for point in points])
        if edge:
            self.line([*points, points[0]], edge, width)

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        draw_line(self._large, [self._pixel(point) for point in points], colour, width * self._wide)

    def fade(self, box: Box, colour: str, alphas: Sequence[float], across: bool = False) -> None:
        """A wash whose strength runs through `alphas`, downwards or across."""
        left, top, width, height = box
        size = round(width * self._wide), round(height * self._high)
        strip = Surface((len(alphas), 1) if across else (1, len(alphas)), pygame.SRCALPHA)
        for n, alpha in enumerate(alphas):
            strip.set_at((n, 0) if across else (0, n), (*rgb(colour), round(255 * alpha)))
        self._large.blit(pygame.transform.smoothscale(strip, size), self._pixel((left, top)))

    def glow(self, at: Point, radius: float, colour: str, strength: float) -> None:
        """A soft disc that thins to nothing at its rim."""
        disc = _soft_oval((round(2 * radius * self._wide),) * 2, colour, strength)
        self._large.blit(disc, disc.get_rect(center=self._pixel(at)))

    def _pixel(self, point: Point) -> Vector2:
        x, y = self.warp(point)
        return Vector2(x * self._wide, y * self._high)


def painted(canvas: Canvas, size: Point, paint: Callable[..., None], *details: Hashable) -> Surface:
    """What `paint(brush, *details)` makes at this size on the stage. It is made only once."""
    pixels = canvas.pixels(size[0]), canvas.pixels(size[1])

    def make() -> Surface:
        brush = Brush(pixels)
        paint(brush, *details)
        return brush.picture()

    return canvas.cached((paint, pixels, details), make)


def halo(canvas: Canvas, size: Point, colour: str, strength: float) -> Surface:
    """A soft oval of colour that thins to nothing at its rim."""
    pixels = canvas.pixels(size[0]), canvas.pixels(size[1])
    key = "halo", pixels, colour, strength
    return canvas.cached(key, lambda: _soft_oval(pixels, colour, strength))


def _soft_oval(pixels: Size, colour: str, strength: float) -> Surface:
    reach = np.linspace(-1, 1, 48) ** 2
    image = Surface((48, 48), pygame.SRCALPHA)
    image.fill(colour)
    thickness = np.clip(1 - reach[:, None] - reach[None, :], 0, 1) ** 2
    pygame.surfarray.pixels_alpha(image)[:] = 255 * strength * thickness
    return pygame.transform.smoothscale(image, pixels)
