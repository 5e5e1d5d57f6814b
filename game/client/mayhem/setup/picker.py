"""Picking a monster, from the user's own and the shipped ones."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from assets.theme import GOLD, GREEN, HEART, INK, PAPER, SEAT_COLOURS, WHITE
from game.client.dialogs.grid_picker import GridPicker, PickerScene
from game.client.mayhem.drawing.card_view import card_rect, draw_card
from game.client.mayhem.ring.hall import draw_backstage
from game.client.pictures.figures import placeholder
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import PANEL, PLUM
from game.client.ui.draw.layout import grid
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from rules.core.errors import RingsideError
from rules.mayhem import deck
from rules.mayhem.monster import Monster
from rules.mayhem.ring import Facing

ACROSS, DOWN = 4, 3
TILES = grid(FRect(24, 96, 836, 532), ACROSS, DOWN, 12)
LARGE = card_rect((880, 96), 380)
PAGER = FRect(300, 650, 284, 52)
PORTRAIT = 128


def roster(app: App) -> list[Monster]:
    """The user's monsters, then the shipped ones. A faulty file is reported and left out."""
    try:
        own = deck.LIBRARY.saved()
    except RingsideError as error:
        own = deck.Deck(notices=[str(error)])
    for notice in own.notices:
        app.notices.add(notice)
    return [*own.monsters, *deck.shipped()]


class MonsterPicker(PickerScene[Monster]):
    def __init__(
        self,
        app: App,
        seat: int,
        player: str,
        current: Monster,
        pick: Callable[[Monster], object],
    ) -> None:
        monsters = roster(app)
        super().__init__(app, GridPicker(wrap=True), ACROSS, [each.name for each in monsters])
        self._seat, self._player, self._current, self._pick = seat, player, current, pick
        self.grid.show(monsters, TILES)
        self.grid.go_to(monsters.index(current) if current in monsters else 0)

    def update(self, seconds: float) -> None:
        """Have the page's cards drawn before they are pointed at, the one in view first."""
        self.app.gallery.card(self.grid.current, self.app.canvas.pixels(LARGE.w))
        for n in self.grid.places():
            self.app.gallery.card(self.grid.items[n], round(LARGE.w))

    def widgets(self) -> list[Widget]:
        monster = self.grid.current
        return [
            Button(
                "pick",
                FRect(LARGE.x, 644, LARGE.w, 60),
                partial(self._choose, monster),
                f"Pick {monster.name}",
                main=True,
            ),
            Button("back", FRect(24, 650, 130, 52), self.back, "Back", icon="left"),
            *self.grid.arrows(PAGER),
        ]

    def _choose(self, monster: Monster) -> None:
        self._pick(monster)
        self.app.pop()

    def on_click(self, at: Point) -> None:
        if (clicked := self.grid.under(at)) is not None:
            self.app.sound.play("click")
            self._choose(self.grid.items[clicked])

    def paint(self, canvas: Canvas) -> None:
        draw_backstage(canvas)
        colour = SEAT_COLOURS[self._seat]
        canvas.shout(f"{self._player}, pick your monster", (640, 50), 44, colour, 1200)
        draw_card(self.app, canvas, self.grid.current, LARGE)
        for n, place in self.grid.places().items():
            lit = n == self.grid.index
            canvas.box(place, PLUM if lit else PANEL, 16, colour if lit else PLUM, 5 if lit else 2)
            self._draw_monster(canvas, self.grid.items[n], place)
        self.grid.draw_number(canvas, PAGER)

    def _draw_monster(self, canvas: Canvas, monster: Monster, place: FRect) -> None:
        middle = place.x + 12 + PORTRAIT / 2, place.y + 6 + PORTRAIT / 2
        portrait = self.app.gallery.portrait(monster) or placeholder(canvas, PLUM, Facing.SOUTH)
        canvas.put(canvas.scaled(portrait, PORTRAIT, PORTRAIT), middle)
        at, room = (place.centerx, place.bottom - 20), place.w - 16
        canvas.text(monster.name, at, 21, PAPER, "Bold", room=room)
        x = place.right - 32
        canvas.icon("heart", (x, place.y + 42), 44, HEART, INK)
        canvas.text(str(monster.health), (x, place.y + 39), 20, WHITE, "Black", most=20)
        canvas.icon("move", (x, place.y + 94), 50, GOLD, INK)
        canvas.text(str(monster.move), (x - 3, place.y + 93), 20, INK, "Black", most=20)
        if monster == self._current:
            canvas.icon("dot", (place.x + 10, place.y + 10), 32, GREEN, INK)
            canvas.icon("tick", (place.x + 10, place.y + 10), 18, PAPER)
