"""From the lines of a figure to its solid shape: what they enclose, though they may not close."""

import numpy as np
from PIL import Image

from cad.figures.drawings import filters, masks
from cad.figures.drawings.masks import Mask

_SIDE = 330  # pixels across a figure, at most, while its gaps are looked for


def solid_shape(ink: Mask, edge: Mask | None = None) -> Mask:
    """The ink and the paper inside it. The figure may be cut off by the `edge` of its page."""
    shape = np.zeros_like(ink)
    if ink.any():
        window = masks.window_of(ink, margin=12)
        lines = ink[window] | _scribbles(ink[window])
        if edge is not None:
            lines |= edge[window] & masks.bridged(lines & edge[window], 1 + max(lines.shape) // 24)
        closed = masks.filled(masks.bridged(lines | _behind_gaps(lines), 1))
        shape[window] = closed & ~_air(lines, closed)
    return shape


def _scribbles(ink: Mask) -> Mask:
    """The streaks of paper in crayon that goes to and fro, perhaps with no outline round it."""
    edges = filters.highest(ink, 1) & ~filters.lowest(ink, 1)
    busy = masks.shrunk(masks.cover(edges, 16) > 0.36, 14)  # a sketchy line is busy, but narrow
    return masks.grown(busy, 34) & masks.bridged(ink, 2 + max(ink.shape) // 130)


def with_paper_inside(strokes: Image.Image) -> Image.Image:
    """Strokes on a transparent ground, with white paper in what they enclose."""
    inside = solid_shape(np.asarray(strokes.getchannel("A")) > 127)
    paper = Image.new("RGBA", strokes.size)
    paper.paste("white", mask=Image.fromarray(masks.shrunk(inside, 1)))
    return Image.alpha_composite(paper, strokes)


def is_line_art(picture: Image.Image) -> bool:
    """Whether its transparent holes are to be paper. Those of a coloured figure are meant."""
    opaque = np.asarray(picture.getchannel("A")) > 127
    return bool(opaque.sum() < 0.7 * solid_shape(opaque).sum())


def line_width(ink: Mask) -> float:
    """That of the usual line, from its area and the length of its edges."""
    thin = ink & ~masks.grown(masks.shrunk(ink, 10), 12)
    edges = np.sum(thin[1:] != thin[:-1]) + np.sum(thin[:, 1:] != thin[:, :-1])
    return float(2.5 * thin.sum() / max(1, edges))


def _behind_gaps(ink: Mask) -> Mask:
    """The paper that is inside the figure, though a gap in the outline leads to it."""
    step = -(-max(ink.shape) // _SIDE)
    margin = _SIDE // 8
    small = np.pad(filters.highest(ink, step // 2)[::step, ::step], margin)
    wall = round(line_width(ink) / step) + 3
    shape = masks.filled(small)
    radii = np.geomspace(1, 0.09 * max(ink.shape) / step + 1, 12)
    clearance = masks.distance_to(shape)
    for radius in radii:
        more = _rooms(shape, clearance > radius, radius, wall)
        if radius == radii[4]:  # the outline is in one piece by then
            more |= _faces(shape | more, wall)
        if more.any():
            shape = masks.filled(shape | more)
            clearance = masks.distance_to(shape)
    rows, columns = ((np.arange(n) + step // 2) // step + margin for n in ink.shape)
    inside = np.asarray(((shape & ~small) | masks.shrunk(shape, 2))[np.ix_(rows, columns)])
    # Back at full size, the paper must reach the lines and yet not spill over them.
    for _ in range(step):
        inside |= masks.grown(inside & ~ink, 1)
    return inside


def _rooms(shape: Mask, clear: Mask, radius: float, wall: int) -> Mask:
    """Roomy patches of paper that a disc of this radius could not leave. It fits where `clear`."""
    cores = masks.patches_of(clear)
    roomy = masks.areas(cores) > 1.6 * radius**2 + 2
    roomy[cores[0, 0]] = False
    rooms = np.zeros_like(shape)
    reach = int(radius) + 2
    for window, core in masks.each_piece(cores * roomy[cores], margin=2 * reach + wall):
        away = masks.distance_to(core)
        outside = cores[window] == cores[0, 0]
        room = (away <= radius + 1.5) & ~shape[window]
        if outside.any():
            room &= away <= masks.distance_to(outside)  # so the gap is closed straight across
        if _has_loose_end(room, shape[window], wall) or _has_thin_walls(room, shape[window], wall):
            rooms[window] |= room
    return rooms


def _has_loose_end(room: Mask, shape: Mask, wall: int) -> bool:
    """Whether a line stops at its door. Between two feet there is a body on each side."""
    door = room & masks.grown(~room & ~shape, 1)
    posts = shape & masks.grown(door, 2)
    thick = masks.grown(filters.opened(shape, wall // 2), 2)
    return bool(np.sum(posts & ~thick) >= 0.3 * posts.sum())


def _has_thin_walls(room: Mask, shape: Mask, wall: int) -> bool:
    """A body has a line round it, and then air. The gap between two legs has legs round it."""
    away = masks.distance_to(room)
    beyond = (away > wall) & (away <= wall + 1.5)
    return bool(np.sum(beyond & ~shape) > 0.35 * beyond.sum())


def _faces(shape: Mask, wall: int) -> Mask:
    """Bays with loose marks in them: a ghost with no hem, or a head cut off by the page's edge."""
    pieces = masks.pieces_of(shape)
    spans = [max(piece.shape) for _, piece in masks.each_piece(pieces)]
    outline = np.r_[False, np.array(spans) > 0.45 * max(spans)][pieces]
    whole, faces = masks.hull(outline), np.zeros_like(shape)
    bays = masks.patches_of(masks.shrunk(whole, 1) & ~outline)
    for window, bay in masks.each_piece(bays, margin=wall + 2, least=0.03 * whole.sum()):
        rim = masks.grown(bay, 1) & ~bay
        clearance = masks.distance_to(~bay)
        middle = clearance > 0.25 * clearance.max()
        loose = masks.areas(pieces[window] * middle) > 0.002 * bay.sum() + 4
        walled = outline[window][rim].mean() > 0.68 and bay.sum() > 0.8 * masks.hull(bay).sum()
        if loose.sum() > 1 and walled and _has_thin_walls(bay, shape[window], wall):
            # Only its roomiest part, since it may go on through a gap.
            cores = masks.pieces_of(clearance > (radius := 0.45 * clearance.max()))
            faces[window] |= masks.distance_to(cores == masks.areas(cores).argmax()) <= radius + 1
    return faces


def _air(ink: Mask, shape: Mask) -> Mask:
    """Enclosed paper that is no part of the figure, such as that between an arm and a hip.

    It is empty, unlike an eye or a face. It has corners, unlike a spot or a belly. And a limb runs
    along its outer side, where a wing or an ear has only a line.
    """
    air = np.zeros_like(ink)
    area, size = shape.sum(), max(shape.shape)
    depth = 2 * masks.distance_to(~np.pad(shape[::2, ::2], 1))[1:, 1:].repeat(2, 0).repeat(2, 1)
    patches = masks.patches_of(shape & ~masks.bridged(ink, 3))  # not leaking through crayon
    wall = 2 * line_width(ink) + 3
    middle = np.nonzero(shape)[1].mean()
    for window, patch in masks.each_piece(patches, margin=2, least=0.006 * area):
        whole = masks.filled(patch)
        rows, columns = np.nonzero(whole)
        if len(rows) > 0.15 * area or patch.sum() < 0.985 * len(rows):
            continue
        rim = depth[: len(shape), : shape.shape[1]][window][whole & ~masks.shrunk(whole, 1)]
        nearest = np.percentile(rim, 8)
        along_limb = wall < nearest < 0.085 * size and np.mean(rim < 1.45 * nearest) > 0.42
        beside = abs(window[1].start + columns.mean() - middle) > 0.08 * size
        below_head = window[0].start + rows.mean() > 0.3 * shape.shape[0]
        oval = 4 * np.pi * np.sqrt(max(0, np.linalg.det(np.cov(rows, columns))))
        angular = 0.75 * masks.hull(whole).sum() < len(rows) < 0.95 * oval
        if along_limb and beside and below_head and angular:
            air[window] |= whole | (masks.grown(whole, 2) & ~ink[window])
    return air
