"""The tools, down the left of the editor."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from assets.theme import GOLD, INK, MUTED
from game.client.dungeon.board.figures import portrait
from game.client.editor import tools
from game.client.editor.desk import Desk
from game.client.editor.layout import TOOLS
from game.client.editor.pen import Pen
from game.client.editor.pictures import draw_tool
from game.client.editor.tools import Tool
from game.client.ui.canvas import Canvas
from game.client.ui.colours import HAZE
from game.client.ui.tiles import Tile
from game.client.ui.widgets import Widget, grid

PLACES = grid(TOOLS, 2, 7, 6)
STORY_KEY = "y"
_LIKENESSES = {
    tools.MONSTER: "goblin",
    tools.TRAP: "spikes",
    tools.TREASURE: "chest",
    tools.PEOPLE: "princess",
}


def tool_name(tool: Tool, game: str) -> str:
    return "Obstacle" if tool is tools.MONSTER and game == "heroquest" else tool.name


def toolbox(
    desk: Desk, pen: Pen, take: Callable[[Tool], object], write_story: Callable[[], object]
) -> list[Widget]:
    def picture(tool: Tool, canvas: Canvas, place: FRect) -> None:
        if like := _LIKENESSES.get(tool):
            canvas.put(portrait(desk.app, like, {"like": like}, place.h * 1.25), place.center)
        else:
            draw_tool(canvas, place, tool, desk.draft.adventure.theme)

    def book(canvas: Canvas, place: FRect) -> None:
        canvas.icon("book", place.center, place.h, GOLD, INK)

    tiles = [
        _tile(
            tool_name(tool, desk.rules.name),
            place,
            tool.key,
            partial(take, tool),
            partial(picture, tool),
            tool is pen.tool,
        )
        for tool, place in zip(tools.TOOLS, PLACES, strict=False)
    ]
    return [*tiles, _tile("Story", PLACES[-1], STORY_KEY, write_story, book, False)]


def _tile(
    name: str,
    rect: FRect,
    key: str,
    press: Callable[[], object],
    picture: Callable[[Canvas, FRect], None],
    chosen: bool,
) -> Widget:
    def paint(canvas: Canvas, place: FRect, ink: str) -> None:
        picture(canvas, FRect(0, 0, 44, 44).move_to(center=(place.centerx, place.y + 35)))
        canvas.text(name, (place.centerx, place.bottom - 16), 16, ink, "Bold", room=place.w - 8)
        corner = place.x + 11, place.y + 12
        canvas.text(key.upper(), corner, 13, MUTED if chosen else HAZE, "Bold", most=14)

    return Tile(name, rect, press, paint=paint, chosen=chosen, keys=(pygame.key.key_code(key),))
