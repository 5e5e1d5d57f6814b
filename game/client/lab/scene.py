"""The Lab's one screen, for any game: the figure and the meter, the pages, and the card."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from pygame import Event, FRect

from assets.theme import GOLD, GREEN
from game.client.lab import exporting, shortcuts, toolbars
from game.client.lab.body.page import BodyPage
from game.client.lab.doors.scene import Doors
from game.client.lab.editing.monsters import M
from game.client.lab.meter import Meter
from game.client.lab.pages.page import PAGE, Page
from game.client.lab.preview import card, tank
from game.client.lab.preview.loading import Preview
from game.client.lab.workbench import Workbench
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import PANEL, PLUM
from game.client.ui.draw.layout import row
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.tiles import word_tile
from game.client.window.app import App
from rules.core.user_files.monster_library import MonsterLibrary
from rules.games import GAMES

MIDDLE = FRect(336, 78, 560, 554)
FIGHT = FRect(912, 644, 348, 62)


class Lab(Workbench[M]):
    """A game's own Lab adds two `pages`, a `meter`, and a way to roll a monster and to fight it."""

    card_tip: str
    meter: Meter[M, Any]

    def __init__(
        self, app: App, library: MonsterLibrary[M], backdrop: Callable[[Canvas], None]
    ) -> None:
        super().__init__(app, library, backdrop)
        self.preview = Preview(self.game, self.sculptor, app.new_worker(), self.doc.monster)
        self._exporter = app.new_worker()
        self.tank = tank.Tank(self.preview)
        self.body = BodyPage(self, self.preview.shot_loader)
        self.pages: list[Page] = [self.body]
        self.page: Page = self.body

    # What a game's own Lab gives

    @abstractmethod
    def _fight(self) -> None: ...

    @abstractmethod
    def _meter_widgets(self) -> list[Widget]: ...

    @abstractmethod
    def _draw_meter(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def _flaws(self) -> Sequence[str]: ...

    # Input

    def widgets(self) -> list[Widget]:
        places = row(FRect(PAGE.x, MIDDLE.y + 12, PAGE.w, 42), 3, 8)
        tabs = [
            word_tile(
                f"tab-{n}", at, partial(setattr, self, "page", page), page is self.page, page.label
            )
            for n, (page, at) in enumerate(zip(self.pages, places, strict=True), 1)
        ]
        return [
            *toolbars.top_row(self, self.show_doors),
            *tabs,
            *self.page.widgets(),
            *self.tank.widgets(),
            *self._redraw_button(),
            *self._meter_widgets(),
            *toolbars.bottom_row(self, self._save, self._export),
            *self._fight_buttons(),
        ]

    def _redraw_button(self) -> list[Widget]:
        changes = {"drawing": ("redraw", self.redraw), "model": ("turn-model", self.turn_model)}
        if (body := self.doc.monster.look.get("body", "")) not in changes:
            return []
        id, change = changes[body]
        place = FRect(tank.PLACE.right - 66, tank.PLACE.y + 10, 56, 56)
        return [Button(id, place, change, icon="pencil", colour=GREEN)]

    def _fight_buttons(self, place: FRect = FIGHT) -> list[Widget]:
        return [Button("fight", place, self._fight, "Fight!", icon="play", colour=GOLD)]

    def handle(self, event: Event) -> None:
        id = shortcuts.shortcut(event)
        if widget := id and next((each for each in self.widgets() if each.id == id), None):
            if self.typing:
                self.focus = None
                self.stop_typing()
            if widget.enabled:
                self._press(widget)
        else:
            super().handle(event)
        self.meter.follow(self.doc.monster)

    def on_click(self, at: Point) -> None:
        if card.PLACE.collidepoint(at):
            self.page = self.pages[-1]
        elif tank.PLACE.collidepoint(at):
            self.tank.turn(-1)
        else:
            return
        self.app.sound.play("click")

    def on_scroll(self, steps: int) -> None:
        if self.page is self.body:
            self.body.scroll(steps)

    def stop_typing(self) -> None:
        super().stop_typing()
        self.doc.history.end_group()

    # Time and picture

    @property
    def moving(self) -> bool:
        return self.tank.moving

    def update(self, seconds: float) -> None:
        self.meter.follow(self.doc.monster)
        self.meter.update(seconds)
        canvas, parts = self.app.canvas, self.body.shots() if self.page is self.body else ()
        shots = [shot for shot in (self.tank.shot(canvas), *parts) if shot]
        self.preview.update(seconds, self.doc.monster, canvas.pixels(card.PLACE.w), shots)
        self.tank.update(seconds)

    def paint(self, canvas: Canvas) -> None:
        canvas.layer(("lab", self.game), self._paint_room)
        self.tank.draw(canvas, self.app.idle_clock)
        self._draw_meter(canvas)
        card.draw_preview(canvas, self.preview)
        self.page.paint(canvas)

    def draw(self, canvas: Canvas, active: bool = True) -> None:
        super().draw(canvas, active)
        pointed = (each.id for each in self.widgets() if each.rect.collidepoint(self.app.pointer))
        tip = shortcuts.tip(self.focus or next(pointed, "")) if active else ""
        card.draw_advice(canvas, self._flaws(), tip, self.card_tip)
        self.tank.sparks.draw(canvas)

    def _paint_room(self, canvas: Canvas) -> None:
        self.backdrop(canvas)
        canvas.shout("Monster Lab", (278, 30), 38, GOLD)
        canvas.text(GAMES[self.game].title, (278, 63), 17, room=260, most=19)
        canvas.box(MIDDLE, PANEL, 18, PLUM, 2)
        tank.paint_tank(canvas)

    # Opening and closing

    def shown(self) -> None:
        super().shown()
        self.meter.follow(self.doc.monster)

    def closed(self) -> None:
        self.stop_workers()
        super().closed()

    def stop_workers(self) -> None:
        """Give back the workers' memory while the Lab is out of sight."""
        self.preview.stop()
        self._exporter.cancel()
        self.meter.stop()

    # The buttons

    def give_body(self, look: Mapping[str, str]) -> None:
        super().give_body(look)
        self.body.start_again()

    def create(self, look: Mapping[str, str], name: str = "") -> None:
        super().create(look, name)
        self.page = self.body
        self.body.start_again()

    def show_doors(self, entrance: bool = False) -> None:
        self.app.push(Doors(self, entrance))

    def _save(self) -> None:
        def saved() -> None:
            self.app.sound.play("heal")
            self.tank.cheer()

        self._save_and(saved)

    def _export(self) -> None:
        exporting.export(self.app, self._exporter, self.game, self.doc.monster)
