"""Small pictures: of the tools, of doors and ground in a dungeon's own stone, and of whole maps."""

from collections.abc import Callable
from itertools import pairwise, product

import pygame
from pygame import FRect, Surface

from assets.dungeon_themes import Theme, theme_of
from assets.icons import ICONS
from assets.theme import GOLD, HEART, INK, PAPER, WHITE
from game.client.dungeon.board.scenery import doors, floors
from game.client.dungeon.board.scenery.brush import Brush, painted
from game.client.editor import tools
from game.client.editor.tools import Tool
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import darker, lighter
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.map import grid
from rules.dungeon.map.grid import Door


def _arrow(brush: Brush, theme: Theme) -> None:
    points = [(0.28, 0.08), (0.8, 0.58), (0.56, 0.6), (0.68, 0.86), (0.55, 0.92), (0.44, 0.66)]
    brush.shape([*points, (0.28, 0.82)], WHITE, INK, 0.05)


def _rubber(brush: Brush, theme: Theme) -> None:
    brush.shape([(0.36, 0.36), (0.6, 0.12), (0.92, 0.44), (0.68, 0.68)], "#f277b5", INK, 0.05)
    brush.shape(
        [(0.36, 0.36), (0.68, 0.68), (0.5, 0.86), (0.3, 0.86), (0.08, 0.64)], PAPER, INK, 0.05
    )


def _plan(*rows: str) -> Callable[[Brush, Theme], None]:
    def paint(brush: Brush, theme: Theme) -> None:
        side = 0.9 / len(rows)
        squares = [(x, y) for x, y in product(range(len(rows)), repeat=2) if rows[y][x] == "."]
        for rim, colour in ((0.05, INK), (0.025, theme.face)):
            for x, y in squares:
                corner = 0.05 + x * side - rim, 0.05 + y * side - rim
                brush.box((*corner, side + 2 * rim, side + 2 * rim), colour)
        for x, y in squares:
            box = 0.06 + x * side, 0.06 + y * side, side - 0.02, side - 0.02
            brush.box(box, darker(theme.floor, 0.1 * ((x + y) % 2)))

    return paint


def _bricks(brush: Brush, theme: Theme) -> None:
    brush.box((0.02, 0.14, 0.96, 0.74), INK, 0.06)
    for course, joints in enumerate(((0, 0.5, 1), (0, 0.25, 0.75, 1), (0, 0.5, 1))):
        for left, right in pairwise(joints):
            box = 0.06 + left * 0.9, 0.18 + course * 0.225, (right - left) * 0.9 - 0.025, 0.2
            brush.stone(box, lighter(theme.face, 0.15), 0.03)


def _crown(brush: Brush, theme: Theme) -> None:
    brush.shape([(0.5 + x * 0.45, 0.54 + y * 0.45) for x, y in ICONS["crown"]], GOLD, INK, 0.05)


_PAINTERS: dict[Tool, Callable[[Brush, Theme], None]] = {
    tools.SELECT: _arrow,
    tools.ERASE: _rubber,
    tools.ROOM: _plan(*["...."] * 4),
    tools.CORRIDOR: _plan("..  ", " .  ", " ...", "   ."),
    tools.WALL: _bricks,
    tools.GROUND: floors.water,
    tools.STAIRS: floors.stairs,
    tools.GOAL: _crown,
}


def draw_tool(canvas: Canvas, place: FRect, tool: Tool, theme: str) -> None:
    if tool is tools.DOOR:
        draw_door(canvas, place, "shut", theme)
    else:
        canvas.put(painted(canvas, place.size, _PAINTERS[tool], theme_of(theme)), place.center)


def draw_door(canvas: Canvas, place: FRect, door: Door, theme: str) -> None:
    if door == "secret":
        canvas.put(painted(canvas, place.size, _bricks, theme_of(theme)), place.center)
        canvas.shout("S", place.center, place.h * 0.6, GOLD)
        return
    look = theme_of(theme), door == "locked", int(door == "open"), False
    canvas.put(painted(canvas, (place.h * 0.86, place.h), doors.door, *look), place.center)


def _ground(brush: Brush, theme: Theme, sign: str) -> None:
    if sign == grid.FLOOR:
        brush.box((0, 0, 1, 1), theme.grout)
        floors.ground(brush, theme, False, False)
    else:
        (floors.chasm if sign == grid.CHASM else floors.water)(brush, theme)
        floors.banks(brush, theme, sign == grid.CHASM, (True,) * 4)


def draw_ground(canvas: Canvas, place: FRect, sign: str, theme: str) -> None:
    canvas.put(painted(canvas, place.size, _ground, theme_of(theme), sign), place.center)


def _swatch(brush: Brush, theme: Theme) -> None:
    brush.box((0, 0, 1, 1), theme.grout, 0.06)
    wall = theme.cap if theme.outdoors else theme.face
    for x in range(4):
        brush.stone((0.02 + x * 0.242, 0.04, 0.23, 0.4), darker(wall, 0.08 * (x % 2)), 0.02)
        colour = theme.water if x == 3 else darker(theme.floor, 0.08 * (x % 2))
        brush.stone((0.02 + x * 0.242, 0.48, 0.23, 0.48), colour, 0.02)
    if not theme.outdoors:
        brush.oval((0.38, 0.22), 0.05, 0.14, theme.flame)


def draw_swatch(canvas: Canvas, place: FRect, theme: str) -> None:
    canvas.put(painted(canvas, place.size, _swatch, theme_of(theme)), place.center)


def draw_thumbnail(canvas: Canvas, place: FRect, draft: Draft) -> None:
    adventure, room = draft.adventure, (canvas.pixels(place.w), canvas.pixels(place.h))
    dots = tuple((e.square, e.role == "monster") for e in draft.entries if e.square)

    def make() -> Surface:
        theme, (width, height) = theme_of(adventure.theme), (draft.grid.width, draft.grid.height)
        colours = {grid.WALL: theme.cap, grid.WATER: theme.water, grid.CHASM: theme.deep}
        colours |= {grid.STAIRS: WHITE, **dict.fromkeys(grid.DOORS, darker(GOLD, 0.25))}
        small = Surface((width or 1, height or 1), pygame.SRCALPHA)
        for y, row in enumerate(adventure.rows):
            for x, sign in enumerate(row):
                if sign != grid.ROCK:
                    small.set_at((x, y), colours.get(sign, darker(theme.floor, (x + y) % 2 / 12)))
        for square, monster in dots:
            small.set_at(square, HEART if monster else GOLD)
        times = min(room[0] / small.width, room[1] / small.height, 16 * canvas.scale)
        large = pygame.transform.scale_by(small, int(times) + 1)
        size = max(1, small.width * times), max(1, small.height * times)
        return pygame.transform.smoothscale(large, size)

    canvas.put(canvas.cached((adventure.rows, adventure.theme, dots, room), make), place.center)
