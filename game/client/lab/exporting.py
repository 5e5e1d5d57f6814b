"""Exporting a monster's card and miniature, and the popup that lists the files."""

import os
from functools import partial
from pathlib import Path

from pygame import FRect

from assets.theme import GOLD, NIGHT, PAPER
from cards.deck.order import PAPERS
from game.client.dialogs.dialog import Dialog, Popup
from game.client.dialogs.folders import open_folder, print_folder
from game.client.dialogs.progress import ProgressDialog
from game.client.lab import jobs
from game.client.lab.editing.monsters import LabMonster
from game.client.lab.meter import GOOD
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL
from game.client.ui.draw.layout import row, tiled
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from game.client.window.scene import Scene
from game.client.worker import Worker


def export(app: App, worker: Worker, game: str, monster: LabMonster) -> None:
    folder = print_folder(monster.name)

    def finished(made: jobs.ExportResult) -> Scene:
        worker.cancel()  # CadQuery holds hundreds of megabytes
        app.sound.play("heal")
        return ExportedPopup(app, monster, folder, made)

    def start() -> None:
        waiting = ProgressDialog(app, "Making it ready to print", worker.cancel)
        work = partial(jobs.export, game, monster, folder)
        waiting.run(worker, work, finished, "It was not exported")

    if any(os.path.lexists(folder / name) for name in jobs.export_names(monster)):
        text = f"There are already files for {monster.name} in\n{folder}"
        answers = ("Open folder", partial(open_folder, app, folder)), ("Replace them", start)
        app.push(Dialog(app, "Export it again?", text, "Cancel", answers, main=1))
    else:
        start()


class ExportedPopup(Popup):
    def __init__(
        self, app: App, monster: LabMonster, folder: Path, made: jobs.ExportResult
    ) -> None:
        super().__init__(app, "Ready to print!", (860, 470))
        self._monster, self._folder, self._made = monster, folder, made

    def widgets(self) -> list[Widget]:
        show, done = row(self.foot, 2, 16, 250)
        return [
            Button("folder", show, partial(open_folder, self.app, self._folder), "Open folder"),
            Button("done", done, self.back, "Done", main=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        body, made = self.body, self._made
        base = f" Its base says “{made.label}”." if made.label else ""
        notes = [
            *(f"The card on {paper.capitalize()} paper. Print at 100%." for paper in PAPERS),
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
