"""A popup for a trait that is some words out of many. Each click takes effect at once."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from assets.theme import GOLD, GREEN, INK, NIGHT, PAPER
from game.client.dialogs.dialog import Popup
from game.client.dialogs.grid_picker import GridPicker
from game.client.dialogs.prompts import AskWords
from game.client.lab.meter import BAD
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PLUM
from game.client.ui.draw.layout import row, tiled
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from rules.core.text import MAX_NAME, capital
from rules.dungeon.model.lab_rows import PickRow

FEW = 9  # so many have room for their meanings; more show them one at a time
PAGE = 42


class TraitPicker(Popup):
    """`now` returns the trait's present row. `put` changes it, and returns why not, if it fails."""

    def __init__(
        self, app: App, now: Callable[[], PickRow], put: Callable[[Sequence[str]], str]
    ) -> None:
        super().__init__(app, now().label, (1120, 660))
        self._now, self._put = now, put
        self._refusal, self._last, self.grid = "", "", GridPicker[str]("option")
        self._note = FRect(self.body.x, self.body.bottom - 62, self.body.w, 62)
        self._lay_out(now())

    def _few(self, pick: PickRow) -> bool:
        return len(pick.options) <= FEW and all(pick.options.values())

    def _lay_out(self, pick: PickRow) -> None:
        count = min(PAGE, len(pick.options))
        area = FRect(self.body.x, self.body.y + 4, self.body.w, self.body.h - 76)
        across, tallest = (3, 150) if self._few(pick) else (4 + (count > 20) * 2, 72)
        self.grid.show(list(pick.options), tiled(area, count or 1, across, 8, tallest))

    def widgets(self) -> list[Widget]:
        self._lay_out(pick := self._now())
        paint = partial(self._paint, pick)
        widgets = self.grid.tiles(self._toggle, paint, lambda word: word in pick.chosen, PLUM)
        own, done, more = row(self.foot, 3, 16, 250)
        widgets.append(Button("done", done, self.back, "Done", icon="tick", main=True))
        if pick.free:
            widgets.append(Button("make-up", own, self._make_up, "Make one up", icon="pencil"))
        return [*widgets, *self.grid.buttons(more)]

    def _make_up(self) -> None:
        def add(typed: str) -> None:
            if (word := " ".join(typed.lower().split())) not in self._now().chosen:
                self._toggle(word)

        self.app.push(AskWords(self.app, self.title, "What is it called?", MAX_NAME - 16, add))

    def _toggle(self, word: str) -> None:
        pick, self._last = self._now(), word
        words = [each for each in pick.chosen if each != word]
        if pick.least == pick.most == 1:
            words = [word]
        elif word not in pick.chosen:
            words.append(word)
        if len(words) > pick.most:
            self._refusal = f"It can have {pick.most} at most. Take one off first."
        elif len(words) < pick.least:
            self._refusal = f"It needs at least {pick.least}. Pick another first."
        else:
            self._refusal = self._put(words)
        if self._refusal:
            self.app.sound.play("refuse")

    def on_point(self, at: Point) -> None:
        self._look_at(self.grid.under(at))

    def update(self, seconds: float) -> None:
        self._look_at(self.grid.index_of(self.focus))

    def _look_at(self, index: int | None) -> None:
        if index is not None and (word := self.grid.items[index]) != self._last:
            self._last, self._refusal = word, ""

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        pick = self._now()
        meaning = "" if self._few(pick) else pick.options.get(self._last, "")
        many = "one" if pick.most == 1 else f"up to {pick.most}"
        words = f"{capital(self._last)}: {meaning}" if meaning else f"Pick {many}."
        canvas.box(self._note, NIGHT, 12, BAD if self._refusal else None, 3)
        ink = GOLD if self._refusal else PAPER if meaning else HAZE
        canvas.paragraph(
            self._refusal or words, self._note.inflate(-24, -6), 20, ink, "Medium", CENTRE
        )

    def _paint(self, pick: PickRow, word: str, canvas: Canvas, rect: FRect, ink: str) -> None:
        meaning, on = pick.options[word] * self._few(pick), word in pick.chosen
        label = capital(word or "none")
        y = rect.y + 28 if meaning else rect.centery
        canvas.icon("dot", (rect.x + 20, y), 24, GREEN if on else NIGHT, INK)
        if on:
            canvas.icon("tick", (rect.x + 20, y), 14, PAPER)
        canvas.text(label, (rect.x + 38, y), 24 if meaning else 20, ink, "Bold", LEFT, rect.w - 44)
        if meaning:
            canvas.paragraph(meaning, FRect(rect.x + 14, y + 22, rect.w - 28, rect.h - 56), 18, ink)
