"""Paints a toy: the child's drawing in front, and its body colours carried round the back."""

import numpy as np
from PIL import Image
from scipy import ndimage
from trimesh.util import unitize

from cad.figures.drawings.toys.lines import WIDEST_LINE, palest
from cad.figures.drawings.toys.sketch import PIXELS, Sketch
from cad.figures.sculpting import masks
from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import LUMINANCE

COARSE = 3  # the back has no fine detail, so it is worked out on pixels this many times larger
BACK_COLOURS = 7
STICK = 0.48  # the least lightness of a stick limb
EYE = 0.07  # a bare patch with less of the figure than this, away from the edge, stays white
PEN = 0.25  # the greatest lightness of a printed line, however faintly it was drawn
VIVID = 0.5  # the least spread of the red, green and blue of a crayon that a limb may be of
SHADE = 0.99  # the least cosine between two shades of one colour


def seams_of(sketch: Sketch) -> Array:
    """The lines that part one limb or garment from the next, as the face's lines do not."""
    panels = masks.without_specks((sketch.inside > 0) & (sketch.lines > 1), 3 * PIXELS**2)
    panels = masks.touching(panels, sketch.inside < 0.25)
    if not panels.any():
        return panels
    owner = ndimage.label(panels)[0][masks.nearest(panels)]
    borders = ndimage.maximum_filter(owner, 2) != ndimage.minimum_filter(owner, 2)
    return np.asarray(borders & sketch.figure)


def paint(sketch: Sketch, seams: Array) -> Array:
    """The front and the back, by z and x: red, green, blue, and how far the look tints it."""
    inside = sketch.inside
    back = _body_colours(sketch, inside)
    front = ndimage.gaussian_filter(_tintable(sketch, inside), (0.8, 0.8, 0))
    # The flanks are seen edge-on by the drawing, so its grain would be drawn out into streaks.
    front = _mixed(back, front, (inside - 0.15) / 0.5)
    # Stick limbs in dark ink would be lost on a dark screen, so they are a lighter shade of it.
    lifted = np.maximum(STICK / (sketch.ink @ LUMINANCE + 0.1), 1)[..., None] * (sketch.ink + 0.1)
    ink = _mixed(sketch.ink, lifted.clip(0, 1), -inside - 1.2)
    ink = np.dstack([ink, np.zeros_like(inside)])
    carried = np.minimum(masks.away(seams) - WIDEST_LINE / 2, (inside - 0.15) * PIXELS)
    # An eye that touches the outline must not be carried round with it.
    blots = ndimage.minimum_filter(sketch.marks, WIDEST_LINE)
    blots = ndimage.maximum_filter(blots, 3 * WIDEST_LINE)
    carried = np.where(blots & (sketch.depth > 0.6), 1, np.maximum(carried, sketch.lines))
    front = _mixed(front, ink, 0.5 - sketch.lines)
    untinted = np.dstack([sketch.scribble[..., :3], np.zeros_like(inside)])
    front = _mixed(front, untinted, sketch.scribble[..., 3])
    return np.stack([front, _mixed(back, ink, 0.5 - carried)])


def flat_paint(sketch: Sketch, inked: Array) -> Array:
    """As `paint`, for filament: with no grain and no outline, and lines only where `inked`."""
    inside = sketch.inside
    back = _body_colours(sketch, inside)
    front = np.where(inside[..., None] > 0.6, _tintable(sketch, inside), back)
    # A line that fades here and there is still of one pen.
    ink = np.dstack([ndimage.gaussian_filter(sketch.ink, (5, 5, 0)), np.zeros_like(inside)])
    sticks = masks.touching(sketch.figure & (inside < -0.5), inside < -1.2)
    bold = ink * (PEN / (ink[..., :3] @ LUMINANCE).clip(PEN))[..., None]
    sides = np.stack([np.where(inked[..., None], bold, front), back])
    if sticks.any():
        sides[:, sticks[masks.nearest(sketch.figure)]] = _of_sticks(np.median(ink[sticks], 0), back)
    return sides


def _of_sticks(ink: Array, body: Array) -> Array:
    """A thin limb, crayoned and outlined, reads as one line in a dark shade of its crayon."""
    colours = np.unique(body[::COARSE, ::COARSE].reshape(-1, 4), axis=0)
    colours = colours[np.ptp(colours[:, :3], axis=1) > VIVID]
    alike = unitize(colours[:, :3]) @ unitize(ink[:3])
    return np.asarray(colours[alike.argmax()] if (alike > SHADE).any() else ink)


def _mixed(under: Array, over: Array, share: Array) -> Array:
    return np.asarray(under + (over - under) * share.clip(0, 1)[..., None])


def _tintable(sketch: Sketch, inside: Array) -> Array:
    """The fill, with bare paper marked for tinting. Eyes and teeth stay white."""
    paper = sketch.bare & (sketch.inside > 0) & (sketch.lines > 0)
    skin = masks.touching(paper, inside < 0.3)
    skin |= masks.without_specks(paper, EYE * sketch.figure.sum())
    whites = masks.without_specks(paper & ~skin, 0.2 * PIXELS**2)
    pieces, _ = ndimage.label(whites)
    for number, (rows, columns) in enumerate(ndimage.find_objects(pieces), 1):
        if rows.stop - rows.start > 2 * max(columns.stop - columns.start, 2 * PIXELS):
            whites[pieces == number] = False  # a tall strip is a fold of the skin
    fill = _with_paper_marked(sketch.fill)
    fill[ndimage.binary_dilation(whites, iterations=3), 3] = 0
    return fill


def _with_paper_marked(colours: Array) -> Array:
    """A fourth channel says how nearly each is bare paper. A pastel is a colour, and is kept."""
    paper = ((palest(colours) - 0.77) / 0.12).clip(0, 1)
    return np.concatenate([_mixed(colours, np.ones(3, np.float32), paper), paper[..., None]], -1)


def _body_colours(sketch: Sketch, inside: Array) -> Array:
    """Flat patches of the colours that reach the edge, spread over those that do not."""
    small = np.s_[::COARSE, ::COARSE]
    within = inside[small] > 0 if inside[small].max() > 0 else sketch.figure[small]
    fill = ndimage.median_filter(sketch.fill[small][masks.nearest(within)], (5, 5, 1))
    picture = Image.fromarray(np.uint8(255 * fill[within][None]))
    palette = picture.quantize(BACK_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=3)
    paints = np.reshape(palette.getpalette() or [], (-1, 3)).astype(np.float32) / 255
    numbers = np.full(within.shape, -1)
    numbers[within] = np.asarray(palette)[0]
    kept = np.zeros_like(within)
    unmarked = ~ndimage.binary_dilation(sketch.marks[small], iterations=3)
    for number in range(len(paints)):
        patches = ndimage.binary_opening((numbers == number) & unmarked)
        kept |= masks.touching(patches, inside[small] < 0.4)
    numbers = numbers[masks.nearest(kept if kept.any() else within)]
    votes = [ndimage.gaussian_filter(np.float32(numbers == n), 2) for n in range(len(paints))]
    paints = _with_paper_marked(paints)
    flat = paints[np.argmax(votes, axis=0)].repeat(COARSE, 0).repeat(COARSE, 1)
    return np.asarray(ndimage.uniform_filter(flat[: len(inside), : inside.shape[1]], (5, 5, 1)))
