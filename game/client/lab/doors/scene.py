"""The Lab's first screen: three large doors, and smaller ways in below them."""

from dataclasses import replace
from functools import partial
from textwrap import shorten
from typing import Any

from pygame import FRect

from assets.theme import GOLD
from game.client.lab.browse.entries import MONSTERS
from game.client.lab.doors.pictures import (
    ORANGE,
    TEAL,
    VIOLET,
    Door,
    draw_description,
    draw_drawing,
    draw_surprise,
)
from game.client.lab.workbench import Workbench
from game.client.sharing import add_from_file
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.scene import Scene
from rules.core.user_files.deleted import deleted
from rules.games import GAMES

DOORS = row(FRect(20, 112, 1240, 496), 3, 44, 360)
FOOT = FRect(DOORS[0].x, 630, DOORS[-1].right - DOORS[0].x, 68)


class Doors(Scene):
    """It lies over its `lab`. As the `entrance`, Back leaves the Lab as well."""

    def __init__(self, lab: Workbench[Any], entrance: bool) -> None:
        super().__init__(lab.app)
        self._lab, self._entrance = lab, entrance
        self._last_deleted = ""

    def widgets(self) -> list[Widget]:
        app, lab = self.app, self._lab
        first, second, third = DOORS
        return [
            Door("draw", first, lab.draw_one, "Draw it", "Here, or on paper", ORANGE, draw_drawing),
            Door(
                "describe", second, lab.describe_one, "Describe it", "Type what it looks like",
                TEAL, partial(draw_description, app),
            ),
            Door(
                "roll", third, lab.roll, "Surprise me", "Let the dice decide",
                VIOLET, partial(draw_surprise, app),
            ),
            *self._small_ways(),
            Button("back", FRect(20, 14, 116, 52), self.back, "Back", icon="left"),
        ]  # fmt: skip

    def shown(self) -> None:
        gone = (each.monster for each in deleted(self._lab.library, []))
        self._last_deleted = next((each.name for each in gone if each.role == MONSTERS), "")

    def _small_ways(self) -> list[Button]:
        lab, work, gone = self._lab, self._lab.doc.work, self._last_deleted
        ways = [Button("open", FOOT, lab.open, "Open", icon="book", hint="yours, or Ringside’s")]
        add = partial(add_from_file, self.app)
        ways.append(Button("add", FOOT, add, "Add", icon="folder", hint="one that a friend sent"))
        ways.append(
            Button("model", FOOT, lab.pick_model, "3D model", icon="person", hint="STL, OBJ or 3MF")
        )
        if gone:
            ways.append(
                Button("bring-back", FOOT, lab.bring_back, "Bring back", icon="undo", hint=gone)
            )
        if work.unsaved or work.file:
            carry_on = Button("carry-on", FOOT, self.app.pop, "Carry on", icon="play", main=True)
            ways.append(
                replace(carry_on, hint=shorten(f"with {work.monster.name}", 32, placeholder="…"))
            )
        places = row(FOOT, len(ways), 14, 280)
        return [replace(way, rect=place) for way, place in zip(ways, places, strict=True)]

    def back(self) -> None:
        self.app.pop(1 + self._entrance)

    def paint(self, canvas: Canvas) -> None:
        canvas.layer(("doors", self._lab.game), self._paint_room)

    def _paint_room(self, canvas: Canvas) -> None:
        self._lab.backdrop(canvas)
        canvas.shout("Make a monster!", (640, 44), 54, GOLD)
        canvas.text(f"for {GAMES[self._lab.game].title}", (640, 88), 20, most=22)
