"""A solved match-up: the odds before it starts, and the value of any state under best play."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from rules.core.dice import Rolled
from rules.core.errors import RingsideError
from rules.core.progress import Report, unreported
from rules.mayhem.match import Mayhem
from rules.mayhem.monster import Monster
from rules.mayhem.odds import Odds, equal_best
from rules.mayhem.referee import movement
from rules.mayhem.solver.ledgers import Floats, final_value
from rules.mayhem.solver.positions import positions
from rules.mayhem.solver.tables import Tables
from rules.mayhem.state import TURNS_EACH, Action, Entrant, Phase, State


def odds(
    first: Monster, second: Monster, turns_each: int = TURNS_EACH, report: Report = unreported
) -> Odds:
    duel = Mayhem([Entrant("First", first), Entrant("Second", second)], turns_each)
    return Odds(*Tables(duel, report, keep=False).before_set_up().tolist())


class Solution:
    """A two-player match, solved. With the bell off, every turn is valued as turn 1 would be."""

    def __init__(self, game: Mayhem) -> None:
        if not game.is_duel:
            raise RingsideError("only a match of two players can be solved")
        self._endless = game.bell is None
        self._game = Mayhem(game.entrants, game.turns_each or TURNS_EACH)
        self._tables = Tables(self._game)

    def odds(self) -> Odds:
        """Before set-up, averaged over who sets up first and who moves first."""
        return Odds(*self._tables.before_set_up().tolist())

    def value(self, state: State) -> Odds:
        """A roll-off counts as even until it is settled."""
        return self._value(self._timed(state), {})

    def values_after(self, state: State, plans: Iterable[Sequence[Action]]) -> list[Odds]:
        """The value of each run of actions from this state."""
        seen: dict[State, Odds] = {}
        return [self._value_after(self._timed(state), plan, seen) for plan in plans]

    def _timed(self, state: State) -> State:
        return replace(state, turn=1) if self._endless and state.turn else state

    def _value_after(
        self, state: State, plan: Sequence[Action | Rolled], seen: dict[State, Odds]
    ) -> Odds:
        after = state
        for action in plan:
            after, _ = self._game.apply(after, action)
        if after not in seen:
            seen[after] = self._value(after, seen)
        value = seen[after]
        return value if after.turn == state.turn else value._replace(turns=value.turns + 1)

    def _value(self, state: State, seen: dict[State, Odds]) -> Odds:
        seat = self._game.actor(state)
        if seat is None:
            return Odds(*final_value(state.tokens))
        if (table := self._table_for(state)) is not None:
            row, cell = positions().row[state.poses], self._tables.ledgers.cell(state.tokens)
            return Odds(*table[row, :, cell].tolist())
        values = [self._value_after(state, [action], seen) for action in self._game.actions(state)]
        if self._game.roll(state):
            return Odds(*np.mean(values, axis=0).tolist())
        return values[equal_best(values, seat)[0]]

    def _table_for(self, state: State) -> Floats | None:
        if state.phase is Phase.ROLL_OFF:
            return self._tables.before_roll_off
        if state.phase is Phase.ROLL and not any(red for red, _ in state.dice):
            return self._tables.before_roll(state.turn, state.active)
        move = self._game.monsters[state.active].move
        if state.phase is Phase.MOVE and state.agenda == movement(state.active, move):
            return self._tables.before_move(state.turn, state.active)
        return None


def solved(game: Mayhem) -> Solution:
    """The solution of a match. The last one is remembered, so bots and the coach share it."""
    return _solved(game.entrants, game.turns_each)


@lru_cache(maxsize=1)
def _solved(entrants: tuple[Entrant, ...], turns_each: int | None) -> Solution:
    return Solution(Mayhem(entrants, turns_each))
