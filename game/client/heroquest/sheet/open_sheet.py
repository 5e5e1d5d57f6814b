"""The character whose sheet is open, with its undo history."""

from collections.abc import Callable, Sequence
from functools import partial

from game.client.dialogs.form import Field, Form
from game.client.heroquest.campaign import Campaign
from game.client.window.app import App
from rules.core.history import History
from rules.heroquest.characters.character import Character


class OpenSheet:
    """Of a character who is in no cast, so that no narrator has a say."""

    def __init__(self, app: App, who: Character) -> None:
        self.app, self._history = app, History(who)

    @property
    def who(self) -> Character:
        return self._history.present

    def change(self, how: Callable[[Character], Character]) -> None:
        """Applies `how` to the character. If the rules refuse, nothing changes."""
        self._history.push(how(self.who))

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

    @property
    def can_undo(self) -> bool:
        """False once a contest has changed the character, so that its dice cannot be undone."""
        return bool(self._history.past) and self._history.present == self.who

    def undo(self) -> None:
        self._history.undo()


class CastSheet(OpenSheet):
    """Of one of the narrator's cast. Each change is saved at once."""

    def __init__(self, campaign: Campaign, name: str) -> None:
        super().__init__(campaign.app, campaign.cast[name])
        self.campaign, self.name = campaign, name

    @property
    def who(self) -> Character:
        return self.campaign.cast[self.name]

    def change(self, how: Callable[[Character], Character]) -> None:
        if self._history.present != self.who:  # a contest has changed them
            self._history = History(self.who)
        self._set(how(self.who))
        self._history.push(self.who)

    def undo(self) -> None:
        super().undo()
        self._set(self._history.present)

    def _set(self, character: Character) -> None:
        self.campaign.update(self.name, character)
        self.name = character.name
