"""Takes the printed lines out of ruled and squared paper, and leaves what is drawn across them."""

import numpy as np

from cad.figures.drawings import filters, masks
from cad.figures.drawings.masks import Floats, Mask

_TILE = 170  # pixels, over which lines are near enough straight and parallel
_SLANTS = np.tan(np.radians(np.arange(-24, 25)))
_ALONG = np.array([-110, -91, -73, -56, -40, -25, -11, 14, 29, 44, 60, 77, 95, 114])
_REACH = 4  # from the middle of a line to the paper beside it


def without_ruling(density: Floats, paper: Mask, noise: float) -> Floats:
    for _ in ("rows", "columns"):
        density, paper = _without_rows(density, paper, noise).swapaxes(1, 2), paper.T
    return np.ascontiguousarray(density)


def _without_rows(density: Floats, paper: Mask, noise: float) -> Floats:
    """Without the lines that run from left to right."""
    grey = filters.blurred(density.mean(0), 0, 2)
    ridges = grey - np.maximum(filters.opened(grey, _REACH, 0), 0)
    crests = filters.highest(ridges, 1, 0)
    on_crest = (ridges == crests) & (ridges > 2.5 * noise)
    if (slopes := _slopes(on_crest, paper, grey < 0.04 + 3 * noise)) is None:
        return density
    rows, columns = np.nonzero(ridges > 1.5 * noise)
    slope = (_terms(rows, columns) @ slopes).astype(np.float32)
    # A printed line goes on both ways, and a child's soon wanders off.
    width = paper.shape[1]
    middles = columns.clip(-_ALONG[0], width - 1 - _ALONG[-1])
    steps = (middles - columns).astype(np.int32)[:, None] + _ALONG.astype(np.int32)
    heights = np.rint(rows.astype(np.float32)[:, None] + slope[:, None] * steps).astype(np.int32)
    places = heights * width + columns[:, None] + steps
    samples = np.where(paper, crests, np.float32(9)).take(places, mode="clip")
    printed = np.sort(samples, axis=1)[:, len(_ALONG) * 2 // 5]
    clean = (on_crest & (grey - ridges < 0.04 + 3 * noise))[rows, columns]  # on bare paper
    usual = np.percentile(printed[clean] if clean.any() else printed, 70)
    share = np.minimum(1, 1.25 * np.minimum(printed, 1.5 * usual) / ridges[rows, columns])
    rows, columns, share = (each[printed > noise] for each in (rows, columns, share))
    above, below = ((rows + step).clip(0, len(paper) - 1) for step in (-_REACH, _REACH))
    ground = np.minimum(density[:, above, columns], density[:, below, columns]).clip(0)
    cleaned = density.copy("K")
    cleaned[:, rows, columns] -= share * (density[:, rows, columns] - ground).clip(0)
    return cleaned


def _terms(rows: masks.Numbers, columns: masks.Numbers) -> Floats:
    """What a line's slope may depend on, given perspective and a page that curls."""
    y, x = rows / 500 - 1, columns / 500 - 1
    return np.stack([np.ones_like(x), x, y, 0.3 * x * x, 0.3 * x * y], axis=-1)


def _slopes(crests: Mask, paper: Mask, bare: Mask) -> Floats | None:
    """The weights of `_terms` that give the ruling's slope, or None if most tiles have none."""
    found, bare_tiles = [], 0
    for top in range(0, paper.shape[0] - _TILE // 2, _TILE):
        for left in range(0, paper.shape[1] - _TILE // 2, _TILE):
            tile = np.s_[top : top + _TILE, left : left + _TILE]
            if paper[tile].mean() > 0.6:
                bare_tiles += (is_bare := bare[tile].mean() > 0.45)
                rows, columns = np.nonzero(crests[tile])
                if len(rows) > 1.5 * _TILE and (slope := _slope(rows, columns)) is not None:
                    found.append((top + rows.mean(), left + columns.mean(), slope, is_bare))
    if len(found) < 5:
        return None
    ys, xs, slopes, are_bare = np.array(found).T
    terms, off = _terms(ys, xs), abs(slopes - np.median(slopes))
    for slack in (0.15, 0.04, 0.015):
        agree = off < slack
        weights = np.linalg.lstsq(terms[agree], slopes[agree], rcond=0.01)[0]
        off = abs(terms @ weights - slopes)
    # Crayon, too, goes to and fro in lines, but it leaves no tile bare.
    return weights if are_bare[off < 0.015].sum() >= max(4, 0.4 * bare_tiles) else None


def _slope(rows: masks.Numbers, columns: masks.Numbers) -> float | None:
    """The slope along which these pixels fall into sharp lines, if there is one."""
    some = np.linspace(0, len(rows) - 1, min(len(rows), 600)).astype(int)
    heights = (rows[some] - _SLANTS[:, None] * columns[some] + _TILE / 2).astype(np.intp)
    heights += 2 * _TILE * np.arange(len(_SLANTS))[:, None]
    counts = np.bincount(heights.ravel(), minlength=2 * _TILE * len(_SLANTS))
    sharpness = (counts * (counts + np.roll(counts, 1))).reshape(len(_SLANTS), -1).sum(1)
    if sharpness.max() < 1.35 * np.median(sharpness):
        return None
    weights = np.maximum(0, sharpness - (sharpness.max() + np.median(sharpness)) / 2)
    return float(np.average(_SLANTS, weights=weights))


def straight_lines(ink: Mask, paper: Mask) -> Mask:
    """Margins, folds and the edges of pages: thin, dead straight, and right across the sheet."""
    return _straight_rows(ink, paper) | _straight_rows(ink.T, paper.T).T


def _straight_rows(ink: Mask, paper: Mask) -> Mask:
    height, width = ink.shape
    lines = np.zeros_like(ink)
    thin = ink & ~np.roll(ink, 6, 0) & ~np.roll(ink, -6, 0)
    rows, columns = np.nonzero((thin & ~np.roll(thin, 1, 0))[:, ::4])
    columns, every = 4 * columns, np.arange(width)
    slants = np.arange(-0.3, 0.3, 3 / width)
    starts = ((rows - slants[:, None] * columns + width) // 3).astype(np.intp)
    bins = (height + 2 * width) // 3 + 1
    starts += bins * np.arange(len(slants))[:, None]
    votes = np.bincount(starts.ravel(), minlength=bins * len(slants))
    near = masks.grown(thin, 3, across=0)
    for _ in range(12):
        if votes[best := votes.argmax()] < width / 16:
            break
        voters = starts[best // bins] == best
        votes -= np.bincount(starts[:, voters].ravel(), minlength=len(votes))
        starts[:, voters] = 0
        votes[0] = 0
        path = np.rint(np.polyval(np.polyfit(columns[voters], rows[voters], 1), every)).astype(int)
        shown = (path >= 0) & (path < height)
        ys, xs = path[shown], every[shown]
        ys, xs = ys[paper[ys, xs]], xs[paper[ys, xs]]
        ends = np.r_[: len(xs) // 10, -(len(xs) // 10) : 0]
        if len(xs) > width / 3 and min(near[ys, xs].mean(), near[ys, xs][ends].mean() + 0.1) > 0.6:
            band = (ys + np.arange(-4, 8)[:, None]).clip(0, height - 1)
            clear = ~ink[band[0], xs] & ~ink[band[-1], xs]  # nothing is drawn across it here
            lines[band[:, clear], xs[clear]] = True
    return lines
