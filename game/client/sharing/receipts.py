"""The popups that show what has arrived."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from assets.theme import GOLD, GREEN, INK, PAPER
from game.client.dialogs.dialog import Popup
from game.client.dialogs.refusals import attempt
from game.client.pictures.card_jobs import finished_card
from game.client.pictures.loader import CardLoader
from game.client.sharing.jobs import Taken
from game.client.sharing.tiles import Likeness
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, WARNING
from game.client.ui.draw.layout import row, tiled
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from rules.games import GAMES, MAYHEM

TILES_A_PAGE, NOTES_A_PAGE = 4, 3
_CARD = 380, 532


class NewCard(Popup):
    """One monster or hero, with its card and where to find it."""

    def __init__(self, app: App, taken: Taken, about: Sequence[str]) -> None:
        name = taken.kept.name
        title = f"{name} has arrived!" if taken.new else f"You have {name} already"
        super().__init__(app, title, (1000, 640))
        self.taken, self._about = taken, about
        self._likeness = Likeness(app, taken.arrival.game, taken.kept.subject)
        self._cards = CardLoader(app.new_worker(), 1, at_least=1)
        self._place = FRect(self.body.topleft, _CARD)
        self._side = self.body.move_to(w=self.body.w - self._place.w - 28, right=self.body.right)

    def widgets(self) -> list[Widget]:
        return _last_buttons(self, [self.taken], self.foot.move_to(x=self._side.x, w=self._side.w))

    def closed(self) -> None:
        self._cards.worker.cancel()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        game, kept, side = self.taken.arrival.game, self.taken.kept, self._side
        width = canvas.pixels(self._place.w)
        if card := self._cards.get(width, partial(finished_card, kept.subject, width, game)):
            canvas.put(canvas.scaled(card.image, *_CARD), self._place.center)
        else:
            canvas.box(self._place, PANEL, 15)
            unprintable = width in self._cards.faults
            note = "Its card cannot be printed." if unprintable else "Drawing the card…"
            canvas.text(note, self._place.center, 20, HAZE, room=self._place.w)
        stage = side.move_to(h=side.h - 170)
        self._likeness.draw(canvas, stage)
        fate = side.move_to(y=stage.bottom + 4, h=44)
        canvas.paragraph(_fate(self.taken), fate, 26, GOLD, "Bold", CENTRE)
        words = "\n".join([*self._about, _where_to_find(self.taken)])
        canvas.paragraph(words, fate.move_to(y=fate.bottom, h=126), 20, PAPER, anchor=CENTRE)


def _last_buttons(popup: Popup, taken: Sequence[Taken], place: FRect) -> list[Widget]:
    """OK, and for a lone monster or hero the way to play with it."""
    if len(taken) != 1 or taken[0].role not in ("monster", "hero"):
        return [Button("done", row(place, 1, widest=220)[0], popup.back, "OK", main=True)]
    app, (first, second) = popup.app, row(place, 2, 16, 250)
    start = partial(app.play_with, taken[0].arrival.game, taken[0].kept.name)
    play = popup.close_then(lambda: attempt(app, start))
    return [
        Button("play", first, play, "Play with it", icon="play", colour=GREEN),
        Button("done", second, popup.back, "OK", main=True),
    ]


def _where_to_find(taken: Taken) -> str:
    if taken.arrival.game == MAYHEM:
        return "Pick it for your next match."
    if taken.role == "hero":
        return "It joins your next party." if taken.new else "Pick it for your next party."
    return "Find it in the bestiary, or put it in a dungeon."


class ReceiptPopup(Popup):
    """Pages of what has arrived, and then of what went wrong."""

    def __init__(self, app: App, taken: Sequence[Taken], notes: Sequence[str]) -> None:
        self.taken, self.notes = taken, notes
        new = [each for each in self.taken if each.new]
        title = f"{len(new)} have arrived!" if new[1:] else "It has arrived!"
        if not new:
            title = "Nothing new" if notes or self.taken[1:] else "You have it already"
        wide = bool(self.notes or self.taken[2:])
        super().__init__(app, title, (1100 if wide else 760, 660 if self.notes else 580))
        self._likenesses = [Likeness(app, t.arrival.game, t.arrival.subject) for t in self.taken]
        self._notes_a_page = 1 if self.taken else NOTES_A_PAGE
        sheets = -(-len(self.taken) // TILES_A_PAGE), -(-len(self.notes) // self._notes_a_page)
        self.pages.fit(max(sheets), 1)

    def widgets(self) -> list[Widget]:
        place = self.foot.move_to(w=400, centerx=self.foot.centerx)
        return [*_last_buttons(self, self.taken, place), *self.pages.arrows(self._pager)]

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
                self._likenesses[at].draw_tile(canvas, place, each.kept.name, _fate(each), each.new)
        shown = self._in_view(len(self.notes), self._notes_a_page)
        for at, place in zip(shown, tiled(notes, self._notes_a_page, 1, 10), strict=False):
            canvas.box(place, PANEL, 14)
            canvas.icon("dot", (place.x + 34, place.centery), 36, WARNING, INK)
            canvas.text("!", (place.x + 34, place.centery), 24, INK, "Black", most=24)
            words = place.inflate(-84, -10).move(28, 0)
            canvas.paragraph(self.notes[at], words, 19, PAPER, anchor=LEFT)


def _fate(taken: Taken) -> str:
    title = GAMES[taken.arrival.game].title
    return f"A new {taken.role} for {title}" if taken.new else f"It was in {title} already"
