"""A field for a rating, a form that shows odds, and the form for a modifier."""

from collections.abc import Callable, Sequence

from game.client.dialogs.form import Field, Form, Number, Text
from game.client.dialogs.refusals import refusal_of
from game.client.heroquest.widgets.odds_bar import HEIGHT, odds_bar
from game.client.ui.widgets.buttons import Widget
from game.client.window.app import App
from rules.core.text import plain_name
from rules.heroquest.contest.state import Bout
from rules.heroquest.ratings import HIGHEST, read_rating, write_rating
from rules.heroquest.tally import Line


class Rating(Text):
    def __init__(self, label: str, value: int | None, blank: str = "such as 14 or 5M") -> None:
        super().__init__(label, "" if value is None else write_rating(value), blank, 8)

    @property
    def value(self) -> int:
        return read_rating(self.text)


class OddsForm(Form):
    """A form with an odds bar. `bout` returns the roll that its answers lead to, if any."""

    EXTRA = HEIGHT + 8

    def __init__(
        self,
        app: App,
        title: str,
        fields: Sequence[Field],
        verb: str,
        submit: Callable[[], object],
        note: str | Callable[[], str],
        bout: Callable[[], Bout | None],
    ) -> None:
        super().__init__(app, title, fields, verb, submit, note)
        self._bout = bout

    def trouble(self) -> str:
        return self.refusal or refusal_of(self._bout) or super().trouble()

    def widgets(self) -> list[Widget]:
        if refusal_of(self._bout) or not (bout := self._bout()):
            return super().widgets()
        under = self.lines.line(len(self.lines.fields))
        return [*super().widgets(), odds_bar(self.app, under, bout)]


def ask_modifier(app: App, name: str, take: Callable[[Line], object]) -> None:
    why = Text("Reason", blank="Good sword, darkness…")
    amount = Number("Amount", 3, -HIGHEST, HIGHEST)

    def submit() -> None:
        take(Line(plain_name(why.text.strip() or "Circumstances", "a reason"), amount.value))

    note = "Good tools, weapons or armour give +1, +3 or +5. Bad circumstances give a minus."
    app.push(Form(app, f"A modifier for {name}", [why, amount], "Set", submit, note))
