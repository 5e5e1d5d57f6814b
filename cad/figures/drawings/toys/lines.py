"""Tells a drawing's lines from its colouring. Colours run from 0 to 1, and lengths are pixels."""

import numpy as np
from scipy import ndimage

from cad.figures.sculpting import masks
from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import LUMINANCE

WIDEST_LINE = 19  # a wider stroke is a patch of colour
WIDEST_GAP = 11  # between the strokes of a scribble
NEARBY = 37
GRAIN = 0.4  # how much of the paper still shows through a scribble


def palest(colours: Array) -> Array:
    """The least of red, green and blue, which only white paper keeps high."""
    return np.asarray(np.minimum(np.minimum(colours[..., 0], colours[..., 1]), colours[..., 2]))


def lines_and_colours(colours: Array, drawn: Array) -> tuple[Array, Array, Array]:
    """Where the lines are, the colours with any scribble made solid, and the scribble itself.

    Lines over scribble are found only in bits, and painting those would spoil a face. So the third
    is the child's own pixels, strengthened, with a fourth channel that says where to show them.
    """
    scribbled, across_it = _scribbled(colours, drawn)
    if not scribbled.any():
        return _dark_lines(colours, drawn, scribbled), colours, np.dstack([colours, scribbled])
    usual = _usual_ink(colours, drawn)
    odd = _oddness(colours, usual) * (scribbled & drawn)
    thin = odd - ndimage.grey_opening(odd, WIDEST_LINE)
    foreign = masks.without_specks(masks.touching(thin > 0.07, thin > 0.14), 30)
    # Another pen's marks are lifted off while the scribble is filled in, lest they be smeared.
    patches = ndimage.binary_dilation(odd - thin > 0.14, iterations=2)
    solid = np.where((foreign | patches)[..., None], np.float32(1), colours)
    solid = ndimage.grey_opening(solid, (WIDEST_GAP, WIDEST_GAP, 1))
    solid = np.where((scribbled & ~patches)[..., None], solid, colours)
    lines = _dark_lines(solid, drawn, scribbled) | foreign
    # The whites of the eyes were left on purpose: they break the scribble's run, beside a line.
    whites = ndimage.grey_opening(palest(colours) > 0.75, 4)
    depth = masks.away(~drawn)
    whites &= masks.touching(across_it, lines) & (depth > WIDEST_GAP)
    whites = ndimage.binary_dilation(masks.without_specks(whites, 30), iterations=2)
    solid = np.where(whites[..., None], colours, solid)

    crayoned = scribbled & (palest(1 - usual) < 0.88) & ndimage.maximum_filter(depth > 6, 15)
    # An outline in bits would make a lumpy edge, so scribble gets an even one.
    lines = np.where(crayoned & (depth < 8), drawn & (depth < 4), lines)
    own = _strengthened(colours, np.maximum(solid, 1 - 2 * usual), thin)
    shown = ndimage.gaussian_filter(np.float32(crayoned & (depth > 4)), 1.5)
    return lines, solid, np.dstack([own, shown])


def _strengthened(colours: Array, crayon: Array, other_pen: Array) -> Array:
    """With the gaps partly filled by the crayon, and the other pen as if pressed harder."""
    colours = ndimage.gaussian_filter(colours, (0.7, 0.7, 0))
    filled = colours + (1 - GRAIN) * np.minimum(crayon - colours, 0)
    pressed = ndimage.minimum_filter(colours, (2, 2, 1))
    darkest = ndimage.minimum_filter(pressed @ LUMINANCE, 9).clip(0.1, 0.68)
    pressed **= np.maximum(np.log(np.float32(0.17)) / np.log(darkest), 1)[..., None]
    other_pen = ndimage.gaussian_filter(ndimage.maximum_filter(other_pen, 2), 0.8)
    # A fleck by itself is the paper's grain, or the last of its ruling.
    strokes = ndimage.maximum_filter(masks.without_specks(other_pen > 0.06, 45), 3)
    share = ((other_pen - 0.03) / 0.05).clip(0, 1) * (0.25 + 0.75 * np.float32(strokes))
    return np.asarray(filled + share[..., None] * (pressed - filled))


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
    close, strong = (ndimage.uniform_filter(each, 17) for each in (ways, edges))
    return ndimage.maximum_filter(seeds, 2 * NEARBY - 7), np.abs(close) < 0.5 * strong


def _nearby(values: Array) -> Array:
    return np.asarray(ndimage.uniform_filter(values * np.float32(1), NEARBY))


def _usual_ink(colours: Array, drawn: Array) -> Array:
    """What the colouring takes from white paper, over an area too wide for eyes to sway it."""
    within = ndimage.minimum_filter(drawn, 13)[::6, ::6]
    small = ndimage.uniform_filter(1 - colours, (9, 9, 1))[::6, ::6][masks.nearest(within)]
    usual = ndimage.median_filter(small, (9, 9, 1)).repeat(6, 0).repeat(6, 1)
    return np.asarray(ndimage.uniform_filter(usual[: len(drawn), : drawn.shape[1]], (5, 5, 1)))


def _oddness(colours: Array, usual: Array) -> Array:
    """How far each pixel is from any pressure of the pen that is usual thereabouts."""
    ink = ndimage.gaussian_filter(1 - colours, (0.8, 0.8, 0))
    # Other pens muddy the average, so a purer shade of it is the same crayon.
    usual, purer = (
        each / np.sqrt(_dot(each, each) + 1e-9)[..., None] for each in (usual, usual**2)
    )
    # Where two scribbles meet, each is the usual colour a little to one side.
    beside = [np.roll(usual, by, axis) for by in (12, -12) for axis in (0, 1)]
    alike = np.max([_dot(ink, pen) for pen in (usual, purer, *beside)], 0)
    # A camera makes heavy strokes a little greyer than light ones.
    return np.asarray(np.sqrt(np.maximum(_dot(ink, ink) - 1.008 * alike**2, 0)))


def _dot(one: Array, other: Array) -> Array:
    return np.asarray(np.einsum("ijk,ijk->ij", one, other))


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
