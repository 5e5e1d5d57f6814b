"""A panel of things to choose from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.client.dialogs.dialog import Dialog, Popup
from game.client.dialogs.grid_picker import GridPicker
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.rows import Picture, Row, slots
from game.client.window.app import App
from rules.core.errors import RingsideError

MOST_ROWS = 8
HEIGHT = 52


@dataclass(frozen=True)
class Choice:
    """With a `refusal` it cannot be chosen, and shows that in place of its note."""

    label: str
    action: Callable[[], object]
    note: str = ""
    value: str = ""
    on: bool = False
    refusal: str = ""
    picture: Picture | None = None


def capital(text: object) -> str:
    """A message or a term, with its first letter raised and the rest left alone."""
    words = str(text)
    return words[:1].upper() + words[1:]


def refusal_of(attempt: Callable[[], object]) -> str:
    """What the rules have against something that changes nothing by being tried."""
    try:
        attempt()
    except RingsideError as error:
        return capital(error.cause).rstrip(".") + "." * (error.cause[-1] != "?")
    return ""


def attempt(app: App, action: Callable[[], object]) -> None:
    """Do it, or say why not."""
    if refusal := refusal_of(action):
        app.sound.play("refuse")
        app.push(Dialog(app, "Not so fast", refusal))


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
