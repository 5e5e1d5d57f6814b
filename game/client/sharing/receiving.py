"""Taking in what others have sent: a question for each name that is taken, then what arrived."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from assets.theme import INK, PAPER
from cad.shared_pictures import StrippedError
from game.client.dialogs.dialog import Dialog, Popup
from game.client.dialogs.progress import ProgressDialog
from game.client.sharing import jobs
from game.client.sharing.jobs import Receipt, Taken
from game.client.sharing.tiles import Likeness
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import PANEL, WARNING
from game.client.ui.draw.layout import row, tiled
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.tiles import word_tile
from game.client.window.app import App
from game.client.window.scene import Scene
from game.sharing.keeping import Kept, Shelves
from game.sharing.reading import Arrival
from rules.core.errors import RingsideError
from rules.core.phrases import counted
from rules.core.text import sentence
from rules.games import GAMES

KEEP_BOTH, REPLACE, CANCEL = "both", "replace", "cancel"
TILES_A_PAGE, NOTES_A_PAGE = 4, 3


class Reception:
    """One lot of files, from the drop to the last popup."""

    def __init__(self, app: App) -> None:
        self._app, self._receipt, self._shelves = app, Receipt(), Shelves()

    def start(self, game: str, paths: Sequence[Path]) -> None:
        worker = self._app.new_worker(idle_seconds=0)
        waiting = ProgressDialog(self._app, "Something has arrived", worker.cancel)
        waiting.run(worker, partial(jobs.take_in, game, paths), self._begin, "It was not added")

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
            return Taken(arrival, twin.name, new=False)
        rival = shelf.rival(subject)
        replace = replace and bool(rival and rival.file)
        kept = shelf.keep(subject, rival) if replace else shelf.keep_both(subject)
        return Taken(arrival, kept.name, new=True)

    def _summary(self) -> Scene | None:
        receipt = self._receipt
        if not (receipt.taken or receipt.faults):
            return None
        self._app.sound.play("heal" if any(each.new for each in receipt.taken) else "refuse")
        if not receipt.taken and len(receipt.faults) == 1:
            stripped = isinstance(fault := receipt.faults[0], StrippedError)
            title = "Only the picture got here" if stripped else "It was not added"
            return Dialog(self._app, title, _in_words(fault))
        return ReceiptPopup(self._app, receipt)


def _in_words(error: RingsideError) -> str:
    """Its first fault, with the file's name but not its folder."""
    first = error.where[0] if error.where else ""
    places = ", ".join([Path(first).name, *error.where[1:]])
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


class ReceiptPopup(Popup):
    """Pages of what has arrived, and then of what went wrong."""

    def __init__(self, app: App, receipt: Receipt) -> None:
        self.taken = receipt.taken
        self.notes = [*map(_in_words, receipt.faults), *map(sentence, receipt.notices)]
        new = [each for each in self.taken if each.new]
        title = f"{len(new)} have arrived!" if new[1:] else "It has arrived!"
        if not new:
            title = "Nothing new" if receipt.faults or self.taken[1:] else "You have it already"
        wide = bool(self.notes or self.taken[2:])
        super().__init__(app, title, (1100 if wide else 760, 660 if self.notes else 580))
        self._likenesses = [Likeness(app, t.arrival.game, t.arrival.subject) for t in self.taken]
        self._notes_a_page = 1 if self.taken else NOTES_A_PAGE
        sheets = -(-len(self.taken) // TILES_A_PAGE), -(-len(self.notes) // self._notes_a_page)
        self.pages.fit(max(sheets), 1)

    def widgets(self) -> list[Widget]:
        done = Button("done", row(self.foot, 1, widest=220)[0], self.back, "OK", main=True)
        return [done, *self.pages.arrows(self._pager)]

    @property
    def _pager(self) -> FRect:
        return self.foot.move_to(w=300, right=self.foot.right)

    def _in_view(self, total: int, room: int) -> range:
        """The shorter of the two lists stays at its last page."""
        first = room * min(self.pages.page, max(0, total - 1) // room)
        return range(first, min(total, first + room))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.pages.draw_number(canvas, self._pager)
        notes = self.body
        if self.taken:
            shelf = self.body.move_to(h=self.body.h - 130 * bool(self.notes))
            notes = self.body.move_to(y=shelf.bottom + 10, h=120)
            shown = self._in_view(len(self.taken), TILES_A_PAGE)
            for at, place in zip(shown, row(shelf, len(shown), 14, 340), strict=True):
                each = self.taken[at]
                self._likenesses[at].draw_tile(canvas, place, each.name, _fate(each), each.new)
        shown = self._in_view(len(self.notes), self._notes_a_page)
        for at, place in zip(shown, tiled(notes, self._notes_a_page, 1, 10), strict=False):
            canvas.box(place, PANEL, 14)
            canvas.icon("dot", (place.x + 34, place.centery), 36, WARNING, INK)
            canvas.text("!", (place.x + 34, place.centery), 24, INK, "Black", most=24)
            words = place.inflate(-84, -10).move(28, 0)
            canvas.paragraph(self.notes[at], words, 19, PAPER, anchor=LEFT)


def _fate(taken: Taken) -> str:
    arrival = taken.arrival
    what = getattr(arrival.subject, "role", "adventure")
    title = GAMES[arrival.game].title
    return f"A new {what} for {title}" if taken.new else f"It was in {title} already"
