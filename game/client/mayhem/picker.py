"""Picking a monster by its card, from the user's own and the shipped ones."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from assets.theme import GREEN, INK, PAPER, SEAT_COLOURS
from game.client.mayhem.card_view import card_rect, draw_card
from game.client.mayhem.hall import paint_backstage
from game.client.ui.canvas import CENTRE, Canvas
from game.client.ui.colours import HAZE
from game.client.ui.raster import Point
from game.client.ui.scene import Scene
from game.client.ui.widgets import Button, Widget
from rules.core.errors import RingsideError
from rules.core.files import slug
from rules.mayhem import deck
from rules.mayhem.monster import Monster

if TYPE_CHECKING:
    from game.client.app import App

ACROSS, DOWN = 6, 2
PAGE = ACROSS * DOWN
SMALL = 128
LARGE = card_rect((880, 96), 380)


def warm_up(app: "App", monsters: Sequence[Monster]) -> None:
    """Have these cards drawn while the players are busy with something else."""
    for monster in monsters[:PAGE]:
        app.gallery.card(monster, app.canvas.pixels(SMALL))


def roster(app: "App") -> list[Monster]:
    """The user's monsters, then the shipped ones. A faulty file is reported and left out."""
    try:
        own = deck.saved()
    except RingsideError as error:
        own = deck.Deck(notices=[str(error)])
    for fault in own.notices:
        app.notices.add(f"A saved monster is left out. {fault}")
    return [*own.monsters, *deck.shipped()]


class Picker(Scene):
    def __init__(
        self,
        app: "App",
        seat: int,
        player: str,
        current: Monster,
        pick: Callable[[Monster], object],
    ) -> None:
        super().__init__(app)
        self._seat, self._player, self._current, self._pick = seat, player, current, pick
        self.monsters = roster(app)
        self.looked_at = self.monsters.index(current) if current in self.monsters else 0
        self._pages = -(-len(self.monsters) // PAGE)

    @property
    def _page(self) -> int:
        return self.looked_at // PAGE

    def _places(self) -> dict[int, FRect]:
        on_page = range(self._page * PAGE, min(len(self.monsters), (self._page + 1) * PAGE))
        return {
            n: card_rect((24 + n % ACROSS * 141, 120 + n % PAGE // ACROSS * 254), SMALL)
            for n in on_page
        }

    def widgets(self) -> list[Widget]:
        monster = self.monsters[self.looked_at]
        widgets: list[Widget] = [
            Button(
                "Pick",
                FRect(LARGE.x, 644, LARGE.w, 60),
                partial(self._choose, monster),
                label=f"Pick {monster.name}",
                main=True,
            ),
            Button("Back", FRect(24, 650, 130, 52), self.back, icon="left"),
        ]
        if self._pages > 1:
            for name, x, step, key in (
                ("left", 300, -1, pygame.K_PAGEUP),
                ("right", 520, 1, pygame.K_PAGEDOWN),
            ):
                place, turn = FRect(x, 650, 64, 52), partial(self.on_scroll, step)
                widgets.append(
                    Button(f"Page {name}", place, turn, label="", icon=name, keys=(key,))
                )
        return widgets

    def _choose(self, monster: Monster) -> None:
        self._pick(monster)
        self.app.pop()

    def _under(self, at: Point) -> int | None:
        return next((n for n, place in self._places().items() if place.collidepoint(at)), None)

    def on_point(self, at: Point) -> None:
        if (pointed := self._under(at)) is not None:
            self.looked_at = pointed

    def on_click(self, at: Point) -> None:
        if (clicked := self._under(at)) is not None:
            self.app.sound.play("click")
            self._choose(self.monsters[clicked])

    def on_scroll(self, steps: int) -> None:
        if self._pages > 1:
            self.looked_at = (self._page + steps) % self._pages * PAGE

    def on_key(self, key: int, letter: str) -> bool:
        """Arrows move over the cards, and a letter goes to the next name that starts with it."""
        count = len(self.monsters)
        steps = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -ACROSS, pygame.K_DOWN: ACROSS}
        if key in steps:
            self.looked_at = max(0, min(count - 1, self.looked_at + steps[key]))
        elif letter.isalnum():
            onward = ((self.looked_at + step) % count for step in range(1, count))
            named = (n for n in onward if slug(self.monsters[n].name).startswith(slug(letter)))
            self.looked_at = next(named, self.looked_at)
        else:
            return False
        self.focus = None
        return True

    def paint(self, canvas: Canvas) -> None:
        canvas.layer("backstage", paint_backstage)
        colour = SEAT_COLOURS[self._seat]
        canvas.shout(f"{self._player}, pick your monster", (640, 50), 44, colour, 1200)
        draw_card(self.app, canvas, self.monsters[self.looked_at], LARGE)
        for n, place in self._places().items():
            monster = self.monsters[n]
            draw_card(self.app, canvas, monster, place)
            caption = FRect(place.x - 4, place.bottom + 8, place.w + 8, 44)
            canvas.paragraph(monster.name, caption, 18, PAPER, "Bold", (CENTRE[0], 0))
            if n == self.looked_at:
                canvas.box(place.inflate(12, 12), None, 11, colour, 5)
            if monster == self._current:
                canvas.icon("dot", (place.right - 6, place.y + 4), 32, GREEN, INK)
                canvas.icon("tick", (place.right - 6, place.y + 4), 18, PAPER)
        if self._pages > 1:
            canvas.text(f"Page {self._page + 1} of {self._pages}", (442, 674), 20, HAZE, room=146)
