"""The one interface that every game sits behind."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from msgspec import Struct

from rules.core.dice import Rolled

S = TypeVar("S")
A = TypeVar("A")
E = TypeVar("E")
S_contra = TypeVar("S_contra", contravariant=True)
A_co = TypeVar("A_co", covariant=True)


class Roll(Struct, frozen=True):
    """The game waits for `seat` to roll a die. `die` says which, in the game's own word."""

    seat: int
    sides: int
    die: str


class Outcome(Struct, frozen=True):
    """How a game ended, in the game's own word, and which seats won. A draw has no winner."""

    ending: str
    winners: tuple[int, ...]


class Game(Protocol[S, A, E]):
    """The rules, bound to the definitions in play, over immutable states, actions and events."""

    @property
    def players(self) -> Sequence[str]:
        """The name of whoever sits in each seat."""

    def start(self) -> S: ...

    def actor(self, state: S) -> int | None:
        """The seat that must choose or roll; None once the game is over."""

    def roll(self, state: S) -> Roll | None:
        """The die that the game waits for, if this step belongs to chance."""

    def actions(self, state: S) -> Sequence[A | Rolled]:
        """What the actor may do, or a roll's equally likely outcomes.

        A game may accept more than it lists: a referee's rulings and the clock are checked by
        `apply` but never offered.
        """

    def apply(self, state: S, action: A | Rolled) -> tuple[S, Sequence[E]]:
        """The next state and what happened on the way. Raises IllegalActionError with a reason."""

    def view(self, state: S, seat: int) -> S:
        """The state as far as this seat may know it."""

    def outcome(self, state: S) -> Outcome | None: ...

    def prompt(self, state: S) -> str:
        """What the game waits for, put to the right player by name."""

    def narrate(self, event: E) -> str:
        """An event as a line of the log; empty if it is not worth one."""

    def write_action(self, action: A | Rolled) -> str:
        """An action in the game's notation, which saves keep."""

    def read_action(self, text: str) -> A | Rolled: ...


class Player(Protocol[S_contra, A_co]):
    """A bot. It is asked what a person is asked: given this view of the state, which action?"""

    def decide(self, view: S_contra) -> A_co: ...
