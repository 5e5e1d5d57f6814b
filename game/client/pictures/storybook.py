"""The storybook picture of an opening or an ending, on screen."""

from collections.abc import Mapping, Sequence

import pygame
from PIL import Image
from pygame import FRect, Surface

from cad.figures.look import Look
from cards.storybook.picture import Player, storybook
from game.client.pictures.figures import HasGallery, look_for
from game.client.ui.draw import raster
from game.client.ui.draw.canvas import TOP_LEFT, Canvas

Named = tuple[str, Mapping[str, str]]  # a piece's kind, and the words of its look


def draw_storybook(
    app: HasGallery,
    canvas: Canvas,
    rect: FRect,
    theme: str,
    cast: Sequence[Named],
    heroes: Sequence[Named] = (),
    radius: float = 14,
) -> None:
    """Call it on every frame: it is painted once, and again as each missing portrait comes."""
    size = canvas.pixels(rect.w), canvas.pixels(rect.h)
    ready = _ready(app, cast), _ready(app, heroes)

    def make() -> Surface:
        cast, heroes = ([_player(*each) for each in side] for side in ready)
        picture = storybook(theme, cast, heroes, size)
        framed = raster.rounded(size, radius * canvas.scale, "#ffffff", None, 0).copy()
        painting = pygame.image.frombytes(picture.tobytes(), size, "RGB")
        framed.blit(painting, special_flags=pygame.BLEND_RGB_MULT)
        return framed

    canvas.put(canvas.cached(("storybook", theme, size, ready), make), rect.topleft, TOP_LEFT)


def _ready(app: HasGallery, named: Sequence[Named]) -> tuple[tuple[Look, Surface], ...]:
    looks = ((name, look) for name, words in named if (look := look_for(name, words)))
    portraits = ((look, app.gallery.figure(name, look, None)) for name, look in looks)
    return tuple((look, portrait) for look, portrait in portraits if portrait)


def _player(look: Look, portrait: Surface) -> Player:
    return look, Image.frombytes("RGBA", portrait.size, pygame.image.tobytes(portrait, "RGBA"))
