"""Finds the figure in a picture of a drawing, step by step.

Lengths in these steps are in pixels, and suit a page whose longer side is about 1,000.
"""

from typing import NamedTuple

import numpy as np
from PIL import Image

from cad.figures.drawings import filters, masks
from cad.figures.drawings.masks import Mask
from cad.figures.drawings.outlines import solid_shape
from cad.figures.drawings.photographs.advice import check_figure, check_picture
from cad.figures.drawings.photographs.choosing import figure_ink, without_crumbs
from cad.figures.drawings.photographs.ink import (
    darkness_of,
    find_ink,
    fresh_page,
    noise_of,
    smudges,
)
from cad.figures.drawings.photographs.lighting import dark_on_light, ink_densities
from cad.figures.drawings.photographs.ruling import straight_lines, without_ruling
from cad.figures.drawings.photographs.sheet import find_sheet


class Found(NamedTuple):
    page: Image.Image  # RGB: evenly lit, on pure white
    figure: Image.Image  # L
    drawn: Image.Image  # L: the figure and every other mark, with the paper among them


def find_drawing(picture: Image.Image, side: int) -> Found:
    """Raises a RingsideError, with advice, if this RGB picture has nothing to cut out."""
    picture = dark_on_light(picture)
    check_picture(picture)
    sheet = find_sheet(picture, side)
    paper = sheet.paper()
    density, dimness = ink_densities(sheet.flattened(picture), paper)
    density = without_ruling(density, paper, noise_of(darkness_of(density), paper))
    darkness = darkness_of(density)
    ink = find_ink(darkness, noise_of(darkness, paper) * dimness)
    ink &= ~straight_lines(ink, paper) & ~smudges(density, darkness, ink)
    lines = figure_ink(ink, density, darkness, paper)
    shape = without_crumbs(solid_shape(lines, ~masks.shrunk(paper, 3)))
    check_figure(shape, ink, darkness, paper, side / max(picture.size))
    drawn = shape | masks.filled(masks.bridged(ink, 20))
    return Found(fresh_page(density, darkness, ink, shape), _smoothed(shape), _smoothed(drawn))


def _smoothed(mask: Mask) -> Image.Image:
    """Its steps fade inwards, so that no paper shows beyond a line."""
    alpha = np.clip(2.5 * filters.blurred(mask.astype(np.float32), 1) - 0.75, 0, 1) * mask
    return Image.fromarray((255 * alpha).astype(np.uint8))
