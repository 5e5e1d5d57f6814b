"""Edits that go by a cut-out's patches: colouring one in, dropping one, and rubbing one open."""

import numpy as np
from PIL import Image

from cad.figures.drawings import filters, masks
from cad.figures.drawings.masks import Floats, Mask
from cad.figures.drawings.outlines import solid_shape
from rules.core.errors import RingsideError

Pixel = tuple[int, int]  # row and column

_GAP = 7  # half the widest gap in a line that still stops a fill, in pixels
_NEAR = 9  # a click on a line means the patch this near it
_PAPER = 215  # every channel of bare paper is brighter
_SAME_COLOUR = 42  # of 255, in any channel
_LINE = 4  # half the width of the widest outline
_CRUMB = 150  # pixels


def colour_in(
    page: Image.Image,
    colours: Image.Image,
    kept: Image.Image,
    pixel: Pixel,
    colour: tuple[int, int, int],
) -> tuple[Image.Image, Image.Image]:
    """The colours and the figure after a click. Air with lines all round it joins the figure."""
    drawn, figure = _channels(page), np.asarray(kept) > 0
    ground, alike = _ground(drawn, pixel)
    patch = _patch(alike & figure if figure[pixel] else alike & ~figure, pixel)
    at_edge = patch[[0, -1]].any() or patch[:, [0, -1]].any()
    if not patch.any() or (at_edge and not figure[pixel]):
        return colours, kept
    # The soft edge of a line is partly paper, and only that part takes the colour.
    where = masks.grown(patch, 1) | (masks.grown(patch, 3) & ~alike & _soft_edges(drawn))
    before = drawn[:, where].T
    share = np.where(patch[where], 1, np.minimum(1, (before + 1) / (ground + 1)).min(1))[:, None]
    painted, alpha = np.array(colours), np.array(kept)
    after = np.where(share == 1, colour, before + share * (np.array(colour) - ground))
    painted[where] = after.clip(0, 255)
    if not figure[pixel]:
        alpha[where] = 255
    return Image.fromarray(painted), Image.fromarray(alpha)


def drop(page: Image.Image, kept: Image.Image, pixel: Pixel) -> Image.Image:
    """The figure without the stray piece that was clicked, or else without that patch."""
    alpha, drawn = np.array(kept), _channels(page)
    pieces = masks.pieces_of(alpha > 0)
    if (clicked := _nearest(pieces > 0, pixel)) is None:
        return kept
    if pieces[clicked] != masks.areas(pieces).argmax():
        alpha[pieces == pieces[clicked]] = 0
        return Image.fromarray(alpha)
    figure, paper = pieces == pieces[clicked], drawn.min(0) > _PAPER
    colour = _colour_at(drawn, (alpha > 0) & ~paper, pixel)
    if colour.any() and not _spans(colour, figure):
        alpha[_with_remains(colour, alpha > 0, paper)] = 0
    elif colour[pixel]:
        raise RingsideError("That runs all over your monster. Rub out takes away a part of it.")
    elif figure[pixel]:
        patch = _patch(paper & figure, pixel)
        alpha[patch | (masks.grown(patch, 2) & _soft_edges(drawn))] = 0
    return Image.fromarray(alpha)


def rub_out(
    colours: Image.Image, kept: Image.Image, brushed: Image.Image, down: tuple[float, float]
) -> Image.Image:
    """The figure without what was brushed. `down` is the way to its feet, in rows and columns."""
    alpha, paper = np.array(kept), _channels(colours).min(0) > _PAPER
    gone = (np.asarray(brushed) > 0) & (alpha > 0)
    alpha[gone] = 0
    if (gone & ~paper).any() and alpha.any():
        rows, columns = np.ogrid[: kept.height, : kept.width]
        depth = rows * down[0] + columns * down[1]
        # Higher up, it is a tail or an ear that is being trimmed, and its paper is to stay.
        top, bottom = depth[alpha > 0].min(), depth[alpha > 0].max()
        low = gone & (depth > top + 0.75 * (bottom - top))
        alpha[_opened(alpha > 0, paper, low)] = 0
    return Image.fromarray(alpha)


def _colour_at(drawn: Floats, ink: Mask, pixel: Pixel) -> Mask:
    """The patch of one colour that was clicked, streaks and all. On bare paper there is none."""
    if (start := _nearest(ink, pixel, _LINE)) is None:
        return np.zeros_like(ink)
    window = _window(start, 2)
    around = drawn[(..., *window)][:, ink[window]]
    bold = around[:, around.sum(0) <= np.median(around.sum(0))]
    alike = _alike(drawn, np.median(bold, axis=1))
    # The soft edge of any line is a little like any colour, and must not lead the patch on.
    strokes = filters.opened(alike & ink, 1)
    if (found := _nearest(strokes, start, _LINE)) is None:
        strokes, found = ink & alike, start
    # Strokes are one patch across bare paper, but not across a line of another colour.
    between = masks.grown(strokes, _GAP) & (alike | ~ink)
    patches = masks.patches_of(between)
    return masks.bridged(strokes & (patches == patches[found]), 8) & between


def _spans(patch: Mask, figure: Mask) -> bool:
    """Whether it reaches across most of the figure both ways, as its outline does."""
    return all(patch.any(axis).sum() > 0.7 * figure.any(axis).sum() for axis in (0, 1))


def _with_remains(patch: Mask, figure: Mask, paper: Mask) -> Mask:
    """A patch with what would be left hanging: its own outline, paper that it closed in, crumbs."""
    rest = figure & ~masks.grown(patch, 1)
    rest &= ~_opened(rest, paper, patch)
    rest &= masks.grown(filters.opened(rest, _LINE), 2) | ~masks.grown(patch, 2 * _LINE)
    pieces = masks.pieces_of(rest)
    crumbs = (masks.areas(pieces) < _CRUMB)[pieces] & masks.touching(
        pieces, masks.grown(patch, 3 * _LINE)
    )
    return np.asarray(figure & (~rest | crumbs))


def _opened(figure: Mask, paper: Mask, gone: Mask) -> Mask:
    """The bare paper beside what has gone that the remaining lines do not hold in."""
    patches = masks.patches_of(figure & paper)
    small = masks.areas(patches) < 0.35 * figure.sum()  # a larger one is its body
    patches *= masks.touching(patches, masks.grown(gone, 3)) & small[patches]
    opened = np.zeros_like(figure)
    if patches.any():
        inside = solid_shape(figure & ~paper)
        for window, patch in masks.each_piece(patches):
            if inside[window][patch].mean() < 0.5:
                opened[window] |= patch
    return opened


def _channels(page: Image.Image) -> Floats:
    return np.stack([np.asarray(band) for band in page.split()], dtype=np.float32)


def _soft_edges(drawn: Floats) -> Mask:
    """Where a line fades into the paper."""
    ink = 255 - drawn.min(0)
    return np.asarray(ink < 0.6 * filters.highest(ink, 2))


def _ground(drawn: Floats, pixel: Pixel) -> tuple[Floats, Mask]:
    """The colour round a click, be it paper or crayon, and everywhere that has that colour."""
    around = drawn[(..., *_window(pixel, 2 * _NEAR))].reshape(3, -1)
    inked = around.min(0) <= _PAPER
    if inked.mean() < 0.7:
        return np.full(3, 255.0), drawn.min(0) > _PAPER
    ground = np.median(around[:, inked], axis=1).astype(np.float32)
    return ground, _alike(drawn, ground)


def _alike(drawn: Floats, colour: Floats) -> Mask:
    """Crayon is the same colour, however hard it is pressed, and so are the streaks in it."""
    ink, pigment = 255 - drawn, 255 - colour
    amount = np.tensordot(pigment, ink, 1) / (pigment @ pigment)
    other = abs(ink - pigment[:, None, None] * amount.clip(0, 1.6)).max(0) > _SAME_COLOUR
    return np.asarray(masks.bridged(~other & (amount > 0.4), 8) & ~other)


def _patch(free: Mask, pixel: Pixel) -> Mask:
    """The free pixels that can be reached from the click without squeezing through a gap."""
    if (start := _nearest(free, pixel)) is None:
        return np.zeros_like(free)
    patches = masks.patches_of(free)
    patch = patches == patches[start]
    window = masks.window_of(patch, margin=1)
    free = patch[window].copy()
    clearance, local = (
        masks.distance_to(~free),
        (start[0] - window[0].start, start[1] - window[1].start),
    )
    rooms = masks.patches_of(clearance > min(_GAP, 0.7 * clearance[_window(local, _NEAR)].max()))
    # Small nooks belong to whichever room reaches them first.
    clicked = rooms == rooms[_nearest(rooms > 0, local, 2 * _NEAR) or local]
    others = (masks.areas(rooms) > 30)[rooms] & ~clicked
    for _ in range(4 * _GAP):
        clicked = masks.grown(clicked, 1) & free & ~others
        others = masks.grown(others, 1) & free & ~clicked
    patch[window] = masks.touching(masks.patches_of(free & ~others), clicked)
    return np.asarray(patch)


def _window(pixel: Pixel, reach: int) -> masks.Window:
    rows, columns = (slice(max(0, each - reach), each + reach + 1) for each in pixel)
    return rows, columns


def _nearest(mask: Mask, pixel: Pixel, reach: int = _NEAR) -> Pixel | None:
    window = _window(pixel, reach)
    found = np.argwhere(mask[window]) + np.array([each.start for each in window])
    if not len(found):
        return None
    row, column = found[np.sum((found - pixel) ** 2, axis=1).argmin()]
    return int(row), int(column)
