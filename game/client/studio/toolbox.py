"""The tools and the colours, down the left of the studio."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from assets.theme import INK, WHITE
from game.client.studio import tool_pictures as pictures
from game.client.studio.board import BOARD
from game.client.studio.sheet import Mark, Sheet, Square, Tool
from game.client.studio.tool_pictures import Picture, Stencil
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import PLUM
from game.client.ui.draw.layout import grid
from game.client.ui.widgets.buttons import Widget
from game.client.ui.widgets.tiles import Tile

PLACE = FRect(20, 80, 284, 626)
BRUSHES = {"Thin": 4.5, "Fat": 10, "Huge": 22}  # radii
RUBBER = 17
TILT = 10  # degrees
# The white is not quite that of bare paper, which a toy tints.
COLOURS = {
    "black": INK, "grey": "#9a97a6", "white": "#fcfdff", "brown": "#8a5630",
    "red": "#e8352e", "orange": "#ff8c1a", "yellow": "#ffdc2e", "peach": "#ffc49b",
    "lime": "#a3d633", "green": "#249a4c", "teal": "#17bfae", "sky": "#6ccbff",
    "blue": "#2563d9", "purple": "#8a45d6", "pink": "#ff8fc4", "berry": "#c2206f",
}  # fmt: skip
ADVICE: dict[Tool, str] = {
    "brush": "Join a line up, and what is inside it becomes body.",
    "fill": "Pick a colour, then click a patch to colour it in.",
    "rub-out": "Rub over whatever should go.",
    "put-back": "Rub over a faded part to bring it back.",
    "snip": "Click whatever is not your monster, to snip it away.",
}


def picture_tile(
    id: str,
    place: FRect,
    press: Callable[[], object],
    label: str,
    picture: Picture,
    chosen: bool = False,
    colour: str = INK,
    enabled: bool = True,
) -> Tile:
    def paint(canvas: Canvas, place: FRect, ink: str) -> None:
        reach = min(place.w * 0.39, (place.h - 30) / 2)
        picture(Stencil(canvas, (place.centerx, place.centery - 10), reach, colour))
        at = place.centerx, place.bottom - 14
        canvas.text(label, at, 16, ink, "Bold", room=place.w - 8, most=19)

    return Tile(
        id, place, press, label=label, paint=paint, chosen=chosen, fill=PLUM, enabled=enabled
    )


class Toolbox:
    def __init__(self, turn: Callable[[float], object]) -> None:
        self._turn = turn
        self.tool: Tool = "brush"
        self.colour, self._brush = INK, BRUSHES["Thin"]
        self.mirror, self._close_up = False, True

    @property
    def radius(self) -> float:
        """Of the tool in hand, on the stage. One that is only clicked has none."""
        return {"brush": self._brush, "rub-out": RUBBER, "put-back": RUBBER}.get(self.tool, 0)

    def view_of(self, sheet: Sheet) -> Square:
        return sheet.close_up if self._close_up else (0, 0, 1)

    def new_mark(self, sheet: Sheet) -> Mark:
        strokes = 2 if self.mirror else 1
        radius, view = self.radius / BOARD.w, self.view_of(sheet)
        return Mark(self.tool, [[] for _ in range(strokes)], radius, self.colour, view)

    def suit(self, sheet: Sheet) -> None:
        """Put down a tool that this sheet has no use for."""
        if not sheet.on_paper and self.tool in ("put-back", "snip"):
            self.tool = "brush"

    def start_on_a_photograph(self) -> None:
        self.tool, self.mirror, self._close_up = "snip", False, True
        if self.colour == INK:
            self.colour = COLOURS["lime"]

    def widgets(self, sheet: Sheet) -> list[Widget]:
        rows, height = (4, 340) if sheet.on_paper else (2, 236)
        places = iter(grid(PLACE.move_to(h=height), 3, rows, 7))

        def tile(
            id: str, label: str, picture: Picture, press: Callable[[], object], on: bool
        ) -> Tile:
            return picture_tile(id, next(places), press, label, picture, on, self.colour)

        def tool(tool: Tool, label: str, picture: Picture) -> Tile:
            return tile(
                tool, label, picture, partial(setattr, self, "tool", tool), self.tool == tool
            )

        def switch(id: str, label: str, picture: Picture, name: str) -> Tile:
            on = getattr(self, name)
            return tile(id, label, picture, partial(setattr, self, name, not on), on)

        tiles = [
            tile(
                f"brush-{n}",
                label,
                partial(pictures.squiggle, radius / 34),
                partial(self._take_brush, radius),
                self.tool == "brush" and self._brush == radius,
            )
            for n, (label, radius) in enumerate(BRUSHES.items(), 1)
        ]
        tiles += [
            tool("fill", "Fill", pictures.bucket),
            tool("rub-out", "Rub out", pictures.eraser),
            switch("mirror", "Mirror", pictures.butterfly, "mirror"),
        ]
        if sheet.on_paper:
            turns = ("tilt-left", "Tilt", -TILT), ("turn", "Turn", 90), ("tilt-right", "Tilt", TILT)
            tiles += [
                tool("snip", "Snip", pictures.scissors),
                tool("put-back", "Put back", pictures.ghost_and_figure),
                switch("close-up", "Close up", pictures.lens, "_close_up"),
                *(
                    tile(id, label, partial(pictures.turning, by), partial(self._turn, by), False)
                    for id, label, by in turns
                ),
            ]
        palette = PLACE.move_to(y=PLACE.y + height + 14, h=PLACE.h - height - 14)
        return [*tiles, *self._pots(palette)]

    def _pots(self, area: FRect) -> list[Widget]:
        return [
            Tile(
                f"colour-{name}",
                place,
                partial(self._take_colour, colour),
                paint=partial(_paint_pot, colour),
                chosen=colour == self.colour,
            )
            for (name, colour), place in zip(COLOURS.items(), grid(area, 4, 4, 5), strict=True)
        ]

    def _take_brush(self, radius: float) -> None:
        self.tool, self._brush = "brush", radius

    def _take_colour(self, colour: str) -> None:
        self.colour = colour
        self.tool = "fill" if self.tool in ("fill", "snip") else "brush"


def _paint_pot(colour: str, canvas: Canvas, place: FRect, ink: str) -> None:
    pot = place.inflate(-12, -12)
    canvas.box(pot, colour, 18, PLUM if colour == INK else INK, 2)
    canvas.box(FRect(pot.x + 8, pot.y + 8, 14, 8), WHITE, 4, alpha=0.5)
    if ink == INK:  # it is the chosen one
        canvas.icon("tick", pot.center, 28, WHITE, INK)
