"""The tools, down the left of the editor."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Surface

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

PLACES = grid(TOOLS, 2, 7, 6)
STORY_KEY = "y"
PICTURE = 44
_LIKENESSES = {
    tools.MONSTER: "goblin",
    tools.TRAP: "spikes",
    tools.TREASURE: "chest",
    tools.OTHERS: "princess",
}


def tool_name(tool: Tool, doc: AdventureDocument) -> str:
    return doc.rules.monster_label if tool is tools.MONSTER else tool.name


def toolbox(
    doc: AdventureDocument,
    pen: Pen,
    take: Callable[[Tool], object],
    write_story: Callable[[], object],
) -> list[Widget]:
    theme = doc.draft.adventure.theme
    tiles: list[Widget] = [
        _ToolTile(
            f"tool-{tool.id}",
            place,
            partial(take, tool),
            label=tool_name(tool, doc),
            keys=(ord(tool.key),),
            tool=tool,
            chosen=tool is pen.tool,
            theme=theme,
            figure=portrait(doc.app, like, {"like": like}, PICTURE * 1.25)
            if (like := _LIKENESSES.get(tool))
            else None,
        )
        for tool, place in zip(tools.TOOLS, PLACES, strict=False)
    ]
    return [
        *tiles,
        _ToolTile("story", PLACES[-1], write_story, label="Story", keys=(ord(STORY_KEY),)),
    ]


@dataclass(kw_only=True)
class _ToolTile(Widget):
    """There are many and they seldom change, so each is painted once and then copied."""

    label: str
    tool: Tool | None = None
    chosen: bool = False
    theme: str = ""
    figure: Surface | None = None

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        tile = Tile(self.id, self.rect, self.press, paint=self._paint, chosen=self.chosen)
        paint = partial(tile.draw, hovered=hovered, focused=focused)
        if focused:
            paint(canvas)
        else:
            shows = "tool", self.label, self.chosen, self.theme, self.figure, hovered
            canvas.patch(shows, self.rect, paint)

    def _paint(self, canvas: Canvas, place: FRect, ink: str) -> None:
        picture = FRect(0, 0, PICTURE, PICTURE).move_to(center=(place.centerx, place.y + 35))
        if self.figure:
            canvas.put(self.figure, picture.center)
        elif self.tool:
            draw_tool(canvas, picture, self.tool, self.theme)
        else:
            canvas.icon("book", picture.center, PICTURE, GOLD, INK)
        at = place.centerx, place.bottom - 16
        canvas.text(self.label, at, 16, ink, "Bold", room=place.w - 8)
        key, corner = chr(self.keys[0]).upper(), (place.x + 11, place.y + 12)
        canvas.text(key, corner, 13, MUTED if self.chosen else HAZE, "Bold", most=14)
