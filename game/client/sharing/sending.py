"""Share: the picture that was written, and how to send it."""

from functools import partial
from io import BytesIO
from pathlib import Path

import pygame
from pygame import FRect

from assets.theme import GOLD, INK, NIGHT, PAPER
from game.client.dialogs.dialog import Dialog, Popup
from game.client.dialogs.folders import open_folder, print_folder
from game.client.dialogs.progress import ProgressDialog
from game.client.sharing import jobs
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM
from game.client.ui.draw.layout import row, tiled
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from game.sharing.reading import Subject
from rules.dungeon.model.adventure import Adventure


def send(app: App, game: str, subject: Subject) -> None:
    worker = app.new_worker(idle_seconds=0)

    def sent(written: tuple[Path, bytes]) -> SharedPopup:
        app.sound.play("heal")
        return SharedPopup(app, subject, *written)

    work = partial(jobs.write_shared, game, subject, print_folder("shared"))
    ProgressDialog(app, "Packing it up", worker.cancel).run(worker, work, sent, "It was not shared")


def export(app: App, adventure: Adventure) -> None:
    worker = app.new_worker(idle_seconds=0)

    def written(folder: Path) -> Dialog:
        text = f"Its maps, tokens and key, for Foundry, Roll20 and the like, are in\n{folder}"
        show = "Open folder", partial(open_folder, app, folder)
        return Dialog(app, "Ready for a virtual tabletop", text, "Done", [show])

    work = partial(jobs.write_for_tabletop, adventure, print_folder("tabletop"))
    ProgressDialog(app, "Drawing it", worker.cancel).run(worker, work, written, "It was not drawn")


class SharedPopup(Popup):
    def __init__(self, app: App, subject: Subject, file: Path, png: bytes) -> None:
        super().__init__(app, "Ready to send!", (1000, 660))
        self._subject, name = subject, subject.name
        self.file, self._picture = file, pygame.image.load(BytesIO(png))
        height = self.foot.bottom - self.body.y
        self._place = self.body.move_to(
            w=height * self._picture.width / self._picture.height, h=height
        )
        self._side = self.body.move_to(w=self.body.w - self._place.w - 28, right=self.body.right)
        self._steps = (
            ("star", f"All of {name} is inside this picture.", "Nothing about you is."),
            (
                "page",
                "Send it as a file, not as a photo.",
                "Chat programs strip photos. Choose File or Document, or use email.",
            ),
            ("person", "Your friend drops it on Ringside.", "Then it is theirs to play with too."),
        )

    def widgets(self) -> list[Widget]:
        foot, subject = self.foot.move_to(x=self._side.x, w=self._side.w), self._subject
        show, *between, done = row(foot, 2 + isinstance(subject, Adventure), 12)
        press = partial(open_folder, self.app, self.file.parent)
        widgets: list[Widget] = [Button("folder", show, press, "Open folder", icon="folder")]
        if isinstance(subject, Adventure):
            press_export = partial(export, self.app, subject)
            widgets.append(Button("export", between[0], press_export, "For a VTT"))
        return [*widgets, Button("done", done, self.back, "Done", main=True)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.put(canvas.scaled(self._picture, *self._place.size), self._place.center)
        canvas.box(self._place.inflate(4, 4), None, 4, PLUM, 2)
        places = tiled(self._side.move_to(h=356), len(self._steps), 1, 10)
        for (icon, words, more), place in zip(self._steps, places, strict=True):
            canvas.box(place, PANEL, 14)
            canvas.icon(icon, (place.x + 46, place.centery), 48, GOLD, INK)
            upper = FRect(place.x + 90, place.y + 6, place.w - 102, 50)
            canvas.paragraph(words, upper, 23, PAPER, "Bold", LEFT)
            canvas.paragraph(more, upper.move(0, 48), 19, HAZE, anchor=LEFT)
        where = self._side.move_to(y=places[-1].bottom + 10, h=110)
        canvas.box(where, NIGHT, 14)
        words = f"It is {self.file.name}, in the folder\n{self.file.parent}"
        canvas.paragraph(words, where.inflate(-20, -8), 19, GOLD, "Medium", CENTRE)
