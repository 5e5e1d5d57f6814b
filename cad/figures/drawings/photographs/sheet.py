"""Finds the sheet of paper on its table, and flattens it as if seen from straight above."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from cad.figures.drawings import filters, masks
from cad.figures.drawings.masks import Floats, Mask
from cad.figures.drawings.photographs.advice import NO_PAPER
from rules.core.errors import RingsideError

_SIDE = 250  # pixels at which the sheet is looked for
_SAME_TINT = 0.13  # between the logs of two colours' ratios
_DEEPEST_SHADE = 0.33  # of the brightest paper; what is darker is a table
_ROUGH = 0.045  # how much the log of the brightness may change from pixel to pixel on paper
_FOCAL_LENGTH = 0.78  # of a telephone's usual lens, in long sides of its picture


@dataclass(frozen=True)
class Sheet:
    seen: Mask  # where it is in the picture, at a small size
    view: Floats  # the perspective from the flat page's pixels to the picture's
    size: tuple[int, int]  # of the flat page
    picture_size: tuple[int, int]

    def flattened(self, picture: Image.Image) -> Image.Image:
        view = (self.view / self.view[2, 2]).ravel()[:8].tolist()
        enlarging = max(self.size) > max(picture.size)
        smoothing = Image.Resampling.BICUBIC if enlarging else Image.Resampling.BILINEAR
        return picture.transform(self.size, Image.Transform.PERSPECTIVE, view, smoothing)

    def paper(self) -> Mask:
        """Which of the flat page's pixels are on the sheet."""
        seen = Image.fromarray(self.seen).convert("L")
        seen = seen.resize(self.picture_size, Image.Resampling.BILINEAR)
        return np.asarray(self.flattened(seen)) > 127


def find_sheet(picture: Image.Image, side: int) -> Sheet:
    """The flat page has `side` pixels along its longer edge."""
    scale = max(picture.size) / _SIDE
    width, height = (max(1, round(each / scale)) for each in picture.size)
    small = np.asarray(picture.resize((2 * width, 2 * height), Image.Resampling.BOX), np.float32)
    unmarked = filters.blurred(filters.closed(small.transpose(2, 0, 1).copy(), 3), 1)
    logs = np.log(unmarked[:, ::2, ::2].transpose(1, 2, 0) + 6)
    paper = _paper(logs)
    whole = masks.hull(paper)
    corners = masks.hull_corners(whole)
    four = masks.four_corners(corners)
    inside = ((four > 0) & (four < (width - 1, height - 1))).all()
    if inside and masks.polygon(four, whole.shape).sum() > 0.95 * whole.sum():
        view, (across, down) = _square_on((four + 0.5) * scale, picture.size)
    else:
        view, (across, down) = _upright(corners, whole.shape)
        view = np.diag((scale, scale, 1)) @ view
    longer = max(across, down)
    size = max(1, round(side * across / longer)), max(1, round(side * down / longer))
    view = view @ np.diag((1 / size[0], 1 / size[1], 1))
    return Sheet(_without_table(whole, paper), view, size, picture.size)


def _paper(logs: Floats) -> Mask:
    """The bare paper. Tries the commonest tints: a sheet's, its table's, a big figure's."""
    level = logs.mean(2)
    tint = logs - level[..., None]
    slope = filters.highest(level, 1) - filters.lowest(level, 1)
    smooth = filters.blurred(slope, 1) < _ROUGH
    down, across = np.meshgrid(*(np.linspace(-1, 1, n) for n in level.shape), indexing="ij")
    votes = np.exp(2 * level - 2.5 * (across**2 + down**2)) * smooth
    bins = (tint[..., ::2] / 0.08 + 40).astype(int) @ (1, 80)
    brightest = np.percentile(level, 95)
    best, best_score = np.ones_like(smooth), 0.0
    for _ in range(3):
        if not votes.any():
            break
        commonest = bins == np.bincount(bins.ravel(), votes.ravel()).argmax()
        alike = np.linalg.norm(tint - np.median(tint[commonest], 0), axis=2) < _SAME_TINT
        bright = np.percentile(level[commonest], 90)
        paper = _spread(alike, tint, smooth, level - bright)
        votes = votes * ~alike * ~commonest
        if paper.any() and (score := _sheet_score(paper, bright - brightest)) > best_score:
            best, best_score = paper, score
    if not best_score:
        raise RingsideError(NO_PAPER)
    return np.asarray(best)


def _spread(alike: Mask, tint: Floats, smooth: Mask, level: Floats) -> Mask:
    """The broad, smooth stretches of one tint, and of the shade on it. Its own `level` is 0."""
    lit = level > np.log(_DEEPEST_SHADE)
    patches = masks.pieces_of(alike & lit & smooth)
    broad = (masks.areas(patches) > 0.012 * alike.size)[patches]
    if not broad.any():
        return broad
    # Shade is lit by the sky and the rest by a lamp, so their tints differ a little.
    near = np.linalg.norm(tint - np.median(tint[broad], 0), axis=2) < 2.4 * _SAME_TINT
    near &= lit & (alike | (level < 0.05))
    patches = masks.pieces_of(near & smooth)
    broad = masks.touching(patches, broad) | _in_shade(patches * (level < -0.15), broad, tint)
    return np.asarray(masks.grown(broad, 2) & near)


def _in_shade(patches: masks.Labels, paper: Mask, tint: Floats) -> Mask:
    """Patches beside the paper that are as blue or bluer. A wooden table is redder."""
    blueness = tint[..., 2] - tint[..., 0]
    shade = np.zeros_like(paper)
    beside, usual = masks.grown(paper, 5), np.median(blueness[paper])
    for window, patch in masks.each_piece(patches, least=0.012 * paper.size):
        if beside[window][patch].any() and np.median(blueness[window][patch]) > usual - 0.05:
            shade[window] |= patch
    return shade


def _sheet_score(paper: Mask, bright: float) -> float:
    """A sheet has straight edges and fills the middle. A table has a sheet-shaped hole."""
    whole = masks.hull(paper)
    if whole.mean() < 0.12:
        return 0
    corners = masks.hull_corners(whole)
    cut_off = int(np.sum(whole[[0, -1]].any(1)) + np.sum(whole[:, [0, -1]].any(0)))
    squareness = masks.polygon(masks.four_corners(corners), paper.shape).sum() / whole.sum()
    bare = paper.sum() / whole.sum()
    is_body = bright < -0.2 and whole.mean() < 0.28  # a small, dark oblong is more likely a robot
    if squareness > 0.93 and bare > 0.6 and cut_off < 3 and not is_body:
        return float(10 + bright)
    middle = paper[tuple(slice(n // 5, n - n // 5) for n in paper.shape)]
    return float((middle.mean() + 0.3) * whole.mean() ** 2 * np.exp(bright))


def _without_table(whole: Mask, paper: Mask) -> Mask:
    """Leaves out the slivers of table along a curled edge, but not a figure that reaches it."""
    rim, sheet = whole & ~masks.shrunk(whole, 1), whole.copy()
    for window, piece in masks.each_piece(
        masks.pieces_of(~paper & whole & ~masks.shrunk(whole, 12))
    ):
        if piece.sum() < 0.15 * np.sum(piece & rim[window]) ** 2:
            sheet[window] &= ~piece
    return ~masks.grown(~sheet, 1)


def _square_on(corners: Floats, picture: tuple[int, int]) -> tuple[Floats, tuple[float, float]]:
    """The perspective from a unit square to these corners, and the sheet's true proportions."""
    first, right, opposite, below = np.c_[np.roll(corners, -corners.sum(1).argmin(), 0), np.ones(4)]
    a, b, c = np.linalg.solve(np.c_[right, below, -first], opposite)
    view = np.c_[a * right - c * first, b * below - c * first, c * first]
    focus = _FOCAL_LENGTH * max(picture)
    camera = np.array([[focus, 0, picture[0] / 2], [0, focus, picture[1] / 2], [0, 0, 1]])
    across, down, _ = np.linalg.norm(np.linalg.solve(camera, view), axis=0)
    return view, (across, down)


def _upright(corners: Floats, shape: tuple[int, ...]) -> tuple[Floats, tuple[float, float]]:
    """Like `_square_on`, for a sheet that is partly out of the picture: it is only turned."""
    ends = np.roll(corners, -1, 0)
    on_edge = (corners == ends) & ((corners == 0) | (corners == (shape[1] - 1, shape[0] - 1)))
    sides = (ends - corners)[~on_edge.any(1)] @ (1, 1j)
    agreed = np.sum(abs(sides) * np.exp(4j * np.angle(sides)))  # square sides add up
    tilt = np.angle(agreed) / 4 if abs(agreed) > max(0.6 * _SIDE, 0.7 * abs(sides).sum()) else 0
    turn = np.array([[np.cos(tilt), -np.sin(tilt)], [np.sin(tilt), np.cos(tilt)]])
    turned = corners @ turn
    across, down = np.ptp(turned, axis=0) + 1
    return np.r_[np.c_[turn * (across, down), turn @ turned.min(0)], [[0, 0, 1]]], (across, down)
