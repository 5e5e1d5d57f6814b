"""The Lab's one screen: the figure and the meter, the pages, the card, and what can be done."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING

import pygame
from pygame import Event, FRect, Vector2

from assets.theme import GOLD, GREEN
from game.client.lab import card_stand, errands, meter_view, tank
from game.client.lab.bench import Bench, Work
from game.client.lab.body_page import BodyPage
from game.client.lab.chooser import Chooser
from game.client.lab.drafts import Drafts
from game.client.lab.keys import BODY, MOVES, STATS, TABS, shortcut, tip
from game.client.lab.meter import Meter
from game.client.lab.moves_page import MovesPage
from game.client.lab.preview import Preview
from game.client.lab.saving import Saving, file_of
from game.client.lab.stats_page import StatsPage
from game.client.lab.tiles import PAGE
from game.client.mayhem.hall import paint_backstage
from game.client.mayhem.lineup import Lineup
from game.client.mayhem.picker import Picker
from game.client.ui.canvas import LEFT, Canvas
from game.client.ui.colours import HAZE, PANEL, PLUM
from game.client.ui.dialog import Dialog
from game.client.ui.raster import Point
from game.client.ui.scene import ARROWS, Scene
from game.client.ui.tiles import LuckyButton, word_tile
from game.client.ui.widgets import Button, Widget, row
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.mayhem import deck
from rules.mayhem.lab.flaws import flaws
from rules.mayhem.lab.generator import Request, sketch
from rules.mayhem.lab.styles import STYLES
from rules.mayhem.monster import Monster

if TYPE_CHECKING:
    from game.client.app import App

DESK = FRect(336, 78, 560, 554)
ANY = "any"


def open_lab(app: "App") -> None:
    app.push(_lab_of(app))


@lru_cache(maxsize=1)
def _lab_of(app: "App") -> "Lab":
    """A window has one Lab, which is found as it was left."""
    return Lab(app)


class Lab(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._dice, self.style, self.tab = Dice(f"lab {app.seed}"), ANY, BODY
        self._drafts = Drafts(app.notices.add)
        self.bench = Bench(self._drafts.recover() or Work.on(self._sketch()), self._drafts.keep)
        self.preview = Preview(app.new_worker(), app.new_worker(), self.bench.monster)
        self.meter = Meter(app.new_worker(), deck.shipped(), self.bench.monster)
        self._workshop = app.new_worker()
        self.tank = tank.Tank(self.preview)
        self.body = BodyPage(self.bench, self.preview, self._dice)
        self.moves = MovesPage(app, self.bench, self._dice)
        self._stats = StatsPage(self.bench, self._dice)
        self._needle = self._score
        self._pressed_at = DESK

    @property
    def _score(self) -> float:
        return exact.score if (exact := self.meter.exact) else self.meter.estimate

    @property
    def moving(self) -> bool:
        return self.tank.moving or abs(self._needle - self._score) > 0.002

    def widgets(self) -> list[Widget]:
        app, bench = self.app, self.bench
        tabs = zip(TABS, row(FRect(PAGE.x, DESK.y + 12, PAGE.w, 42), len(TABS), 8), strict=True)
        if self.tab == BODY:
            page = self.body.widgets(app.canvas)
        else:
            page = (self.moves if self.tab == MOVES else self._stats).widgets()
        style = "Any style" if self.style == ANY else self.style.capitalize()
        undo, redo = row(FRect(1020, 14, 240, 52), 2, 10)
        return [
            Button("Back", FRect(20, 14, 116, 52), self.back, icon="left"),
            LuckyButton(
                "Roll", FRect(440, 14, 232, 52), self._roll, label="Roll a monster", colour=GREEN
            ),
            Button("Style", FRect(682, 14, 170, 52), self._pick_style, label=style, icon="down"),
            Button("Open", FRect(862, 14, 130, 52), self._open, label="Open…"),
            Button("Undo", undo, bench.undo, icon="undo", enabled=bool(bench.past)),
            Button("Redo", redo, bench.redo, enabled=bool(bench.future)),
            *(word_tile(t, at, partial(setattr, self, "tab", t), t == self.tab) for t, at in tabs),
            *page,
            *self.tank.widgets(),
            Widget("Meter", meter_view.PLACE, self._show_match_ups),
            Button(
                "Balance",
                FRect(20, 644, 300, 62),
                partial(errands.balance, app, bench, self.meter),
                label="Make it fair",
                icon="star",
            ),
            Button("Save", FRect(336, 644, 150, 62), self._save),
            Button("Export", FRect(716, 644, 180, 62), self._export, hint="card and miniature"),
            Button("Fight!", FRect(912, 644, 348, 62), self._fight, icon="play", colour=GOLD),
        ]

    def handle(self, event: Event) -> None:
        if name := shortcut(event):
            if self._editor:
                self.focus = None
                self.stop_typing()
            if (widget := next(each for each in self.widgets() if each.name == name)).enabled:
                self._press(widget)
        else:
            super().handle(event)
        self.meter.follow(self.bench.monster)

    def _press(self, widget: Widget) -> None:
        self._pressed_at = widget.rect
        super()._press(widget)

    def on_key(self, key: int, letter: str) -> bool:
        """If a press has used up its own widget, the keys go on from the nearest one."""
        if self.focus and not self._focused() and (key in ARROWS or key == pygame.K_TAB):
            there = Vector2(self._pressed_at.center)
            self.focus = min(self._usable(), key=lambda w: there.distance_to(w.rect.center)).name
            return True
        return False

    def at_risk(self) -> str:
        return f"{self.bench.monster.name} is not saved." if self._drafts.failed else ""

    def stop_typing(self) -> None:
        super().stop_typing()
        self.bench.end_typing()

    def shown(self) -> None:
        self.meter.follow(self.bench.monster)

    def on_click(self, at: Point) -> None:
        places = card_stand.face_places(self.preview).items()
        if side := next((side for side, place in places if place.collidepoint(at)), None):
            self.tab, self.moves.side = MOVES, side
        elif card_stand.PLACE.collidepoint(at):
            self.tab = STATS
        elif tank.PLACE.collidepoint(at):
            self.tank.turn(-1)
        else:
            return
        self.app.sound.play("click")

    def update(self, seconds: float) -> None:
        canvas, monster = self.app.canvas, self.bench.monster
        parts = self.body.shots(canvas).values() if self.tab == BODY else ()
        shots = [shot for shot in (self.tank.shot(canvas), *parts) if shot]
        self.preview.update(seconds, monster, canvas.pixels(card_stand.PLACE.w), shots)
        self.meter.follow(monster)
        self.meter.update(seconds)
        self.tank.update(seconds)
        self._needle += (self._score - self._needle) * min(1, seconds * 9)

    def draw(self, canvas: Canvas, active: bool = True) -> None:
        """The desk holds most of the widgets, so it is painted only when it has changed."""
        widgets, pointer = self.widgets(), self.app.pointer
        hovered = next((w.name for w in widgets if active and w.rect.collidepoint(pointer)), None)
        focus = self.focus if active else None

        def draw_widgets(on_desk: bool) -> None:
            for each in widgets:
                if DESK.contains(each.rect) == on_desk:
                    each.draw(canvas, each.enabled and each.name == hovered, each.name == focus)

        def paint_desk(canvas: Canvas) -> None:
            if self.tab != BODY:
                (self.moves if self.tab == MOVES else self._stats).paint(canvas)
            draw_widgets(on_desk=True)

        self.paint(canvas)
        page = self.tab, self.moves.side, self.body.key, self.preview.pictures_taken
        canvas.patch((self.bench.monster, page, hovered, focus), DESK, paint_desk)
        draw_widgets(on_desk=False)
        card_stand.draw_advice(canvas, flaws(self.bench.monster), tip(focus or hovered or ""))
        if active and self._editor:
            self._editor.draw()
        self.tank.sparks.draw(canvas)

    def paint(self, canvas: Canvas) -> None:
        canvas.layer("lab", _paint_room)
        self.tank.draw(canvas, self.app.clock)
        meter_view.draw_meter(canvas, self.meter, self._needle)
        card_stand.draw_card(canvas, self.preview, self.moves.side if self.tab == MOVES else None)
        work = self.bench.work
        if work.file and not work.unsaved:
            canvas.icon("tick", (512, 673), 22, meter_view.GOOD)
            canvas.text("Saved", (530, 673), 20, meter_view.GOOD, "Bold", LEFT)
        elif work.unsaved:
            canvas.text("Not saved yet", (500, 673), 18, HAZE, "Regular", LEFT)

    def back(self) -> None:
        def discard() -> None:
            work = self.bench.work
            self.bench.begin(replace(work, monster=work.start, rolled=False))
            self._leave()

        self._unless_lost(self.bench.work.unsaved, self._leave, discard)

    def _leave(self) -> None:
        self._rest()
        self.app.pop()

    def _rest(self) -> None:
        """Give back the workers' memory while the Lab is out of sight."""
        self.preview.stop()
        self.meter.stop()
        self._workshop.cancel()

    def _unless_lost(
        self, at_risk: bool, go: Callable[[], object], discard: Callable[[], object] | None = None
    ) -> None:
        if not at_risk:
            go()
            return
        answers = [("Save", Saving(self.app, self.bench, go).start), ("Don’t save", discard or go)]
        text = f"{self.bench.monster.name} is not saved yet."
        self.app.push(Dialog(self.app, "Save it first?", text, "Cancel", answers))

    def _sketch(self) -> Monster:
        style = None if self.style == ANY else self.style
        return sketch(Request(self._dice.between(0, 10**9), style=style))

    def _roll(self) -> None:
        def roll() -> None:
            self.app.sound.play("dice")
            self.bench.begin(Work.on(self._sketch(), rolled=True))

        self._unless_lost(self.bench.work.edited, roll)

    def _pick_style(self) -> None:
        def chosen(style: str) -> None:
            self.style = style
            self._roll()

        styles = {ANY: "let the dice decide"} | {word: s.blurb for word, s in STYLES.items()}
        self.app.push(Chooser(self.app, "Roll which kind?", styles, chosen, self.style))

    def _open(self) -> None:
        def pick() -> None:
            self.app.push(Picker(self.app, 1, "Professor", self.bench.monster, self._take))

        self._unless_lost(self.bench.work.unsaved, pick)

    def _take(self, monster: Monster) -> None:
        try:
            self.bench.begin(Work.on(monster, file_of(monster)))
        except RingsideError as error:
            self.app.notices.add(f"{monster.name} has a stand-in body. {error}")
            self.bench.begin(Work.on(replace(monster, look={})))

    def _show_match_ups(self) -> None:
        self.app.push(meter_view.MatchUps(self.app, self.bench.monster.name, self.meter))

    def _save(self) -> None:
        def saved() -> None:
            self.app.sound.play("heal")
            self.tank.cheer()

        Saving(self.app, self.bench, saved).start()

    def _export(self) -> None:
        errands.export(self.app, self._workshop, self.bench.monster)

    def _fight(self) -> None:
        if all(each.name != self.bench.monster.name for each in self.meter.opponents):
            self.bench.hold()
        self._rest()
        rivals = self._dice.shuffled(self.meter.opponents)
        self.app.push(Lineup(self.app, rivals, monster=self.bench.monster))


def _paint_room(canvas: Canvas) -> None:
    paint_backstage(canvas)
    canvas.shout("Monster Lab", (288, 40), 44, GOLD)
    canvas.box(DESK, PANEL, 18, PLUM, 2)
    tank.paint_tank(canvas)
