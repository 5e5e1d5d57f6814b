"""A delve being played: the table's own dice, the computer's seat, the clock, and undo."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rules.core.dice import Rolled
from rules.core.errors import IllegalActionError
from rules.core.table import Entry, Table
from rules.dungeon.actions import Action, Ruling, Tick
from rules.dungeon.bots import Bot
from rules.dungeon.delve import Delve
from rules.dungeon.events import Event
from rules.dungeon.state import State

DelveTable = Table[State[Any], Action, Event]


class Step(NamedTuple):
    events: Sequence[Event]
    after: State[Any]


class Session:
    def __init__(self, table: DelveTable, keep: Callable[[], object]) -> None:
        assert isinstance(table.game, Delve)
        self.table, self._keep = table, keep
        self.game: Delve[Any] = table.game
        self.setup = self.game.setup
        self._bot = Bot(self.game)
        self._unsaved = False
        self._undoing: tuple[State[Any] | None, int] = None, 0
        self._seconds = 0.0  # of play, that the rules have not yet been told of

    @property
    def state(self) -> State[Any]:
        return self.table.state

    def _is_computer(self, seat: int | None) -> bool:
        return seat == self.setup.referee_seat and not self.setup.refereed

    @property
    def _rolls_itself(self) -> bool:
        roll = self.game.roll(self.state)
        return roll is not None and (not self.table.real_dice or self._is_computer(roll.seat))

    @property
    def automatic(self) -> bool:
        """Whether the next step needs nobody."""
        return self._rolls_itself or self._is_computer(self.game.actor(self.state))

    def act(self, action: Action | Rolled) -> list[Step]:
        """An action, and the dice that follow it unless people throw those."""
        return self._roll_on([Step(self.table.act(action), self.state)])

    def roll(self) -> list[Step]:
        """The table's dice settle the roll that is waiting, whoever's it is."""
        return self._roll_on([Step(self.table.roll(), self.state)])

    def go_on(self) -> list[Step]:
        """Take the step that needs nobody."""
        if self._rolls_itself:
            return self.roll()
        return self.act(self._bot.decide(self.game.view(self.state, self.setup.referee_seat)))

    def _roll_on(self, steps: list[Step]) -> list[Step]:
        while self._rolls_itself:
            steps.append(Step(self.table.roll(), self.state))
        self.changed()
        return steps

    def changed(self) -> None:
        self._unsaved = True
        self.save()

    def save(self) -> None:
        """Ticks alone are not worth a save, until play stops."""
        if self._unsaved:
            self._unsaved = False
            self._keep()

    # The clock

    def pass_time(self, seconds: float, due: int | None) -> list[Step]:
        """`due` is the ruleset's `timing`."""
        self._seconds = 0 if due is None else self._seconds + seconds
        return self._tick(max(1, due)) if due is not None and self._seconds >= max(1, due) else []

    def catch_up(self) -> list[Step]:
        """Before an action, so that time which has passed is not charged to what it starts."""
        return self._tick(int(self._seconds)) if self._seconds >= 1 else []

    def _tick(self, seconds: int) -> list[Step]:
        self._seconds -= seconds
        self._unsaved = True
        return [Step(self.table.act(Tick(seconds)), self.state)]

    # Undo

    def _by_hand(self, entry: Entry) -> bool:
        action = self.game.read_action(entry.action)
        if isinstance(action, Tick):
            return False
        return isinstance(action, Ruling) or not self._is_computer(entry.seat)

    def steps_to_undo(self) -> int:
        """Back to before a person's last action; 0 if there has been none since the last roll."""
        if self._undoing[0] is not self.state:
            log, latest = self.table.log, range(1, self.table.steps_since_roll + 1)
            self._undoing = self.state, next((n for n in latest if self._by_hand(log[-n])), 0)
        return self._undoing[1]

    def undo(self) -> None:
        if not (steps := self.steps_to_undo()):
            rolled = len(self.table.log) > self.table.steps_since_roll
            raise IllegalActionError(
                "A roll cannot be taken back." if rolled else "There is nothing to undo yet."
            )
        self.table.undo(steps)
        self.changed()
