"""The editor's top bar: leaving, undoing and saving; and trying, playing and printing."""

from collections.abc import Callable
from functools import cached_property, partial

import pygame
from pygame import FRect

from assets.theme import GOLD, GREEN, PAPER
from game.client.editor.desk import Desk
from game.client.editor.layout import BAR
from game.client.editor.proving import Proving
from game.client.ui.canvas import LEFT, Canvas
from game.client.ui.colours import HAZE
from game.client.ui.dialog import Dialog
from game.client.ui.reading import sentence
from game.client.ui.widgets import Button, Widget
from game.client.worker import Worker
from rules.core.errors import RingsideError
from rules.dungeon.drafting.manuscript import Saved
from rules.dungeon.drafting.problems import Problem

NAME = FRect(BAR.x + 118, BAR.y, 390, BAR.h)


class Errands:
    def __init__(self, desk: Desk, go_to: Callable[[Problem], object]) -> None:
        self._desk, self._app, self._go_to = desk, desk.app, go_to

    @cached_property
    def worker(self) -> Worker:
        return self._app.new_worker()

    def widgets(self, write_story: Callable[[], object]) -> list[Widget]:
        desk = self._desk

        def at(x: float, width: float) -> FRect:
            return BAR.move_to(x=x, w=width)

        def when_ready(errand: Callable[[], object]) -> Callable[[], object]:
            return partial(self._when_ready, errand)

        return [
            Button("Back", at(BAR.x, 106), self.leave, icon="left"),
            Widget("Rename", NAME.inflate(0, -6), write_story),
            Button("Undo", at(532, 100), desk.undo, icon="undo", enabled=bool(desk.history.past)),
            Button("Redo", at(638, 84), desk.redo, enabled=bool(desk.history.future)),
            Button("Save", at(728, 104), self.save, icon="tick"),
            Button(
                "How hard?", at(856, 160), when_ready(self._prove), icon="bot", keys=(pygame.K_h,)
            ),
            Button("Print it", at(1022, 110), when_ready(self._print)),
            Button(
                "Play it",
                at(1138, 132),
                when_ready(self._play),
                icon="play",
                colour=GREEN,
                keys=(pygame.K_p,),
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        desk, x, room = self._desk, NAME.x + 8, NAME.w - 16
        name = desk.draft.adventure.name
        canvas.text(name, (x, NAME.y + 13), 23, GOLD, "BlackItalic", LEFT, room, most=24)
        saved = desk.manuscript.file and not desk.unsaved
        state = (
            "Saved" if saved else "Changes not saved" if desk.manuscript.file else "Not saved yet"
        )
        words, ink = f"{desk.rules.title}  ·  {state}", HAZE if saved else PAPER
        canvas.text(words, (x, NAME.y + 37), 15, ink, "Medium", LEFT, room, most=17)

    def leave(self) -> None:
        if not self._desk.unsaved:
            self._app.pop()
            return
        text = f"{self._desk.draft.adventure.name} has changes that are not saved."
        answers = ("Save", partial(self.save, self._app.pop)), ("Don’t save", self._abandon)
        self._app.push(Dialog(self._app, "Save it first?", text, "Stay", answers))

    def _abandon(self) -> None:
        self._desk.abandon()
        self._app.pop()

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        desk, name = self._desk, self._desk.draft.adventure.name
        try:
            saved = desk.save()
        except RingsideError as error:
            text = "\n".join([sentence(error.cause), *error.where])
            self._app.push(Dialog(self._app, "It was not saved", text))
            return
        where = (
            "It can be played once it is finished."
            if desk.faults
            else "It is among this game’s stories now."
        )
        desk.say(f"Saved. {where}")
        then()
        if news := _news(saved, name):
            self._app.push(Dialog(self._app, "Saved", news))

    def _when_ready(self, errand: Callable[[], object]) -> None:
        if faults := self._desk.faults:
            self._go_to(faults[0])
            self._desk.say(f"Fix this first. {faults[0].words}", refused=True)
            return
        try:
            errand()
        except RingsideError as error:
            self._app.push(Dialog(self._app, "Not quite ready", sentence(str(error))))

    def _prove(self) -> None:
        self._app.push(Proving(self._desk, self.worker))

    def _play(self) -> None:
        from game.client.dungeon.trial import try_out

        desk = self._desk
        try_out(self._app, desk.rules.name, desk.whole(), desk.draft.stock, "Back to the editor")

    def _print(self) -> None:
        from game.client.printshop.scene import PrintShop

        self._app.push(PrintShop(self._app, self._desk.rules.name, self._desk.whole()))


def _news(saved: Saved, name: str) -> str:
    """Whatever happened beyond a plain save."""
    news = []
    if saved.clashed:
        news.append(f"{name} was changed in another window, so yours is kept as {saved.name}.")
    elif saved.name != name:
        news.append(f"You already have a dungeon called {name}, so this one is {saved.name}.")
    if saved.original:
        news.append(
            "The editor does not keep the comments or the layout of a file that was written by "
            f"hand. So that file is kept beside it, unchanged, as {saved.original.name}."
        )
    return " ".join(news)
