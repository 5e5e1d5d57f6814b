"""Picking a hero by their picture, with their card beside it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from assets.theme import GREEN, seat_colour
from game.client.dungeon.leaf import draw_leaf
from game.client.dungeon.roster import Recruit
from game.client.dungeon.vault import draw_portrait, draw_wall
from game.client.ui.canvas import Canvas
from game.client.ui.pager import draw_page_number, page_buttons
from game.client.ui.picker import PicturePicker
from game.client.ui.tiles import Tile, tiled
from game.client.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from game.client.app import App

ACROSS, PAGE = 4, 8
TILES = FRect(24, 96, 800, 530)
CARD = FRect(848, 96, 408, 530)
PAGER = FRect(230, 648, 284, 52)


class HeroPicker(PicturePicker):
    def __init__(
        self,
        app: "App",
        seat: int,
        recruits: list[Recruit],
        pick: Callable[[Recruit], object],
        make: Callable[[], object] | None,
    ) -> None:
        across = min(ACROSS, max(2, -(-len(recruits) // 2)))
        tiles = tiled(TILES, min(PAGE, len(recruits)), across, 12, 259)
        super().__init__(app, [recruit.name for recruit in recruits], tiles, across)
        self._seat, self._recruits, self._pick, self._make = seat, recruits, pick, make

    def widgets(self) -> list[Widget]:
        recruit = self._recruits[self.looked_at]
        widgets: list[Widget] = [
            Tile(
                f"Hero {n + 1}",
                place,
                partial(self._choose, self._recruits[n]),
                paint=partial(self._paint_tile, self._recruits[n]),
                chosen=n == self.looked_at,
            )
            for n, place in self.places().items()
        ]
        take, label = partial(self._choose, recruit), f"Take {recruit.name}"
        widgets += [
            Button("Take", CARD.move_to(y=642, h=62), take, label=label, main=True),
            Button("Back", FRect(24, 646, 130, 56), self.back, icon="left"),
        ]
        if self._make:
            place = FRect(584, 646, 240, 56)
            widgets.append(Button("Make a hero", place, self._make_one, icon="flask", colour=GREEN))
        return widgets + page_buttons(PAGER, self.pages, self.on_scroll)

    def _choose(self, recruit: Recruit) -> None:
        self.app.pop()
        self._pick(recruit)

    def _make_one(self) -> None:
        assert self._make
        self.app.pop()
        self._make()

    def update(self, seconds: float) -> None:
        focused = (n for n in self.places() if self.focus == f"Hero {n + 1}")
        self.looked_at = next(focused, self.looked_at)

    def paint(self, canvas: Canvas) -> None:
        draw_wall(canvas)
        canvas.shout(f"Who is hero {self._seat + 1}?", (640, 46), 44, seat_colour(self._seat))
        draw_leaf(canvas, self._recruits[self.looked_at].card, CARD)
        draw_page_number(canvas, PAGER, self.page, self.pages)

    def _paint_tile(self, recruit: Recruit, canvas: Canvas, rect: FRect, ink: str) -> None:
        side = min(rect.w, rect.h - 62)
        place = FRect(0, 0, side, side).move_to(midtop=(rect.centerx, rect.y + 4))
        draw_portrait(self.app, recruit.piece.kind, recruit.piece.look, canvas, place)
        note = "Waiting at home" if recruit.veteran else recruit.card.subtitle
        x, room = rect.centerx, rect.w - 14
        canvas.text(recruit.name, (x, rect.bottom - 46), 23, ink, "Bold", room=room)
        canvas.text(note, (x, rect.bottom - 20), 17, ink, "Italic", room=room)
