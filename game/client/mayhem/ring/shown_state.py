"""What the match screen shows. While events play out, it lags behind the true state."""

from collections.abc import Container
from dataclasses import dataclass, field

from rules.mayhem.events import Attack, Die
from rules.mayhem.state import State


@dataclass
class ShownState:
    tokens: list[int]
    turn: int
    active: int
    # The latest roll stays on show until the next. Keys are (seat, die).
    dice: dict[tuple[int, Die], int] = field(default_factory=dict)
    attacks: list[Attack] = field(default_factory=list)
    tumble: float = 1  # how far the dice have come, from the hand (0) to rest (1)
    by_hand: Container[int] = ()  # the seats whose dice were thrown on a real table
    caption: str = ""

    @classmethod
    def of(cls, state: State) -> "ShownState":
        dice = {(seat, Die.ROLL_OFF): value for seat, value in enumerate(state.roll_off) if value}
        for seat, pair in enumerate(state.dice):
            dice |= {(seat, die): v for die, v in zip((Die.RED, Die.BLUE), pair, strict=True) if v}
        return cls(list(state.tokens), state.turn, state.active, dice)

    def rolled(self, seat: int) -> list[tuple[Die, int]]:
        """This seat's dice, once they have come to rest."""
        mine = [(die, value) for (owner, die), value in self.dice.items() if owner == seat]
        return mine if self.tumble == 1 else []
