"""The character whose sheet is open, with its undo history."""

from collections.abc import Callable, Sequence
from functools import partial

from game.client.dialogs.form import Field, Form
from game.client.heroquest.campaign import Campaign
from rules.core.history import History
from rules.heroquest.characters.character import Character


class OpenSheet:
    def __init__(self, campaign: Campaign, name: str) -> None:
        self.campaign, self.app, self.name = campaign, campaign.app, name
        self._history = History(self.who)

    @property
    def who(self) -> Character:
        return self.campaign.cast[self.name]

    def change(self, how: Callable[[Character], Character]) -> None:
        """Applies `how` to the character and saves. If the rules refuse, nothing changes."""
        if self._history.present != self.who:  # a contest has changed them
            self._history = History(self.who)
        self._set(how(self.who))
        self._history.push(self.who)

    def ask(
        self,
        title: str,
        fields: Sequence[Field],
        verb: str,
        how: Callable[[Character], Character],
        note: str | Callable[[], str] = "",
    ) -> None:
        """Opens a form that makes the change `how` when it is confirmed."""
        self.app.push(Form(self.app, title, fields, verb, partial(self.change, how), note))

    def _set(self, character: Character) -> None:
        self.campaign.update(self.name, character)
        self.name = character.name

    @property
    def can_undo(self) -> bool:
        """False once a contest has changed the character, so that its dice cannot be undone."""
        return bool(self._history.past) and self._history.present == self.who

    def undo(self) -> None:
        self._history.undo()
        self._set(self._history.present)
