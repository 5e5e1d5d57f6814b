"""A game in progress: its state, its dice, its log and its undo."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Generic

from rules.core.dice import Dice, Rolled
from rules.core.engine import A, E, Game, S
from rules.core.errors import IllegalActionError, RingsideError


@dataclass(frozen=True)
class Entry:
    """One step of the log: who did what, in notation, apart from what came of it, in words."""

    seat: int | None
    action: str
    lines: tuple[str, ...]


@dataclass
class Table(Generic[S, A, E]):
    game: Game[S, A, E]
    dice: Dice
    state: S
    at_last_roll: S
    steps_since_roll: int = 0
    log: list[Entry] = field(default_factory=list)
    real_dice: bool = False
    bots: dict[int, str] = field(default_factory=dict)  # the level of each seat that a bot plays

    @classmethod
    def begin(cls, game: Game[S, A, E], seed: int) -> "Table[S, A, E]":
        state = game.start()
        return cls(game, Dice(seed), state, state)

    def act(self, action: A | Rolled) -> Sequence[E]:
        """Take an action, or enter a real die's result."""
        seat = self.game.actor(self.state)
        self.state, events = self.game.apply(self.state, action)
        lines = tuple(filter(None, map(self.game.narrate, events)))
        self.log.append(Entry(seat, self.game.write_action(action), lines))
        if isinstance(action, Rolled):
            self.at_last_roll, self.steps_since_roll = self.state, 0
        else:
            self.steps_since_roll += 1
        return events

    def roll(self) -> Sequence[E]:
        """Let the table's own dice settle the roll that the game waits for."""
        roll = self.game.roll(self.state)
        if roll is None:
            raise IllegalActionError("There is no die to roll just now.")
        return self.act(self.dice.roll(roll.sides))

    @property
    def can_undo(self) -> bool:
        return self.steps_since_roll > 0

    def undo(self, steps: int = 1) -> None:
        """Take back actions, as far as the last roll and no further."""
        if not self.can_undo:
            raise IllegalActionError("A roll cannot be taken back.")
        mark = len(self.log) - self.steps_since_roll
        kept = self.log[mark : max(mark, len(self.log) - steps)]
        del self.log[mark:]
        self.state, self.steps_since_roll = self.at_last_roll, 0
        try:
            for entry in kept:
                self.act(self.game.read_action(entry.action))
        except RingsideError:
            # The save is older than a corrected rule; the steps that still hold are kept.
            return

    def replay(self) -> Iterator[tuple[S, A | Rolled, S, Sequence[E]]]:
        """Each logged step from the start: the state before, action, state after and events.

        Raises RingsideError if the log was played under a rule that has since been corrected.
        """
        before = self.game.start()
        for entry in self.log:
            action = self.game.read_action(entry.action)
            after, events = self.game.apply(before, action)
            yield before, action, after, events
            before = after
        if before != self.state:
            raise RingsideError("this game's log does not replay under today's rules")
