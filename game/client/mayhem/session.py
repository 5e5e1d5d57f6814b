"""A match being played: it takes a player's whole gesture at once, and saves after each."""

from collections.abc import Callable, Sequence
from itertools import islice, takewhile
from pathlib import Path

from game.client.mayhem.shelf import MayhemTable, game_of
from rules.core.dice import Rolled
from rules.core.engine import Roll
from rules.core.errors import IllegalActionError, RingsideError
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
        trial, by_bot = self.state, self.game.actor(self.state) in self.table.bots
        for action in actions:
            trial, _ = self.game.apply(trial, action)
        events = [event for action in actions for event in self.table.act(action)]
        if not by_bot:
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

    def peoples_dice(self) -> list[Roll]:
        return [roll for roll in self.dice_due() if roll.seat not in self.table.bots]

    def roll(self, first: Sequence[Action] = (), thrown: Sequence[int] = ()) -> list[Event]:
        """Throw the dice that are due, after any actions that lead up to them.

        `thrown` is what the people's real dice show. Bots always use the table's own.
        """
        table, real = self.table, list(thrown)
        events = [event for action in first for event in table.act(action)]
        for roll in self.dice_due():
            by_hand = real and roll.seat not in table.bots
            events += table.act(Rolled(real.pop(0))) if by_hand else table.roll()
        self.save()
        return events

    def _bot_steps(self) -> int:
        """How many of the latest steps since the roll were bots'."""
        latest = islice(reversed(self.table.log), self.table.steps_since_roll)
        return len(list(takewhile(lambda entry: entry.seat in self.table.bots, latest)))

    @property
    def can_undo(self) -> bool:
        return self.table.steps_since_roll > self._bot_steps()

    def undo(self) -> None:
        """Take back a person's last gesture, and whatever bots have done since."""
        if self.table.can_undo and not self.can_undo:
            raise IllegalActionError("Only your own moves can be taken back.")
        self.table.undo(self._bot_steps() + (self._gestures.pop() if self._gestures else 1))
        self.save()

    def at_risk(self) -> str:
        """Having tried once more to save."""
        if not self.saved:
            self.save()
        return "" if self.saved else "This match could not be saved, so leaving loses it."

    def save(self) -> None:
        try:
            write_save(self.path, self.table, STORAGE)
            self.saved = True
        except RingsideError as error:
            self.saved = False
            self._warn(f"You can play on, but the match is not being saved. {error}")
