"""The search for the fewest edits that meet a goal: guess widely, solve the best guess, repeat."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from rules.core.progress import Report
from rules.mayhem.lab import fairness
from rules.mayhem.lab.edits import PLACE_COST, edits, places_changed, upheaval
from rules.mayhem.lab.estimate import Floats, guess, stretched, unstretched
from rules.mayhem.lab.fairness import EVEN, PAIRING_TOLERANCE, TOLERANCE, Rating, rate
from rules.mayhem.monster import Monster

_BEAM = 12
_PATIENCE = 2 * (1 + PLACE_COST)  # further upheaval that may fail to help: two more places' worth
_MOST_UPHEAVAL = 100
_MARGIN = 0.015  # how far inside the bounds a guess must be, since it is only a guess
_TURN = 0.02  # a turn too many or too few counts as much as this much score


@dataclass(frozen=True)
class Goal:
    """To score `power` against the `field`, and to be an even match for `rivals` in a deck."""

    field: tuple[Monster, ...]
    power: float = EVEN
    rivals: tuple[Monster, ...] = ()
    even_overall: bool = True  # off while some of the deck's monsters are still to come
    fewest_turns: float = fairness.FEWEST_TURNS

    @property
    def opponents(self) -> tuple[Monster, ...]:
        return self.field + self.rivals

    def misfit(self, values: Floats, margin: float = 0.0) -> Floats:
        """How far odds of [monster, opponent, (score, turns, draw)] are outside the bounds."""
        score, turns, draw = values[:, : len(self.field)].mean(1).T
        pairings = values[:, len(self.field) :, 0] - EVEN
        excesses = [
            abs(score - self.power) - TOLERANCE,
            draw - fairness.MAX_DRAWS,
            (self.fewest_turns - turns) * _TURN,
            (turns - fairness.MOST_TURNS) * _TURN,
            *(abs(pairings.T) - PAIRING_TOLERANCE),
        ]
        if self.rivals and self.even_overall:
            excesses.append(abs(pairings.mean(1)) - TOLERANCE)
        total: Floats = np.maximum(0, np.array(excesses) + margin).sum(0)
        return total

    def cost(self, values: Floats, margin: float) -> Floats:
        """Below `SURE` only if well inside the bounds; and then least in the very middle."""
        off_centre = abs(values[:, : len(self.field), 0].mean(1) - self.power)
        cost: Floats = self.misfit(values, margin) + off_centre * SURE
        return cost.round(9)  # so that the last bits of arithmetic never decide


SURE = 1e-3


@dataclass(frozen=True)
class Trial:
    """A monster with its exact odds against a goal's opponents."""

    monster: Monster
    rating: Rating
    misfit: float


def verify(monster: Monster, goal: Goal, report: Report, doing: str) -> Trial:
    rating = rate(monster, goal.opponents, report, doing)
    return Trial(monster, rating, float(goal.misfit(np.array([rating.against]))[0]))


@dataclass(frozen=True)
class Search:
    goal: Goal
    report: Report
    keep: Collection[str] = ()
    allowed: Callable[[Monster], bool] = lambda monster: True

    def tune(self, original: Monster, known: Trial | None, tries: int, doing: str) -> Trial:
        """The first edited card that is shown to meet the goal, or else the nearest one."""
        trials = [known] if known else []
        for attempt in range(1, tries + 1):
            if trials and not trials[-1].misfit:
                break
            candidate, hope = self._best_guess(original, trials)
            if trials and hope >= min(trial.misfit for trial in trials):
                break
            trials.append(verify(candidate, self.goal, self.report, f"{doing}, try {attempt}"))
        return min(trials, key=lambda trial: trial.misfit)

    def hope(self, original: Monster, known: Trial) -> float:
        """The misfit that edits of this card are guessed to leave, with nothing more solved."""
        return self._best_guess(original, [known])[1]

    def shorten(self, original: Monster, fair: Trial, tries: int, doing: str) -> Trial:
        """Try cards with fewer edits than `tune` found, though they are nearer the bounds."""
        trials = [fair]
        for attempt in range(1, tries + 1):
            less = upheaval(original, fair.monster) - 1
            candidate, hope = self._best_guess(original, trials, -_MARGIN / 2, less)
            if less <= PLACE_COST or hope > _MARGIN:
                break
            trials.append(verify(candidate, self.goal, self.report, f"{doing}, try {attempt}"))
            if not trials[-1].misfit:
                fair = trials[-1]
        return fair

    def _best_guess(
        self,
        original: Monster,
        trials: Sequence[Trial],
        margin: float = _MARGIN,
        most: int = _MOST_UPHEAVAL,
    ) -> tuple[Monster, float]:
        """The untried card with the least upheaval that looks fair, and its guessed misfit."""
        opponents = self.goal.opponents
        # The estimate errs alike for like cards, so the last exact result corrects it.
        correction = np.zeros((len(opponents), 3))
        if trials:
            last = trials[-1]
            correction = stretched(last.rating.against) - guess([last.monster], opponents)[0]
        tried = {trial.monster for trial in trials}
        best, least, hope, helped = original, np.inf, np.inf, 0
        layers, seen = defaultdict(list, {0: [original]}), {original}
        for level in range(most + 1):
            if least < SURE or level - helped > _PATIENCE:
                break
            if not (layer := layers.pop(level, None)):
                continue
            values = unstretched(guess(layer, opponents) + correction)
            costs = self.goal.cost(values, margin)
            order = np.argsort(costs, kind="stable").tolist()
            top = next((i for i in order if layer[i] not in tried and self.allowed(layer[i])), None)
            if top is not None and costs[top] < least - SURE:
                best, least, helped = layer[top], costs[top], level
                hope = self.goal.misfit(values[[top]])[0]
            # One or two long changes may pay off only at their end, so they have their own beam.
            tidy = (at for at in order if places_changed(original, layer[at]) <= 2)
            beam = dict.fromkeys([*order[:_BEAM], *islice(tidy, _BEAM)])
            for edited in (each for at in beam for each in edits(layer[at], self.keep)):
                if edited not in seen:
                    seen.add(edited)
                    layers[upheaval(original, edited)].append(edited)
        return best, float(hope)
