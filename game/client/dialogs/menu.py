"""A panel of things to choose from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Event, FRect

from game.client.dialogs.dialog import Popup
from game.client.dialogs.grid_picker import GridPicker
from game.client.dialogs.refusals import attempt
from game.client.dialogs.search import NOTHING_FOUND, Search
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import slots
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.rows import Picture, Row
from game.client.window.app import App

MOST_ROWS = 8
HEIGHT = 52


@dataclass(frozen=True)
class Choice:
    """A row of a menu. With a `refusal` it is disabled, and shows that in place of its note."""

    label: str
    action: Callable[[], object]
    note: str = ""
    value: str = ""
    on: bool = False
    refusal: str = ""
    picture: Picture | None = None

    def row(self, id: str, place: FRect, press: Callable[[], object]) -> Row:
        return Row(
            id,
            place,
            press,
            self.label,
            note=self.refusal or self.note,
            value=self.value,
            on=self.on,
            enabled=not self.refusal,
            picture=self.picture,
        )


class Menu(Popup):
    """One that is long, or `searched`, has a search box. No search hides a choice of `last`.

    One with no choices says `empty`.
    """

    def __init__(
        self,
        app: App,
        title: str,
        choices: Sequence[Choice],
        searched: bool = False,
        last: Sequence[Choice] = (),
        empty: str = "There are none yet.",
    ) -> None:
        count = len(choices) + len(last)
        columns = min(3, -(-count // MOST_ROWS)) or 1
        rows = min(MOST_ROWS, -(-count // columns)) or 1
        super().__init__(app, title, ((660, 1040, 1220)[columns - 1], rows * (HEIGHT + 6) + 170))
        self._choices, self._last, self._empty = choices, last, empty
        self._places = slots(self.body, columns, HEIGHT)
        self.pages = self.grid = GridPicker[Choice]("choice")
        self.search, self._searched = Search(self.grid), searched or count > MOST_ROWS
        self._narrow()
        self.grid.go_to(next((n for n, each in enumerate(choices) if each.on), None))

    def _narrow(self) -> None:
        found = self.search.among(self._choices, lambda each: (each.label, each.note))
        self.grid.show([*found, *self._last], self._places)

    def _choose(self, choice: Choice) -> None:
        self.app.pop()
        attempt(self.app, choice.action)

    def _choose_first(self) -> None:
        self._narrow()
        if first := next((each for each in self.grid.items if not each.refusal), None):
            self._choose(first)

    def handle(self, event: Event) -> None:
        if not (self._searched and self.search.takes(self, event, self._choose_first)):
            super().handle(event)

    def widgets(self) -> list[Widget]:
        self._narrow()
        rows = [
            each.row(id, place, partial(self._choose, each))
            for id, (each, place) in self.grid.in_view().items()
        ]
        cancel = Button("cancel", self.foot.inflate(200 - self.foot.w, 0), self.back, "Cancel")
        box = self.foot.move_to(w=min(320, self.foot.w / 2 - 112), right=self.foot.right)
        search = [self.search.field(box.inflate(0, -6))] * self._searched
        return [*rows, cancel, *self.grid.buttons(self.foot.move_to(w=120)), *search]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self.grid.items:
            words = NOTHING_FOUND if self._choices else self._empty
            canvas.text(words, self.body.center, 20, HAZE)
