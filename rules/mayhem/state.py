"""The state of a match, and the terms on which it is fought."""

from dataclasses import dataclass
from enum import StrEnum

from msgspec import Struct

from rules.mayhem.decisions import Decision, Move
from rules.mayhem.events import Bonus
from rules.mayhem.fight import Trigger
from rules.mayhem.monster import Monster
from rules.mayhem.ring import Pose, Poses

TURNS_EACH = 15
STALEMATE = 3_000  # actions, some 500 turns: bots give up a match with no bell after so many
MIN_PLAYERS = 2
MAX_PLAYERS = 4
UNROLLED = 0

Action = Move | Pose | Bonus
Task = Decision | Trigger


@dataclass(frozen=True)
class Entrant:
    """A player and their monster. `handicap` is added to its Health, and may be negative."""

    player: str
    monster: Monster
    handicap: int = 0

    @property
    def health(self) -> int:
        return self.monster.health + self.handicap


class Phase(StrEnum):
    """Saves hold these values."""

    SET_UP = "set-up"
    ROLL_OFF = "roll-off"
    MOVE = "move"
    ROLL = "roll"
    FIRST_EFFECTS = "first effects"
    DIAMOND = "diamond"
    LATER_EFFECTS = "later effects"
    OVER = "over"


class State(Struct, frozen=True):
    """Tuples are by seat.

    `agenda` is what is left of this phase; whenever it is not empty, its first task is the
    decision that the match waits for. `dice` holds this turn's (red, blue). In `roll_off`, None
    is a seat that has dropped out of it.
    """

    phase: Phase
    turn: int
    active: int
    poses: Poses
    tokens: tuple[int, ...]
    dice: tuple[tuple[int, int], ...]
    agenda: tuple[Task, ...] = ()
    roll_off: tuple[int | None, ...] = ()

    @property
    def decision(self) -> Decision | None:
        if not self.agenda:
            return None
        first = self.agenda[0]
        assert isinstance(first, Decision)
        return first
