"""Matches between bots, and their tally."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.core.autoplay import ACTION_CAP, STALLED, play_out
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.progress import Report, unreported
from rules.mayhem.bots import Bot
from rules.mayhem.deck import shipped
from rules.mayhem.events import Event, NoAttack
from rules.mayhem.levels import check_level
from rules.mayhem.match import Mayhem
from rules.mayhem.monster import Monster
from rules.mayhem.state import MAX_PLAYERS, MIN_PLAYERS, STALEMATE, TURNS_EACH, Entrant


@dataclass
class Tally:
    """`wins` is by seat. A quiet turn is one whose fight has no attack."""

    wins: list[int]
    games: int = 0
    actions: int = 0
    turns: int = 0
    quiet_turns: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)

    def score(self, seat: int) -> float:
        """In a duel: wins, and half of all that nobody won."""
        return (self.wins[seat] + (self.games - sum(self.wins)) / 2) / self.games

    def watch(self, events: Sequence[Event]) -> None:
        self.quiet_turns += NoAttack() in events


def simulate(
    monsters: Sequence[Monster],
    levels: Sequence[str],
    games: int,
    seed: int | str,
    report: Report = unreported,
    cap: int = ACTION_CAP,
    as_written: bool = False,
) -> Tally:
    """One seat for each level. With as many monsters as seats, each keeps its seat; with more,
    they are drawn by lot for each match. Seats take turns to set up first.

    As written there is no bell, and a stalemate is counted as stalled.
    """
    if len(monsters) < len(levels):
        raise RingsideError(f"{len(levels)} players need at least {len(levels)} monsters")
    for level in levels:
        check_level(level)
    dice, tally = Dice(seed), Tally([0] * len(levels))
    seats = range(len(levels))
    turns_each, cap = (None, min(cap, STALEMATE)) if as_written else (TURNS_EACH, cap)
    by_lot = len(monsters) > len(levels)
    # In this order a match-up's games follow one another, and it is solved only once.
    line_ups = sorted(
        tuple(dice.shuffled(range(len(monsters)))[: len(levels)] if by_lot else seats)
        for _ in range(games)
    )
    for number, line_up in enumerate(line_ups):
        report("Playing", number, games)
        entrants = [Entrant(f"Seat {seat + 1}", monsters[line_up[seat]]) for seat in seats]
        game = Mayhem(entrants, turns_each, sets_up_first=number % len(levels))
        bots = [Bot(game, levels[seat], f"{seed} {number} {seat}") for seat in seats]
        state, actions = play_out(game, bots, dice, cap, tally.watch)
        outcome = game.outcome(state)
        tally.games += 1
        tally.actions += actions
        tally.turns += state.turn
        tally.outcomes[outcome.ending if outcome else STALLED] += 1
        for seat in outcome.winners if outcome else ():
            tally.wins[seat] += 1
    return tally


def sample(dice: Dice) -> Mayhem:
    monsters = shipped()
    seats = range(dice.between(MIN_PLAYERS, MAX_PLAYERS))
    entrants = [Entrant(f"Seat {s + 1}", dice.pick(monsters), dice.between(-2, 4)) for s in seats]
    return Mayhem(entrants, dice.pick((None, 2, TURNS_EACH)), dice.pick(seats))
