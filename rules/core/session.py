"""A game in progress: its state, dice, log and undo, and saving it after each move."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from types import UnionType
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar, runtime_checkable

from rules.core.dice import Dice, Rolled
from rules.core.engine import A, E, Game, S
from rules.core.errors import IllegalActionError, RingsideError

G = TypeVar("G", bound=Game[Any, Any, Any])


@dataclass(frozen=True)
class LogEntry:
    """One step of the log: who acted, the action in notation, and the lines that narrate it."""

    seat: int | None
    action: str
    lines: tuple[str, ...]
    joined: bool = field(default=False, compare=False)  # undone with the step before
    revealing: bool | None = field(default=None, compare=False)  # of a secret; saves do not say


class Step(NamedTuple, Generic[S, E]):
    """What one action or die did, for a client to show."""

    events: Sequence[E]
    after: S


@dataclass(frozen=True)
class PlayStyle:
    """What differs between games in how dice are thrown and moves are taken back."""

    rolls_at_once: bool = False  # `play` also rolls the dice that follow, unless they are real
    undoes_real_rolls: bool = False  # since their numbers may have been mistyped
    computer_seat: int | None = None  # a seat that the computer plays, though it is not in `bots`
    rulings: tuple[type | UnionType, ...] = ()  # actions that a person takes on anyone's turn
    ticks: tuple[type | UnionType, ...] = ()  # the clock's actions, which undo passes over


@runtime_checkable
class HasSecrets(Protocol):
    """A game that hides things from its players. Undo stops where one has come to light."""

    def reveals(self, before: Any, action: Any, after: Any, events: Sequence[Any], /) -> bool:
        """Whether this step showed the players something that they did not know."""


class Saver(Protocol):
    """Stores a session."""

    @property
    def saved(self) -> bool:
        """Whether the last save worked."""

    def save(self, session: "Session[Any, Any, Any, Any]") -> None: ...

    def at_risk(self) -> str:
        """Finish saving, and say what leaving would lose. Empty if nothing."""


@dataclass
class Session(Generic[G, S, A, E]):
    """Clients call `play` and `undo`, which save. `act` and `roll` take one step, and do not."""

    game: G
    dice: Dice
    state: S
    at_last_roll: S
    steps_since_roll: int = 0
    log: list[LogEntry] = field(default_factory=list)
    real_dice: bool = False
    bots: dict[int, str] = field(default_factory=dict)  # the level of each seat that a bot plays
    style: PlayStyle = field(default_factory=PlayStyle)
    saver: Saver | None = None

    def __post_init__(self) -> None:
        self._saved_state = self.state
        self._undo_count: tuple[S | None, int] = None, 0
        self._secrets = self.game if isinstance(self.game, HasSecrets) else None

    @classmethod
    def begin(cls, game: G, seed: int) -> Self:
        state = game.start()
        return cls(game, Dice(seed), state, state)

    def copy(self) -> Self:
        """The session as it stands, with no saver, for another thread or process."""
        return replace(self, log=list(self.log), dice=copy(self.dice), saver=None)

    def jump_to(self, other: Self) -> None:
        """Take the state, log and dice of a copy, which may be earlier or later in the game."""
        self.state, self.log, self.dice = other.state, other.log, other.dice
        self.at_last_roll, self.steps_since_roll = other.at_last_roll, other.steps_since_roll

    # Playing

    @property
    def over(self) -> bool:
        return self.game.outcome(self.state) is not None

    def is_computer(self, seat: int | None) -> bool:
        return seat is not None and (seat in self.bots or seat == self.style.computer_seat)

    @property
    def rolls_itself(self) -> bool:
        """Whether the game waits for a die that no person has to throw."""
        roll = self.game.roll(self.state)
        return roll is not None and (not self.real_dice or self.is_computer(roll.seat))

    @property
    def automatic(self) -> bool:
        """Whether the next step needs no person."""
        return self.rolls_itself or self.is_computer(self.game.actor(self.state))

    def act(self, action: A | Rolled, joined: bool = False) -> Sequence[E]:
        """Take an action, or enter a die's result."""
        before, seat = self.state, self.game.actor(self.state)
        events: Sequence[E]
        self.state, events = self.game.apply(before, action)
        lines = tuple(filter(None, map(self.game.narrate, events)))
        revealing = bool(
            self._secrets and self._secrets.reveals(before, action, self.state, events)
        )
        self.log.append(LogEntry(seat, self.game.write_action(action), lines, joined, revealing))
        if isinstance(action, Rolled):
            self.at_last_roll, self.steps_since_roll = self.state, 0
        else:
            self.steps_since_roll += 1
        return events

    def throw(self) -> Rolled:
        """Throw the die that the game waits for. The result is still to be played."""
        roll = self.game.roll(self.state)
        if roll is None:
            raise IllegalActionError("There is no die to roll just now.")
        return self.dice.roll(roll.sides)

    def roll(self) -> Sequence[E]:
        return self.act(self.throw())

    def play(self, actions: Iterable[A | Rolled]) -> list[Step[S, E]]:
        """Take the actions of one click or drag, and save. If any is illegal, take none."""
        before, steps = self.copy(), list[Step[S, E]]()
        try:
            for action in actions:
                joined = bool(steps and self.steps_since_roll)  # a roll ends a move
                steps.append(Step(self.act(action, joined), self.state))
        except IllegalActionError:
            self.jump_to(before)
            raise
        while self.style.rolls_at_once and self.rolls_itself:
            steps.append(Step(self.roll(), self.state))
        self.save()
        return steps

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

    # Undo

    @property
    def can_undo(self) -> bool:
        return self._steps_to_undo() > 0 and not self.secret_stops_undo

    @property
    def secret_stops_undo(self) -> bool:
        """Whether the last move could be taken back, had it not brought a secret to light."""
        if not self._secrets or not (steps := self._steps_to_undo()):
            return False
        if any(entry.revealing is None for entry in self.log[-steps:]):
            self._find_revealing_steps()
        return any(entry.revealing for entry in self.log[-steps:])

    def undo(self, despite_secrets: bool = False) -> None:
        """Take back a person's last move and whatever the computer has done since, and save.

        `despite_secrets` is for a referee who allows it.
        """
        steps = self._steps_to_undo()
        if not steps:
            raise IllegalActionError(self._why_no_undo())
        if self.secret_stops_undo and not despite_secrets:
            raise IllegalActionError("That showed you something new, so it cannot be taken back.")
        if steps <= self.steps_since_roll:
            self.take_back(steps)
        else:
            earlier = self.begin(self.game, 0)
            try:
                for entry in self.log[:-steps]:
                    earlier.act(self.game.read_action(entry.action), entry.joined)
            except RingsideError as error:
                why = "This game began before a rule was corrected, so a roll cannot be taken back."
                raise IllegalActionError(why) from error
            self.jump_to(replace(earlier, dice=self.dice))
        self.save()

    def take_back(self, steps: int) -> None:
        """Take back steps, whoever's they were, as far as the last roll and no further."""
        mark = len(self.log) - self.steps_since_roll
        kept = self.log[mark : max(mark, len(self.log) - steps)]
        del self.log[mark:]
        self.state, self.steps_since_roll = self.at_last_roll, 0
        try:
            for entry in kept:
                self.act(self.game.read_action(entry.action), entry.joined)
        except RingsideError:
            # The save is older than a corrected rule; the steps that still hold are kept.
            return

    def _find_revealing_steps(self) -> None:
        """Play the steps since the last roll again on a copy, as a save does not mark them."""
        mark = len(self.log) - self.steps_since_roll
        again = replace(self, state=self.at_last_roll, log=[], saver=None)
        with suppress(RingsideError):  # the save is older than a corrected rule
            for entry in self.log[mark:]:
                again.act(self.game.read_action(entry.action))
        found = {n for n, entry in enumerate(again.log, start=mark) if entry.revealing}
        for n in range(mark, len(self.log)):
            self.log[n] = replace(self.log[n], revealing=n in found)

    def _steps_to_undo(self) -> int:
        """How many steps lead back to before a person's last move; 0 if it cannot be undone."""
        if self.style.undoes_real_rolls and self.real_dice:
            return self._count_back(len(self.log))
        if self._undo_count[0] is not self.state:  # a clock may have logged thousands of ticks
            self._undo_count = self.state, self._count_back(self.steps_since_roll)
        return self._undo_count[1]

    def _count_back(self, most: int) -> int:
        return next((n for n in range(1, most + 1) if self._begins_move(self.log[-n])), 0)

    def _begins_move(self, entry: LogEntry) -> bool:
        style = self.style
        action = self.game.read_action(entry.action) if style.rulings or style.ticks else None
        if entry.joined or isinstance(action, style.ticks):
            return False
        return isinstance(action, style.rulings) or not self.is_computer(entry.seat)

    def _why_no_undo(self) -> str:
        if self.bots and self.steps_since_roll:
            return "Only your own moves can be taken back."
        if len(self.log) > self.steps_since_roll:
            return "A roll cannot be taken back."
        return "There is nothing to undo yet."

    # Saving

    @property
    def saved(self) -> bool:
        """False if the last save failed."""
        return self.saver is None or self.saver.saved

    def save(self) -> None:
        self._saved_state = self.state
        if self.saver:
            self.saver.save(self)

    def save_if_changed(self) -> None:
        """Save any steps that `act` or `roll` has taken since the last save."""
        if self.state is not self._saved_state:
            self.save()

    def at_risk(self) -> str:
        """Finish saving, and say what leaving would lose. Empty if nothing."""
        return self.saver.at_risk() if self.saver else ""
