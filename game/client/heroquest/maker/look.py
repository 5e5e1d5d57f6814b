"""Picking a hero's look, part by part."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from pygame import FRect

from assets.theme import GOLD
from game.client.heroquest.widgets.background import paint_background
from game.client.lab.body.wardrobe import HeroWardrobe
from game.client.pictures.loader import ShotLoader
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import PANEL
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from game.client.window.scene import Scene
from game.client.worker import Worker
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.user_files.bodies import FILE_KEY
from rules.heroquest.characters.character import Character

SIDE = FRect(20, 76, 314, 546)
FIGURE = FRect(0, 0, 300, 300).move_to(center=SIDE.center)
PARTS = FRect(350, 76, 910, 546)


class LookPicker(Scene):
    """Closes, and gives `done` the look."""

    def __init__(
        self,
        app: App,
        hero: Character,
        done: Callable[[Mapping[str, str]], object],
        sculptor: Worker,
        dice: Dice,
    ) -> None:
        super().__init__(app)
        self._name, self._done = hero.name, done
        self.wardrobe = HeroWardrobe(app, PARTS, ShotLoader(sculptor), dice)
        if FILE_KEY not in hero.figure:  # a drawing has none of these parts
            with suppress(RingsideError):
                self.wardrobe.dress_as(hero.name, hero.figure)

    def _finish(self) -> None:
        self.app.pop()
        self._done(self.wardrobe.kept)

    def update(self, seconds: float) -> None:
        self.wardrobe.ask_for_pictures(FIGURE, parts=True)

    def widgets(self) -> list[Widget]:
        place = FRect(1000, 634, 260, 72)
        return [
            *self.wardrobe.widgets(),
            Button("done", place, self._finish, "That’s it!", icon="tick", main=True),
            Button("cancel", FRect(20, 642, 140, 56), self.back, "Cancel"),
        ]

    def paint(self, canvas: Canvas) -> None:
        paint_background(canvas)
        canvas.shout(f"What does {self._name} look like?", (640, 38), 40, GOLD, 1200)
        canvas.box(SIDE, PANEL, 18, GOLD, 3)
        self.wardrobe.draw_figure(canvas, FIGURE)
