"""The Lab's one screen, for any game: the figure and the meter, the pages, and the card."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Generic

from pygame import Event, FRect

from assets.theme import GOLD, GREEN
from game.client.dialogs import unsaved
from game.client.lab import exporting, shortcuts
from game.client.lab.browse.entries import MONSTERS
from game.client.lab.browse.picker import CardPicker
from game.client.lab.chooser import Chooser
from game.client.lab.editing.document import MonsterDocument, WorkingCopy
from game.client.lab.editing.drafts import draft_json, read_draft
from game.client.lab.editing.monsters import M
from game.client.lab.editing.saving import MonsterSaver, ask_to_delete
from game.client.lab.meter import Meter
from game.client.lab.pages.body import BodyPage
from game.client.lab.pages.page import PAGE, Page
from game.client.lab.preview import card, tank
from game.client.lab.preview.loading import Preview
from game.client.saves.drafts import DraftSaver
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import PANEL, PLUM
from game.client.ui.draw.layout import row
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.tiles import LuckyButton, word_tile
from game.client.window.app import App
from game.client.window.scene import Scene
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.storage.drafts import DraftFile
from rules.core.user_files.monster_library import MonsterLibrary, with_changes
from rules.games import GAMES

MIDDLE = FRect(336, 78, 560, 554)
ANY = "any"


class Lab(Scene, ABC, Generic[M]):
    """A game's own Lab adds two `pages`, a `meter`, and a way to roll a monster and to fight it."""

    styles: Mapping[str, str]  # what may be rolled, and what each means
    any_style: str  # the words for none of them
    card_tip: str
    meter: Meter[M, Any]

    def __init__(
        self, app: App, library: MonsterLibrary[M], backdrop: Callable[[Canvas], None]
    ) -> None:
        super().__init__(app)
        self.library, self.game, self.dice = library, library.game, Dice(f"lab {app.seed}")
        self.style, self._backdrop = ANY, backdrop
        self._drafts = DraftSaver(
            DraftFile(library.drafts_folder()), app.save_queue, app.notices.add
        )
        unfinished = self._drafts.recover(partial(read_draft, library=library), "monster")
        self.doc = MonsterDocument(
            unfinished or WorkingCopy.on(self.game, self._roll_monster()), self._keep_draft
        )
        self.preview = Preview(self.game, app.new_worker(), app.new_worker(), self.doc.monster)
        self._exporter = app.new_worker()
        self.tank = tank.Tank(self.preview)
        self.body = BodyPage(app, self.game, self.doc, self.preview.shot_loader, self.dice)
        self.pages: list[Page] = [self.body]
        self.page: Page = self.body

    # What a game's own Lab gives

    @abstractmethod
    def _roll_monster(self) -> M:
        """A new monster in the present style."""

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
        doc, work = self.doc, self.doc.work
        places = row(FRect(PAGE.x, MIDDLE.y + 12, PAGE.w, 42), 3, 8)
        tabs = [
            word_tile(
                f"tab-{n}", at, partial(setattr, self, "page", page), page is self.page, page.label
            )
            for n, (page, at) in enumerate(zip(self.pages, places, strict=True), 1)
        ]
        style = self.any_style if self.style == ANY else self.style.capitalize()
        undo, redo = row(FRect(1020, 14, 240, 52), 2, 10)
        saved = bool(work.file and not work.unsaved)
        return [
            Button("back", FRect(20, 14, 116, 52), self.back, "Back", icon="left"),
            LuckyButton("roll", FRect(440, 14, 222, 52), self._roll, "Surprise me", colour=GREEN),
            Button("style", FRect(672, 14, 190, 52), self._pick_style, style, icon="down"),
            Button("open", FRect(872, 14, 130, 52), self._open, "Open…"),
            Button("undo", undo, doc.undo, "Undo", icon="undo", enabled=bool(doc.history.past)),
            Button("redo", redo, doc.redo, "Redo", enabled=bool(doc.history.future)),
            *tabs,
            *self.page.widgets(),
            *self.tank.widgets(),
            *self._meter_widgets(),
            Button(
                "save",
                FRect(336, 644, 200, 62),
                self._save,
                "Saved" if saved else "Save",
                icon="tick" * saved,
                hint="Not saved yet" * work.unsaved,
                colour=GREEN * work.unsaved,
            ),
            Button(
                "delete", FRect(546, 644, 150, 62), self._delete, "Delete", enabled=bool(work.file)
            ),
            Button(
                "export",
                FRect(706, 644, 190, 62),
                self._export,
                "Export",
                hint="card and miniature",
            ),
            Button(
                "fight", FRect(912, 644, 348, 62), self._fight, "Fight!", icon="play", colour=GOLD
            ),
        ]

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
        self._backdrop(canvas)
        canvas.shout("Monster Lab", (288, 30), 38, GOLD)
        canvas.text(GAMES[self.game].title, (288, 63), 17, room=280, most=19)
        canvas.box(MIDDLE, PANEL, 18, PLUM, 2)
        tank.paint_tank(canvas)

    # Opening and closing

    def shown(self) -> None:
        if (file := self.doc.work.file) and not file.exists():
            self.doc.deleted(file)
        self.meter.follow(self.doc.monster)

    def closed(self) -> None:
        self.stop_workers()
        self._drafts.close()

    def stop_workers(self) -> None:
        """Give back the workers' memory while the Lab is out of sight."""
        self.preview.stop()
        self._exporter.cancel()
        self.meter.stop()

    def at_risk(self) -> str:
        return "" if self._drafts.flush() else f"{self.doc.monster.name} is not saved."

    def _keep_draft(self, work: WorkingCopy[M]) -> None:
        self._drafts.write(partial(draft_json, work, self.library) if work.unsaved else None)

    def before_closing(self) -> Scene | None:
        if not self.doc.work.edited:
            return None
        name, where = self.doc.monster.name, "in the Monster Lab"
        return unsaved.before_closing(self.app, name, self._save_and, where)

    def back(self) -> None:
        def discard() -> None:
            work = self.doc.work
            self.doc.begin(replace(work, monster=work.start, rolled=False))
            self.app.pop()

        self._ask_to_save(self.doc.work.unsaved, self.app.pop, discard)

    def _ask_to_save(
        self, at_risk: bool, go: Callable[[], object], discard: Callable[[], object] | None = None
    ) -> None:
        if not at_risk:
            go()
            return
        name = self.doc.monster.name
        self.app.push(unsaved.before_leaving(self.app, name, self._save_and, go, discard or go))

    def _save_and(self, then: Callable[[], object]) -> None:
        MonsterSaver(self.app, self.library, self.doc, then).start()

    # The buttons

    def _roll(self) -> None:
        def roll() -> None:
            self.app.sound.play("dice")
            self.doc.begin(WorkingCopy.on(self.game, self._roll_monster(), rolled=True))

        self._ask_to_save(self.doc.work.edited, roll)

    def _pick_style(self) -> None:
        def chosen(style: str) -> None:
            self.style = style
            self._roll()

        styles = {ANY: "let the dice decide", **self.styles}
        self.app.push(Chooser(self.app, "Roll which kind?", styles, chosen, self.style))

    def _open(self) -> None:
        picking = CardPicker(self.app, self.game, MONSTERS, self._take, self._backdrop)
        self._ask_to_save(self.doc.work.unsaved, partial(self.app.push, picking))

    def offer(self, monster: M, file: Path | None) -> None:
        """Open this monster, after asking about any unsaved work."""
        self._ask_to_save(self.doc.work.unsaved, partial(self._take, monster, file))

    def offer_own(self, monster: M) -> None:
        """Offers one of the user's monsters, whose file is found by its name."""
        with suppress(RingsideError):
            for kept, _, source in self.library.saved().entries():
                if kept.name == monster.name:
                    return self.offer(kept, Path(source))
        return self.offer(monster, None)

    def start_anew(self) -> None:
        """Rolls a new monster, unless there is unsaved work."""
        if not self.doc.work.unsaved:
            self.doc.begin(WorkingCopy.on(self.game, self._roll_monster(), rolled=True))

    def _take(self, monster: M, file: Path | None) -> None:
        try:
            self.doc.begin(WorkingCopy.on(self.game, monster, file))
        except RingsideError as error:
            self.app.notices.add(f"{monster.name} has a stand-in body. {error}")
            self.doc.begin(WorkingCopy.on(self.game, with_changes(monster, look={})))

    def _save(self) -> None:
        def saved() -> None:
            self.app.sound.play("heal")
            self.tank.cheer()

        self._save_and(saved)

    def _delete(self) -> None:
        def deleted(file: Path) -> None:
            self.doc.deleted(file)
            self.doc.begin(WorkingCopy.on(self.game, self._roll_monster()))

        if file := (work := self.doc.work).file:
            ask_to_delete(self.app, work.start.name, file, partial(deleted, file))

    def _export(self) -> None:
        exporting.export(self.app, self._exporter, self.game, self.doc.monster)
