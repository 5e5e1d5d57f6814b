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
    bold = min(0.7, float(np.percentile(darkness[clear], 70)))
    least = np.maximum(2.8 * noise, max(0.025, 0.08 * bold))
    faint = clear | ((_along_lines(darkness) > least) & (darkness > 0.6 * least))
    # A line ends where it is half as dark, or its blur would be a pale fringe.
    peak = filters.highest(darkness, 2)
    edge = np.maximum(np.minimum(0.45 * peak, 0.3), 0.3 * peak)
    fringe = darkness < np.maximum(edge, np.minimum(0.3 * filters.highest(peak, 4), 0.18))
    ridge = darkness - filters.opened(darkness, 2) > np.maximum(0.07, 5 * noise)
    faint &= ~fringe | (ridge & (darkness > 0.45 * filters.highest(darkness, 1)))
    return masks.touching(masks.pieces_of(faint, 1), faint & clear & (darkness > 0.14 * bold))


def smudges(density: Floats, darkness: Floats, ink: Mask) -> Mask:
    """Small, pale, smooth grey blots: the last of a finger's shadow or a rubbed-out line."""
    broad = filters.opened(darkness, 3)
    blots = ink & (broad > 0.55 * darkness) & (broad < 0.5)
    found = np.zeros_like(ink)
    for window, blot in masks.each_piece(masks.pieces_of(blots), margin=3, least=60):
        colour = density[(..., *window)][:, blot].mean(1)
        grey = np.ptp(colour) < 0.45 * colour.mean()
        if grey and blot.sum() < 4000 and sharpness(darkness[window], blot) < 0.5:
            found[window] |= masks.grown(blot, 3) & (darkness[window] < broad[window] + 0.1)
    return found


def sharpness(darkness: Floats, marks: Mask) -> float:
    """How much of their darkness these marks gain within two pixels of their edges."""
    steps = filters.highest(darkness, 1) - filters.lowest(darkness, 1)
    edges = marks & ~masks.shrunk(marks, 3)
    return float(np.percentile(steps[edges], 90) / np.percentile(darkness[marks], 90).clip(0.01))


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
    shown = masks.grown(ink, 1)
    peak = filters.blurred(filters.highest(darkness, 3), 1)[shown]
    wanted = np.clip(_BOLD / np.maximum(peak, 0.01), _LEAST_GAIN, _MOST_GAIN)
    gain = _LEAST_GAIN + (wanted - _LEAST_GAIN) * np.clip(2 - 3 * masks.cover(ink, 14)[shown], 0, 1)
    rows, columns = np.nonzero(shown)
    # Each pixel on the figure's rim takes the colour of its darkest neighbour, and so is not pale.
    on_rim = (masks.grown(shape, 1) & ~masks.shrunk(shape, 1))[shown]
    down, across = np.mgrid[-1:2, -1:2].reshape(2, 9, 1)
    ys = (rows[on_rim] + down).clip(0, ink.shape[0] - 1)
    xs = (columns[on_rim] + across).clip(0, ink.shape[1] - 1)
    darkest = darkness[ys, xs].argmax(0), np.arange(on_rim.sum())
    rows[on_rim], columns[on_rim] = ys[darkest], xs[darkest]
    page = np.full((*ink.shape, 3), 255, np.uint8)
    page[shown] = (255.5 * np.exp(-np.maximum(0, density[:, rows, columns] * gain))).T
    return Image.fromarray(page)
