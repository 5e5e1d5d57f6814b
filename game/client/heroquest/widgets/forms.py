"""What the narrator's forms have beside the toolkit's: ratings, and the odds of a roll."""

from collections.abc import Callable, Sequence

from game.client.dialogs.form import Field, Form, Text
from game.client.dialogs.refusals import refusal_of
from game.client.heroquest.widgets.odds_bar import HEIGHT, odds_bar
from game.client.ui.widgets.buttons import Widget
from game.client.window.app import App
from rules.heroquest.contest.state import Bout
from rules.heroquest.ratings import read_rating, write_rating


class Rating(Text):
    def __init__(self, label: str, value: int | None, blank: str = "such as 14 or 5M") -> None:
        super().__init__(label, "" if value is None else write_rating(value), blank, 8)

    @property
    def value(self) -> int:
        return read_rating(self.text)


class OddsForm(Form):
    """`bout` gives the roll that the answers so far would lead to, if any."""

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
