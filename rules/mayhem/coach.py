"""The coach: a hint, the chance of winning, and a review that tells luck from mistakes.

Each solves the match if it is not solved yet, so a window calls them from its worker. The damage
odds of a move are in `forecast`, and are quick.
"""

from dataclasses import dataclass

from rules.core.dice import Rolled
from rules.core.session import Session
from rules.mayhem.bots import Bot
from rules.mayhem.decisions import Walk
from rules.mayhem.events import Event
from rules.mayhem.match import Mayhem
from rules.mayhem.odds import Odds, equal_best
from rules.mayhem.plans import Plan, plans
from rules.mayhem.state import Action, Phase, State


@dataclass(frozen=True)
class Moment:
    """One whole choice, or all the dice of one roll.

    `seat` is None for dice. `swing` is the change in seat 0's score that the moment is to answer
    for. `best` is a best plan that the player had, and `cost` what they gave up beside it.
    """

    seat: int | None
    before: State
    after: State
    events: tuple[Event, ...]
    odds: Odds
    swing: float
    best: Plan | None = None

    @property
    def cost(self) -> float:
        return 0.0 if self.seat is None else max(0.0, self.swing if self.seat else -self.swing)


@dataclass(frozen=True)
class Review:
    """Seat 0's opening score, plus luck, less its mistakes, plus the other's, is the result."""

    opening: Odds
    moments: tuple[Moment, ...]

    def mistakes(self, seat: int) -> float:
        return sum(moment.cost for moment in self.moments if moment.seat == seat)

    def luck(self, seat: int) -> float:
        last = self.moments[-1].odds if self.moments else self.opening
        gain = last.score_of(seat) - self.opening.score_of(seat)
        return gain + self.mistakes(seat) - self.mistakes(1 - seat)


def hint(game: Mayhem, state: State) -> Plan:
    """Best play in a duel, and a good rule of thumb in a rumble."""
    return Bot(game, "perfect").plan(state)


def chances(game: Mayhem, state: State) -> Odds:
    """Of a duel. Slow between the dice of one roll, and quick everywhere else."""
    from rules.mayhem.solver.solution import solved

    return solved(game).value(state)


def review(session: Session[Mayhem, State, Action, Event]) -> Review:
    """Of a duel. Raises RingsideError if its log no longer replays."""
    from rules.mayhem.solver.solution import solved

    game = session.game
    solution = solved(game)
    start = game.start()
    odds = opening = solution.value(start)
    moments: list[Moment] = []
    actions: list[Action] = []
    events: list[Event] = []
    for before, action, after, happened in session.replay():
        events += happened
        if not isinstance(action, Rolled):
            actions.append(action)
        if _goes_on(before, after):
            continue
        was, odds = odds, solution.value(after)
        seat, swing, best = None, odds.score - was.score, None
        if actions and (seat := game.actor(start)) is not None:
            options = plans(game, start)
            *values, taken = solution.values_after(start, [*(p.actions for p in options), actions])
            top = equal_best(values, seat)[0]
            swing, best = taken.score - values[top].score, options[top]
        moments.append(Moment(seat, start, after, tuple(events), odds, swing, best))
        start, actions, events = after, [], []
    return Review(opening, tuple(moments))


def _goes_on(before: State, after: State) -> bool:
    """Whether the same roll or the same walk is still under way."""
    if before.turn != after.turn or before.phase is not after.phase:
        return False
    if before.phase in (Phase.ROLL, Phase.ROLL_OFF):
        return True
    same_task = before.agenda[1:] == after.agenda[1:]
    return same_task and isinstance(before.decision, Walk) and isinstance(after.decision, Walk)
