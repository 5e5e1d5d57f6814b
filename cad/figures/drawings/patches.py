"""What a click on a cut-out does: colouring a patch in, and dropping a patch or a piece."""

import numpy as np
from PIL import Image

from cad.figures.drawings import filters, masks
from cad.figures.drawings.masks import Floats, Mask

Pixel = tuple[int, int]  # row and column

_GAP = 7  # half the widest gap in a line that still stops a fill, in pixels
_NEAR = 9  # a click on a line means the patch this near it
_PAPER = 215  # every channel of bare paper is brighter
_SAME_COLOUR = 42  # of 255, in any channel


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
    """The figure without the stray piece that was clicked, or else without that patch of paper."""
    alpha, drawn = np.array(kept), _channels(page)
    pieces = masks.pieces_of(alpha > 0)
    if (clicked := _nearest(pieces > 0, pixel)) is None:
        return kept
    if pieces[clicked] != masks.areas(pieces).argmax():
        alpha[pieces == pieces[clicked]] = 0
    elif pieces[pixel]:
        patch = _patch((drawn.min(0) > _PAPER) & (pieces > 0), pixel)
        alpha[patch | (masks.grown(patch, 2) & _soft_edges(drawn))] = 0
    return Image.fromarray(alpha)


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
    # Crayon is the same colour, however hard it is pressed.
    ink, pigment = 255 - drawn, 255 - ground
    amount = np.tensordot(pigment, ink, 1) / (pigment @ pigment)
    other = abs(ink - pigment[:, None, None] * amount.clip(0, 1.6)).max(0) > _SAME_COLOUR
    return ground, masks.bridged(~other & (amount > 0.4), 8) & ~other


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
