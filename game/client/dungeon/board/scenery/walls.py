"""Walls. Each keeps within its own square, so that none can hide a figure."""

from itertools import pairwise
from typing import Literal

from assets.dungeon_themes import Theme
from assets.theme import GOLD, INK, PAPER, mix
from game.client.dungeon.board.scenery.brush import Brush
from game.client.ui.draw.colours import BLACK, darker, lighter

BROW = 0.26  # of a square: where the top of a wall ends and its face begins
BACK_BROW = 0.6  # the same for a wall with nothing known in front of it
EAVE = 0.3  # how far a top reaches back over the empty square behind it
RIM, LINE = 0.095, 0.03  # the bright edge of a top, and the dark line round it
SWAYS = (-0.16, -0.04, 0.12, 0.2, 0.04, -0.08)  # of a flame, one after another

# What is beside a wall. A "face" is a wall whose front shows, where this one's does not.
Flank = Literal["wall", "face", "open", "nothing"]


def wall(brush: Brush, theme: Theme, brow: float, north: bool, east: Flank, west: Flank) -> None:
    """With a `brow` of 1 it is all top. With `north`, open ground lies behind it."""
    rim, line = lighter(theme.cap, 0.34), darker(theme.cap, 0.8)
    _top(brush, theme, 0, brow)
    if brow < 1:
        (_plaster if theme.walling == "plaster" else _face)(brush, theme, brow)
        brush.box((0, brow - RIM, 1, RIM), rim if brow == BROW else theme.cap)
        brush.box((0, brow - LINE / 2, 1, LINE), line)
    if north:
        brush.box((0, 0, 1, RIM + LINE), rim)
    for flank, side in ((west, 0), (east, 1)):
        if flank == "nothing":
            brush.fade((0.7 * side, 0, 0.3, 1), BLACK, (0.6, 0.2, 0)[:: 1 - 2 * side], across=True)
        elif flank != "wall":
            top = BROW if flank == "face" else 0
            brush.box((side * (1 - RIM), top - RIM, RIM, brow - top + RIM), rim)
            brush.box((side * (1 - LINE), top, LINE, 1), line)
    if north:
        brush.box((0, 0, 1, LINE), line)
    if brow == BROW:
        brush.box((0, 1 - LINE, 1, LINE), line)
    elif brow == BACK_BROW:
        brush.fade((0, brow, 1, 1 - brow), BLACK, (0.35, 0.7, 1))


def pillar(brush: Brush, theme: Theme) -> None:
    """A wall that stands alone."""
    line, stone = darker(theme.cap, 0.8), lighter(theme.face, 0.12)
    brush.box((0, 0, 1, 1), darker(theme.floor, 0.55))
    brush.box((0.02, 0.7, 0.96, 0.3), line, 0.06)
    brush.stone((0.05, 0.72, 0.9, 0.25), darker(stone, 0.15))
    brush.box((0.12, 0.3, 0.76, 0.55), line, 0.06)
    for n, shade in enumerate((0.25, 0, 0.1, 0.28, 0.45)):
        brush.box((0.15 + n * 0.141, 0.3, 0.13, 0.52), darker(stone, shade), 0.05)
    brush.fade((0.12, 0.4, 0.76, 0.2), INK, (0.5, 0))
    brush.box((0, 0, 1, 0.46), line, 0.07)
    brush.box((0.03, 0.2, 0.94, 0.23), darker(stone, 0.3), 0.05)
    brush.stone((0.03, 0.03, 0.94, 0.31), lighter(stone, 0.12))


def eave(brush: Brush, theme: Theme) -> None:
    _top(brush, theme, 1 - EAVE, EAVE)
    brush.fade((0, 1 - EAVE, 1, EAVE), BLACK, (0.6, 0.2, 0))


def _top(brush: Brush, theme: Theme, top: float, depth: float) -> None:
    brush.box((0, top, 1, depth), darker(theme.cap, 0.6))
    if theme.walling == "plaster":
        for n in range(3):
            beam = 0.005, top + depth * n / 3, 0.99, depth / 3 - 0.01
            brush.stone(beam, darker(theme.cap, brush.between(0.12, 0.22)), 0.02, 0.015)
        return
    courses = max(1, round(depth * 2))
    for course in range(courses):
        y, joint = top + course * depth / courses, brush.between(0.35, 0.65)
        for left, right in pairwise((0, joint, 1) if (course + theme.rough) % 2 else (0, 1)):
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
    brush.fade((0, brow, 1, 1 - brow), INK, (0.45, 0.05, 0.1, 0.18, 0.3, 0.5))


def _plaster(brush: Brush, theme: Theme, brow: float) -> None:
    """Between timbers, with a skirting board."""
    brush.box((0, brow, 1, 1 - brow), theme.face)
    for _ in range(3):
        at = brush.between(0.2, 0.8), brow + brush.between(0.2, 0.5)
        brush.oval(at, 0.07, 0.025, darker(theme.face, 0.05))
    for beam in ((0, brow, 0.05, 1), (0.95, brow, 0.05, 1), (0, brow + 0.6, 1, 0.14)):
        brush.box(beam, lighter(theme.cap, 0.1))
    brush.fade((0, brow, 1, 0.2), INK, (0.35, 0.08, 0))


def sconce(brush: Brush) -> None:
    """A torch in its bracket. The flame is drawn afresh on each frame."""
    brush.dot((0.5, 0.74), 0.075, INK)
    brush.shape([(0.43, 0.52), (0.57, 0.52), (0.525, 0.88), (0.475, 0.88)], "#8a5a33", INK)
    brush.shape([(0.38, 0.48), (0.62, 0.48), (0.57, 0.6), (0.43, 0.6)], "#59546e", INK)


def candle(brush: Brush) -> None:
    """What a house has in place of a torch."""
    brush.shape([(0.455, 0.5), (0.545, 0.5), (0.545, 0.72), (0.455, 0.72)], PAPER, INK, 0.018)
    brush.shape([(0.37, 0.7), (0.63, 0.7), (0.54, 0.8), (0.46, 0.8)], GOLD, INK, 0.018)


def flame(brush: Brush, colour: str, sway: float) -> None:
    for size, shade in ((1, mix(colour, "#ff4d1a", 0.4)), (0.72, colour), (0.4, "#fffbe0")):
        tongue = [
            (0, 0), (0.25, -0.08), (0.36, -0.28), (0.28 + sway / 4, -0.52), (sway, -0.95),
            (-0.12 + sway / 2, -0.62), (-0.24 + sway / 3, -0.68), (-0.36, -0.3), (-0.26, -0.08),
        ]  # fmt: skip
        brush.shape([(0.5 + x * size, 0.98 + y * size) for x, y in tongue], shade)
