"""The print shop's screen."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path

import pygame
from pygame import FRect

from assets.theme import DUSK, GOLD, NIGHT, PAPER
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.folders import fresh_folder, open_folder
from game.client.dialogs.form import FieldList
from game.client.dialogs.progress import ProgressDialog
from game.client.printshop.catalogue import Catalogue
from game.client.printshop.forms import CARDS, PAGES, Slip, counters
from game.client.printshop.jobs import Job, Plastic, Proof
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import row, tiled
from game.client.ui.widgets.badges import draw_waiting
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.rows import Row
from game.client.ui.widgets.tiles import word_tile
from game.client.window.app import App
from game.client.window.scene import Scene
from rules.core.errors import RingsideError
from rules.core.text import sentence
from rules.core.user_files.monster_library import AnyMonster
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.descriptions import CardContent
from rules.games import GAMES

SHELF, COUNTERS = FRect(290, 16, 966, 46), FRect(24, 78, 600, 48)
FORM, VIEW = FRect(24, 142, 600, 488), FRect(644, 78, 612, 552)
FOOT = FRect(24, 644, 1232, 60)
LABELS = 140
PAGER = FRect(VIEW.centerx - 130, VIEW.bottom - 50, 260, 42)


class PrintShop(Scene):
    """It opens on a game's cards; or on what is `given`; or on the choice called `what`."""

    def __init__(
        self,
        app: App,
        game: str,
        given: AnyMonster | Adventure | CardContent | None = None,
        what: str = "",
    ) -> None:
        super().__init__(app)
        self.game, self.counter = game, PAGES if isinstance(given, Adventure) else CARDS
        self._catalogues = {name: Catalogue(name) for name in GAMES} | {
            game: Catalogue(game, given)
        }
        self.worker = app.new_worker()
        self.job: Job | None = None
        self.proof: Proof | None = None
        self.fault = ""
        self._answers = {"What": what}
        if given:
            self._answers["What"] = given.title if isinstance(given, CardContent) else given.name
        self._offers: list[str] = []
        self._pictures: list[pygame.Surface] = []
        self._page = 0
        self._portraying = False
        self._order()

    def closed(self) -> None:
        self.worker.cancel()

    def _fill_in(self) -> Job:
        self.slip = Slip(self._catalogues[self.game], self._answers, self._offers, self._change)
        return counters(self.game)[self.counter](self.slip)

    def _order(self) -> None:
        """Read the form afresh, and send for its proof."""
        if self._portraying:
            self.worker.cancel()
        self.job, self.proof, self.fault, self._portraying = None, None, "", False
        try:
            self.job = job = self._fill_in()
        except RingsideError as error:
            self.fault = str(error)
            return
        self.worker.run("proof", job.prove, partial(self._proved, job), partial(self._failed, job))

    def _proved(self, job: Job, proof: Proof) -> None:
        if job is not self.job:
            return
        self.proof, self._offers = proof, list(proof.offers)
        self._pictures, self._page = [pygame.image.load(BytesIO(p)) for p in proof.pictures], 0
        self._fill_in()  # for the rows that depend on the offers
        if proof.more:
            self._portraying = True
            self.worker.run("proof", job.portray, self._portrayed, partial(self._failed, job))

    def _portrayed(self, png: bytes | None) -> None:
        self._portraying = False
        self._pictures = [pygame.image.load(BytesIO(png))] if png else []

    def _failed(self, job: Job, fault: str) -> None:
        if job is self.job:
            self.fault, self._portraying = fault, False

    def _go(self, game: str, counter: str) -> None:
        self.game = game
        self.counter = counter if counter in counters(game) else CARDS
        self._offers, self._pictures = [], []
        self._order()

    def _change(self, change: Callable[[], object]) -> None:
        try:
            change()
        except RingsideError as error:
            self.app.push(Dialog(self.app, "It was not saved", sentence(str(error))))
        self._order()

    def _turn(self, by: int) -> None:
        self._page = (self._page + by) % len(self._pictures)

    def _make(self) -> None:
        assert self.job
        if self._portraying:
            self._stop()
        folder = fresh_folder(self.job.name)
        waiting = ProgressDialog(self.app, "Making it", self._stop)
        done = partial(self._made, folder)
        waiting.run(self.worker, partial(self.job.make, folder), done, "It was not made")

    def _stop(self) -> None:
        """Ending the process also gives back the hundreds of megabytes that CadQuery holds."""
        self.worker.cancel()
        self._portraying = False

    def _made(self, folder: Path, words: str) -> Scene:
        self._stop()
        self.app.sound.play("heal")
        show = [("Open folder", partial(open_folder, self.app, folder))]
        return Dialog(self.app, "Ready to print", f"{words}\nIt is in {folder}", "Done", show)

    @property
    def _lines(self) -> FieldList:
        return FieldList(self.slip.fields, FORM, LABELS)

    @property
    def _under(self) -> FRect:
        """What the fields leave of the form."""
        top = self._lines.line(len(self.slip.fields)).y + 6
        return FORM.move_to(y=top, h=FORM.bottom - top)

    def widgets(self) -> list[Widget]:
        games = zip(GAMES.items(), row(SHELF, len(GAMES), 8), strict=True)
        found: list[Widget] = [
            word_tile(book.title, place, partial(self._go, name, self.counter), name == self.game)
            for (name, book), place in games
        ]
        names = list(counters(self.game))
        for name, place in zip(names, row(COUNTERS, len(names), 8), strict=True):
            found.append(
                word_tile(name, place, partial(self._go, self.game, name), name == self.counter)
            )
        found += self._lines.widgets(self.app)
        if isinstance(self.job, Plastic) and len(self._offers) > 1:
            found += map(self._tick, self._offers, tiled(self._under, len(self._offers), 3, 6, 52))
        if self.proof and len(self._pictures) > 1:
            found += _arrows(PAGER, self._turn)
        ready = bool(self.proof and not self.fault)
        return [
            *found,
            Button("Back", FOOT.move_to(w=150), self.back, icon="left"),
            Button(
                "Make it",
                FOOT.move_to(w=230, right=FOOT.right),
                self._make,
                main=True,
                enabled=ready,
            ),
        ]

    def _tick(self, group: str, place: FRect) -> Row:
        wanted = self._answers.get(group) != "no"
        toggle = partial(self._answers.update, {group: "no" if wanted else "yes"})
        return Row(
            group,
            place,
            partial(self._change, toggle),
            label=group.capitalize(),
            note=self.proof.costs.get(group, "") if self.proof else "",
            on=wanted,
            icon="tick" if wanted else "cross",
        )

    @property
    def moving(self) -> bool:
        return self.worker.busy and not self._portraying  # which may take a minute

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, NIGHT)
        canvas.shout("Print shop", (150, SHELF.centery), 42, GOLD)
        self._lines.paint(canvas)
        if self.slip.note:
            canvas.paragraph(self.slip.note, self._under, 20, HAZE)
        self._paint_view(canvas)
        words = self.proof.words if self.proof and not self.fault else ""
        canvas.paragraph(words, FOOT.inflate(-500, 0).move(-40, 0), 22, PAPER, "SemiBold", CENTRE)

    def _paint_view(self, canvas: Canvas) -> None:
        canvas.box(VIEW, DUSK, 16)
        room = VIEW.inflate(-24, -24)
        if self.fault:
            canvas.paragraph(sentence(self.fault), room.inflate(-40, 0), 22, anchor=CENTRE)
            return
        if len(self._pictures) > 1:
            room.h -= PAGER.h + 4
            if self.proof:
                canvas.text(f"Page {self._page + 1}", PAGER.center, 20, HAZE)
        if self._pictures:
            image = self._pictures[self._page]
            fitted = FRect(image.get_rect()).fit(room)
            canvas.put(
                canvas.scaled(image, *fitted.size), room.center, alpha=1 if self.proof else 0.3
            )
        if not self.proof or self._portraying:
            draw_waiting(canvas, room.center, self.app.clock)
        if self._portraying:
            note = "Building a picture of the set. You need not wait for it."
            canvas.text(note, (room.centerx, room.centery + 44), 18, HAZE, room=room.w)


def _arrows(place: FRect, step: Callable[[int], object]) -> list[Widget]:
    square = place.move_to(w=place.h)
    ends = (("left", -1, square), ("right", 1, square.move_to(right=place.right)))
    return [
        Button(f"Page {icon}", rect, partial(step, by), label="", icon=icon)
        for icon, by, rect in ends
    ]
