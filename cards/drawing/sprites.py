"""A look's picture as it stands on a map."""

from functools import lru_cache
from pathlib import Path

from PIL import Image

from cad.figures.art import FACINGS, make_art
from cad.figures.footprint import sprite_box
from cad.figures.look import Look
from cards.drawing.pen import Box

_SHOWN = [255 * (alpha > 8) for alpha in range(256)]


def sprite_of(look: Look) -> Image.Image:
    return _sprite(make_art(look).sprites[FACINGS.index("south")])


@lru_cache(maxsize=128)
def _sprite(path: Path) -> Image.Image:
    with Image.open(path) as file:
        return file.convert("RGBA")


def cropped_sprite(look: Look, size: tuple[int, int]) -> tuple[Image.Image, Box]:
    """With no margin, and where that goes from the top left corner of so many squares."""
    sprite = sprite_of(look)
    left, top, right, bottom = sprite.getchannel("A").point(_SHOWN).getbbox() or (0, 0, 1, 1)
    whole = sprite_box(look, size, sprite.size)
    across, down = whole.width / sprite.width, whole.height / sprite.height
    corner = whole.left + left * across, whole.top + top * down
    box = Box(*corner, (right - left) * across, (bottom - top) * down)
    return sprite.crop((left, top, right, bottom)), box
