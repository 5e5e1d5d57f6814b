"""Reads a stored drawing as a toymaker would: its outline, its lines and its patches of colour."""

from dataclasses import dataclass
from io import BytesIO

import numpy as np
from PIL import Image
from scipy import ndimage

from cad.figures.sculpting import masks
from cad.figures.sculpting.shapes import Array
from rules.core.errors import RingsideError

# Lengths are in the figure's units, and a drawing is scaled to fit this width and height.
LARGEST = (46.0, 40.0)
PIXELS = 12  # to a unit
BORDER = 3
LIMB = 0.8  # the least radius of a stick limb
BOLD = 0.26  # the least half-width of a line
WIDEST_LINE = 1.5  # a wider stroke is a patch of colour
LUMINANCE = np.array([0.3, 0.59, 0.11], np.float32)


@dataclass(frozen=True)
class Sketch:
    """Arrays by z and x, so the first row is the lowest."""

    figure: Array  # with its stick limbs thickened
    stuffed: Array  # the figure inside its outline
    lines: Array  # the distance from them in pixels: negative on them
    ink: Array  # the colour of the nearest line
    fill: Array  # the colour under the lines

    @property
    def bare(self) -> Array:
        """Where the paper was left uncoloured."""
        return np.asarray(self.fill.min(axis=2) > 0.8)


def read_sketch(png: bytes) -> Sketch:
    colours, drawn = _scaled(png)
    # Paper that shows through crayon is closed up.
    colours = ndimage.grey_opening(colours, (3, 3, 1))
    strokes = _strokes(colours, drawn)
    middles = masks.middle_lines(strokes)
    lines = np.minimum(masks.signed(strokes, 0), masks.away(middles) - BOLD * PIXELS)
    lines = ndimage.gaussian_filter(lines, 1.1)

    figure = masks.thickened(drawn, LIMB * PIXELS)
    outline = (lines < 1) & (masks.away(~figure) < WIDEST_LINE * PIXELS)
    stuffed = masks.opened(drawn & ~outline, 0.4 * PIXELS)
    # Slivers of paper in and beyond a sketchy outline are inked over, as are stick limbs.
    edging = ~stuffed & (lines < (LIMB + 0.2) * PIXELS)
    lines = np.minimum(lines, masks.signed(edging, 1.5))

    plain = (masks.away(~drawn) > 2) & (masks.away(strokes) > 2)
    fill = colours[masks.nearest(plain if plain.any() else drawn)]
    return Sketch(figure, stuffed | (figure & ~edging), lines, _ink(colours, middles), fill)


def _scaled(png: bytes) -> tuple[Array, Array]:
    """The colours, from 0 to 1, and the figure."""
    try:
        picture = Image.open(BytesIO(png), formats=["PNG"]).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise RingsideError("this is no drawing that Ringside stored") from error
    if not (box := picture.getbbox()):
        raise RingsideError("this drawing is blank")
    picture = picture.crop(box)
    scale = PIXELS * min(LARGEST[0] / picture.width, LARGEST[1] / picture.height)
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    border = (BORDER * PIXELS,) * 2
    pixels = np.asarray(picture.resize(size, Image.Resampling.BICUBIC), np.float32)[::-1] / 255
    pixels = np.pad(pixels, (border, border, (0, 0)))
    drawn = pixels[..., 3] > 0.4 * pixels[..., 3].max()
    return np.where(drawn[..., None], pixels[..., :3], np.float32(1)), drawn


def _strokes(colours: Array, drawn: Array) -> Array:
    """Lines are narrow, and darker than both their sides."""
    width = round(WIDEST_LINE * PIXELS) | 1
    light, palest = colours @ LUMINANCE, colours.min(axis=2)
    darker = 1 - light / (ndimage.grey_closing(light, width) + 0.02)
    # On bare paper even a faint line counts. Among colouring it would be the crayon's grain.
    coloured = ndimage.uniform_filter(np.float32(palest < 0.88), 2 * width)
    lonely = coloured < 0.4 * ndimage.uniform_filter(np.float32(drawn), 2 * width)
    faint = np.where(lonely, 1.6 * (ndimage.grey_closing(palest, width) - palest), 0)
    strength = np.maximum(darker, faint) * drawn
    found = masks.touching(strength > 0.3, strength > 0.45)
    # A soft edge is no part of a bold line.
    found &= strength > 0.5 * ndimage.maximum_filter(strength, 5)
    return masks.without_specks(found, 10)


def _ink(colours: Array, middles: Array) -> Array:
    """Each line's colour, evened out along it, and deepened if it is pale."""
    if not middles.any():
        return colours
    weight = middles * (1.05 - colours @ LUMINANCE) ** 2
    blurred = ndimage.uniform_filter(np.dstack([colours * weight[..., None], weight]), (9, 9, 1))
    ink = (blurred[middles, :3] / blurred[middles, 3:]).clip(0.02, 0.98)
    for _ in range(8):
        pale = ink @ LUMINANCE > 0.36
        ink[pale] = 0.95 * ink[pale] ** 1.2
    inked = np.zeros_like(colours)
    inked[middles] = ink
    return inked[masks.nearest(middles)]
