"""A field for a rating, and the form for a modifier."""

from collections.abc import Callable

from game.client.dialogs.form import Form, Number, Text
from game.client.window.app import App
from rules.core.text import plain_name
from rules.heroquest.ratings import HIGHEST, read_rating, write_rating
from rules.heroquest.tally import Line

NO_SCOPE = "With nothing chosen, a wound hinders every ability but wealth and ties to others."


class Rating(Text):
    def __init__(self, label: str, value: int | None, blank: str = "such as 14 or 5M") -> None:
        super().__init__(label, "" if value is None else write_rating(value), blank, 8)

    @property
    def value(self) -> int:
        return read_rating(self.text)


def ask_modifier(app: App, name: str, take: Callable[[Line], object]) -> None:
    why = Text("Reason", blank="Good sword, darkness…")
    amount = Number("Amount", 3, -HIGHEST, HIGHEST)

    def submit() -> None:
        take(Line(plain_name(why.text.strip() or "Circumstances", "a reason"), amount.value))

    note = "Good tools, weapons or armour give +1, +3 or +5. Bad circumstances give a minus."
    app.push(Form(app, f"A modifier for {name}", [why, amount], "Set", submit, note))
