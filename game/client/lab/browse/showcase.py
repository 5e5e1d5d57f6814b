"""A grid of figures, a page at a time, beside the card of the current one."""

from abc import ABC, abstractmethod
from functools import partial
from zlib import crc32

from pygame import FRect

from assets.theme import DUSK, GOLD, INK, NIGHT, PAPER, SEAT_COLOURS, mix
from game.client.dialogs.grid_picker import GridPicker
from game.client.lab.browse.entries import RULES, Entry
from game.client.lab.preview.card import draw_card
from game.client.mayhem.drawing.card_view import card_rect
from game.client.pictures.card_jobs import finished_card
from game.client.pictures.figures import draw_portrait
from game.client.pictures.loader import CardLoader, CardPicture
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.layout import grid
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.pages import Pages
from game.client.window.app import App
from game.client.window.scene import Scene

SHELVES = FRect(20, 128, 850, 506)
CARD = card_rect((890, 80), 370)
FOOT = FRect(CARD.x, 646, CARD.w, 60)
CAPTION = 42
# Across and down: a short list has large figures.
_SHAPES = (2, 2), (3, 2), (4, 2), (4, 3), (5, 3)


class Showcase(Scene, ABC):
    pager = FRect(286, 648, 318, 56)

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game = game
        self.grid = GridPicker[Entry]("card", wrap=True, moved=self._to_first_card)
        self._to_first_card()
        self._cards = CardLoader(app.new_worker(), 6_000_000, at_least=3)

    @abstractmethod
    def _own_widgets(self) -> list[Widget]: ...

    @property
    def entry(self) -> Entry:
        return self.grid.current

    def show(self, entries: list[Entry], name: str = "") -> None:
        shape = next((s for s in _SHAPES if len(entries) <= s[0] * s[1]), _SHAPES[-1])
        self.grid.show(entries, grid(SHELVES, *shape, 10))
        self.grid.go_to(next((n for n, each in enumerate(entries) if each.name == name), 0))
        self._to_first_card()

    def _to_first_card(self) -> None:
        self._card_pages = Pages(wrap=True)  # a long entry runs to several cards

    def _press_tile(self, entry: Entry) -> None:
        self.grid.go_to(self.grid.items.index(entry))

    def widgets(self) -> list[Widget]:
        widgets = self.grid.tiles(self._press_tile, self._paint_tile) + self.grid.arrows(self.pager)
        if (pages := self._card_pages).count > 1:
            place = FRect(CARD.x + 50, CARD.bottom + 6, CARD.w - 100, 36)
            turn = partial(pages.turn, 1)
            widgets.append(Button("next-card", place, turn, f"Card {pages}", icon="right"))
        back = Button("back", FRect(20, 648, 130, 56), self.back, "Back", icon="left")
        return [*widgets, *self._own_widgets(), back]

    def on_scroll(self, steps: int) -> None:
        self.grid.turn(steps)

    def _card(self, entry: Entry, page: int) -> tuple[CardPicture | None, str]:
        """The card's picture, or None while it is being drawn; and the fault, if that failed."""
        width = self.app.canvas.pixels(CARD.w)
        key = entry, page, width
        job = partial(finished_card, entry.subject, width, self.game, page)
        return self._cards.get(key, job), self._cards.faults.get(key, "")

    def update(self, seconds: float) -> None:
        self.grid.go_to(self.grid.index_of(self.focus))
        card, fault = self._card(self.entry, self._card_pages.page)
        if card or fault:
            self._card_pages.fit(card.pages if card else 1, 1)
            # The next entry is the likeliest to be wanted.
            for near in self.grid.items[self.grid.index + 1 :][:1]:
                self._card(near, 0)

    def closed(self) -> None:
        self._cards.worker.cancel()

    def paint(self, canvas: Canvas) -> None:
        """All but the backdrop."""
        card, fault = self._card(self.entry, self._card_pages.page)
        draw_card(canvas, CARD, card.image if card else None, fault)
        self.grid.draw_number(canvas, self.pager)

    def _paint_tile(self, entry: Entry, canvas: Canvas, rect: FRect, ink: str) -> None:
        picture = FRect(rect.x + 6, rect.y + 6, rect.w - 12, rect.h - CAPTION - 8)
        tint = SEAT_COLOURS[crc32(entry.name.encode()) % len(SEAT_COLOURS)]
        canvas.box(picture, mix(DUSK, tint, 0.4), 8)
        canvas.icon("burst", picture.center, min(picture.size) - 6, mix(DUSK, tint, 0.62))
        if entry.look is None:
            icon = "book" if entry.group == RULES else "star"
            canvas.icon(icon, picture.center, picture.h * 0.5, PAPER, INK)
        else:
            draw_portrait(self.app, entry.name, entry.look, canvas, picture.inflate(6, 6))
        if entry.file:
            badge = FRect(picture.x + 3, picture.y + 3, 66, 20)
            canvas.box(badge, NIGHT, 10)
            canvas.icon("star", (badge.x + 11, badge.centery), 14, GOLD)
            canvas.text("Yours", (badge.x + 21, badge.centery), 14, GOLD, "Bold", LEFT, most=14)
        caption = FRect(rect.x + 4, picture.bottom + 1, rect.w - 8, CAPTION - 1)
        canvas.paragraph(entry.name, caption, 18, ink, "Bold", CENTRE)
