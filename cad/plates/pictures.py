"""Draws parts and packed plates from above."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from pathlib import Path

import numpy as np
from manifold3d import Manifold
from PIL import Image, ImageDraw, ImageFont, ImageOps

from assets.theme import GOLD, INK, NIGHT, PAPER, font_file
from cad.checks import LAYER
from cad.figures.sculpting.surface import covered, twice_area
from cad.plates.packing import Placement, Size
from cad.solids import to_mesh

MOST_BEDS = 48
_DOTS = 4  # to the millimetre
_BED = 440  # pixels along its longer side
_BORDER, _CAPTION = 16, 34
_SHEET = "#3a3942"  # of the bed, which is no filament's colour


@dataclass(frozen=True)
class BedView:
    caption: str
    remark: str
    colours: tuple[str, str]  # below and above the swap
    views: Sequence[tuple[Path, Placement]]


def top_view(solid: Manifold, swap: float) -> Image.Image:
    """A part from above. Its bands are the light, what is above `swap` mm, and its outline."""
    corners = to_mesh(solid).triangles * (_DOTS, -_DOTS, _DOTS)
    corners -= corners.min(axis=(0, 1))
    width, depth, _ = np.ceil(corners.max(axis=(0, 1))).astype(int) + 1
    x, y, z = np.moveaxis(corners[twice_area(corners[..., 0], corners[..., 1]) < -1e-6], 2, 0)
    _, column, row, up = covered(x, y, z)
    height = np.full((depth, width), -1.0)
    np.maximum.at(height, (row, column), up)
    down, across = np.gradient(height)
    light = 0.55 + 0.3 * height / height.max() + 0.3 * np.tanh(down + across)
    light -= 0.25 * np.tanh(np.hypot(down, across) / 3)
    bands = np.dstack([light.clip(0, 1), height > (swap + LAYER / 2) * _DOTS, height >= 0]) * 255
    return Image.fromarray(bands.astype(np.uint8))


def beds_picture(beds: Sequence[BedView], size: Size) -> Image.Image:
    """A picture of the first MOST_BEDS beds, side by side."""
    beds, scale = beds[:MOST_BEDS], _BED / max(size)
    width, depth = (round(side * scale) for side in size)
    columns = ceil(sqrt(len(beds)))
    across, down = width + _BORDER, depth + _CAPTION + _BORDER
    whole = columns * across + _BORDER, ceil(len(beds) / columns) * down + _BORDER
    picture = Image.new("RGB", whole, NIGHT)
    pen, font = ImageDraw.Draw(picture), ImageFont.truetype(font_file("SemiBold"), 22)
    for number, bed in enumerate(beds):
        row, column = divmod(number, columns)
        left, top = _BORDER + column * across, _BORDER + row * down + _CAPTION
        pen.text((left, top - 9), bed.caption, PAPER, font, anchor="ls")
        pen.text((left + width, top - 9), bed.remark, GOLD, font.font_variant(size=17), anchor="rs")
        pen.rounded_rectangle((left, top, left + width, top + depth), 6, _SHEET)
        views = {file: _tinted(file, bed.colours, scale) for file in dict(bed.views)}
        for file, place in bed.views:
            view = views[file].rotate(90 * place.turned, expand=True)
            x, y = left + place.x * scale, top + depth - place.y * scale
            picture.paste(view, (round(x - view.width / 2), round(y - view.height / 2)), view)
    return picture


def _tinted(file: Path, colours: tuple[str, str], scale: float) -> Image.Image:
    with Image.open(file) as view:
        grey, above, shape = ImageOps.scale(view, scale / _DOTS).split()
    tinted, top = (ImageOps.colorize(grey, INK, "white", each, midpoint=205) for each in colours)
    tinted.paste(top, mask=above)
    tinted.putalpha(shape)
    return tinted
