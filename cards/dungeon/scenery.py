"""Torch-lit stone, and numbers on the dice that they stand for."""

import re
from functools import partial
from math import ceil, cos, dist, pi, sin

from assets.theme import GOLD, INK, NIGHT, PAPER, WHITE, mix
from cards import icons
from cards.pen import Box, Outline, Pen, Point
from cards.text import SMALLEST, Style, sizes

_BRICK = 17.0
_DIE_CORNERS = {4: 3, 6: 4, 8: 4, 10: 4, 12: 5, 20: 6}
_DIE_COLOURS = {4: "#a3d633", 6: "#17bfae", 8: "#b57bff", 10: "#f277b5", 12: "#ff9419", 20: GOLD}
_KITE: Outline = ((0, -0.6), (0.58, 0.14), (0, 0.56), (-0.58, 0.14))
_LIFE = ("hp", "health")


def draw_stone(
    pen: Pen, panel: Box, colour: str, spot: Box | None = None, light: Point | None = None
) -> None:
    """A wall, lit from behind `spot`, or from `light`. The caller clips it to the panel."""
    if pen.saving_ink:
        return
    # Rounded to whole courses, so that most cards of a deck share a few walls.
    x, y = light or (_BRICK / 2 * round(2 * at / _BRICK) for at in (spot or panel).centre)
    wall = panel._replace(height=_BRICK * ceil(panel.height / _BRICK))
    reach = max(_BRICK * round((spot or panel).height / _BRICK), 60) * (0.55 if light else 1)
    plan = wall, colour, (x, y), reach
    pen.stamp(("wall", plan), partial(_draw_wall, *plan))
    if spot:
        floor = spot.bottom - 0.13 * spot.height
        pen.box(
            Box(panel.left - 2, floor, panel.width + 4, panel.height), floor_of(colour), edge=0.6
        )


def _draw_wall(wall: Box, colour: str, light: Point, reach: float, pen: Pen) -> None:
    pen.box(wall, mix(colour, NIGHT, 0.72))
    for row in range(round(2 * wall.height / _BRICK)):
        for column in range(int(wall.width / _BRICK) + 2):
            left, top = wall.left + (column - row % 2 / 2) * _BRICK, wall.top + row * _BRICK / 2
            brick = Box(left, top, _BRICK, _BRICK / 2)
            away = dist(brick.centre, light) / reach
            grain = (row * 7 + column * 13) % 5 / 60
            lit = mix(colour, "#fff0c2", max(0, 0.85 - 1.3 * away))
            pen.box(brick.inset(0.45), mix(lit, NIGHT, min(0.66, 0.4 * away**2 + grain)), 1.2)


def floor_of(colour: str) -> str:
    return mix(colour, "#8d8298", 0.7)


def die_shape(sides: int) -> Outline:
    if sides == 6:
        return icons.SQUARE
    if sides == 10:
        return _KITE
    corners = _DIE_CORNERS[sides]
    reach, drop = (0.72, 0.1) if sides == 4 else (0.6, 0)
    turns = (2 * pi * n / corners for n in range(corners))
    return [(reach * sin(turn), drop - reach * cos(turn)) for turn in turns]


def stat_width(label: str, value: str) -> float:
    """The least room in which neither goes under the smallest type."""
    style = Style("Black", SMALLEST)
    return max(22, style.width(label.upper()) + 2, style.width(value) + 6)


def draw_stat(pen: Pen, room: Box, label: str, value: str) -> None:
    """A die is drawn as that die, and life as a heart; anything else goes on a plaque."""
    x, size = room.centre[0], room.height - 9
    y, ink, width = room.top + size / 2 + 0.5, INK, 0.8 * size
    die = re.fullmatch(r"d(4|6|8|10|12|20)", value)
    if die:
        icons.sticker(pen, die_shape(int(die[1])), x, y, 0.9 * size, _DIE_COLOURS[int(die[1])])
        y, width = (
            y + (0.12 * size if die[1] == "4" else 0),
            (0.55 if die[1] == "4" else 0.7) * size,
        )
    elif label.casefold() in _LIFE and len(value) <= 2:
        icons.heart(pen, x, y, 1.05 * size)
        ink, width = WHITE, 0.65 * size
    else:
        width = min(room.width - 6, max(0.8 * size, Style("Black", 0.5 * size).width(value)))
        pen.box(Box(x - width / 2 - 2, y - 0.42 * size, width + 4, 0.84 * size), PAPER, 3, edge=0.9)
    pen.text(value, x, y, fitted(value, 0.55 * size, width, ink), align=0.5)
    label = label.upper()
    pen.text(label, x, room.bottom - 4, fitted(label, 5.5, room.width - 2, INK), align=0.5)


def fitted(text: str, largest: float, width: float, ink: str) -> Style:
    styles = [Style("Black", size, ink) for size in sizes(largest)]
    return next((style for style in styles if style.width(text) <= width), styles[-1])
