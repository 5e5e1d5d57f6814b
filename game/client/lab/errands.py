"""Balancing and exporting: long jobs with progress and a way out, and the sheets that end them."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import typer
from platformdirs import user_documents_path
from pygame import FRect

from assets.theme import GOLD, NIGHT, PAPER
from game.client.lab import jobs
from game.client.lab.bench import Bench
from game.client.lab.meter import Meter
from game.client.lab.meter_view import BAD, GOOD, verdict
from game.client.lab.tiles import draw_bar
from game.client.ui.canvas import CENTRE, LEFT, Canvas
from game.client.ui.colours import HAZE, PANEL
from game.client.ui.dialog import Dialog, Sheet
from game.client.ui.dice import draw_die
from game.client.ui.raster import Point
from game.client.ui.reading import sentence
from game.client.ui.scene import Scene
from game.client.ui.tiles import tiled
from game.client.ui.widgets import Button, Widget, row
from game.client.worker import Worker
from rules.core.files import slug
from rules.core.places import data_folder
from rules.mayhem.lab.balance import Verdict
from rules.mayhem.lab.edits import changes
from rules.mayhem.lab.fairness import Rating
from rules.mayhem.monster import SIDES, Monster

if TYPE_CHECKING:
    from game.client.app import App

T = TypeVar("T")


class Waiting(Sheet):
    """Covers the Lab while a job runs, so its result always belongs to the monster on show."""

    def __init__(self, app: "App", title: str, cancel: Callable[[], object]) -> None:
        super().__init__(app, title, (640, 320))
        self._cancel = cancel
        self.progress = "Getting ready", 0, 1

    def run(
        self, worker: Worker, work: Callable[[], T], then: Callable[[T], Scene], failure: str
    ) -> None:
        def end(scene: Callable[[], Scene]) -> None:
            scenes = self.app.scenes
            if self in scenes[-1:]:
                self.app.replace(scene())
            elif self in scenes:  # under a question about closing the window
                scenes[scenes.index(self)] = scene()

        self.app.push(self)
        worker.run(
            self,
            work,
            lambda result: end(partial(then, result)),
            lambda fault: end(partial(Dialog, self.app, failure, sentence(fault))),
            partial(setattr, self, "progress"),
        )

    def widgets(self) -> list[Widget]:
        return [Button("Cancel", row(self.foot, 1, widest=200)[0], self.back)]

    def back(self) -> None:
        self._cancel()
        super().back()

    def on_click(self, at: Point) -> None:
        """A stray click must not throw the work away."""

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        (doing, done, total), body, clock = self.progress, self.body, self.app.clock
        draw_die(canvas, (body.centerx, body.y + 34), 48, int(clock * 3) % SIDES + 1, PAPER)
        canvas.text(f"{doing}…", (body.centerx, body.y + 88), 20, room=body.w)
        draw_bar(canvas, FRect(body.x, body.y + 114, body.w, 18), max(0.03, done) / max(1, total))


def balance(app: "App", bench: Bench, meter: Meter) -> None:
    old = bench.monster

    def apply(found: Verdict) -> Scene:
        before = meter.exact
        meter.learn(found.monster, found.rating)
        bench.edit(found.monster)
        meter.follow(found.monster)
        if found.monster != old:
            app.sound.play("heal")
            return Balanced(app, bench, changes(old, found.monster), before, found.rating)
        if found.faults:
            text = f"It is {found.faults[0]}. No small change helps: try other effects or range."
            return Dialog(app, "This one is tricky", text)
        return Dialog(app, "Already fair!", f"Nothing needs changing: it {found.rating.summary()}.")

    meter.drop_stale_work()
    waiting = Waiting(app, "Balancing", meter.stop)
    waiting.run(meter.solver, partial(jobs.balanced, old), apply, "It could not be balanced")


class Balanced(Sheet):
    def __init__(
        self, app: "App", bench: Bench, lines: list[str], before: Rating | None, after: Rating
    ) -> None:
        self._across = 1 if len(lines) <= 7 else 2
        self._list = 42 * -(-len(lines) // self._across)
        title = "As near as it gets" if after.faults() else "Now it’s fair!"
        super().__init__(app, title, (720 if self._across == 1 else 1160, 290 + self._list))
        self._bench, self.lines, self._before, self._after = bench, lines, before, after

    def widgets(self) -> list[Widget]:
        keep, undo = row(self.foot, 2, 16, 250)
        return [
            Button("Keep it", keep, self.back, icon="tick", main=True),
            Button("Put it back", undo, self._undo, icon="undo"),
        ]

    def _undo(self) -> None:
        self._bench.undo()
        self.back()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        body, before, after = self.body, self._before, self._after
        score = "  →  ".join(f"{verdict(r)} {r.score:.1%}" for r in (before, after) if r)
        canvas.text(score, (body.centerx, body.y + 22), 28, BAD if after.faults() else GOOD, "Bold")
        area = FRect(body.x, body.y + 56, body.w, self._list - 6)
        for line, place in zip(self.lines, tiled(area, len(self.lines), self._across), strict=True):
            where, _, change = line.partition(": ")
            canvas.box(place, PANEL, 10)
            canvas.text(where.capitalize(), (place.x + 14, place.centery), 19, GOLD, "Bold", LEFT)
            canvas.text(change, (place.x + 124, place.centery), 19, anchor=LEFT, room=place.w - 134)
        faults = "; ".join(after.faults())
        words = f"It is still {faults}" if faults else f"It {after.summary()}"
        note = FRect(body.x, area.bottom + 8, body.w, 58)
        canvas.paragraph(sentence(words), note, 18, HAZE, anchor=CENTRE)


def export_folder(monster: Monster) -> Path:
    """Among the user's documents, unless RINGSIDE_HOME keeps everything in one place."""
    moved = os.environ.get("RINGSIDE_HOME")
    home = data_folder() / "prints" if moved else user_documents_path() / "Ringside"
    return home.absolute() / slug(monster.name)


def export(app: "App", worker: Worker, monster: Monster) -> None:
    folder = export_folder(monster)

    def finished(made: jobs.Exported) -> Scene:
        worker.cancel()  # CadQuery holds hundreds of megabytes
        app.sound.play("heal")
        return Exported(app, monster, folder, made)

    def start() -> None:
        waiting = Waiting(app, "Making it ready to print", worker.cancel)
        waiting.run(worker, partial(jobs.export, monster, folder), finished, "It was not exported")

    if any(os.path.lexists(folder / name) for name in jobs.export_names(monster)):
        text = f"There are already files for {monster.name} in\n{folder}"
        answers = ("Open folder", partial(open_folder, app, folder)), ("Replace them", start)
        app.push(Dialog(app, "Export it again?", text, "Cancel", answers))
    else:
        start()


def open_folder(app: "App", folder: Path) -> None:
    if typer.launch(str(folder)):
        app.push(Dialog(app, "The folder would not open", f"You will find it at\n{folder}"))


class Exported(Sheet):
    def __init__(self, app: "App", monster: Monster, folder: Path, made: jobs.Exported) -> None:
        super().__init__(app, "Ready to print!", (860, 470))
        self._monster, self._folder, self._made = monster, folder, made

    def widgets(self) -> list[Widget]:
        show, done = row(self.foot, 2, 16, 250)
        return [
            Button("Open folder", show, partial(open_folder, self.app, self._folder)),
            Button("Done", done, self.back, main=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        body, made = self.body, self._made
        base = f" Its base says “{made.label}”." if made.label else ""
        notes = [
            *(f"The card on {paper.capitalize()} paper. Print at 100%." for paper in jobs.PAPERS),
            f"The miniature, {made.size[2]:.0f} mm tall. It needs no supports.{base}",
        ]
        places = tiled(FRect(body.x, body.y + 6, body.w, 192), len(notes), 1)
        for name, note, place in zip(jobs.export_names(self._monster), notes, places, strict=True):
            canvas.box(place, PANEL, 12)
            canvas.icon("tick", (place.x + 28, place.centery), 26, GOOD)
            x, room = place.x + 56, place.w - 70
            canvas.text(name, (x, place.centery - 12), 19, PAPER, "Bold", LEFT, room)
            canvas.text(note, (x, place.centery + 13), 17, HAZE, "Regular", LEFT, room)
        where = FRect(body.x, body.y + 210, body.w, 84)
        canvas.box(where, NIGHT, 12)
        words = f"They are in the folder\n{self._folder}"
        canvas.paragraph(words, where.inflate(-20, -6), 19, GOLD, "Medium", CENTRE)
