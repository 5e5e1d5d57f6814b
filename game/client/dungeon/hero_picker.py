"""Picking a hero by their picture, with their card beside it."""

import re
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from assets.theme import GOLD, GREEN, INK, MUTED, PAPER, seat_colour
from game.client.dungeon.roster import Recruit
from game.client.dungeon.vault import draw_portrait, draw_wall
from game.client.ui.canvas import LEFT, Canvas
from game.client.ui.pager import draw_page_number, page_buttons
from game.client.ui.raster import Point
from game.client.ui.scene import Scene
from game.client.ui.tiles import Tile, tiled
from game.client.ui.widgets import Button, Widget
from rules.dungeon.words import Leaf

if TYPE_CHECKING:
    from game.client.app import App

ACROSS, PAGE = 4, 8
GIST = 90  # letters
TILES = FRect(24, 96, 800, 530)
CARD = FRect(848, 96, 408, 530)
PAGER = FRect(230, 648, 284, 52)


class HeroPicker(Scene):
    def __init__(
        self,
        app: "App",
        seat: int,
        recruits: list[Recruit],
        pick: Callable[[Recruit], object],
        make: Callable[[], object] | None,
    ) -> None:
        super().__init__(app)
        self._seat, self._recruits, self._pick, self._make = seat, recruits, pick, make
        self._pages = -(-len(recruits) // PAGE)
        self._across = min(ACROSS, max(2, -(-len(recruits) // 2)))
        self.looked_at = 0

    def _places(self) -> dict[int, FRect]:
        first = self.looked_at // PAGE * PAGE
        shown = range(first, min(len(self._recruits), first + PAGE))
        return dict(zip(shown, tiled(TILES, len(shown), self._across, 12, 259), strict=True))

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
            for n, place in self._places().items()
        ]
        take, label = partial(self._choose, recruit), f"Take {recruit.name}"
        widgets += [
            Button("Take", CARD.move_to(y=642, h=62), take, label=label, main=True),
            Button("Back", FRect(24, 646, 130, 56), self.back, icon="left"),
        ]
        if self._make:
            place = FRect(584, 646, 240, 56)
            widgets.append(Button("Make a hero", place, self._make_one, icon="flask", colour=GREEN))
        return widgets + page_buttons(PAGER, self._pages, self.on_scroll)

    def _choose(self, recruit: Recruit) -> None:
        self.app.pop()
        self._pick(recruit)

    def _make_one(self) -> None:
        assert self._make
        self.app.pop()
        self._make()

    def on_point(self, at: Point) -> None:
        under = (n for n, place in self._places().items() if place.collidepoint(at))
        self.looked_at = next(under, self.looked_at)

    def on_scroll(self, steps: int) -> None:
        self.looked_at = (self.looked_at // PAGE + steps) % self._pages * PAGE

    def on_key(self, key: int, letter: str) -> bool:
        down = self._across
        steps = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -down, pygame.K_DOWN: down}
        if key in steps:
            self.looked_at = max(0, min(len(self._recruits) - 1, self.looked_at + steps[key]))
            self.focus = None
        return key in steps

    def update(self, seconds: float) -> None:
        focused = (n for n in self._places() if self.focus == f"Hero {n + 1}")
        self.looked_at = next(focused, self.looked_at)

    def paint(self, canvas: Canvas) -> None:
        draw_wall(canvas)
        canvas.shout(f"Who is hero {self._seat + 1}?", (640, 46), 44, seat_colour(self._seat))
        draw_leaf(canvas, self._recruits[self.looked_at].card, CARD)
        draw_page_number(canvas, PAGER, self.looked_at // PAGE, self._pages)

    def _paint_tile(self, recruit: Recruit, canvas: Canvas, rect: FRect, ink: str) -> None:
        side = min(rect.w, rect.h - 62)
        place = FRect(0, 0, side, side).move_to(midtop=(rect.centerx, rect.y + 4))
        draw_portrait(self.app, recruit.piece.kind, recruit.piece.look, canvas, place)
        note = "Waiting at home" if recruit.veteran else recruit.card.subtitle
        x, room = rect.centerx, rect.w - 14
        canvas.text(recruit.name, (x, rect.bottom - 46), 23, ink, "Bold", room=room)
        canvas.text(note, (x, rect.bottom - 20), 17, ink, "Italic", room=room)


def stat_line(leaf: Leaf, most: int | None = None) -> str:
    return " · ".join(f"{label} {value}" for label, value in leaf.stats[:most])


def beginnings(text: str) -> list[str]:
    """Its first sentence, its first two, and so on."""
    return list(accumulate(re.split(r"(?<=[.!?]) ", text), lambda said, more: f"{said} {more}"))


def gist(leaf: Leaf) -> str:
    """As many of a card's first sentences as fit in a few lines."""
    starts = beginnings(" ".join(leaf.text) or leaf.flavor)
    return max((start for start in starts if len(start) <= GIST), key=len, default=starts[0])


def draw_leaf(canvas: Canvas, leaf: Leaf, rect: FRect) -> None:
    """A card's words, on paper."""
    canvas.box(rect, PAPER, 16, GOLD, 3)
    inside = rect.inflate(-44, -28)
    canvas.text(leaf.title, (inside.x, inside.y + 22), 32, INK, "BlackItalic", LEFT, inside.w)
    canvas.text(leaf.subtitle, (inside.x, inside.y + 54), 19, MUTED, "Italic", LEFT, inside.w)
    top = inside.y + (78 if leaf.subtitle else 54)
    if leaf.stats:
        stats = canvas.paragraph(stat_line(leaf), inside.move_to(y=top, h=84), 20, INK, "Bold")
        top = stats.bottom + 12
    words = "\n\n".join(filter(None, [*leaf.text, leaf.flavor]))
    canvas.paragraph(words, inside.move_to(y=top, h=inside.bottom - top), 20, INK)
