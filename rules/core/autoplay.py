"""Bots playing whole games."""

from collections.abc import Callable, Iterator, Sequence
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


def steps(
    game: Game[S, A, E],
    players: Sequence[Player[S, A | Rolled]],
    dice: Dice,
    cap: int = ACTION_CAP,
) -> Iterator[tuple[S, Sequence[E]]]:
    """Play a game, yielding the state and events after each action, for `cap` actions at most."""
    state = game.start()
    for _ in range(cap):
        action: A | Rolled
        if roll := game.roll(state):
            action = dice.roll(roll.sides)
        elif (seat := game.actor(state)) is not None:
            action = players[seat].decide(game.view(state, seat))
        else:
            return
        state, events = game.apply(state, action)
        yield state, events


def play_out(
    game: Game[S, A, E],
    players: Sequence[Player[S, A | Rolled]],
    dice: Dice,
    cap: int = ACTION_CAP,
    watch: Callable[[Sequence[E]], object] | None = None,
) -> tuple[S, int]:
    """The last state and the number of actions. It has no outcome if the game hit the cap."""
    last, taken = None, 0
    for state, events in steps(game, players, dice, cap):
        last, taken = state, taken + 1
        if watch:
            watch(events)
    return game.start() if last is None else last, taken
