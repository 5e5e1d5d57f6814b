"""Flat painting on a picture that is one unit high."""

import random
from collections.abc import Sequence

from PIL import Image, ImageDraw

from assets.theme import rgb

Point = tuple[float, float]
FINENESS = 2  # it paints this much too large, for smooth edges


class Easel:
    """`wide` is its width. The same strokes always make the same picture."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.wide, self._unit = size[0] / size[1], size[1] * FINENESS
        self._image = Image.new("RGB", (size[0] * FINENESS, self._unit))
        self._draw = ImageDraw.Draw(self._image, "RGBA")
        self.between = random.Random(0).uniform

    def picture(self) -> Image.Image:
        return self._image.reduce(FINENESS)

    def across(self, step: float, shift: float = 0) -> list[float]:
        """Places a step apart that reach past both edges. With no `shift`, one is in the middle."""
        count = int(self.wide / 2 / step) + 2
        return [self.wide / 2 + (n + shift) * step for n in range(-count, count + 1)]

    def box(self, at: Point, wide: float, high: float, colour: str, radius: float = 0) -> None:
        corners = self._pixels([at, (at[0] + wide, at[1] + high)])
        self._draw.rounded_rectangle(corners, radius * self._unit, colour)

    def oval(self, at: Point, across: float, down: float, colour: str) -> None:
        x, y = at
        self._draw.ellipse(self._pixels([(x - across, y - down), (x + across, y + down)]), colour)

    def shape(self, points: Sequence[Point], colour: str) -> None:
        self._draw.polygon(self._pixels(points), colour)

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        self._draw.line(self._pixels(points), colour, max(1, round(width * self._unit)), "curve")

    def fade(self, top: float, bottom: float, colour: str, start: float, end: float) -> None:
        """A band of wash, whose strength runs from `start` at its top to `end`."""
        ramp = Image.linear_gradient("L").point(lambda v: round(255 * start + v * (end - start)))
        self._wash(ramp, (0, top), (self.wide, bottom), colour)

    def glow(self, at: Point, across: float, down: float, colour: str, strength: float) -> None:
        # A radial gradient reaches 181 at the middle of each side.
        pool = Image.radial_gradient("L").point(
            lambda away: round(255 * strength * max(0, 1 - away / 181) ** 1.6)
        )
        self._wash(pool, (at[0] - across, at[1] - down), (at[0] + across, at[1] + down), colour)

    def _wash(self, mask: Image.Image, one: Point, other: Point, colour: str) -> None:
        (left, top), (right, bottom) = self._pixels([one, other])
        mask = mask.resize((max(1, right - left), max(1, bottom - top)), Image.Resampling.BILINEAR)
        self._image.paste(rgb(colour), (left, top), mask)

    def _pixels(self, points: Sequence[Point]) -> list[tuple[int, int]]:
        return [(round(x * self._unit), round(y * self._unit)) for x, y in points]
