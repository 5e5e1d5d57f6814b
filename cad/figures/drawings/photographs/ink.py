"""Tells ink from the grain of the paper, and draws it again on a clean page."""

import numpy as np
from PIL import Image

from cad.figures.drawings import filters, masks
from cad.figures.drawings.masks import Floats, Mask

_BOLD = 1.2  # the density to which faint lines are brought
_LEAST_GAIN, _MOST_GAIN = 1.1, 8


def darkness_of(density: Floats) -> Floats:
    """One number for how much ink there is. Yellow is dense in blue alone, and must count."""
    return np.asarray(filters.blurred((density.mean(0) + density.max(0)) / 2, 1))


def noise_of(darkness: Floats, paper: Mask) -> float:
    """How much bare paper varies, judged by its lighter side, where there is no ink."""
    some = darkness[::3, ::3][paper[::3, ::3]]
    low, middle = np.percentile(some[some <= max(0.15, some.min())], (7, 31))
    return max(0.006, float(middle - low))


def find_ink(darkness: Floats, noise: Floats) -> Mask:
    """Clear marks, and the faint ones that lead on from them."""
    clear: Mask = darkness > np.maximum(0.07, 6.5 * noise)
    if not clear.any():
        return clear
    # Beside bold ink, what is very faint was rubbed out, or shows through from the back.
    bold = min(1.0, float(np.percentile(darkness[clear], 70)))
    least = np.maximum(2.8 * noise, max(0.025, 0.09 * bold))
    faint = clear | ((_along_lines(darkness) > least) & (darkness > 0.6 * least))
    # A line ends where it is half as dark, or its blur would be a pale fringe.
    peak = filters.highest(darkness, 2)
    faint &= darkness > np.minimum(0.45 * peak, np.maximum(0.3, 0.3 * peak))
    faint &= darkness > np.minimum(0.3 * filters.highest(peak, 4), 0.18)
    return masks.touching(masks.pieces_of(faint, 1), faint & clear & (darkness > 0.16 * bold))


def _along_lines(darkness: Floats) -> Floats:
    """The mean along whichever short line is darkest. Grain averages out, and pencil does not."""
    height, width = darkness.shape
    wide, best = np.pad(darkness, 4), np.zeros_like(darkness)
    for down, across in ((0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (2, -1), (2, -2), (1, -2)):
        total = darkness.copy()
        for step in (-2, -1, 1, 2):
            top, left = 4 + step * down, 4 + step * across
            total += wide[top : top + height, left : left + width]
        np.maximum(best, total, out=best)
    return best / 5


def fresh_page(density: Floats, darkness: Floats, ink: Mask, shape: Mask) -> Image.Image:
    """The child's colours on pure white. Faint lines are pressed harder, but not pale colouring."""
    peak = filters.blurred(filters.highest(darkness, 3), 2)
    wanted = np.clip(_BOLD / np.maximum(peak, 0.01), _LEAST_GAIN, _MOST_GAIN)
    cover = masks.resized(masks.resized(ink, [n // 14 + 1 for n in ink.shape]), ink.shape)
    gain = _LEAST_GAIN + (wanted - _LEAST_GAIN) * np.clip(2 - 3 * cover, 0, 1)
    # A camera's noise is coloured, and would be strengthened too.
    grey = density.mean(0)
    pressed = (grey + filters.blurred(density - grey, 1)) * (gain * masks.grown(ink, 1))
    rim = masks.grown(shape, 1) & ~masks.shrunk(shape, 1)  # the line's own colour, to its very edge
    pressed = np.where(rim, filters.highest(pressed, 1), pressed)
    levels = 255.5 * np.exp(-np.maximum(0, pressed))
    return Image.merge("RGB", [Image.fromarray(each) for each in levels.astype(np.uint8)])
