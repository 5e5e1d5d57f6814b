"""Popups that ask for a line of text, or for one thing out of many."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame
from pygame import Event, FRect

from game.client.dialogs.dialog import Popup
from game.client.dialogs.grid_picker import GridPicker
from game.client.dialogs.search import NOTHING_FOUND, Search
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import grid, row
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.text_field import ENTER, TextField
from game.client.window.app import App


class Typing(Popup):
    """A popup that opens with the caret in its one field. `done` is given the answer."""

    FIELD = "text"

    def __init__(self, app: App, title: str, size: Point, done: Callable[[str], object]) -> None:
        super().__init__(app, title, size)
        self.text, self._done = "", done
        self._opened = False

    def field(self, rect: FRect, longest: int, blank: str) -> TextField:
        return TextField(
            self.FIELD, rect, text=self.text, change=self.change, longest=longest, blank=blank
        )

    def change(self, text: str) -> None:
        self.text = text

    def submit(self) -> None:
        """What Enter does while the field has the focus."""

    def _answer(self, words: str) -> None:
        self.app.pop()
        self._done(words)

    def update(self, seconds: float) -> None:
        # Not sooner, or the key that opened the popup would be typed into it.
        if not self._opened:
            self._opened, self.focus = True, self.focus or self.FIELD

    def handle(self, event: Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN and self.focus == self.FIELD else None
        if key in ENTER:
            self.submit()
        elif key == pygame.K_ESCAPE:
            self.back()
        else:
            super().handle(event)


class AskWords(Typing):
    """Asks for a line of text. `ready` answers get buttons. If `optional`, it may be empty."""

    def __init__(
        self,
        app: App,
        title: str,
        question: str,
        longest: int,
        done: Callable[[str], object],
        ready: tuple[str, ...] = (),
        optional: bool = False,
    ) -> None:
        super().__init__(app, title, (860, 350 if ready else 290), done)
        self._question, self._longest = question, longest
        self._ready, self._optional = ready, optional

    @property
    def _enough(self) -> bool:
        return self._optional or bool(self.text.strip())

    def widgets(self) -> list[Widget]:
        line = self.body.move_to(y=self.body.y + 56, h=50)
        places = row(line.move(0, 66).move_to(h=42), len(self._ready) or 1, 8)
        done, cancel = row(self.foot, 2, 16, 220)
        return [
            self.field(line, self._longest, "Type here"),
            *(
                Button(f"ready-{n + 1}", places[n], partial(self._answer, words), words)
                for n, words in enumerate(self._ready)
            ),
            Button("confirm", done, self.submit, "OK", main=True, enabled=self._enough),
            Button("cancel", cancel, self.back, "Cancel"),
        ]

    def submit(self) -> None:
        if self._enough:
            self._answer(self.text)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.paragraph(self._question, self.body.move_to(h=50), 20, anchor=CENTRE)


class AskWhich(Typing):
    """Asks for one of `choices`, which maps names to notes. Typing filters them by either."""

    def __init__(
        self, app: App, title: str, choices: Mapping[str, str], done: Callable[[str], object]
    ) -> None:
        super().__init__(app, title, (1040, 660), done)
        self._choices = choices
        area = self.body.move_to(y=self.body.y + 62, h=self.body.h - 62)
        self._places = grid(area, 4, 6, 8)
        self.pages = self._found = GridPicker[str]("choice")
        self._search = Search(self._found)
        self._found.show(list(choices), self._places)

    def change(self, text: str) -> None:
        if text != self.text:
            self.text = self._search.text = text
            found = self._search.among(self._choices, lambda name: (name, self._choices[name]))
            self._found.show(found, self._places)
            self._found.go_to(0)

    def submit(self) -> None:
        if self.text.strip() and self._found.items:
            self._answer(self._found.items[0])

    def widgets(self) -> list[Widget]:
        back, cancel, on = row(self.foot, 3, 16, 200)
        return [
            self.field(self.body.move_to(h=48), 40, "Type to search"),
            *(
                Button(id, at, partial(self._answer, each), each, hint=self._choices[each])
                for id, (each, at) in self._found.in_view().items()
            ),
            self._found.button("page-previous", back, -1, "left", "Back"),
            Button("cancel", cancel, self.back, "Cancel"),
            self._found.button("page-next", on, 1, "right", "More"),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self._found.items:
            canvas.text(NOTHING_FOUND, self.body.center, 20, HAZE)
