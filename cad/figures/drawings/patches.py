"""What a click on a cut-out does: colouring a patch in, and dropping a patch or a piece."""

import numpy as np
from PIL import Image
from scipy import ndimage


def colour_in(
    page: Image.Image,
    colours: Image.Image,
    kept: Image.Image,
    pixel: tuple[int, int],
    colour: tuple[int, int, int],
) -> tuple[Image.Image, Image.Image]:
    """The colours and the figure, after a click on this row and column."""
    patches, _ = ndimage.label((np.asarray(page).min(2) > 230) & (np.asarray(kept) > 0))
    filled = np.array(colours)
    if patches[pixel]:
        filled[patches == patches[pixel]] = colour
    return Image.fromarray(filled), kept


def drop(page: Image.Image, kept: Image.Image, pixel: tuple[int, int]) -> Image.Image:
    """The figure, after a click on this row and column."""
    left = np.array(kept)
    patches, _ = ndimage.label((np.asarray(page).min(2) > 230) & (left > 0))
    if patches[pixel]:
        left[patches == patches[pixel]] = 0
    return Image.fromarray(left)
