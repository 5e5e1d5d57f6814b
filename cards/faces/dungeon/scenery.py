"""Draws the torch-lit stone wall of dungeon cards and their backs."""

from functools import partial
from math import ceil, dist

from assets.theme import NIGHT, mix
from cards.drawing.pen import Box, Pen, Point

_BRICK = 17.0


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
