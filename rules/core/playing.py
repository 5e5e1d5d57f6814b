"""Bots playing whole games."""

from collections.abc import Callable, Sequence
from typing import Generic

from rules.core.dice import Dice, Rolled
from rules.core.engine import A, E, Game, Player, S

ACTION_CAP = 20_000
STALLED = "stalled"


class RandomPlayer(Generic[S, A, E]):
    """Picks any listed action, in any game."""

    def __init__(self, game: Game[S, A, E], dice: Dice) -> None:
        self._game = game
        self._dice = dice

    def decide(self, view: S) -> A | Rolled:
        return self._dice.pick(self._game.actions(view))


def play_out(
    game: Game[S, A, E],
    players: Sequence[Player[S, A | Rolled]],
    dice: Dice,
    cap: int = ACTION_CAP,
    watch: Callable[[Sequence[E]], object] | None = None,
) -> tuple[S, int]:
    """The last state and the number of actions. It has no outcome if the game hit the cap."""
    state = game.start()
    for taken in range(cap):
        action: A | Rolled
        if roll := game.roll(state):
            action = dice.roll(roll.sides)
        elif (seat := game.actor(state)) is not None:
            action = players[seat].decide(game.view(state, seat))
        else:
            return state, taken
        state, events = game.apply(state, action)
        if watch:
            watch(events)
    return state, cap
