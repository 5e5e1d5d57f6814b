"""A battle map's open air: its ground, and the hedges, trees and sea that stand for walls."""

from assets.dungeon_themes import EARTH, GRASS, TIMBER, Theme
from assets.theme import INK, PAPER, WHITE, mix
from cards.drawing.pen import Box, Pen
from cards.maps.ground import WALL, WOOD

_SQUARE = Box(-0.5, -0.5, 1, 1)
_SPECKS = ((-0.25, -0.2), (0.2, -0.28), (0.05, 0.3))


def ground(pen: Pen, theme: Theme, path: bool, odd: bool) -> None:
    """Grass, sand or a path. `odd` is the square's colour on a chessboard."""
    colour = EARTH if path and theme.paving != "sand" else theme.floor
    pen.box(_SQUARE, mix(colour, WHITE, 0.56 if odd else 0.64))
    shade = mix(colour, theme.grout, 0.5)
    for n, (x, y) in enumerate(_SPECKS):
        x *= -1 if odd else 1
        if path and theme.paving == "sand":
            pen.box(Box(-0.42, n / 3 - 0.47, 0.84, 0.27), mix(TIMBER, WHITE, 0.55), 0.03)
        elif theme.paving == "grass" and not path:
            for lean in (-0.04, 0.04):
                pen.line((x, y), (x + lean, y - 0.08), 0.012, shade)
        else:
            pen.oval(x, y, 0.02, 0.014, shade)


def border(pen: Pen, theme: Theme, course: int) -> None:
    """Along the top of a square."""
    if theme.walling == "sea":
        pen.box(Box(-0.5, -0.5 - WALL, 1, WALL), mix(theme.cap, WHITE, 0.35))
        for x in (-0.375, -0.125, 0.125, 0.375):
            pen.oval(x, -0.53, 0.125, 0.05, WHITE)
        pen.line((-0.5, -0.5), (0.5, -0.5), 0.025, theme.cap)
        if course == 0:
            _clump(pen, 0.1, 0.1, theme.face)
        return
    pen.box(Box(-0.5, -0.5 - WALL, 1, WALL), theme.cap)
    count = 3 if theme.walling == "trees" else 5
    for n in range(count):
        leaf = mix(theme.cap, GRASS, 0.3 + 0.3 * ((n + course) % 3))
        _clump(pen, (n + 0.5) / count - 0.5, 0.54 / count, leaf)


def corner(pen: Pen, theme: Theme) -> None:
    sea = theme.walling == "sea"
    pen.box(Box(0.5, -0.5 - WALL, WALL, WALL), mix(theme.cap, WHITE, 0.35 * sea))
    _clump(pen, 0.5 + WALL / 2, 0.1, theme.face if sea else mix(theme.cap, GRASS, 0.5))


def pillar(pen: Pen, theme: Theme) -> None:
    """A tree, a bush or a rock, from above."""
    colour = theme.face if theme.walling == "sea" else mix(theme.cap, GRASS, 0.5)
    pen.box(_SQUARE, mix(theme.cap, WHITE, 0.2))
    lobes = (-0.22, -0.2), (0.22, -0.22), (0.22, 0.2), (-0.2, 0.22)
    for radius, fill in ((0.33, mix(colour, INK, 0.45)), (0.31, colour)):
        for x, y in lobes:
            pen.oval(x, y, radius, radius, fill)
    pen.oval(-0.06, -0.08, 0.27, 0.25, mix(colour, WHITE, 0.25))


def gate(pen: Pen, theme: Theme, gap: bool) -> None:
    """At the top of its square."""
    if not gap:
        pen.box(Box(-0.44, -0.44, 0.88, 0.06), WOOD, edge=0.014)
        for x in (-0.27, -0.09, 0.09, 0.27):
            pen.box(Box(x - 0.045, -0.49, 0.09, 0.16), PAPER, 0.04, edge=0.014)
        for left in (-0.52, 0.38):
            pen.box(Box(left, -0.48, 0.14, 0.14), TIMBER, 0.07, edge=0.02)


def way_home(pen: Pen, theme: Theme) -> None:
    """In place of the stairs: a signpost with a house on it."""
    pen.box(Box(-0.04, -0.36, 0.08, 0.74), TIMBER, 0.02, edge=0.016)
    pen.shape(
        [(-0.42, -0.1), (-0.26, -0.29), (0.34, -0.29), (0.34, 0.09), (-0.26, 0.09)], WOOD, 0.02
    )
    home = (0, -14), (15, 0), (10, 0), (10, 12), (-10, 12), (-10, 0), (-15, 0)
    pen.shape([(x / 100, y / 100 - 0.09) for x, y in home], WHITE, 0.01)


def _clump(pen: Pen, x: float, radius: float, colour: str) -> None:
    y, down = -0.5 - WALL / 2 + radius / 6, min(radius, 0.125)
    pen.oval(x, y, radius + 0.012, down + 0.012, mix(colour, INK, 0.5))
    pen.oval(x, y, radius, down, colour)
    pen.oval(x - radius / 4, y - down / 4, radius / 2, down / 2.4, mix(colour, WHITE, 0.3))
