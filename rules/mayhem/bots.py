"""Opponents at four levels, for any seat of a duel or a rumble."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.mayhem import fight, ring
from rules.mayhem.forecast import Forecaster, at_least, mean
from rules.mayhem.levels import QUICK_LEVELS, check_level
from rules.mayhem.match import Mayhem
from rules.mayhem.odds import Odds, equal_best
from rules.mayhem.plans import Plan, plans
from rules.mayhem.ring import Poses
from rules.mayhem.state import Action, Phase, State

_WIN = 100.0
_CHAMPIONS_AGGRESSION = 0.25  # the score that a champion gives up for a sure hit
_CHAMPIONS_NOISE = 0.2  # and the most by which it misjudges one


@dataclass(frozen=True)
class _Weights:
    """How a bot weighs a plan by rule of thumb. All are in tokens."""

    caution: float  # what a token lost counts for, beside one taken
    noise: float  # the most by which it misjudges a plan
    wariness: float  # what it minds an open flank


_WEIGHTS = {
    "rookie": _Weights(caution=0.0, noise=3.0, wariness=0.0),
    "brawler": _Weights(caution=0.6, noise=0.05, wariness=0.0),
    "champion": _Weights(caution=0.9, noise=0.05, wariness=0.15),
    "perfect": _Weights(caution=1.0, noise=0.0, wariness=0.3),
}


_forecaster = lru_cache(maxsize=1)(Forecaster)  # shared by seats, and by a run of matches


class Bot:
    """A computer player. The same state, level and seed always give the same plan.

    The two top levels solve a duel on their first choice. In a rumble, or if the duel is past
    the solver's limit, they go by rule of thumb like the others.
    """

    def __init__(self, game: Mayhem, level: str, seed: int | str = 0) -> None:
        check_level(level)
        self._game, self._level, self._seed = game, level, seed
        self._solves = level not in QUICK_LEVELS and game.is_duel
        self._forecaster = _forecaster(game.monsters)
        self._intended: dict[State, Action] = {}

    def decide(self, view: State) -> Action:
        """The next action of its plan. It plans again if the match has gone another way."""
        if view not in self._intended:
            self._intended, state = {}, view
            for action in self.plan(view).actions:
                self._intended[state] = action
                state, _ = self._game.apply(state, action)
        return self._intended[view]

    def plan(self, state: State) -> Plan:
        """Its plan for the current choice, for whichever seat has it."""
        seat, options = self._game.actor(state), plans(self._game, state)
        if seat is None or not options:
            raise RingsideError("there is no choice to make just now")
        if self._level != "perfect":
            options = [plan for plan in options if not plan.leaves]
        values = self._exact_values(state, options)
        if values is None:
            return max(options, key=lambda plan: self._estimate(state, plan, seat))
        if self._level == "champion":
            rated = zip(options, values, strict=True)
            return max(
                rated, key=lambda r: r[1].score_of(seat) + self._aggression(state, r[0], seat)
            )[0]
        return options[equal_best(values, seat)[0]]

    def _exact_values(self, state: State, options: list[Plan]) -> list[Odds] | None:
        if self._solves:
            from rules.mayhem.solver.solution import solved

            with suppress(RingsideError):
                return solved(self._game).values_after(state, [plan.actions for plan in options])
            self._solves = False
        return None

    def _aggression(self, state: State, plan: Plan, seat: int) -> float:
        """The score that a champion would give up for this plan."""
        after, hit = plan.after(self._game, state), 0.0
        if after.phase is Phase.ROLL and after.active == seat:
            hit = at_least(self._forecaster.forecast(after.poses, seat, seat).dealt, 1)
        return _CHAMPIONS_AGGRESSION * hit + _CHAMPIONS_NOISE * self._noise(state, plan)

    def _noise(self, state: State, plan: Plan) -> float:
        """From 0 to 1. It is seeded by the plan's goal, so that a walk keeps to one goal."""
        return Dice(
            f"{self._seed} {state.turn} {state.phase} {plan.pose or plan.advice}"
        ).fraction()

    def _estimate(self, state: State, plan: Plan, seat: int) -> float:
        weights, after = _WEIGHTS[self._level], plan.after(self._game, state)
        if outcome := self._game.outcome(after):
            return _WIN if seat in outcome.winners else -_WIN * bool(outcome.winners)
        if plan.leaves or not after.tokens[seat]:
            return -_WIN
        dealt, taken = self._exchange(state, after, seat)
        stance = _stance(after.poses, seat, weights.wariness)
        return dealt - weights.caution * taken + stance + weights.noise * self._noise(state, plan)

    def _exchange(self, state: State, after: State, seat: int) -> tuple[float, float]:
        """Tokens dealt and taken: those already gone, and those that this fight will take."""
        lost = [was - now for was, now in zip(state.tokens, after.tokens, strict=True)]
        dealt, taken = float(sum(lost) - lost[seat]), float(lost[seat])
        if after.phase is Phase.ROLL and after.turn == state.turn:
            forecast = self._forecaster.forecast(after.poses, after.active, seat)
            return dealt + mean(forecast.dealt), taken + mean(forecast.taken)
        if after.phase in (Phase.FIRST_EFFECTS, Phase.DIAMOND):
            for attack in fight.attacks(after.poses, self._game.rolled(after)):
                dealt += attack.damage * (attack.seat == seat)
                taken += attack.damage * (attack.target == seat)
        return dealt, taken


def _stance(poses: Poses, seat: int, wariness: float) -> float:
    """A small bonus for standing well: facing an enemy, near one, and not turned away from any."""
    mine = poses[seat]
    if mine is None:
        return 0.0
    column, row = ring.column_row(mine.tile)
    aim = ring.aim(poses, seat)
    worth = 0.2 + 0.1 * aim.flank.value if aim else 0.0
    worth += 0.1 * (mine.tile == ring.DIAMOND) + 0.03 * len(ring.line(mine.tile, mine.facing))
    gaps = []
    for other, pose in enumerate(poses):
        if pose and other != seat:
            there = ring.column_row(pose.tile)
            gaps.append(abs(there[0] - column) + abs(there[1] - row))
            if (theirs := ring.aim(poses, other)) and theirs.target == seat:
                worth -= (0.1 + wariness) * (1 + theirs.flank.value)
    behind = ring.line(mine.tile, mine.facing.turned(2))
    return worth - 0.08 * min(gaps, default=0) - wariness * bool(behind)
