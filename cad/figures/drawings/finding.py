"""Finds the figure in a picture of a drawing."""

import numpy as np
from PIL import Image
from scipy import ndimage

from rules.core.errors import RingsideError


def find_drawing(picture: Image.Image) -> tuple[Image.Image, Image.Image, Image.Image]:
    """The evenly lit page, the figure on it, and all that is drawn there."""
    seen = np.asarray(picture.convert("RGB"), np.float32) + 1
    page = seen / ndimage.grey_closing(seen, (61, 61, 1))
    drawn = ndimage.binary_fill_holes(ndimage.binary_closing(page.min(2) < 0.8, iterations=4))
    pieces, count = ndimage.label(drawn)
    if not count:
        raise RingsideError("there is no drawing to be seen; photograph it flat, in good light")
    kept = pieces == np.bincount(pieces.ravel())[1:].argmax() + 1
    page[page.min(2) > 0.88] = 1
    layers = (Image.fromarray((layer * 255).astype(np.uint8)) for layer in (page, kept, drawn))
    return next(layers), next(layers), next(layers)


def fill_outlines(strokes: Image.Image) -> Image.Image:
    """Strokes on a transparent ground, with white paper in what they enclose."""
    inside = ndimage.binary_fill_holes(np.asarray(strokes)[..., 3] > 127)
    paper = Image.new("RGBA", strokes.size)
    paper.paste("white", mask=Image.fromarray(inside))
    return Image.alpha_composite(paper, strokes)
