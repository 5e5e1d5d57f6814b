"""A match being played: it takes a player's whole gesture at once, and saves after each."""

from collections.abc import Sequence
from functools import partial
from itertools import islice, takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from game.client.mayhem.shelf import MayhemTable, game_of
from game.client.saves.autosave import Autosave
from game.client.saves.files import SaveFiles
from rules.core.dice import Rolled
from rules.core.engine import Roll
from rules.core.errors import IllegalActionError
from rules.core.saves import read_save
from rules.mayhem.events import DieRolled, Event
from rules.mayhem.state import Action, State
from rules.mayhem.storage import STORAGE

if TYPE_CHECKING:
    from game.client.app import App

MATCH_FILES = SaveFiles.of_game(STORAGE.name, "match")


class Session:
    """`part` is its file's name, if it is a bout of a tournament."""

    def __init__(self, table: MayhemTable, autosave: Autosave, part: str = "") -> None:
        self.table, self.game = table, game_of(table)
        self._autosave, self._part = autosave, part
        self._gestures: list[int] = []  # how many actions each took, so that Undo takes all back
        autosave.follow(table, STORAGE, part)

    @classmethod
    def begin(cls, app: "App", table: MayhemTable) -> "Session":
        session = cls(table, Autosave(app, MATCH_FILES))
        session.save()
        return session

    @classmethod
    def resume(cls, app: "App", path: Path) -> "Session":
        autosave = Autosave(app, MATCH_FILES, path)
        return cls(autosave.read(partial(read_save, storage=STORAGE)), autosave)

    @property
    def path(self) -> Path:
        return self._autosave.place / self._part

    @property
    def saved(self) -> bool:
        return self._autosave.saved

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
        return self._autosave.at_risk()

    def save(self) -> None:
        self._autosave.keep_game(self.table, STORAGE, self._part)
