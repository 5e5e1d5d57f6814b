"""A panel of things to choose from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from game.client.heroquest.parts.portraits import draw_portrait
from game.client.heroquest.parts.widgets import Pages, Row, sentence, slots
from game.client.ui.dialog import Dialog, Sheet
from game.client.ui.widgets import Button, Widget
from rules.core.errors import RingsideError
from rules.heroquest.characters import Character, Kind, rated
from rules.heroquest.ratings import write_rating

if TYPE_CHECKING:
    from game.client.app import App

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
    who: Character | None = None  # is pictured beside it


def refusal_of(attempt: Callable[[], object]) -> str:
    """What the rules have against something that changes nothing by being tried."""
    try:
        attempt()
    except RingsideError as error:
        return sentence(error.cause).rstrip(".") + "." * (error.cause[-1] != "?")
    return ""


def attempt(app: "App", action: Callable[[], object]) -> None:
    """Do it, or say why not."""
    if refusal := refusal_of(action):
        app.sound.play("refuse")
        app.push(Dialog(app, "Not so fast", refusal))


class Menu(Sheet):
    def __init__(self, app: "App", title: str, choices: Sequence[Choice]) -> None:
        columns = min(3, -(-len(choices) // MOST_ROWS)) or 1
        rows = min(MOST_ROWS, -(-len(choices) // columns)) or 1
        super().__init__(app, title, ((660, 1040, 1220)[columns - 1], rows * (HEIGHT + 6) + 170))
        self.choices, self.pages = choices, Pages()
        self._places = slots(self.body, columns, HEIGHT)

    def widgets(self) -> list[Widget]:
        rows: list[Widget] = [
            Row(
                each.label,
                place,
                partial(self._choose, each),
                note=each.refusal or each.note,
                value=each.value,
                on=each.on,
                enabled=not each.refusal,
                picture=partial(draw_portrait, self.app, each.who) if each.who else None,
            )
            for each, place in self.pages.shown(self.choices, self._places)
        ]
        cancel = Button("Cancel", self.foot.inflate(200 - self.foot.w, 0), self.back)
        return [*rows, cancel, *self.pages.buttons(self.foot.move_to(w=120))]

    def on_scroll(self, steps: int) -> None:
        self.pages.turn(steps)

    def _choose(self, choice: Choice) -> None:
        self.app.pop()
        attempt(self.app, choice.action)


def describe(who: Character, name: str) -> str:
    """An ability's kind and tags."""
    if not name:
        return "the default"
    ability = who.ability(name)
    kind = [] if ability.kind is Kind.SKILL else [str(ability.kind)]
    return " · ".join([*kind, *ability.tags])


def with_rating(who: Character, name: str) -> str:
    return f"{name or 'No ability'} {write_rating(rated(who, name).value)}"
