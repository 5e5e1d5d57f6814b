"""Drawing on a cut-out with a brush. Whatever a line closes in becomes paper, and so body.

Edges are left hard, so that a fill meets them exactly. They are smoothed when scaled down.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

import numpy as np
from PIL import Image, ImageChops, ImageFilter, ImageOps

from cad.figures.drawings import masks
from cad.figures.drawings.cutout import PAGE_SIDE, WHITE, Colour, Cutout, Point
from cad.figures.drawings.masks import Mask

Strokes = Sequence[Sequence[Point]]

GAP = 16  # pixels: an outline whose ends come this close is closed
SAME_COLOUR = 24  # of 255, in each channel
FAR = 0.12  # a gap of this share of the figure's size makes a piece a stray


def blank() -> Cutout:
    return Cutout.of(Image.new("RGBA", (PAGE_SIDE, PAGE_SIDE)))


def with_room(cutout: Cutout, room: float) -> Cutout:
    """On a square page that is larger than the figure by at least this share, to draw on."""
    width, height = cutout.page.size
    x, y, right, bottom = cutout.kept.getbbox() or (0, 0, 0, 0)
    side = max(width, height, round(max(right - x, bottom - y) * (1 + room)))
    left, top = (side - width) // 2, (side - height) // 2
    border = left, top, side - width - left, side - height - top
    page = colours = ImageOps.expand(cutout.page, border, WHITE)
    if cutout.colours is not cutout.page:  # one picture pickles in half the time of two
        colours = ImageOps.expand(cutout.colours, border, WHITE)
    kept, drawn = (ImageOps.expand(each, border) for each in (cutout.kept, cutout.drawn))
    return replace(cutout, page=page, colours=colours, kept=kept, drawn=drawn)


def painted(cutout: Cutout, strokes: Strokes, radius: float, colour: Colour) -> Cutout:
    line, figure = _under(cutout, strokes, radius), _figure(cutout)
    if (line & ~figure).any():
        # Holes that were there already were cut on purpose.
        cutout = _with(cutout, _closed_in(figure | line) & ~_closed_in(figure), None, 255)
    return _with(cutout, line, colour, 255)


def erased(cutout: Cutout, strokes: Strokes, radius: float) -> Cutout:
    """Without the ink under these strokes. Paper stays only where it is still closed in."""
    ink = _ink(cutout) & ~_under(cutout, strokes, radius)
    cleared = _with(cutout, ~ink, WHITE, 0)
    return _with(cleared, _closed_in(ink) & ~ink, WHITE, 255)


def filled(cutout: Cutout, point: Point, colour: Colour) -> Cutout:
    """With a patch of one flat colour in another. A photograph needs `Cutout.coloured`."""
    figure, spot = _figure(cutout), np.asarray(cutout.brushed([point], 1)) > 0
    if not (spot := spot & figure).any():
        return cutout
    pixel = np.unravel_index(spot.argmax(), spot.shape)
    colours = np.asarray(cutout.colours).astype(np.int16)
    differs = np.abs(colours - colours[pixel]) > SAME_COLOUR
    patches = masks.patches_of(figure & ~(differs[..., 0] | differs[..., 1] | differs[..., 2]))
    return _with(cutout, patches == patches[pixel], colour, 255)


def strays(cutout: Cutout) -> Mask:
    """The pieces that are far from the figure, such as a sun. A floating hat is not."""
    kept = np.asarray(cutout.kept) > 0
    pieces = masks.pieces_of(kept)
    if pieces.max() < 2:
        return np.zeros_like(kept)
    main = pieces == masks.areas(pieces).argmax()
    groups = masks.pieces_of(kept, round(FAR / 2 * max(main[masks.window_of(main)].shape)))
    return kept & ~masks.touching(groups, main)


def without_strays(cutout: Cutout, ghosts: bool) -> Cutout:
    """With `ghosts`, they can be put back."""
    bare = _with(cutout, strays(cutout), WHITE, 0)
    return replace(cutout, kept=bare.kept) if ghosts else bare


def is_outlined(cutout: Cutout) -> bool:
    """Whether the figure is just its ink and what that closes in, as one made by brush is."""
    figure = _figure(cutout)
    return bool((_closed_in(_ink(cutout)) ^ figure).sum() <= 0.005 * figure.sum())


def _under(cutout: Cutout, strokes: Strokes, radius: float) -> Mask:
    """Close points and a little blur leave no nicks where one piece of a line meets the next."""
    strokes = [_close_points(stroke) for stroke in strokes]
    brushed = reduce(ImageChops.lighter, (cutout.brushed(stroke, radius) for stroke in strokes))
    if box := brushed.getbbox():
        box = (box[0] - 4, box[1] - 4, box[2] + 4, box[3] + 4)
        brushed.paste(brushed.crop(box).filter(ImageFilter.GaussianBlur(min(2, radius / 3))), box)
    return np.asarray(brushed) > 127


def _close_points(stroke: Sequence[Point]) -> list[Point]:
    """The same stroke, with a point at every pixel along it."""
    xs, ys = np.transpose(stroke)
    along = np.cumsum(np.hypot(np.diff(xs, prepend=xs[0]), np.diff(ys, prepend=ys[0])))
    steps = np.linspace(0, along[-1], int(along[-1]) + 2)
    return list(zip(np.interp(steps, along, xs), np.interp(steps, along, ys), strict=True))


def _figure(cutout: Cutout) -> Mask:
    return np.asarray(cutout.kept) > 127


def _ink(cutout: Cutout) -> Mask:
    red, green, blue = (np.asarray(band) for band in cutout.colours.split())
    ink: Mask = _figure(cutout) & (red & green & blue < 255)
    return ink


def _closed_in(ink: Mask) -> Mask:
    """The ink, and all that it goes round."""
    closed = ink.copy()
    if ink.any():
        part = closed[masks.window_of(ink)]
        fat = masks.grown(part, GAP // 2)
        # A ball as wide as the gap cannot get out of these places, nor into their corners.
        part |= masks.grown(masks.filled(fat) & ~fat, GAP // 2 + 1)
        part |= masks.filled(part)
    return closed


def _with(cutout: Cutout, where: Mask, colour: Colour | None, opacity: int) -> Cutout:
    mask = Image.fromarray(where)

    def pasted(layer: Image.Image, value: Colour | int | None) -> Image.Image:
        if value is not None:
            layer = layer.copy()
            layer.paste(value, mask=mask)
        return layer

    page, colours = pasted(cutout.page, colour), pasted(cutout.colours, colour)
    kept, drawn = pasted(cutout.kept, opacity), pasted(cutout.drawn, opacity)
    return replace(cutout, page=page, colours=colours, kept=kept, drawn=drawn)
