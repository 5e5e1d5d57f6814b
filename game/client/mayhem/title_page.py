"""Mayhem on the title screen."""

import math
from functools import partial

from pygame import FRect

from assets.theme import GREEN
from game.client.mayhem.drawing.portrait import draw_portrait
from game.client.mayhem.match.help import MayhemHelp
from game.client.mayhem.ring.camera import Camera
from game.client.mayhem.ring.view import RingView
from game.client.mayhem.setup.lineup import Lineup
from game.client.mayhem.tournament.bracket import open_tournament
from game.client.title_page import MenuItem, TitlePage
from game.client.ui.draw.canvas import Canvas
from game.client.window.app import App
from rules.core.dice import Dice
from rules.games import MAYHEM
from rules.mayhem import deck
from rules.mayhem.ring import Facing, Pose

CAMERA = Camera((868, 290), 126)
POSES = (Pose(6, Facing.EAST), Pose(8, Facing.WEST), Pose(1, Facing.SOUTH))


class MayhemTitlePage(TitlePage):
    name, noun = MAYHEM, "match"
    blurb = "Wrestling monsters, nine tiles and two dice each."

    def __init__(self, app: App) -> None:
        self._app = app
        self._monsters = Dice(app.seed).shuffled(deck.shipped())
        self._ring = RingView(app.gallery, self._monsters[: len(POSES)], CAMERA, numbered=False)
        self._ring.show(POSES)

    def begin(self) -> None:
        self._app.push(Lineup(self._app, self._monsters))

    def show_rules(self) -> None:
        self._app.push(MayhemHelp(self._app))

    def menu_items(self) -> list[MenuItem]:
        return [
            MenuItem("Play the computer", "bot", self._play_the_computer, GREEN),
            MenuItem("Tournament", "cup", partial(open_tournament, self._app)),
        ]

    def _play_the_computer(self) -> None:
        self._app.push(Lineup.against_the_computer(self._app, self._monsters))

    def update(self) -> None:
        clock = self._app.idle_clock
        for seat, figure in enumerate(self._ring.figures):
            figure.height = 0.9 * max(0, math.sin(clock * 2.2 + seat * 2.4 + 0.2) - 0.8)

    def paint(self, canvas: Canvas) -> None:
        self._ring.draw(canvas, self._app.idle_clock)

    def paint_cover(self, canvas: Canvas, left: FRect, right: FRect) -> None:
        draw_portrait(self._app.gallery, self._monsters[1], canvas, right)
        draw_portrait(self._app.gallery, self._monsters[0], canvas, left)
