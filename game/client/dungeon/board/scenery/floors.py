"""What is underfoot: flagstones, boards, water, chasms and the stairs."""

from itertools import pairwise

from assets.dungeon_themes import Theme
from assets.shapes import oval
from assets.theme import INK, PAPER, WHITE, mix
from game.client.dungeon.board.scenery import outdoor_floors
from game.client.dungeon.board.scenery.brush import Box, Brush
from game.client.ui.draw.colours import BLACK, darker, lighter
from game.client.ui.draw.raster import Point

JOINT = 0.022  # half the gap between two squares, which is what shows the grid

_WHOLE: list[Box] = [(0, 0, 1, 1)]
_SPLIT: list[list[Box]] = [
    [(0, 0, 1, 0.5), (0, 0.5, 1, 0.5)],
    [(0, 0, 0.58, 1), (0.58, 0, 0.42, 0.45), (0.58, 0.45, 0.42, 0.55)],
    [(0, 0, 0.45, 0.55), (0.45, 0, 0.55, 0.55), (0, 0.55, 1, 0.45)],
]
_COBBLES: list[list[Box]] = [
    [(0, 0, a, 0.5), (a, 0, 1 - a, 0.5), (0, 0.5, b, 0.5), (b, 0.5, 1 - b, 0.5)]
    for a, b in ((0.4, 0.6), (0.6, 0.42), (0.5, 0.36))
]
_BRICKS: list[Box] = [
    (0, 0, 0.62, 0.34), (0.62, 0, 0.38, 0.34), (0, 0.34, 0.36, 0.32), (0.36, 0.34, 0.64, 0.32),
    (0, 0.66, 0.58, 0.34), (0.58, 0.66, 0.42, 0.34),
]  # fmt: skip


def ground(brush: Brush, theme: Theme, odd: bool, corridor: bool) -> None:
    """`odd` is the square's colour on a chessboard."""
    if theme.outdoors:
        outdoor_floors.ground(brush, theme, odd, corridor)
    else:
        (_boards if theme.paving == "boards" else _flagstone)(brush, theme, odd, corridor)


def _boards(brush: Brush, theme: Theme, odd: bool, corridor: bool) -> None:
    colour = darker(mix(theme.floor, theme.fleck, 0.4 * odd), 0.08 * corridor)
    brush.box((0, 0, 1, 1), mix(theme.grout, colour, 0.3))
    for top, foot in pairwise((0.008, 0.336, 0.664, 0.992)):
        wood = mix(colour, theme.fleck, brush.between(0, 0.35))
        brush.stone((0.008, top + 0.007, 0.984, foot - top - 0.014), wood, 0.01, 0.014)
        x, y = brush.between(0.12, 0.5), brush.between(top + 0.1, foot - 0.1)
        brush.line([(x, y), (x + brush.between(0.2, 0.38), y)], darker(wood, 0.09), 0.016)
        for x in (0.06, 0.94):
            brush.dot((x, (top + foot) / 2), 0.012, darker(wood, 0.3))


def _flagstone(brush: Brush, theme: Theme, odd: bool, corridor: bool) -> None:
    chequer = theme.paving == "chequer" and not corridor
    lean = brush.between(0, 0.35) + odd * (0.65 if chequer else 0.25)
    colour = darker(mix(theme.floor, theme.fleck, lean), 0.1 * corridor)
    brush.box((0, 0, 1, 1), mix(theme.grout, colour, 0.15))
    if theme.paving == "rubble" and not corridor:
        _crag(brush, colour)
    else:
        _pave(brush, _pattern(brush, theme, corridor), colour, 0.14 if theme.rough else 0.06)
    for _ in range(brush.chance.randint(2, 6)):
        at, size = (brush.between(0.15, 0.85), brush.between(0.18, 0.8)), brush.between(0.01, 0.03)
        brush.oval(at, size * 1.4, size, brush.chance.choice((darker, lighter))(colour, 0.11))


def _pattern(brush: Brush, theme: Theme, corridor: bool) -> list[Box]:
    if theme.paving == "bricks" and (corridor or brush.chance.random() < 0.35):
        return _BRICKS
    if corridor:
        return brush.chance.choice(_COBBLES)
    whole = theme.paving == "chequer" or brush.chance.random() < 0.65
    return _WHOLE if whole else brush.chance.choice(_SPLIT)


def _pave(brush: Brush, pattern: list[Box], colour: str, radius: float) -> None:
    span, gap = 1 - 2 * JOINT, 0.008
    brush.box((JOINT + gap, JOINT + gap, span - 2 * gap, span - 2 * gap), darker(colour), radius)
    for left, top, width, height in pattern:
        corner = JOINT + left * span + gap, JOINT + top * span + gap
        shade = darker(colour, brush.between(0, 0.07))
        brush.stone((*corner, width * span - 2 * gap, height * span - 2 * gap), shade, radius)


def _crag(brush: Brush, colour: str) -> None:
    """A slab with its corners knocked off."""
    low, high = JOINT, 1 - JOINT
    a, b, c, d, e, f, g, h = (brush.between(0.04, 0.2) for _ in range(8))
    rim = [
        (low, low + a), (low + b, low), (high - c, low), (high, low + d),
        (high, high - e), (high - f, high), (low + g, high), (low, high - h),
    ]  # fmt: skip
    brush.shape(rim, darker(colour, 0.24))
    brush.shape([(x, min(y, y * 0.95 + 0.01)) for x, y in rim], lighter(colour, 0.2))
    brush.shape([(x, y * 0.925 + 0.03) for x, y in rim], colour)
    patch = oval((brush.between(0.35, 0.65), brush.between(0.35, 0.6)), 0.24, 0.2, 7)
    brush.shape([(x + brush.between(-0.05, 0.05), y) for x, y in patch], darker(colour, 0.04))


def water(brush: Brush, theme: Theme) -> None:
    brush.box((0, 0, 1, 1), darker(theme.water, 0.1))
    brush.box((JOINT, JOINT, 1 - 2 * JOINT, 1 - 2 * JOINT), theme.water, 0.12)
    for y in (0.36, 0.72):
        x, y = brush.between(0.12, 0.5), y + brush.between(-0.08, 0.08)
        ripple = [(x + n * 0.045, y + (0, 0.03, 0.04, 0.03)[n % 4]) for n in range(9)]
        brush.line(ripple, lighter(theme.water, 0.45), 0.028)


def chasm(brush: Brush, theme: Theme) -> None:
    depths = mix(theme.deep, BLACK, 0.3)
    brush.box((0, 0, 1, 1), depths)
    for _ in range(4):
        at, size = (brush.between(0.2, 0.8), brush.between(0.15, 0.85)), brush.between(0.05, 0.18)
        brush.oval(at, size, size * 0.35, mix(depths, theme.deep, brush.between(0.5, 1)))
    brush.dot((brush.between(0.1, 0.9), brush.between(0.1, 0.9)), 0.014, lighter(theme.deep, 0.35))


def banks(brush: Brush, theme: Theme, sheer: bool, sides: tuple[bool, ...]) -> None:
    """The edges of water or, if `sheer`, of a chasm. `sides` are north, east, south and west."""
    north, east, south, west = sides
    lip = darker(theme.floor, 0.2) if sheer else mix(theme.water, WHITE, 0.55)
    if north and sheer:
        for n in range(5):
            x, drop = n / 5, brush.between(0.45, 0.8)
            tooth = [(x, 0), (x + 0.2, 0), (x + 0.2, drop * 0.6), (x + 0.1, drop), (x, drop * 0.7)]
            brush.shape(tooth, darker(theme.face, 0.3 + 0.16 * (n % 2)))
            brush.shape([(x, drop * 0.45), *tooth[2:]], darker(theme.face, 0.68))
    elif north:
        brush.box((0, 0, 1, 0.17), lip)
        brush.box((0, 0, 1, 0.13), darker(theme.floor, 0.45))
    jags = [(n / 6, 0.045 + (0 < n < 6) * brush.between(-0.02, 0.04)) for n in range(7)]
    edge: list[Point] = [(0, 0), *jags, (1, 0)]
    for there, points in (
        (north and sheer, edge),
        (east, [(1 - y, x) for x, y in edge]),
        (south, [(x, 1 - y) for x, y in edge]),
        (west, [(y, x) for x, y in edge]),
    ):
        if there:
            brush.shape(points, lip)


def stairs(brush: Brush, theme: Theme) -> None:
    """Stairs that climb away from the viewer, towards daylight. Out of doors, a signpost."""
    if theme.outdoors:
        ground(brush, theme, False, False)
        outdoor_floors.way_home(brush, theme)
        return
    brush.box((0, 0, 1, 1), darker(theme.grout))
    for step in range(4):
        tread, top = mix(PAPER, theme.floor, step / 3.5), 0.03 + step * 0.24
        inset = 0.17 - step * 0.03
        brush.box((inset, top, 1 - 2 * inset, 0.24), darker(tread, 0.45), 0.02)
        brush.box((inset, top, 1 - 2 * inset, 0.14), tread, 0.02)
    rail: list[Point] = [(0.03, 0.02), (0.19, 0.02), (0.12, 0.97), (0.02, 0.97)]
    for points in (rail, [(1 - x, y) for x, y in rail]):
        brush.shape(points, lighter(theme.face, 0.15), darker(theme.face, 0.6))


def shadows(brush: Brush, north: bool, east: bool, west: bool) -> None:
    """The shadows of the walls on these sides."""
    if north:
        brush.fade((0, 0, 1, 0.42), INK, (0.55, 0.3, 0.1, 0))
    if west:
        brush.fade((0, 0, 0.3, 1), INK, (0.45, 0.22, 0.07, 0), across=True)
    if east:
        brush.fade((0.86, 0, 0.14, 1), INK, (0, 0.1, 0.32), across=True)


def hatching(brush: Brush) -> None:
    """Stripes for the squares that only the referee can see."""
    for n in range(-2, 4):
        brush.line([(n / 2 - 0.1, 1.1), (n / 2 + 1.1, -0.1)], INK, 0.07)
