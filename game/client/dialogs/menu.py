"""A panel of things to choose from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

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


class Menu(Popup):
    def __init__(self, app: App, title: str, choices: Sequence[Choice]) -> None:
        columns = min(3, -(-len(choices) // MOST_ROWS)) or 1
        rows = min(MOST_ROWS, -(-len(choices) // columns)) or 1
        super().__init__(app, title, ((660, 1040, 1220)[columns - 1], rows * (HEIGHT + 6) + 170))
        self.grid = GridPicker[Choice]("choice")
        self.grid.show(choices, slots(self.body, columns, HEIGHT))
        self.grid.go_to(next((n for n, each in enumerate(choices) if each.on), None))

    def widgets(self) -> list[Widget]:
        rows: list[Widget] = [
            Row(
                id,
                place,
                partial(self._choose, each),
                each.label,
                note=each.refusal or each.note,
                value=each.value,
                on=each.on,
                enabled=not each.refusal,
                picture=each.picture,
            )
            for id, (each, place) in self.grid.in_view().items()
        ]
        cancel = Button("cancel", self.foot.inflate(200 - self.foot.w, 0), self.back, "Cancel")
        return [*rows, cancel, *self.grid.buttons(self.foot.move_to(w=120))]

    def on_scroll(self, steps: int) -> None:
        self.grid.turn(steps)

    def _choose(self, choice: Choice) -> None:
        self.app.pop()
        attempt(self.app, choice.action)
