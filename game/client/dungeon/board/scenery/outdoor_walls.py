"""What stands in place of walls out of doors, and the country beyond."""

import math

from assets.dungeon_themes import GRASS, ROOF, TIMBER, Theme
from assets.shapes import oval
from assets.theme import GOLD, INK, PAPER, WHITE, mix
from game.client.dungeon.board.scenery.brush import Brush
from game.client.dungeon.board.scenery.outdoor_floors import grass, turf
from game.client.ui.draw.colours import darker, lighter
from rules.dungeon.map.grid import SIDEWAYS, SLANTWISE, Square

Sides = tuple[bool, ...]  # in the order of SIDEWAYS, and then of SLANTWISE


def meadow(brush: Brush) -> None:
    grass(brush, GRASS)


def hedge(brush: Brush, theme: Theme, joins: Sides) -> None:
    """It runs on into the squares that it `joins`."""
    north, east, south, west = joins
    left, right = -0.3 if west else 0.1, 1.3 if east else 0.9
    top, foot = -0.3 if north else 0.06, 1.3 if south else 0.94
    brow, leaf = 1.3 if south else 0.56, lighter(theme.cap, 0.14)
    meadow(brush)
    brush.box((left, 0.5, right - left + 0.07, foot - 0.44), darker(GRASS, 0.25), 0.2)
    outline = left - 0.025, top - 0.025, right - left + 0.05, foot - top + 0.05
    brush.box(outline, darker(theme.cap, 0.55), 0.22)
    brush.box((left, top, right - left, foot - top), darker(theme.cap, 0.24), 0.2)
    brush.box((left, top, right - left, brow - top), leaf, 0.2)
    for row in range(5):
        for x in (0.1, 0.3, 0.5, 0.7, 0.9):
            y = 0.1 + 0.2 * row + brush.between(-0.03, 0.03)
            if left + 0.05 < x < right - 0.05 and y < foot - 0.1:
                shade = leaf if y < brow else darker(theme.cap, 0.2)
                x += brush.between(-0.03, 0.03)
                brush.oval((x, y + 0.035), 0.105, 0.085, darker(shade, 0.16))
                brush.oval((x, y), 0.1, 0.08, lighter(shade, brush.between(0, 0.16)))
    for _ in range(brush.chance.choice((0, 0, 3))):
        brush.dot((brush.between(0.22, 0.78), brush.between(0.2, 0.75)), 0.035, theme.accent)


def fence(brush: Brush) -> None:
    edge = darker(PAPER, 0.55)
    meadow(brush)
    brush.box((0, 0.66, 1, 0.14), darker(GRASS, 0.18))
    for y in (0.27, 0.53):
        brush.box((0, y - 0.02, 1, 0.11), edge)
        brush.box((0, y, 1, 0.07), darker(PAPER, 0.15))
    for x in (0.125, 0.375, 0.625, 0.875):
        pale = (-0.075, 0.72), (-0.075, 0.16), (0, 0.05), (0.075, 0.16), (0.075, 0.72)
        brush.shape([(x + across, y) for across, y in pale], PAPER, edge, 0.02)


def undergrowth(brush: Brush, theme: Theme, clear: Sides) -> None:
    """The ground under trees. It is grassy on the sides that are `clear`."""
    brush.box((0, 0, 1, 1), darker(theme.cap, 0.3))
    _margin(brush, clear, 0.44, mix(theme.cap, theme.floor, 0.45))
    _margin(brush, clear, 0.16, theme.floor)


def tree(brush: Brush, theme: Theme, wild: bool) -> None:
    """In the middle square of nine, as it spreads over its neighbours. `wild` ones stray more."""
    stray = 0.22 if wild else 0.05
    x, y = (0.5 + brush.between(-stray, stray) / 3 for _ in range(2))
    size = brush.between(0.92, 1.1) / 3
    brush.warp = lambda point: (x + point[0] * size, y + point[1] * size)
    leaf = mix(theme.cap, brush.chance.choice((GRASS, GRASS, GOLD)), brush.between(0.1, 0.45))
    leaf, edge = darker(leaf, 0.1 * wild), darker(theme.cap, 0.6)
    brush.oval((0.06, 0.4), 0.42 * size, 0.14 * size, INK + "40")
    trunk = [(-0.15, 0.43), (-0.08, 0.3), (-0.08, 0), (0.08, 0), (0.08, 0.3), (0.15, 0.43)]
    brush.shape(trunk, darker(TIMBER, 0.2), darker(TIMBER, 0.7), 0.008)
    if theme.walling == "trees" and brush.chance.random() < 0.3:
        for foot, half in ((0.26, 0.54), (-0.04, 0.43), (-0.33, 0.3)):
            tier = [(0, foot - 0.5), (half, foot - 0.05), (0, foot + 0.03), (-half, foot - 0.05)]
            brush.shape(tier, lighter(theme.cap, 0.05), edge, 0.009)
            brush.shape(tier[:3], darker(theme.cap, 0.14))
        return
    lobes = (-0.28, -0.08, 0.27), (0.28, -0.08, 0.27), (0, -0.02, 0.26), (-0.13, -0.42, 0.29)
    for grown, lift, shade in ((0.025, 0, edge), (0, 0, darker(leaf, 0.2)), (-0.05, 0.05, leaf)):
        for across, down, radius in (*lobes, (0.17, -0.38, 0.28)):
            brush.dot((across - lift / 2, down - lift), (radius + grown) * size, shade)
    for at in ((-0.2, -0.54), (-0.34, -0.18), (0.12, -0.36)):
        brush.oval(at, 0.1 * size, 0.06 * size, lighter(leaf, 0.2))


def mist(brush: Brush) -> None:
    """Over ground that has yet to be seen. It spreads as a tree does."""
    for n in range(4):
        x, y = 0.5 + (-1) ** n * brush.between(0.05, 0.13), 0.41 + 0.06 * n
        brush.glow((x, y), brush.between(0.26, 0.33), "#eaf3ff", 0.55)


def sea(brush: Brush, theme: Theme, land: Sides) -> None:
    brush.box((0, 0, 1, 1), theme.cap)
    if brush.chance.random() < 0.6:
        x, y = brush.between(0.1, 0.5), brush.between(0.2, 0.8)
        crest = [(x + n * 0.045, y + (0, 0.03, 0.04, 0.03)[n % 4]) for n in range(9)]
        brush.line(crest, lighter(theme.cap, 0.4), 0.028)
    shallows = mix(theme.cap, theme.water, 0.4), mix(theme.cap, theme.water, 0.8)
    bands = (*shallows, WHITE, darker(theme.fleck, 0.08), theme.floor)
    for reach, colour in zip((0.72, 0.46, 0.28, 0.2, 0.1), bands, strict=True):
        _margin(brush, land, reach, colour)


def rocks(brush: Brush, theme: Theme) -> None:
    aside = brush.chance.choice((-1, 1))
    for x, foot, size in ((0.1, 0.7, 0.37), (-0.24, 0.88, 0.23), (0.28, 0.93, 0.16)):
        x, stone = 0.5 + aside * x, lighter(theme.face, brush.between(0, 0.2))
        corners = (
            (-1, -0.2),
            (-0.85, -1),
            (-0.3, -1.55),
            (0.5, -1.4),
            (1, -0.6),
            (0.9, 0),
            (-0.6, 0),
        )
        rim = [(x + a * size, foot + b * size * brush.between(0.85, 1.1)) for a, b in corners]
        brush.shape(rim, darker(stone, 0.2), darker(theme.face, 0.65))
        brush.shape([*rim[1:4], (x + size * 0.3, foot - size * 0.75)], lighter(stone, 0.25))


def crag(brush: Brush, theme: Theme) -> None:
    """A boulder of the hill that a cave is in. It spreads as a tree does."""
    x, y = (0.5 + brush.between(-0.05, 0.05) for _ in range(2))
    stone = lighter(theme.face, brush.between(0, 0.25))
    rim = [(a + brush.between(-0.03, 0.03), b) for a, b in oval((x, y), 0.25, 0.23, 7)]
    brush.shape(rim, darker(stone, 0.22), darker(theme.face, 0.65), 0.009)
    brush.shape([(x + (a - x) * 0.75, y + (b - y) * 0.62 - 0.065) for a, b in rim], stone)


def roof(brush: Brush) -> None:
    brush.box((0, 0, 1, 1), ROOF)
    for row in range(3, -1, -1):
        for n in range(4):
            left, top = (n - row % 2 / 2) / 3, (row - 1) / 3
            shade = darker(ROOF, brush.between(0, 0.12) if 0 <= left < 0.7 else 0.06)
            brush.box((left, top - 0.1, 1 / 3, 0.433), darker(ROOF, 0.4), 0.12)
            brush.box((left + 0.012, top - 0.1, 0.31, 0.4), shade, 0.11)


def banks(brush: Brush, theme: Theme, land: Sides) -> None:
    """The soft edge of a pond or a stream."""
    bands = (
        (0.2, lighter(theme.water, 0.45)),
        (0.13, darker(turf(theme), 0.25)),
        (0.08, turf(theme)),
    )
    for reach, colour in bands:
        _margin(brush, land, reach, colour)


def _margin(brush: Brush, sides: Sides, reach: float, colour: str) -> None:
    """A wavy band along these sides and round these corners, which meets the next square's."""
    for there, (x, y) in zip(sides, SIDEWAYS + SLANTWISE, strict=True):
        if there and x and y:
            brush.oval(((x + 1) / 2, (y + 1) / 2), reach, reach * 0.88, colour)
        elif there:
            _band(brush, (x, y), reach, colour)
    for n, (x, y) in enumerate(SLANTWISE):
        if sides[n] and sides[(n + 1) % 4]:  # fill the angle between two bands
            turns = (math.radians(degrees) for degrees in range(0, 91, 15))
            arc = [
                (0.7 - reach + 0.3 * math.cos(t), 0.7 - reach + 0.3 * math.sin(t)) for t in turns
            ]
            angle = [(1, 0.7 - reach), *arc, (0.7 - reach, 1), (1, 1)]
            brush.shape([(a if x > 0 else 1 - a, b if y > 0 else 1 - b) for a, b in angle], colour)


def _band(brush: Brush, side: Square, reach: float, colour: str) -> None:
    x, y = side
    wave = [(n / 12, reach + 0.035 * math.sin(n / 12 * math.tau)) for n in range(13)]
    band = [(a, 1 - b if x + y > 0 else b) for a, b in [(0, 0), *wave, (1, 0)]]
    brush.shape([(b, a) for a, b in band] if x else band, colour)
