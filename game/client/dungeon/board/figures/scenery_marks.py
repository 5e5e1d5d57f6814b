"""What is drawn on and round a piece of scenery, which has no base and no label."""

import math

from pygame import FRect

from assets.theme import GOLD, INK, WHITE
from game.client.dungeon.board.camera import Lens
from game.client.dungeon.board.figures.state import Figure
from game.client.dungeon.board.marks import Marks
from game.client.dungeon.board.scenery.brush import Brush, painted
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import darker, lighter

TWINKLE_SECONDS = 3.2
_RAYS = [
    (0.5 + reach * math.sin(n * math.tau / 8), 0.5 + reach * math.cos(n * math.tau / 8))
    for n, reach in enumerate((0.46, 0.17) * 4)
]


def draw_outline(canvas: Canvas, lens: Lens, figure: Figure, marks: Marks) -> None:
    """A line round its squares, if it is pointed at or is a target."""
    pointed = figure.piece.id in (marks.hovered, marks.selected)
    if pointed or figure.piece.id in marks.targets:
        wide, deep = figure.footprint
        rect = FRect(0, 0, wide * lens.tile, deep * lens.row)
        rect.center = lens.point(figure.middle)
        canvas.box(rect.inflate(3, 3), None, lens.tile * 0.2, INK, 6, 0.7)
        canvas.box(rect, None, lens.tile * 0.18, WHITE if pointed else GOLD, 3)


def draw_twinkle(canvas: Canvas, lens: Lens, figure: Figure, clock: float) -> None:
    """The sign that something can be done with it. Each swells in its own time."""
    beat = (clock / TWINKLE_SECONDS + figure.piece.id * 0.37) % 1 if clock else 1
    swell = round(3 * math.sin(min(1, beat * 4) * math.pi))
    side = lens.tile * (0.25 + 0.035 * swell)
    wide, deep = figure.footprint
    corner = figure.place.x + wide - 0.72, figure.place.y + deep - 1
    at = lens.point(corner, 0 if figure.flat else 0.3)
    canvas.put(painted(canvas, (side, side), _twinkle), at)


def _twinkle(brush: Brush) -> None:
    brush.shape(_RAYS, lighter(GOLD, 0.55), darker(GOLD, 0.55), 0.06)
    brush.dot((0.5, 0.5), 0.1, WHITE)
