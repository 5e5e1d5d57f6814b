"""Drawing in stage units: screens are laid out at 1280 by 720, and drawn at the window size."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial

import pygame
from pygame import FRect, Surface

from assets.icons import ICONS
from assets.theme import INK, PAPER, Weight, rgb
from game.client.ui.draw import lettering, raster
from game.client.ui.draw.cache import SurfaceCache
from game.client.ui.draw.raster import Point

STAGE = FRect(0, 0, 1280, 720)

# Which point of a picture goes where it is put, as shares of its width and height.
CENTRE: Point = (0.5, 0.5)
LEFT: Point = (0, 0.5)
RIGHT: Point = (1, 0.5)
TOP_LEFT: Point = (0, 0)


class Canvas:
    """The stage is centred in the window; `bounds` is the whole window, for backdrops."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        width, height = self._size = surface.size
        self.scale = min(width / STAGE.w, height / STAGE.h)
        self.origin = ((width - STAGE.w * self.scale) / 2, (height - STAGE.h * self.scale) / 2)
        self.bounds = FRect(self.to_stage((0, 0)), (width / self.scale, height / self.scale))
        self._pictures = SurfaceCache(max(5_000_000, 4 * width * height))
        self.cached = self._pictures.keep
        self._patches = SurfaceCache(2 * width * height)
        self._footprint = lru_cache(maxsize=256)(partial(_footprint, self.origin, self.scale))
        self._layers = SurfaceCache(max(5_000_000, 4 * width * height))

    def tidy(self) -> None:
        """Give back the memory of other screens' pictures, which is a great deal at 4K."""
        for cache in (self._pictures, self._patches, self._layers):
            cache.tidy()

    def fitted_to(self, window: pygame.Window) -> "Canvas":
        """This canvas or, if the window has changed size, a new one."""
        surface = window.get_surface()
        return self if surface is self.surface and surface.size == self._size else Canvas(surface)

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self.origin[0]) / self.scale, (pixel[1] - self.origin[1]) / self.scale

    def to_pixel(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def pixels(self, length: float) -> int:
        pixels = round(length * self.scale)
        return pixels if pixels > 0 else 1

    def layer(
        self, key: Hashable, paint: Callable[["Canvas"], None], shift: Point = (0, 0)
    ) -> None:
        """Cover the window with a picture that is painted only once."""

        def make() -> Surface:
            canvas = Canvas(Surface(self.surface.size, 0, self.surface))
            canvas.cached = self.cached
            paint(canvas)
            return canvas.surface

        self.surface.blit(self._layers.keep(key, make), [each * self.scale for each in shift])

    def patch(self, key: Hashable, rect: FRect, paint: Callable[["Canvas"], None]) -> None:
        """Paint inside `rect` once, and from then on copy those pixels, background and all."""
        place = self.pixel_rect(rect).clip(self.surface.get_rect())

        def make() -> Surface:
            paint(self)
            return self.surface.subsurface(place).copy()

        self.surface.blit(self._patches.keep(key, make), place)

    def put(self, image: Surface, at: Point, anchor: Point = CENTRE, alpha: float = 1) -> FRect:
        """Draw an image that is already in window pixels. Returns where it went."""
        (left, top), (width, height), scale = self.origin, image.size, self.scale
        x = round(left + at[0] * scale - width * anchor[0])
        y = round(top + at[1] * scale - height * anchor[1])
        self._blit(image, (x, y), alpha)
        return FRect((x - left) / scale, (y - top) / scale, width / scale, height / scale)

    def _blit(self, image: Surface, corner: Point, alpha: float) -> None:
        if alpha >= 1:
            self.surface.blit(image, corner)
        elif alpha > 0:
            image.set_alpha(round(255 * alpha))
            self.surface.blit(image, corner)
            image.set_alpha(255)

    def scaled(self, image: Surface, width: float, height: float) -> Surface:
        size = self.pixels(width), self.pixels(height)
        if size == image.size:
            return image
        return self.cached((image, size), lambda: pygame.transform.smoothscale(image, size))

    def pixel_rect(self, rect: FRect) -> pygame.Rect:
        """The pixels under a rect of the stage. They may reach beyond the window."""
        left, top, right, bottom = map(
            round, (*self.to_pixel(rect.topleft), *self.to_pixel(rect.bottomright))
        )
        return pygame.Rect(left, top, right - left, bottom - top)

    def fill(self, rect: FRect, colour: str) -> None:
        self.surface.fill(colour, self.pixel_rect(rect).clip(self.surface.get_rect()))

    def veil(self, colour: str, alpha: float) -> None:
        """Tint the whole window."""
        share = max(0, min(1, alpha))
        self.surface.fill([round(255 * (1 - share))] * 3, special_flags=pygame.BLEND_RGB_MULT)
        self.surface.fill(
            [round(c * share) for c in rgb(colour)], special_flags=pygame.BLEND_RGB_ADD
        )

    def box(
        self,
        rect: FRect,
        fill: str | None,
        radius: float = 14,
        edge: str | None = None,
        width: float = 2,
        alpha: float = 1,
    ) -> None:
        size = self.pixels(rect.w), self.pixels(rect.h)
        shape = (size, radius * self.scale, fill, edge, width * self.scale)
        x, y = self.to_pixel(rect.topleft)
        self._blit(self.cached(shape, lambda: raster.rounded(*shape)), (round(x), round(y)), alpha)

    def polygon(
        self,
        points: Sequence[Point],
        fill: str | None,
        edge: str | None = None,
        width: float = 2,
        alpha: float = 1,
    ) -> None:
        corner, size, inside = self._footprint(tuple(points), width)
        shape = (size, inside, fill, edge, width * self.scale)
        self._blit(self.cached(shape, lambda: raster.outline(*shape)), corner, alpha)

    def stroke(self, points: Sequence[Point], colour: str, width: float) -> None:
        self.polygon(points, None, colour, width)

    def icon_image(self, name: str, size: float, fill: str, edge: str | None = None) -> Surface:
        def make() -> Surface:
            side, width = self.pixels(size) + 2, max(1.5, size * 0.08) * self.scale if edge else 0
            reach = (side - 2 - width) / 2
            points = [(side / 2 + x * reach, side / 2 + y * reach) for x, y in ICONS[name]]
            return raster.outline((side, side), points, fill, edge, width)

        return self.cached((name, self.pixels(size), fill, edge), make)

    def icon(
        self,
        name: str,
        at: Point,
        size: float,
        fill: str,
        edge: str | None = None,
        alpha: float = 1,
    ) -> None:
        self.put(self.icon_image(name, size, fill, edge), at, alpha=alpha)

    def _type_sizes(self, size: float, most: float | None) -> tuple[int, int]:
        """In pixels: the size at the player's text size, and the least that it may shrink to."""
        largest = min(lettering.grown(size), max(size, most or math.inf))
        return self.pixels(largest), math.ceil(self.pixels(size) * lettering.SMALLEST_SHARE)

    def text_image(
        self,
        text: str,
        size: float,
        colour: str,
        weight: Weight,
        room: float | None = None,
        most: float | None = None,
    ) -> Surface:
        look = (text, weight, *self._type_sizes(size, most), self.pixels(room) if room else None)
        return self.cached((look, colour), lambda: lettering.render(lettering.line(*look), colour))

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        colour: str = PAPER,
        weight: Weight = "SemiBold",
        anchor: Point = CENTRE,
        room: float | None = None,
        most: float | None = None,
    ) -> FRect:
        """One line of plain text, made to fit `room`. Returns where it went.

        It grows with the player's text size, though not past `most`.
        """
        return self.put(self.text_image(text, size, colour, weight, room, most), at, anchor)

    def paragraph(
        self,
        text: str,
        rect: FRect,
        size: float,
        colour: str = PAPER,
        weight: Weight = "Regular",
        anchor: Point = TOP_LEFT,
    ) -> FRect:
        """Wrapped text, made to fit `rect`. Returns where it went."""
        room, centred = (self.pixels(rect.w), self.pixels(rect.h)), anchor[0] == CENTRE[0]
        look = (text, weight, *self._type_sizes(size, None), room)

        def make() -> Surface:
            return lettering.render(lettering.block(*look), colour, centred)

        at = rect.x + rect.w * anchor[0], rect.y + rect.h * anchor[1]
        return self.put(self.cached((look, colour, centred), make), at, anchor)

    def shout_image(
        self, text: str, size: float, colour: str, room: float | None = None
    ) -> Surface:
        """Bold outlined lettering, for titles and moves. It ignores the text size setting."""

        def make() -> Surface:
            letters = self.text_image(text, size, colour, "BlackItalic", room, most=size)
            return raster.stickered(letters, INK, self.pixels(size * 0.075))

        return self.cached(("shout", text, size, colour, room), make)

    def shout(
        self, text: str, at: Point, size: float, colour: str, room: float | None = None
    ) -> None:
        self.put(self.shout_image(text, size, colour, room), at)


def _footprint(
    origin: Point, scale: float, points: tuple[Point, ...], width: float
) -> tuple[Point, raster.Size, tuple[Point, ...]]:
    """In pixels: the corner and size of a shape's picture, and its points within that."""
    corners = [(origin[0] + x * scale, origin[1] + y * scale) for x, y in points]
    margin = math.ceil(width * scale / 2) + 1
    left, top = (math.floor(min(axis)) - margin for axis in zip(*corners, strict=True))
    inside = tuple((round(4 * (x - left)) / 4, round(4 * (y - top)) / 4) for x, y in corners)
    right, bottom = (math.ceil(max(axis)) + margin for axis in zip(*inside, strict=True))
    return (left, top), (right, bottom), inside
