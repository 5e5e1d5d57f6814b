"""Reads a stored drawing as a toymaker would: its outline, its lines and its patches of colour."""

from dataclasses import dataclass
from io import BytesIO

import numpy as np
from PIL import Image
from scipy import ndimage

from cad.figures.sculpting import masks
from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import LUMINANCE
from rules.core.errors import RingsideError

# Lengths are in the figure's units, and a drawing is scaled to fit this width and height.
LARGEST = (46.0, 40.0)
PIXELS = 12  # to a unit
BORDER = 3
LIMB = 0.8  # the least radius of a stick limb
BOLD = 0.23  # the least half-width of a line
BARE = 0.8
WIDEST_LINE = 1.5  # a wider stroke is a patch of colour


@dataclass(frozen=True)
class Sketch:
    """Arrays by z and x, so the first row is the lowest."""

    figure: Array  # with its stick limbs thickened
    stuffed: Array  # the figure inside its outline
    inside: Array  # how far within that, in units
    lines: Array  # the distance from them in pixels: negative on them
    ink: Array  # the colour of the nearest line
    fill: Array  # the colour under the lines

    @property
    def bare(self) -> Array:
        """Where the paper was left uncoloured."""
        return _palest(self.fill) > BARE

    @property
    def marks(self) -> Array:
        """The lines, and any small patches that stand out, within the outline: the face above all."""
        light = ndimage.gaussian_filter(self.fill @ LUMINANCE, 1.5)
        spots = light < 0.62 * ndimage.grey_closing(light, 6 * PIXELS)
        return np.asarray(((self.lines < 0) | spots) & _within_outline(self.stuffed))


def read_sketch(png: bytes) -> Sketch:
    colours, drawn = _scaled(png)
    strokes = _strokes(colours, drawn)
    middles = masks.middle_lines(strokes)
    from_strokes = masks.away(strokes)
    lines = np.minimum(from_strokes - 0.5 - 2 * strokes, masks.away(middles) - BOLD * PIXELS)
    lines = ndimage.gaussian_filter(lines, 1.2)

    plain = ndimage.binary_erosion(drawn, iterations=2) & (from_strokes > 2)
    # Paper that shows through crayon is closed up.
    fill = colours[masks.nearest(plain if plain.any() else drawn)]
    fill = ndimage.grey_opening(fill, (5, 5, 1))

    figure = masks.thickened(drawn, LIMB * PIXELS)
    depth = masks.away(~figure)
    outline = (lines < 0) & (depth < WIDEST_LINE * PIXELS)
    stuffed = masks.opened(drawn & ~outline, 0.4 * PIXELS)
    # Slivers of paper in and beyond a sketchy outline are inked over, as are stick limbs.
    coloured = plain & (_palest(fill) < BARE)
    edging = ~stuffed & ~coloured & (lines < (LIMB + 0.2) * PIXELS)
    lines = np.minimum(
        lines,
        (0.5 - ndimage.gaussian_filter(np.float32(edging), 1.5)) * 4
        + 9 * ~ndimage.maximum_filter(edging, 5),
    )
    stuffed |= figure & ~edging & (lines > 0)
    inside = masks.signed(stuffed, 2) / -PIXELS
    return Sketch(figure, stuffed, inside, lines, _ink(colours, middles), fill)


def _within_outline(stuffed: Array) -> Array:
    return np.asarray(ndimage.binary_fill_holes(~masks.opened(~stuffed, WIDEST_LINE * PIXELS / 2)))


def _palest(colours: Array) -> Array:
    """The least of red, green and blue, which only white paper keeps high."""
    return np.asarray(np.minimum(np.minimum(colours[..., 0], colours[..., 1]), colours[..., 2]))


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
    light, palest = (
        ndimage.gaussian_filter(ndimage.grey_opening(each, 3), 0.7)
        for each in (colours @ LUMINANCE, _palest(colours))
    )
    darker = 1 - light / (ndimage.grey_closing(light, width) + 0.02)
    # On bare paper even a faint line counts. Among colouring it would be the crayon's grain.
    coloured = ndimage.uniform_filter(np.float32(palest < 0.88), 2 * width)
    lonely = coloured < np.maximum(0.5 * ndimage.uniform_filter(np.float32(drawn), 2 * width), 0.25)
    faint = np.where(lonely, 2.6 * (ndimage.grey_closing(palest, width) - palest), 0)
    strength = np.maximum(darker, faint) * drawn
    found = masks.touching(strength > 0.3, strength > 0.45)
    # A soft edge is no part of a bold line.
    found &= strength > 0.55 * ndimage.maximum_filter(strength, 5)
    return masks.without_specks(found, 14)


def _ink(colours: Array, middles: Array) -> Array:
    """Each line's colour, evened out along it. A pale one is as if pressed harder."""
    if not middles.any():
        return colours
    weight = middles * (1.05 - colours @ LUMINANCE) ** 3
    blurred = ndimage.uniform_filter(np.dstack([colours * weight[..., None], weight]), (13, 13, 1))
    ink = (blurred[middles, :3] / blurred[middles, 3:]).clip(0.02, 0.98)
    brightest = ink.max(axis=1, keepdims=True)
    colourful = (1 - ink.min(axis=1, keepdims=True) / brightest) > 0.12
    for _ in range(24):
        pale = (ink @ LUMINANCE)[:, None] > np.where(colourful, 0.4, 0.25)
        ink = np.where(pale, 0.98 * ink**1.12, ink)
    inked = np.zeros_like(colours)
    inked[middles] = ink
    return inked[masks.nearest(middles)]
