"""Exporting a monster's card, standee and miniature, and the popup that shows them."""

import os
from functools import partial
from io import BytesIO
from itertools import chain
from pathlib import Path

import pygame
from pygame import FRect

from assets.theme import GOLD, NIGHT, PAPER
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
from game.client.ui.widgets.pages import Pages
from game.client.window.app import App
from game.client.window.scene import Scene
from game.client.worker import Worker
from rules.core.text import sentence


def export(app: App, worker: Worker, game: str, monster: LabMonster) -> None:
    folder = print_folder(monster.name)

    def finished(made: jobs.ExportResult) -> Scene:
        worker.cancel()  # CadQuery holds hundreds of megabytes
        app.sound.play("heal")
        return ExportedPopup(app, game, monster, folder, made)

    def start() -> None:
        waiting = ProgressDialog(app, "Making it ready to print", worker.cancel)
        work = partial(jobs.export, game, monster, folder)
        waiting.run(worker, work, finished, "It was not exported")

    if any(os.path.lexists(folder / name) for name in chain(*jobs.export_names(monster))):
        text = f"There are already files for {monster.name} in\n{folder}"
        answers = ("Open folder", partial(open_folder, app, folder)), ("Replace them", start)
        app.push(Dialog(app, "Export it again?", text, "Cancel", answers, main=1))
    else:
        start()


class ExportedPopup(Popup):
    def __init__(
        self, app: App, game: str, monster: LabMonster, folder: Path, made: jobs.ExportResult
    ) -> None:
        super().__init__(app, "Ready to print!", (1120, 620))
        self._game, self._monster, self._folder, self._made = game, monster, folder, made
        self._views = [
            (caption, pygame.image.load(BytesIO(png)).convert())
            for caption, png in made.views.items()
        ]
        self.pages = Pages("view", wrap=True)
        self.pages.fit(len(self._views), 1)
        self._picture = self.body.move_to(w=440, h=self.body.h + 4)
        self._pager = self.foot.move_to(w=self._picture.w)
        self._list = FRect(self._picture.right + 24, self.body.y + 6, self.body.w - 464, 342)

    def widgets(self) -> list[Widget]:
        more, show, done = row(self.foot.move_to(x=self._list.x, w=self._list.w), 3, 16)
        return [
            Button("more", more, self.close_then(self._open_shop), "Size, colour…"),
            *self.pages.arrows(self._pager),
            Button("folder", show, partial(open_folder, self.app, self._folder), "Open folder"),
            Button("done", done, self.back, "Done", main=True),
        ]

    def _open_shop(self) -> None:
        from game.client.printshop.forms import PLASTIC  # late, since the kits are slow to load
        from game.client.printshop.plastic import FIGURES
        from game.client.printshop.scene import PrintShop

        self.app.push(PrintShop(self.app, self._game, self._monster, tab=PLASTIC, page=FIGURES))

    def _lines(self) -> list[tuple[str, str, list[str]]]:
        """A heading, some advice and the files, for each thing that was made."""
        names, made = jobs.export_names(self._monster), self._made
        how = "It prints lying down, and slots into its base." * made.slotted
        base = f"Its base says “{made.label}”." * bool(made.label)
        advice = " ".join(
            filter(None, (sentence(made.notice or "it needs no supports"), how, base))
        )
        plastic = (
            f"A miniature, {made.height:.0f} mm tall",
            advice,
            names.plastic[: 1 + made.slotted],
        )
        return [
            ("Only a base", advice, names.plastic[1:]) if made.only_base else plastic,
            ("A card", "Print it at 100%, on A4 or Letter paper.", names.cards),
            ("A paper standee", "No 3D printer? Cut this out and fold it.", names.standees),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        caption, view = self._views[self.pages.page]
        size = view.get_frect().fit(self._picture).size
        canvas.put(canvas.scaled(view, *size), self._picture.center)
        canvas.text(caption, self._pager.center, 22, PAPER, "Bold", room=self._pager.w - 150)
        for (title, advice, files), place in zip(
            self._lines(), tiled(self._list, 3, 1), strict=True
        ):
            canvas.box(place, PANEL, 12)
            canvas.icon("tick", (place.x + 28, place.y + 24), 26, GOOD)
            x, room = place.x + 56, place.w - 70
            canvas.text(title, (x, place.y + 22), 22, PAPER, "Bold", LEFT, room, most=26)
            canvas.paragraph(advice, FRect(x, place.y + 38, room, 46), 17, anchor=LEFT)
            canvas.text(
                ", ".join(files), (x, place.bottom - 15), 15, HAZE, "Regular", LEFT, room, 17
            )
        where = FRect(self._list.x, self._list.bottom + 10, self._list.w, 92)
        canvas.box(where, NIGHT, 12)
        words = f"They are in the folder\n{self._folder}"
        canvas.paragraph(words, where.inflate(-20, -6), 18, GOLD, "Medium", CENTRE)
