"""A match being played: it takes a player's whole gesture at once, and saves after each."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.client.mayhem.shelf import MayhemTable, game_of
from rules.core.dice import Rolled
from rules.core.engine import Roll
from rules.core.errors import RingsideError
from rules.core.saves import write_save
from rules.mayhem.events import DieRolled, Event
from rules.mayhem.state import Action, State
from rules.mayhem.storage import STORAGE


class Session:
    def __init__(self, table: MayhemTable, path: Path, warn: Callable[[str], None]) -> None:
        self.table, self.path, self.game = table, path, game_of(table)
        self.saved = True
        self._warn = warn
        self._gestures: list[int] = []  # how many actions each took, so that Undo takes all back

    @property
    def state(self) -> State:
        return self.table.state

    def act(self, actions: Sequence[Action | Rolled]) -> list[Event]:
        """All of these or, with IllegalActionError, none."""
        trial = self.state
        for action in actions:
            trial, _ = self.game.apply(trial, action)
        events = [event for action in actions for event in self.table.act(action)]
        self._gestures.append(len(actions))
        self.save()
        return events

    def dice_due(self) -> list[Roll]:
        """The dice that are thrown together next: a fight's, or one round of the roll-off."""
        due, trial = [], self.state
        while roll := self.game.roll(trial):
            due.append(roll)
            trial, events = self.game.apply(trial, Rolled(1))
            if not all(isinstance(event, DieRolled) for event in events):
                break
        return due

    def roll(self, first: Sequence[Action] = ()) -> list[Event]:
        """Throw the dice that are due, after any actions that lead up to them."""
        events = [event for action in first for event in self.table.act(action)]
        events += [event for _ in self.dice_due() for event in self.table.roll()]
        self.save()
        return events

    def undo(self) -> None:
        self.table.undo(self._gestures.pop() if self._gestures else 1)
        self.save()

    def save(self) -> None:
        try:
            write_save(self.path, self.table, STORAGE)
            self.saved = True
        except RingsideError as error:
            self.saved = False
            self._warn(f"You can play on, but the match is not being saved. {error}")
