"""Reads a stored drawing as a toymaker would: its outline, its lines and its patches of colour."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from io import BytesIO

import numpy as np
from PIL import Image
from scipy import ndimage

from cad.figures.drawings.toys.lines import WIDEST_LINE, ink_of, lines_and_colours, palest
from cad.figures.sculpting import masks
from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import LUMINANCE
from rules.core.errors import RingsideError

# Lengths are in the figure's units, and a drawing is scaled to fit this width and height.
LARGEST = (46.0, 40.0)
PIXELS = 12  # to a unit
BORDER = 2
LIMB = 0.8  # the least radius of a stick limb
BOLD = 0.23  # the least half-width of a line
BARE = 0.8  # paper has at least this much of red, of green and of blue


@dataclass(frozen=True)
class Sketch:
    """Arrays by z and x, so the first row is the lowest."""

    figure: Array  # with its stick limbs thickened
    depth: Array  # how far within the figure
    inside: Array  # how far within the figure's outline, which is where the stuffing goes
    lines: Array  # the distance from them in pixels: negative on them
    ink: Array  # the colour of the nearest line
    fill: Array  # the colour under the lines, with any scribble made solid
    scribble: Array  # that scribble as drawn, strengthened; a fourth channel says where it is

    @property
    def bare(self) -> Array:
        """Where the paper was left uncoloured."""
        return palest(self.fill) > BARE

    @cached_property
    def marks(self) -> Array:
        """The lines and the small dark patches within the outline: above all, the face."""
        light = ndimage.gaussian_filter(self.fill @ LUMINANCE, 1.5)
        spots = light < 0.62 * ndimage.uniform_filter(light, 8 * PIXELS)
        spots &= ~masks.without_specks(light < 0.3, 40 * PIXELS**2)
        spots = ndimage.binary_opening(spots, iterations=3)
        lines = self.lines < 0
        outline = masks.touching(lines, ~self.figure) & (self.depth * PIXELS < WIDEST_LINE + 2)
        return masks.without_specks((lines | spots) & ~outline & (self.depth > 1), 40)


@lru_cache(maxsize=2)
def read_sketch(png: bytes) -> Sketch:
    as_drawn, drawn = _scaled(png)
    strokes, colours, scribble = lines_and_colours(as_drawn, drawn)
    middles, from_strokes = masks.middle_lines(strokes), masks.away(strokes)
    lines = np.minimum(from_strokes - 0.5 - 2 * strokes, masks.away(middles) - BOLD * PIXELS)
    lines = ndimage.gaussian_filter(lines.astype(np.float32), 1.2)

    plain = ndimage.binary_erosion(drawn, iterations=2) & (from_strokes > 2)
    fill = colours[masks.nearest(plain if plain.any() else drawn)]
    fill = ndimage.grey_opening(fill, (4, 4, 1))  # specks of paper in crayon

    figure = masks.thickened(drawn, LIMB * PIXELS)
    depth = masks.away(~figure)
    stuffed = masks.opened(drawn & ~((lines < 0) & (depth < WIDEST_LINE)), 0.4 * PIXELS)
    # Slivers of paper in and beyond a sketchy outline are inked over, as are stick limbs.
    coloured = plain & (palest(fill) < BARE)
    reach = (LIMB + 0.3) * PIXELS
    edging = ~stuffed & ~coloured & ((lines < reach) | (masks.away(stuffed | coloured) > reach))
    lines = np.minimum(lines, masks.signed(edging, 1.5))
    inside = masks.signed(stuffed | (figure & (lines > 0)), 2) / -PIXELS
    return Sketch(figure, depth / PIXELS, inside, lines, ink_of(as_drawn, middles), fill, scribble)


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
    # A stray speck would be thickened into a ball.
    drawn = masks.without_specks(drawn, min(0.6 * PIXELS**2, drawn.sum() / 200))
    return np.where(drawn[..., None], pixels[..., :3], np.float32(1)), drawn
