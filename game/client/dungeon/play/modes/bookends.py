"""The modes with a picture in place of the map: the opening, and the ending."""

from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

from game.client.dungeon.play.layout import BAR, MAP
from game.client.dungeon.play.modes.mode import Mode
from game.client.dungeon.play.panels import storybook
from game.client.dungeon.play.reader import in_pages
from game.client.dungeon.play.view import Spot
from game.client.ui.draw.canvas import Canvas
from game.client.ui.widgets.buttons import Button, Widget
from rules.dungeon.delve.story_rulings import can_play_on
from rules.dungeon.model.actions import Begin, PlayOn
from rules.dungeon.model.state import Piece
from rules.dungeon.saves.endings import endings_of

if TYPE_CHECKING:
    from game.client.dungeon.play.scene import DelveScene

PAGE, PLAY_ON = 700, 150  # letters; the width of the referee's button


class Illustrated(Mode):
    uses_map, foot = False, ""

    def __init__(self, scene: "DelveScene", picture: storybook.Illustration, words: str) -> None:
        super().__init__(scene)
        self._picture, self._pages = picture, in_pages(words, PAGE)

    @property
    def piece(self) -> Piece[Any]:
        return self.scene.view.walker

    def draw(self, canvas: Canvas) -> None:
        storybook.draw_page(self.app, canvas, MAP, self._picture, self._pages[self.page], self.foot)

    def widgets(self) -> list[Widget]:
        if self.page + 1 < len(self._pages):
            return [self.main_button("Next", partial(setattr, self, "page", self.page + 1))]
        return self.last_buttons()

    def last_buttons(self) -> list[Widget]:
        raise NotImplementedError

    def click(self, spot: Spot) -> None:
        if any(hero.id == spot.piece for hero in self.scene.view.party):
            self.scene.examine(spot)


class SettingOut(Illustrated):
    advice = "One of you can read this aloud to the others."

    def __init__(self, scene: "DelveScene") -> None:
        setup = scene.view.setup
        words = setup.adventure.intro or f"{setup.rules.title}. {setup.rules.blurb}"
        super().__init__(scene, storybook.opening(scene.view), words)
        self.foot = setup.adventure.quest

    @property
    def prompt(self) -> str:
        return "Is everyone ready?"

    def last_buttons(self) -> list[Widget]:
        return [self.main_button("Begin", partial(self.scene.act, Begin()))]


class Finished(Illustrated):
    """The party is saved only when the players go on from here, so the referee can play on."""

    def __init__(self, scene: "DelveScene") -> None:
        lines = scene.director.lines
        super().__init__(scene, storybook.closing(scene.view), lines[-1] if lines else "")
        endings = endings_of(scene.view.setup.adventure)
        self._endings = endings if len(endings) > 1 else []
        self._found = scene.found_endings() if self._endings else set()

    @property
    def prompt(self) -> str:
        if not self._endings:
            return super().prompt
        found, count = sum(each.name in self._found for each in self._endings), len(self._endings)
        if found == count:
            return f"You have found all {count} endings!"
        return f"You have found {found} of {count} endings."

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._endings:
            room = BAR.w - (PLAY_ON + 8) * can_play_on(self.scene.view.world_view)
            storybook.draw_endings(canvas, BAR.move_to(w=room), self._endings, self._found)

    def last_buttons(self) -> list[Widget]:
        buttons = [self.main_button("Go on", partial(self.once_settled, self.scene.finish))]
        if can_play_on(self.scene.view.world_view):
            place, press = (
                BAR.move_to(w=PLAY_ON, right=BAR.right),
                partial(self.scene.act, PlayOn()),
            )
            buttons.append(Button("play-on", place, press, "Play on", hint="P", keys=(pygame.K_p,)))
        return buttons
