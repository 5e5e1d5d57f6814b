"""What every large screen of the story has: saving, undo, redo, Done, and a line of news."""

import pygame
from pygame import Event

from game.client.dialogs.dialog import Popup
from game.client.dungeon.stonework import draw_wall
from game.client.editor.document import AdventureDocument
from game.client.editor.saving import command_key, save
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE, WARNING
from game.client.ui.widgets.buttons import Button, Widget


class StoryPopup(Popup):
    overlay = False  # so that it shows behind its pickers
    holds_work = True

    def __init__(self, doc: AdventureDocument, title: str) -> None:
        super().__init__(doc.app, title, (1240, 704))
        self.doc, self.foot = doc, self.foot.move(0, 6)
        self.status = self.body.move_to(h=32, bottom=self.foot.y - 4)
        self.body = self.body.move_to(h=self.status.y - self.body.y)
        self.between = self.foot.move_to(x=self.foot.x + 136, w=self.foot.w - 136 - 296)

    def hint(self) -> tuple[str, bool]:
        """What the line at the foot says, and whether it is of something wrong."""
        raise NotImplementedError

    def foot_buttons(self) -> list[Widget]:
        history, square = self.doc.history, self.foot.move_to(w=58)
        done = self.foot.move_to(w=160, right=self.foot.right)
        return [
            *self.pages.buttons(done.move_to(w=114, right=done.x - 12)),
            Button("done", done, self.back, "Done", main=True),
            Button("undo", square, self.doc.undo, icon="undo", enabled=bool(history.past)),
            Button(
                "redo", square.move(64, 0), self.doc.redo, icon="redo", enabled=bool(history.future)
            ),
        ]

    def handle(self, event: Event) -> None:
        if (key := command_key(event)) == pygame.K_s:
            save(self.doc)
        elif key in (pygame.K_z, pygame.K_y):
            self.focus = None
            forward = key == pygame.K_y or event.mod & pygame.KMOD_SHIFT
            (self.doc.redo if forward else self.doc.undo)()
        else:
            super().handle(event)

    def paint(self, canvas: Canvas) -> None:
        draw_wall(canvas)
        super().paint(canvas)
        words, wrong = self.doc.message if self.doc.message[0] else self.hint()
        place = self.status.move_to(w=self.status.w - 140)
        canvas.paragraph(words, place, 17, WARNING if wrong else HAZE, "Medium", LEFT)
