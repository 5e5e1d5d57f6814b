"""The tools, down the left of the editor."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from assets.theme import GOLD, INK, MUTED
from game.client.editor import tools
from game.client.editor.document import AdventureDocument
from game.client.editor.layout import TOOLS
from game.client.editor.pen import Pen
from game.client.editor.pictures import draw_tool
from game.client.editor.tools import Tool
from game.client.pictures.figures import portrait
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import grid
from game.client.ui.widgets.buttons import Widget
from game.client.ui.widgets.tiles import Tile

PLACES = grid(TOOLS, 2, 8, 5)
STORY_KEY = "y"
PICTURE = 40
_LIKENESSES = {
    tools.MONSTER: "goblin",
    tools.TRAP: "spikes",
    tools.TREASURE: "chest",
    tools.PEOPLE: "princess",
    tools.FURNITURE: "armchair",
    tools.FLOORS: "ladder",
}


def tool_name(tool: Tool, doc: AdventureDocument) -> str:
    return doc.rules.monster_label if tool is tools.MONSTER else tool.name


def toolbox(
    doc: AdventureDocument,
    pen: Pen,
    take: Callable[[Tool], object],
    write_story: Callable[[], object],
) -> list[Widget]:
    tiles: list[Widget] = [
        Tile(
            f"tool-{tool.id}",
            place,
            partial(take, tool),
            keys=(ord(tool.key),),
            label=tool_name(tool, doc),
            paint=partial(_paint_tool, doc, tool),
            chosen=tool is pen.tool,
        )
        for tool, place in zip(tools.TOOLS, PLACES, strict=False)
    ]
    keys = (ord(STORY_KEY),)
    story = Tile("story", PLACES[-1], write_story, keys=keys, label="Story", paint=_paint_story)
    return [*tiles, story]


def _paint_tool(doc: AdventureDocument, tool: Tool, canvas: Canvas, place: FRect, ink: str) -> None:
    picture = _picture_place(place)
    if like := _LIKENESSES.get(tool):
        canvas.put(portrait(doc.app, like, {"like": like}, PICTURE * 1.25), picture.center)
    else:
        draw_tool(canvas, picture, tool, doc.draft.adventure.theme)
    _draw_words(canvas, place, tool_name(tool, doc), tool.key, ink)


def _paint_story(canvas: Canvas, place: FRect, ink: str) -> None:
    canvas.icon("book", _picture_place(place).center, PICTURE, GOLD, INK)
    _draw_words(canvas, place, "Story", STORY_KEY, ink)


def _picture_place(tile: FRect) -> FRect:
    return FRect(0, 0, PICTURE, PICTURE).move_to(center=(tile.centerx, tile.y + 29))


def _draw_words(canvas: Canvas, place: FRect, name: str, key: str, ink: str) -> None:
    canvas.text(
        name, (place.centerx, place.bottom - 14), 16, ink, "Bold", room=place.w - 6, most=20
    )
    corner = place.x + 11, place.y + 12
    canvas.text(key.upper(), corner, 13, MUTED if ink == INK else HAZE, "Bold", most=14)
