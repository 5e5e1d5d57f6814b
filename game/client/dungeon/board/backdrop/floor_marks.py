"""The marks that lie on squares."""

import math
from collections.abc import Mapping
from itertools import compress, pairwise

from pygame import Rect, Vector2

from assets.shapes import oval
from assets.theme import GOLD, INK, PAPER, WHITE
from game.client.dungeon.board.camera import Lens
from game.client.dungeon.board.figures.labels import LEGIBLE
from game.client.dungeon.board.figures.state import Figures
from game.client.dungeon.board.known_map import KnownMap, Tile
from game.client.dungeon.board.marks import Marks
from game.client.dungeon.board.scenery.brush import Brush, painted
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import darker, lighter
from game.client.ui.draw.lettering import grown
from game.client.ui.draw.raster import Point
from rules.dungeon.map.grid import SIDEWAYS, Square, beside

REACH, BLAST = "#4db8ff", "#ff4f5e"
_ARROWS = ("up", "right", "down", "left")
_FRACTIONS = {1 / 2: "½", 1 / 3: "⅓", 1 / 4: "¼", 2 / 3: "⅔", 3 / 4: "¾"}


def draw(
    canvas: Canvas, lens: Lens, window: Rect, marks: Marks, figures: Figures, clock: float
) -> None:
    size = lens.tile, lens.row
    _draw_region(canvas, lens, window, REACH, dict.fromkeys(marks.reachable, 0.35))
    _draw_region(canvas, lens, window, BLAST, marks.area)
    if marks.path:
        walker = figures.walker
        start = [walker.square] if walker and walker.square != marks.path[0] else []
        _draw_path(canvas, lens, window, [*start, *marks.path], clock)
    if marks.pointed:
        canvas.put(painted(canvas, size, _frame, WHITE), lens.point(marks.pointed), alpha=0.7)


def draw_over(
    canvas: Canvas, lens: Lens, window: Rect, marks: Marks, known: KnownMap, clock: float
) -> None:
    """Draw the marks that go on top of the figures."""
    size = max(17, lens.tile * 0.42)
    for square in filter(known.on_floor, filter(window.collidepoint, marks.ways_on)):
        way = _way_on(known, square)
        # Beyond the square, so that a door can still be seen for what it is.
        out = (1.15 if way == 0 and square in known.doors else 0.8) + 0.07 * math.sin(clock * 4)
        at = lens.point(Vector2(square) + Vector2(SIDEWAYS[way]) * out)
        canvas.icon(_ARROWS[way], at, size, GOLD, INK)
    if lens.tile >= LEGIBLE:
        for square, share in marks.area.items():
            if share < 1 and window.collidepoint(square):
                words = _FRACTIONS.get(share, f"{share:.0%}")
                corner = lens.point((square[0] - 0.3, square[1] - 0.26))
                canvas.shout(words, corner, grown(max(15, lens.tile * 0.27)), PAPER)
    if marks.cursor:
        corners = painted(canvas, (lens.tile * 1.12, lens.row * 1.12), _corners)
        canvas.put(corners, lens.point(marks.cursor))


def _way_on(known: KnownMap, square: Square) -> int:
    """Which side of a square leads to unseen squares, preferring one opposite known floor."""
    sides = beside(square)

    def score(way: int) -> tuple[bool, bool]:
        behind = sides[way - 2]
        trodden = behind in known.seen and known.shows(behind) and known.tiles[behind] >= Tile.FLOOR
        return sides[way] not in known.seen, trodden

    return max(range(4), key=score)


def _draw_region(
    canvas: Canvas,
    lens: Lens,
    window: Rect,
    colour: str,
    shares: Mapping[Square, float],
) -> None:
    """Tint each square by its share, with a border towards any that has less."""
    (left, top), (wide, deep) = lens.corner(canvas, (0, 0)), lens.pixels(canvas)
    for x, y in filter(window.collidepoint, shares):
        share = shares[x, y]
        borders = tuple([shares.get(side, 0) < share for side in beside((x, y))])
        strength = round(0.12 + 0.4 * min(1, share), 2)
        image = painted(canvas, (lens.tile, lens.row), _wash, colour, strength, borders)
        canvas.surface.blit(image, (left + x * wide, top + y * deep))


def _wash(brush: Brush, colour: str, strength: float, borders: tuple[bool, ...]) -> None:
    """Reach is dotted and a blast striped, so that they differ by more than colour."""
    brush.fade((0, 0, 1, 1), colour, (strength, strength))
    if colour == REACH:
        brush.dot((0.5, 0.5), 0.085, darker(colour, 0.65))
        brush.dot((0.5, 0.5), 0.055, lighter(colour, 0.7))
    else:
        for n in range(-2, 3):
            brush.line(
                [(n / 3 - 0.1, -0.1), (n / 3 + 1.1, 1.1)], darker(colour, 0.65) + "d0", 0.045
            )
    for shade, w in ((darker(colour, 0.6), 0.075), (lighter(colour, 0.45), 0.045)):
        edges = (0, 0, 1, w), (1 - w, 0, w, 1), (0, 1 - w, 1, w), (0, 0, w, 1)
        for edge in compress(edges, borders):
            brush.box(edge, shade)


def _draw_path(canvas: Canvas, lens: Lens, window: Rect, path: list[Square], clock: float) -> None:
    """Dots that creep towards a ring."""
    size, crept = max(7, lens.tile * 0.17), clock * 0.9 % 0.5
    for start, end in pairwise(path):
        if window.collidepoint(end):
            for share in (crept, crept + 0.5)[: 1 if end == path[-1] else 2]:
                canvas.icon("dot", lens.point(Vector2(start).lerp(end, share)), size, PAPER, INK)
    canvas.put(painted(canvas, (lens.tile, lens.row), _goal), lens.point(path[-1]))


def _goal(brush: Brush) -> None:
    rim = oval((0.5, 0.5), 0.3, 0.26)
    for colour, width in ((INK, 0.11), (GOLD, 0.065)):
        brush.line([*rim, rim[0]], colour, width)
        brush.oval((0.5, 0.5), width * 1.2, width, colour)


def _frame(brush: Brush, colour: str) -> None:
    brush.line([(0.04, 0.04), (0.96, 0.04), (0.96, 0.96), (0.04, 0.96), (0.04, 0.04)], colour, 0.04)


def _corners(brush: Brush) -> None:
    bracket: list[Point] = [(0.07, 0.3), (0.07, 0.07), (0.3, 0.07)]
    for colour, width in ((INK, 0.115), (WHITE, 0.06)):
        for right, low in ((0, 0), (0, 1), (1, 0), (1, 1)):
            brush.line([(abs(right - x), abs(low - y)) for x, y in bracket], colour, width)
