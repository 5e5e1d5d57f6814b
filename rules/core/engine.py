"""The interface that every game implements."""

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
    """The game waits for `seat` to roll a die. `die` is the game's name for that die."""

    seat: int
    sides: int
    die: str


class Outcome(Struct, frozen=True):
    """How a game ended, such as "victory", and which seats won. A draw has no winner."""

    ending: str
    winners: tuple[int, ...]


class Game(Protocol[S, A, E]):
    """The rules of one match or adventure. States (S), actions (A) and events (E) are immutable."""

    @property
    def players(self) -> Sequence[str]:
        """The name of whoever sits in each seat."""

    def start(self) -> S: ...

    def actor(self, state: S) -> int | None:
        """The seat that must choose or roll; None once the game is over."""

    def roll(self, state: S) -> Roll | None:
        """The die that must be rolled next, if any."""

    def actions(self, state: S) -> Sequence[A | Rolled]:
        """What the actor may do, or a roll's equally likely outcomes.

        A game may accept more than it lists: a referee's rulings and the clock are checked by
        `apply` but never offered.
        """

    def apply(self, state: S, action: A | Rolled) -> tuple[S, Sequence[E]]:
        """The next state and what happened on the way. Raises IllegalActionError with a reason."""

    def view(self, state: S, seat: int) -> S:
        """The state without whatever is hidden from this seat."""

    def outcome(self, state: S) -> Outcome | None: ...

    def prompt(self, state: S) -> str:
        """A sentence that tells the player, by name, what to do next."""

    def narrate(self, event: E) -> str:
        """An event as a line of the log; empty if it is not worth one."""

    def write_action(self, action: A | Rolled) -> str:
        """An action in the game's notation, which saves keep."""

    def read_action(self, text: str) -> A | Rolled: ...


class Player(Protocol[S_contra, A_co]):
    """A bot. It chooses an action from the same view of the state that a person would have."""

    def decide(self, view: S_contra, /) -> A_co: ...
