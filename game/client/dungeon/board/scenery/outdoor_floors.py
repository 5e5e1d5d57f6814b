"""What is underfoot out of doors. Every other square is a shade darker, which shows the grid."""

from itertools import pairwise

from assets.dungeon_themes import EARTH, GRASS, TIMBER, Theme
from assets.theme import INK, PAPER, mix
from game.client.dungeon.board.scenery.brush import Brush
from game.client.ui.draw.colours import darker, lighter
from game.client.ui.draw.raster import Point


def turf(theme: Theme) -> str:
    """The colour of the untrodden ground."""
    return GRASS if theme.paving == "cobbles" else theme.floor


def ground(brush: Brush, theme: Theme, odd: bool, path: bool) -> None:
    colour = mix(theme.floor, theme.fleck, 0.5 * odd)
    if path and theme.paving == "sand":
        _boardwalk(brush, colour, odd)
    elif path:
        _grit(brush, darker(EARTH, 0.05 * odd))
    elif theme.paving == "cobbles":
        _cobbles(brush, theme, colour)
    else:
        (grass if theme.paving == "grass" else _grit)(brush, colour)


def grass(brush: Brush, colour: str) -> None:
    brush.box((0, 0, 1, 1), colour)
    for n in range(4):
        x, y = brush.between(0.12, 0.88), 0.2 + 0.22 * n
        shade = lighter(colour, 0.22) if n % 2 else darker(colour, 0.1)
        brush.line([(x - 0.035, y - 0.07), (x, y), (x + 0.04, y - 0.09)], shade, 0.022)


def _grit(brush: Brush, colour: str) -> None:
    brush.box((0, 0, 1, 1), colour)
    for n in range(9):
        at, size = (brush.between(0.08, 0.92), 0.08 + 0.1 * n), brush.between(0.008, 0.02)
        brush.oval(at, size * 1.5, size, darker(colour, 0.13) if n % 3 else lighter(colour, 0.4))


def _cobbles(brush: Brush, theme: Theme, colour: str) -> None:
    brush.box((0, 0, 1, 1), mix(theme.grout, colour, 0.5))
    for row in range(3):
        joints = (0.34, 0.67) if row % 2 else brush.chance.choice(((0.5,), (0.22, 0.6), (0.4, 0.8)))
        for left, right in pairwise((0.01, *joints, 0.99)):
            shade = mix(colour, brush.chance.choice((theme.fleck, EARTH)), brush.between(0, 0.4))
            box = left + 0.012, 0.022 + row * 0.327, right - left - 0.024, 0.3
            brush.stone(box, shade, 0.11, 0.022)


def _boardwalk(brush: Brush, sand: str, odd: bool) -> None:
    _grit(brush, sand)
    wood = lighter(TIMBER, 0.25 + 0.08 * odd)
    for n in range(4):
        box = brush.between(0.06, 0.11), 0.02 + n / 4, 0.83, 0.21
        brush.stone(box, darker(wood, brush.between(0, 0.1)), 0.03)


def verges(brush: Brush, theme: Theme, sides: tuple[bool, ...]) -> None:
    """Grass that creeps in from the hedges or trees to the north, east, south and west."""
    for n in range(7):
        along, size = n / 6, brush.between(0.08, 0.15) if n % 6 else 0.11
        edges = (along, 0), (1, along), (along, 1), (0, along)
        for there, at in zip(sides, edges, strict=True):
            if there:
                brush.dot(at, size, turf(theme))


def way_home(brush: Brush, theme: Theme) -> None:
    """In place of the stairs: stepping stones, and a signpost with a house on it."""
    for at, size in (((0.5, 0.84), 0.2), ((0.74, 0.62), 0.15), ((0.82, 0.38), 0.11)):
        brush.oval((at[0], at[1] + 0.03), size, size * 0.58, darker(theme.face, 0.3))
        brush.oval(at, size, size * 0.55, lighter(theme.face, 0.5))
    brush.oval((0.27, 0.74), 0.13, 0.05, darker(theme.floor, 0.3))
    brush.shape([(0.23, 0.04), (0.31, 0.04), (0.31, 0.74), (0.23, 0.74)], darker(TIMBER), INK)
    board: list[Point] = [(0.03, 0.27), (0.16, 0.1), (0.6, 0.1), (0.6, 0.44), (0.16, 0.44)]
    brush.shape(board, TIMBER, INK)
    home = (0, -13), (14, 0), (9, 0), (9, 11), (-9, 11), (-9, 0), (-14, 0)
    brush.shape([(0.36 + x / 100, 0.28 + y / 100) for x, y in home], PAPER)
