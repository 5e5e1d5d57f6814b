"""The editor's top bar: leaving, undoing and saving; and trying, playing and printing."""

from collections.abc import Callable
from functools import cached_property, partial

import pygame
from pygame import FRect

from assets.theme import GOLD, GREEN, PAPER
from game.client.dialogs import unsaved
from game.client.dialogs.dialog import Dialog
from game.client.editor.document import AdventureDocument
from game.client.editor.layout import BAR
from game.client.editor.panels.difficulty import DifficultyPopup
from game.client.editor.saving import save
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.widgets.buttons import Button, Widget
from game.client.worker import Worker
from rules.core.errors import RingsideError
from rules.core.text import sentence
from rules.dungeon.drafting.problems import Problem

NAME = FRect(BAR.x + 118, BAR.y, 390, BAR.h)


class TopBar:
    def __init__(self, doc: AdventureDocument, go_to: Callable[[Problem], object]) -> None:
        self._doc, self._app, self._go_to = doc, doc.app, go_to

    @cached_property
    def worker(self) -> Worker:
        return self._app.new_worker()

    def widgets(self, write_story: Callable[[], object]) -> list[Widget]:
        doc, history = self._doc, self._doc.history
        check, print_it, play = (
            partial(self._when_ready, action)
            for action in (self._check_difficulty, self._print, self._play)
        )

        def at(x: float, width: float) -> FRect:
            return BAR.move_to(x=x, w=width)

        return [
            Button("back", at(BAR.x, 106), self.leave, "Back", icon="left"),
            Widget("rename", NAME.inflate(0, -6), write_story),
            Button("undo", at(532, 100), doc.undo, "Undo", icon="undo", enabled=bool(history.past)),
            Button("redo", at(638, 84), doc.redo, "Redo", enabled=bool(history.future)),
            Button("save", at(728, 104), self.save, "Save", icon="tick"),
            Button("difficulty", at(856, 160), check, "How hard?", icon="bot", keys=(pygame.K_h,)),
            Button("print", at(1022, 110), print_it, "Print it"),
            Button(
                "play",
                at(1138, 132),
                play,
                "Play it",
                icon="play",
                colour=GREEN,
                keys=(pygame.K_p,),
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        doc, x, room = self._doc, NAME.x + 8, NAME.w - 16
        name = doc.draft.adventure.name
        canvas.text(name, (x, NAME.y + 13), 23, GOLD, "BlackItalic", LEFT, room, most=24)
        saved = doc.saved_version.file and not doc.unsaved
        state = (
            "Saved" if saved else "Changes not saved" if doc.saved_version.file else "Not saved yet"
        )
        words, ink = f"{doc.rules.title}  ·  {state}", HAZE if saved else PAPER
        canvas.text(words, (x, NAME.y + 37), 15, ink, "Medium", LEFT, room, most=17)

    def leave(self) -> None:
        app, name = self._app, self._doc.draft.adventure.name
        if self._doc.unsaved:
            app.push(unsaved.before_leaving(app, name, self.save, app.pop, self._abandon))
        else:
            app.pop()

    def _abandon(self) -> None:
        self._doc.abandon()
        self._app.pop()

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        save(self._doc, then)

    def _when_ready(self, action: Callable[[], object]) -> None:
        self._doc.finish_checking()
        if faults := self._doc.faults:
            self._go_to(faults[0])
            self._doc.say(f"Fix this first. {faults[0].words}", refused=True)
            return
        try:
            action()
        except RingsideError as error:
            self._app.push(Dialog(self._app, "Not quite ready", sentence(str(error))))

    def _check_difficulty(self) -> None:
        self._app.push(DifficultyPopup(self._doc, self.worker))

    def _play(self) -> None:
        from game.client.dungeon.try_out import try_out

        doc = self._doc
        try_out(self._app, doc.rules.name, doc.standalone, doc.draft.stock, "Back to the editor")

    def _print(self) -> None:
        from game.client.printshop.scene import PrintShop

        self._app.push(PrintShop(self._app, self._doc.rules.name, self._doc.standalone))
