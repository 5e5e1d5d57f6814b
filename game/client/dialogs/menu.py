"""A panel of things to choose from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.client.dialogs.dialog import Popup
from game.client.dialogs.grid_picker import GridPicker
from game.client.dialogs.refusals import attempt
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
    def __init__(self, app: App, title: str, choices: Sequence[Choice]) -> None:
        columns = min(3, -(-len(choices) // MOST_ROWS)) or 1
        rows = min(MOST_ROWS, -(-len(choices) // columns)) or 1
        super().__init__(app, title, ((660, 1040, 1220)[columns - 1], rows * (HEIGHT + 6) + 170))
        self.pages = self.grid = GridPicker[Choice]("choice")
        self.grid.show(choices, slots(self.body, columns, HEIGHT))
        self.grid.go_to(next((n for n, each in enumerate(choices) if each.on), None))

    def widgets(self) -> list[Widget]:
        rows = [
            each.row(id, place, self.close_then(partial(attempt, self.app, each.action)))
            for id, (each, place) in self.grid.in_view().items()
        ]
        cancel = Button("cancel", self.foot.inflate(200 - self.foot.w, 0), self.back, "Cancel")
        return [*rows, cancel, *self.grid.buttons(self.foot.move_to(w=120))]
