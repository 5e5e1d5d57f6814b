"""Walls. Each keeps within its own square, so that none can hide a figure."""

from itertools import pairwise

from assets.theme import INK, mix
from game.client.dungeon.board.scenery.brush import Brush
from game.client.dungeon.board.scenery.themes import Theme
from game.client.ui.colours import BLACK, darker, lighter

BROW = 0.26  # of a square: where the top of a wall ends and its face begins
BACK_BROW = 0.6  # the same for a wall with nothing known in front of it
EAVE = 0.3  # how far a top reaches back over the nothing behind it
SWAYS = (-0.16, -0.04, 0.12, 0.2, 0.04, -0.08)  # of a flame, one after another


def wall(brush: Brush, theme: Theme, brow: float, ends: tuple[bool, bool, bool]) -> None:
    """With a `brow` of 1 it is all top. `ends` says if the wall stops to the north, east, west."""
    north, east, west = ends
    _top(brush, theme, 0, brow)
    if brow < 1:
        _face(brush, theme, brow)
    rim, line = lighter(theme.cap, 0.34), darker(theme.cap, 0.8)
    if north:
        brush.box((0, 0, 1, 0.11), rim)
    for there, x in ((west, 0.0), (east, 0.905)):
        if there:
            brush.box((x, 0, 0.095, brow), rim)
    if brow < 1:
        brush.box((0, brow - 0.1, 1, 0.1), rim)
        brush.box((0, brow - 0.015, 1, 0.035), line)
    outline = (0, 0, 1, 0.035), (0.97, 0, 0.03, 1), (0, 0, 0.03, 1), (0, 0.965, 1, 0.035)
    for there, edge in zip((*ends, brow == BROW), outline, strict=True):
        if there:
            brush.box(edge, line)
    if brow == BACK_BROW:
        brush.fade((0, brow, 1, 1 - brow), BLACK, (0.35, 0.7, 1))


def eave(brush: Brush, theme: Theme) -> None:
    _top(brush, theme, 1 - EAVE, EAVE)
    brush.fade((0, 1 - EAVE, 1, EAVE), BLACK, (0.6, 0.2, 0))


def _top(brush: Brush, theme: Theme, top: float, depth: float) -> None:
    brush.box((0, top, 1, depth), darker(theme.cap, 0.6))
    courses = max(1, round(depth * 2))
    for course in range(courses):
        y, cut = top + course * depth / courses, brush.between(0.35, 0.65)
        for left, right in pairwise((0, cut, 1) if (course + theme.rough) % 2 else (0, 1)):
            colour = darker(theme.cap, brush.between(0.18, 0.36))
            block = (left + 0.012, y + 0.012, right - left - 0.024, depth / courses - 0.024)
            brush.stone(block, colour, 0.13 if theme.rough else 0.04, 0.022)


def _face(brush: Brush, theme: Theme, brow: float) -> None:
    brush.box((0, brow, 1, 1 - brow), darker(theme.face, 0.55))
    courses = 2 if theme.rough else 3
    depth = (1 - BROW) / courses
    for course in range(courses):
        if theme.rough:
            cuts: tuple[float, ...] = (0, brush.between(0.3, 0.7), 1)
        else:
            cuts = (-0.25, 0.25, 0.75, 1.25) if course % 2 else (0, 0.5, 1)
        for left, right in pairwise(cuts):
            # A brick that runs on into the next square must match its other half.
            lean = 0.1 if left < 0 or right > 1 else brush.between(0, 0.22)
            colour = darker(mix(theme.face, theme.fleck, lean), 0.04 + 0.1 * course)
            block = (
                left + 0.014,
                brow + course * depth + 0.014,
                right - left - 0.028,
                depth - 0.028,
            )
            brush.stone(block, colour, 0.12 if theme.rough else 0.03)
    brush.fade((0, brow, 1, 0.16), INK, (0.4, 0))


def sconce(brush: Brush) -> None:
    """A torch in its bracket. The flame is drawn afresh on each frame."""
    brush.dot((0.5, 0.74), 0.075, INK)
    brush.shape([(0.43, 0.52), (0.57, 0.52), (0.525, 0.88), (0.475, 0.88)], "#8a5a33", INK)
    brush.shape([(0.38, 0.48), (0.62, 0.48), (0.57, 0.6), (0.43, 0.6)], "#59546e", INK)


def flame(brush: Brush, colour: str, sway: float) -> None:
    for size, shade in ((1, mix(colour, "#ff4d1a", 0.4)), (0.72, colour), (0.4, "#fffbe0")):
        tongue = [
            (0, 0), (0.25, -0.08), (0.36, -0.28), (0.28 + sway / 4, -0.52), (sway, -0.95),
            (-0.12 + sway / 2, -0.62), (-0.24 + sway / 3, -0.68), (-0.36, -0.3), (-0.26, -0.08),
        ]  # fmt: skip
        brush.shape([(0.5 + x * size, 0.98 + y * size) for x, y in tongue], shade)
