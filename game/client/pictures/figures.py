"""Pictures of heroes, monsters and props, with a placeholder for one that has not come yet."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Protocol

import pygame
from pygame import FRect, Surface

from assets.theme import INK, PAPER
from cad.figures.dungeon import look_of
from cad.figures.look import SPRITE_ANCHOR, Look
from game.client.pictures.gallery import Gallery
from game.client.ui.draw import raster
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import HAZE, lighter
from rules.core.errors import RingsideError

NORTH, EAST, SOUTH, WEST = range(4)


class HasGallery(Protocol):
    """The two parts of the `App` that these functions use."""

    canvas: Canvas
    gallery: Gallery


def portrait(app: HasGallery, name: str, look: Mapping[str, str], size: float) -> Surface:
    """The whole figure in a square of `size` stage units, ready for `canvas.put`.

    Ask on every frame: it is cheap, and a look that had to be drawn then takes over.
    """
    return app.canvas.scaled(figure_image(app, name, look_for(name, look), None), size, size)


def draw_portrait(
    app: HasGallery, name: str, look: Mapping[str, str], canvas: Canvas, place: FRect
) -> None:
    """The portrait, as large as fits in `place`."""
    image, side = figure_image(app, name, look_for(name, look), None), min(place.size)
    canvas.put(canvas.scaled(image, side, side), place.center)


def figure_image(app: HasGallery, name: str, look: Look | None, facing: int | None) -> Surface:
    """A sprite, with its feet at `SPRITE_ANCHOR`, or with no facing the portrait. Not scaled."""
    if look and (image := app.gallery.figure(name, look, facing)):
        return image
    eyeless = look is not None and look.prop is not None
    return placeholder(app.canvas, HAZE, NORTH if eyeless else SOUTH if facing is None else facing)


def look_for(name: str, look: Mapping[str, str]) -> Look | None:
    """The `Look` that these words describe, or None if they are faulty."""
    return _look_for(name, tuple(look.items()))


@lru_cache(maxsize=1024)
def _look_for(name: str, words: tuple[tuple[str, str], ...]) -> Look | None:
    try:
        return look_of(name, dict(words))
    except RingsideError:
        return None


def placeholder(canvas: Canvas, colour: str, facing: int) -> Surface:
    """A ghost, shown while a figure is not ready. Its eyes show its facing."""

    def make() -> Surface:
        image = Surface((384, 384), pygame.SRCALPHA)
        body = FRect(0, 0, 170, 230).move_to(midbottom=(192, 384 * SPRITE_ANCHOR[1] + 14))
        image.blit(raster.rounded((170, 230), 78, lighter(colour, 0.45), INK, 7), body)
        eyes = {EAST: (48,), SOUTH: (-30, 30), WEST: (-48,)}
        for across in eyes.get(facing, ()):
            x, y = body.centerx + across, body.y + 84
            for fill, radius in ((INK, 27), (PAPER, 22)):
                pygame.draw.aacircle(image, fill, (x, y), radius)
            pygame.draw.aacircle(image, INK, (x + across / 6, y + 2), 10)
        return image

    return canvas.cached(("placeholder", colour, facing), make)
