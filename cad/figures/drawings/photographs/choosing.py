"""Tells the figure from what else is on the page: a name, a sun, the ground, the table's edge."""

import numpy as np
from scipy import ndimage

from cad.figures.drawings import filters, masks
from cad.figures.drawings.masks import Floats, Mask
from cad.figures.drawings.photographs.ink import sharpness

_LINK = 3  # marks this near each other's middle are one piece
_SPECK = 14  # pixels across


def figure_ink(ink: Mask, density: Floats, darkness: Floats, paper: Mask) -> Mask:
    """The figure's own marks. There may be none."""
    marks = _without_clutter(ink, paper)
    if not marks.any():
        return marks
    figure = _gathered(marks, darkness)
    if (ground := _grass(figure, marks, density)).any():
        marks = _without_clutter(marks & ~ground, paper)
    else:
        marks &= ~(ground := _ground(figure))
    return _gathered(marks, darkness) if ground.any() and marks.any() else figure


def without_crumbs(shape: Mask) -> Mask:
    """Specks beside the figure are dirt, though one may have helped to close its outline."""
    pieces = masks.pieces_of(shape, 1)
    return np.asarray((masks.areas(pieces) > min(150, 0.01 * shape.sum()))[pieces])


def _without_clutter(ink: Mask, paper: Mask) -> Mask:
    marks, margin = np.zeros_like(ink), ~masks.shrunk(paper, 30)
    for window, piece in masks.each_piece(masks.pieces_of(ink, _LINK), least=12):
        if (
            max(piece.shape) >= _SPECK
            and margin[window][piece].mean() < 0.6
            and not _is_frame(piece)
        ):
            marks[window] |= piece
    return marks


def _is_frame(piece: Mask) -> bool:
    """Whether it is up to four long, ruled sides, such as the edges of a sheet on a white table."""
    if max(piece.shape) < 330:
        return False
    corners = masks.four_corners(masks.hull_corners(piece))
    shape = masks.polygon(corners, piece.shape)
    sides = masks.grown(shape, 3) & ~masks.shrunk(shape, 7)
    return bool(sides[piece].mean() > 0.75)


def _main_piece(marks: Mask, darkness: Floats) -> Mask:
    """The one that is largest, boldest and nearest the middle."""
    middle = np.array(marks.shape) / 2

    def score(found: tuple[masks.Window, Mask]) -> float:
        window, piece = found
        rows, columns = np.nonzero(piece)
        centre = window[0].start + rows.mean(), window[1].start + columns.mean()
        spread = np.linalg.det(np.cov(rows, columns, bias=True) + np.eye(2)) ** 0.25
        weight = np.minimum(darkness[window][piece], 0.5).sum() ** 0.4
        return float(spread * weight * np.exp(-1.5 * np.sum((centre / middle - 1) ** 2)))

    window, piece = max(masks.each_piece(masks.pieces_of(marks, _LINK)), key=score)
    main = np.zeros_like(marks)
    main[window] = piece
    return main


def _writing(marks: Mask, figure: Mask) -> Mask:
    """Rows of letters: low and wide, with many strokes side by side, and not within the figure."""
    writing = np.zeros_like(marks)
    rows = masks.pieces_of(masks.grown(marks, 1, across=16)) * marks
    for window, row in masks.each_piece(rows):
        strokes = np.sum(row[:, 1:] & ~row[:, :-1], axis=1)
        wide = row.shape[1] > 1.6 * row.shape[0]
        if wide and np.median(strokes) >= 3 and figure[window][row].mean() < 0.8:
            writing[window] |= row
    return writing


def _gathered(marks: Mask, darkness: Floats) -> Mask:
    """The main piece with its face, the rest of a broken outline, and a floating head or hat."""
    figure = _main_piece(marks, darkness)
    others = marks & ~figure
    pieces = masks.pieces_of(others & ~_writing(others, masks.hull(figure)), _LINK)
    window = masks.window_of(figure)
    sharp = sharpness(darkness[window], figure[window])
    waiting = [
        (window, piece)
        for window, piece in masks.each_piece(pieces, margin=2)
        if not _is_shadow(darkness[window], piece, sharp)
    ]
    while waiting:
        rows, columns = masks.window_of(figure)
        size = max(rows.stop - rows.start, columns.stop - columns.start, 250)
        near = masks.grown(figure, round(0.035 * size)) | masks.hull(figure)
        in_line = masks.grown(figure, round(0.07 * size), across=0)
        left = []
        for window, piece in waiting:
            across = (window[1].start + window[1].stop) / 2
            central = abs(across - (columns.start + columns.stop) / 2) < 0.25 * size
            if near[window][piece].any() or (central and in_line[window][piece].any()):
                figure[window] |= piece
            else:
                left.append((window, piece))
        waiting = left if len(left) < len(waiting) else []
    return figure


def _is_shadow(darkness: Floats, piece: Mask, figure_sharpness: float) -> bool:
    """What is left of a shadow is pale and broad, or much softer than the figure."""
    dark = np.percentile(darkness[piece], 90)
    broad = masks.shrunk(masks.bridged(piece, 1), 2).sum() > 0.15 * piece.sum()
    soft = sharpness(darkness, piece) < 0.6 * figure_sharpness
    return bool((broad and dark < 0.25) or (soft and dark < 0.6))


def _grass(main: Mask, marks: Mask, density: Floats) -> Mask:
    """A strip at the foot, in a colour of its own, with the blades that stick up from it."""
    if (above := _above_strip(main)) is None:
        return np.zeros_like(main)
    band = above < 1.3
    bare = ~(main & ~band & (above < 2)).any(0)  # the columns in which nothing stands on it
    if not (sample := main & band & bare).any():
        return sample
    pigment, inks, alike = density[:, sample].mean(1), density[:, marks], np.zeros_like(main)
    alike[marks] = pigment @ inks > 0.97 * np.linalg.norm(pigment) * np.linalg.norm(inks, axis=0)
    # In the figure's own colour it may be a tail, tentacles or a puddle of slime.
    if alike[main & ~band].mean() > 0.3 or alike[main & band].mean() < 0.6:
        return np.zeros_like(main)
    blades = masks.pieces_of(alike & ~band, 1)
    grass = alike & ~masks.touching(blades, above > 3)
    grass &= band | masks.touching(blades, masks.grown(band, 2))
    return masks.grown(grass, 2) & ~filters.opened(marks & ~grass, 1)


def _above_strip(main: Mask) -> Floats | None:
    """If the figure stands on a long, level strip that runs on to both sides: how high each pixel
    is above the strip's lower edge, in thicknesses of the strip."""
    columns, height = np.flatnonzero(main.any(0)), main.any(1).sum()
    if (width := len(columns)) < 0.5 * main.shape[1]:
        return None
    tops, bottoms = main.argmax(0)[columns], len(main) - main[::-1].argmax(0)[columns]
    fit = np.polyfit(columns, bottoms, 1)
    floor = np.polyval(fit, np.arange(main.shape[1]))
    spans, end = floor[columns] - tops, width // 12
    thickness = max(np.percentile(spans[:end], 75), np.percentile(spans[-end:], 75))
    level = abs(fit[0]) < 0.15 and np.mean(abs(bottoms - floor[columns]) < 0.03 * width) > 0.8
    if not level or not 0 < thickness < min(width / 7, height / 4):
        return None
    return np.asarray((floor - np.arange(len(main))[:, None]) / (thickness + 2))


def _ground(main: Mask) -> Mask:
    """A line under the feet that runs on to both sides."""
    window, ground = masks.window_of(main), np.zeros_like(main)
    piece = main[window]
    height, width = piece.shape
    columns = np.flatnonzero(piece.any(0))
    tops, bottoms = piece.argmax(0)[columns], height - piece[::-1].argmax(0)[columns]
    if len(columns) < 200:
        return ground
    spans, end = bottoms - tops, len(columns) // 8
    thickness = max(np.percentile(spans[:end], 40), np.percentile(spans[-end:], 40)) + 1
    level = np.polyval(np.polyfit(columns, bottoms, 2), columns)
    if thickness > max(0.05 * height, 12) or np.mean(abs(bottoms - level) < 0.015 * width) < 0.8:
        return ground
    floor = ndimage.median_filter(np.interp(np.arange(width), columns, bottoms), width // 6)
    line = np.arange(height)[:, None] >= floor - thickness - 2
    # Where a foot stands on the line, the line is its sole.
    holes = masks.patches_of(masks.filled(piece) & ~piece)
    feet = masks.shrunk(piece & ~line, round(thickness))
    for place, hole in masks.each_piece(holes, least=60):
        feet[place] |= hole & (hole.shape[0] < 0.12 * height)
    ground[window] = piece & line & ~masks.grown(feet, 2 * round(thickness) + 4, across=3)
    return ground
