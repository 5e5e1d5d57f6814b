"""Picking a hero by their picture, with their card beside it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from assets.theme import GREEN, seat_colour
from game.client.dialogs.grid_picker import GridPicker, PickerScene
from game.client.dungeon.setup.card_text import draw_card
from game.client.dungeon.setup.roster import Recruit
from game.client.dungeon.stonework import draw_wall
from game.client.pictures.figures import draw_portrait
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.layout import tiled
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from rules.dungeon.model.kinds import Kind, Kinds

ACROSS, PAGE = 4, 8
TILES = FRect(24, 96, 800, 530)
CARD = FRect(848, 96, 408, 530)
PAGER = FRect(230, 648, 284, 52)


class HeroPicker(PickerScene[Recruit]):
    def __init__(
        self,
        app: App,
        seat: int,
        recruits: list[Recruit],
        pick: Callable[[Recruit], object],
        make: Callable[[Kind | None], object] | None,
        own: Kinds,
    ) -> None:
        """`make` opens the hero maker, for a new hero or for one of the user's `own`."""
        self._own = own
        across = min(ACROSS, max(2, -(-len(recruits) // 2)))
        super().__init__(app, GridPicker("hero", wrap=True), across, [r.name for r in recruits])
        self.grid.show(recruits, tiled(TILES, min(PAGE, len(recruits)), across, 12, 259))
        self._seat, self._pick, self._make = seat, pick, make

    def widgets(self) -> list[Widget]:
        recruit = self.grid.current
        widgets = self.grid.tiles(self._choose, self._paint_tile)
        take, label = partial(self._choose, recruit), f"Take {recruit.name}"
        foot = CARD.move_to(y=642, h=62)
        if self._make and not recruit.veteran and (own := self._own.get(recruit.piece.kind)):
            edit = self.close_then(partial(self._make, own))
            widgets.append(Button("edit", foot.move_to(w=96, right=foot.right), edit, "Edit"))
            foot.w -= 104
        widgets += [
            Button("take", foot, take, label, main=True),
            Button("back", FRect(24, 646, 130, 56), self.back, "Back", icon="left"),
        ]
        if self._make:
            place, make = FRect(584, 646, 240, 56), self.close_then(partial(self._make, None))
            widgets.append(Button("make", place, make, "Make a hero", icon="flask", colour=GREEN))
        return widgets + self.grid.arrows(PAGER)

    def _choose(self, recruit: Recruit) -> None:
        self.app.pop()
        self._pick(recruit)

    def paint(self, canvas: Canvas) -> None:
        draw_wall(canvas)
        canvas.shout(f"Who is hero {self._seat + 1}?", (640, 46), 44, seat_colour(self._seat))
        draw_card(canvas, self.grid.current.card, CARD)
        self.grid.draw_number(canvas, PAGER)

    def _paint_tile(self, recruit: Recruit, canvas: Canvas, rect: FRect, ink: str) -> None:
        side = min(rect.w, rect.h - 62)
        place = FRect(0, 0, side, side).move_to(midtop=(rect.centerx, rect.y + 4))
        draw_portrait(self.app, recruit.piece.kind, recruit.piece.look, canvas, place)
        note = "Waiting at home" if recruit.veteran else recruit.card.subtitle
        x, room = rect.centerx, rect.w - 14
        canvas.text(recruit.name, (x, rect.bottom - 46), 23, ink, "Bold", room=room)
        canvas.text(note, (x, rect.bottom - 20), 17, ink, "Italic", room=room)
