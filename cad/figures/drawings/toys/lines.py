"""Tells a drawing's lines from its colouring. Colours run from 0 to 1, and lengths are pixels."""

import numpy as np
from scipy import ndimage

from cad.figures.sculpting import masks
from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import LUMINANCE

WIDEST_LINE = 19  # a wider stroke is a patch of colour
WIDEST_GAP = 11  # between the strokes of a scribble
NEARBY = 37


def palest(colours: Array) -> Array:
    """The least of red, green and blue, which only white paper keeps high."""
    return np.asarray(np.minimum(np.minimum(colours[..., 0], colours[..., 1]), colours[..., 2]))


def lines_and_colours(colours: Array, drawn: Array) -> tuple[Array, Array]:
    """Where the lines are, and the colours with any scribble made solid."""
    scribbled, across_it = _scribbled(colours, drawn)
    if not scribbled.any():
        return _dark_lines(colours, drawn, scribbled), colours
    odd = _oddness(colours) * (scribbled & drawn)
    thin = odd - ndimage.grey_opening(odd, WIDEST_LINE)
    foreign = masks.without_specks(masks.touching(thin > 0.07, thin > 0.14), 20)
    # Another pen's marks are lifted off while the scribble is filled in, lest they be smeared.
    patches = ndimage.binary_dilation(odd - thin > 0.14, iterations=2)
    solid = np.where((foreign | patches)[..., None], np.float32(1), colours)
    solid = ndimage.grey_opening(solid, (WIDEST_GAP, WIDEST_GAP, 1))
    solid = np.where((scribbled & ~patches)[..., None], solid, colours)
    lines = _dark_lines(solid, drawn, scribbled) | foreign
    # The whites of the eyes were left on purpose: they break the scribble's run, beside a line.
    whites = masks.opened((palest(colours) > 0.75) & drawn, 2)
    whites &= masks.touching(across_it, lines) & ndimage.binary_erosion(
        drawn, iterations=WIDEST_GAP
    )
    whites = ndimage.binary_dilation(masks.without_specks(whites, 30), iterations=2)
    return lines, np.where(whites[..., None], colours, solid)


def _scribbled(colours: Array, drawn: Array) -> tuple[Array, Array]:
    """Where there is scribble, and where something else runs across it.

    Scribble leaves many narrow gaps, all running one way. A face's lines run every way.
    """
    paper = ndimage.gaussian_filter(palest(colours), 0.7)
    gaps = (paper - ndimage.grey_opening(paper, WIDEST_GAP) > 0.1) & drawn
    down, across = np.gradient(ndimage.gaussian_filter(paper, 1.3))
    edges = np.hypot(down, across)
    ways = (across + 1j * down) ** 2 / (edges + 1e-6)  # an edge's two sides count as one way
    aligned = np.abs(_nearby(ways)) > 0.4 * _nearby(edges)
    seeds = aligned & (_nearby(gaps) > 0.2) & (_nearby(paper < 0.85) > 0.35)
    seeds = masks.without_specks(seeds, 200)
    # A little of it by itself is more likely eyelashes, or an outline that was gone over again.
    if seeds.sum() < 0.14 * drawn.sum():
        return np.zeros_like(seeds), np.zeros_like(seeds)
    close, strong = (ndimage.gaussian_filter(each, 5) for each in (ways, edges))
    return masks.away(seeds) < NEARBY, np.abs(close) < 0.5 * strong


def _nearby(values: Array) -> Array:
    return np.asarray(ndimage.uniform_filter(values * np.float32(1), NEARBY))


def _oddness(colours: Array) -> Array:
    """How far each pixel is from any pressure of the pen that is usual thereabouts."""
    ink = ndimage.gaussian_filter(1 - colours, (0.8, 0.8, 0))
    small = ndimage.median_filter(ndimage.uniform_filter(ink, (9, 9, 1))[::6, ::6], (5, 5, 1))
    small /= np.linalg.norm(small, axis=2, keepdims=True) + 1e-6
    usual = small.repeat(6, 0).repeat(6, 1)[: len(ink), : ink.shape[1]]
    # Where two scribbles meet, each is the usual colour a little to one side.
    shifts = ((0, 0), (0, 15), (0, -15), (15, 0), (-15, 0))
    alike = np.max([np.einsum("ijk,ijk->ij", ink, np.roll(usual, by, (0, 1))) for by in shifts], 0)
    return np.asarray(np.sqrt(np.maximum(np.einsum("ijk,ijk->ij", ink, ink) - alike**2, 0)))


def _dark_lines(colours: Array, drawn: Array, scribbled: Array) -> Array:
    """Those that are narrow, and darker than both their sides."""
    light, paper = (
        ndimage.gaussian_filter(ndimage.grey_opening(each, 3), 0.7)
        for each in (colours @ LUMINANCE, palest(colours))
    )
    darker = 1 - (light + 0.1) / (ndimage.grey_closing(light, WIDEST_LINE) + 0.1)
    # On bare paper even a faint line counts. Among colouring it would be the crayon's grain.
    lonely = _nearby(paper < 0.88) < np.maximum(0.5 * _nearby(drawn), 0.25)
    faint = (ndimage.grey_closing(paper, WIDEST_LINE) - paper) * (lonely & drawn)
    # How faint depends on the pen: beside a felt-tip, a grey mark is only a smudge.
    pen = np.percentile(np.append(faint[faint > 0.1], 0.1), 80)
    faint *= np.clip(1.2 / pen, 1.5, 3.8)
    # On flat colour, too, a faint line can be trusted.
    darker *= np.clip(0.09 / (_nearby(darker.clip(0, 0.15)) + scribbled + 1e-3), 1.1, 2.2)
    strength = np.maximum(darker, faint) * drawn
    found = masks.touching(strength > 0.3, strength > 0.45)
    # A soft edge is no part of a bold line.
    found &= strength > 0.55 * ndimage.maximum_filter(strength, 5)
    return masks.without_specks(found, 20)


def ink_of(colours: Array, middles: Array) -> Array:
    """The nearest line's colour, evened out along it. A pale one is as if pressed harder."""
    if not middles.any():
        return colours
    weight = middles * (1.05 - colours @ LUMINANCE) ** 3
    blurred = ndimage.uniform_filter(np.dstack([colours * weight[..., None], weight]), (13, 13, 1))
    ink = (blurred[middles, :3] / blurred[middles, 3:]).clip(0.02, 0.98)
    colourful = np.ptp(ink, axis=1) > 0.12 * ink.max(axis=1)
    for _ in range(24):
        pale = ink @ LUMINANCE > np.where(colourful, 0.42, 0.25)
        ink[pale] = 0.98 * ink[pale] ** 1.12
    inked = np.zeros_like(colours)
    inked[middles] = ink
    return inked[masks.nearest(middles)]
