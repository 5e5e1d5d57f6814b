"""The character whose sheet is open."""

from collections.abc import Callable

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
        """Raises RingsideError, having changed nothing, if the rules refuse."""
        if self._history.present != self.who:  # a contest has changed them
            self._history = History(self.who)
        self._set(how(self.who))
        self._history.push(self.who)

    def _set(self, character: Character) -> None:
        self.campaign.update(self.name, character)
        self.name = character.name

    @property
    def can_undo(self) -> bool:
        """Not past a contest, which would undo its dice."""
        return bool(self._history.past) and self._history.present == self.who

    def undo(self) -> None:
        self._history.undo()
        self._set(self._history.present)
