"""Taking in what others have sent: a question for each name that is taken, then what arrived."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from cad.shared_pictures import StrippedError
from game.client.dialogs.dialog import Dialog, Popup
from game.client.dialogs.progress import ProgressDialog
from game.client.sharing.jobs import Receipt, Taken
from game.client.sharing.receipts import NewCard, ReceiptPopup
from game.client.sharing.tiles import Likeness
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.tiles import word_tile
from game.client.window.app import App
from game.client.window.scene import Scene
from game.client.window.settings import expect_hero
from game.sharing.keeping import Kept, Shelves
from game.sharing.reading import Arrival
from rules.core.errors import RingsideError
from rules.core.phrases import counted
from rules.core.text import sentence

KEEP_BOTH, REPLACE, CANCEL = "both", "replace", "cancel"
TILES_A_PAGE, NOTES_A_PAGE = 4, 3


class Reception:
    """One lot of arrivals, from the job that brings them to the last popup."""

    def __init__(self, app: App) -> None:
        self._app, self._receipt, self._shelves = app, Receipt(), Shelves()

    def start(self, title: str, work: Callable[[], Receipt]) -> None:
        worker = self._app.new_worker(idle_seconds=0)
        waiting = ProgressDialog(self._app, title, worker.cancel)
        waiting.run(worker, work, self._begin, "It was not added")

    def _begin(self, receipt: Receipt) -> Scene:
        self._receipt = receipt
        return self._question() or self._summary() or Dialog(self._app, "Nothing was added", "")

    def _question(self) -> Scene | None:
        if not (clashes := self._receipt.clashes):
            return None
        shelf, subject = self._shelves.of(clashes[0]), clashes[0].subject
        rival, spare = shelf.rival(subject), shelf.spare_name(subject)
        return NameClash(self._app, clashes[0], rival, spare, len(clashes) - 1, self._answer)

    def _answer(self, answer: str, for_all: bool) -> None:
        receipt = self._receipt
        for _ in range(len(receipt.clashes) if for_all else 1):
            arrival = receipt.clashes.pop(0)
            try:
                if answer != CANCEL:
                    receipt.taken.append(self._keep(arrival, replace=answer == REPLACE))
            except RingsideError as error:
                receipt.faults.append(error)
        if scene := self._question() or self._summary():
            self._app.replace(scene)
        else:
            self._app.pop()

    def _keep(self, arrival: Arrival, replace: bool) -> Taken:
        shelf, subject = self._shelves.of(arrival), arrival.subject
        if twin := shelf.twin(subject):  # it was dropped twice
            return Taken(arrival, twin, new=False)
        rival = shelf.rival(subject)
        replace = replace and bool(rival and rival.file)
        kept = shelf.keep(subject, rival) if replace else shelf.keep_both(subject)
        return Taken(arrival, kept, new=True)

    def _summary(self) -> Scene | None:
        receipt = self._receipt
        if not (receipt.taken or receipt.faults):
            return None
        if heroes := [each for each in receipt.taken if each.new and each.role == "hero"]:
            for each in heroes:
                expect_hero(self._app.settings, each.arrival.game, each.kept.name)
            self._app.save_settings()
        self._app.sound.play("heal" if any(each.new for each in receipt.taken) else "refuse")
        if not receipt.taken and len(receipt.faults) == 1:
            stripped = isinstance(fault := receipt.faults[0], StrippedError)
            title = "Only the picture got here" if stripped else "It was not added"
            return Dialog(self._app, title, _in_words(fault))
        notes = [*map(_in_words, receipt.faults), *map(sentence, receipt.notices)]
        if len(receipt.taken) == 1 and not notes and receipt.taken[0].arrival.holds == "monster":
            return NewCard(self._app, receipt.taken[0], receipt.about)
        return ReceiptPopup(self._app, receipt.taken, notes)


def _in_words(error: RingsideError) -> str:
    """Its first fault, with the file's name but not its folder."""
    first = error.where[0] if error.where else ""
    places = ": ".join([Path(first).name, *error.where[1:]])
    more = f" (And {counted(len(error.further), 'more fault')}.)"
    return f"{places}\n{sentence(error.cause)}{more * bool(error.further)}".strip()


class NameClash(Popup):
    """Shows the two side by side. `answer` is also told whether it holds for all the `others`."""

    holds_work = True

    def __init__(
        self,
        app: App,
        arrival: Arrival,
        rival: Kept | None,
        spare: str,
        others: int,
        answer: Callable[[str, bool], object],
    ) -> None:
        super().__init__(app, "That name is taken", (860, 620))
        self._name, self._spare, self._others = arrival.subject.name, spare, others
        self._own, self._answer, self._for_all = bool(rival and rival.file), answer, False
        self._mine = Likeness(app, arrival.game, rival.subject if rival else None)
        self._theirs = Likeness(app, arrival.game, arrival.subject)

    def _choose(self, answer: str) -> None:
        self._answer(answer, self._for_all)

    def back(self) -> None:
        self._choose(CANCEL)

    def widgets(self) -> list[Widget]:
        labels = {CANCEL: "Cancel", KEEP_BOTH: "Keep both", REPLACE: "Replace mine"}
        answers = list(labels)[: 3 if self._own else 2]
        widgets: list[Widget] = [
            Button(each, at, partial(self._choose, each), labels[each], main=each == KEEP_BOTH)
            for each, at in zip(answers, row(self.foot, len(answers), 16, 250), strict=True)
        ]
        if self._others:
            place = FRect(0, 0, 440, 40).move_to(midbottom=self.body.midbottom)
            press = partial(setattr, self, "_for_all", not self._for_all)
            label = f"Do the same for {counted(self._others, 'other')}"
            widgets.append(word_tile("for-all", place, press, self._for_all, label))
        return widgets

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        left, right = row(self.body.move_to(h=346), 2, 24, 330)
        note = "Yours" if self._own else "It comes with the game"
        self._mine.draw_tile(canvas, left, self._name, note, good=False)
        self._theirs.draw_tile(canvas, right, self._name, "The new one", good=True)
        words = f"Keep both, and the new one is called {self._spare}."
        canvas.paragraph(words, self.body.move_to(y=left.bottom + 4, h=56), 21, anchor=CENTRE)
