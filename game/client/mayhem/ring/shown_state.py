"""What the match screen shows. While events play out, it lags behind the true state."""

from collections.abc import Container

from rules.mayhem.events import Attack, Die
from rules.mayhem.state import State


class ShownState:
    def __init__(self, state: State) -> None:
        self.tokens, self.turn, self.active = list(state.tokens), state.turn, state.active
        dice = {(seat, Die.ROLL_OFF): value for seat, value in enumerate(state.roll_off) if value}
        for seat, pair in enumerate(state.dice):
            dice |= {(seat, die): v for die, v in zip((Die.RED, Die.BLUE), pair, strict=True) if v}
        self.dice = dice  # the latest roll stays on show until the next
        self.attacks: list[Attack] = []
        self.tumble = 1.0  # how far the dice have come, from the hand (0) to rest (1)
        self.by_hand: Container[int] = ()  # the seats whose dice were thrown on a real table
        self.caption = ""

    def rolled(self, seat: int) -> list[tuple[Die, int]]:
        """This seat's dice, once they have come to rest."""
        mine = [(die, value) for (owner, die), value in self.dice.items() if owner == seat]
        return mine if self.tumble == 1 else []
