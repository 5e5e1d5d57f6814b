"""New monsters from a seed: named, readable, and shown by the solver to be fair."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rules.core.dice import Dice
from rules.core.errors import RingsideError, located, unknown
from rules.core.progress import Report, unreported
from rules.core.text import MAX_NAME, plain_name, whole_number
from rules.mayhem.deck import shipped
from rules.mayhem.lab import naming
from rules.mayhem.lab.balance import Verdict, balance, check_request, judge
from rules.mayhem.lab.estimate import guess, unstretched
from rules.mayhem.lab.fairness import EVEN
from rules.mayhem.lab.flaws import flaws
from rules.mayhem.lab.search import Goal, Search, Trial
from rules.mayhem.lab.styles import STYLES, draft
from rules.mayhem.monster import MAX_HEALTH, MAX_MOVE, Monster

_SKETCHES = 24  # guessed at, for each draft that is taken further
_DRAFTS = 8
_TRIES = 3
_HOPELESS = 0.1  # a misfit that other drafts will not make up


@dataclass(frozen=True)
class Request:
    """Whatever is None is chosen from the seed."""

    seed: int
    name: str | None = None
    style: str | None = None
    health: int | None = None
    move: int | None = None
    power: float = EVEN

    def __post_init__(self) -> None:
        if self.name is not None:
            plain_name(self.name)
        if self.style is not None and self.style not in STYLES:
            raise RingsideError(unknown("style", self.style, STYLES))
        for stat, value, most in (
            ("health", self.health, MAX_HEALTH),
            ("move", self.move, MAX_MOVE),
        ):
            with located(stat):
                whole_number(1 if value is None else value, 1, most)
        check_request(1, self.power)

    def dice(self) -> Dice:
        return Dice(f"monster {self.seed}")

    @property
    def keep(self) -> tuple[str, ...]:
        """The stats that tuning must leave. Move always is one: it changes a monster too much."""
        return ("move",) if self.health is None else ("move", "health")


def sketch(request: Request) -> Monster:
    """At once, a named monster that the estimate takes for roughly fair. Nothing is verified."""
    dice, field = request.dice(), tuple(shipped())
    [(style, name)] = _styles_and_names(request, 1, field, dice)
    best = _best_sketch(request, style, name, Goal(field, request.power), dice)
    return naming.dressed(best, style, dice)


def names(request: Request, count: int = 1) -> list[str]:
    """What `generate` will call its monsters."""
    check_request(count, request.power)
    return [name for _, name in _styles_and_names(request, count, shipped(), request.dice())]


def generate(request: Request, count: int = 1, report: Report = unreported) -> list[Verdict]:
    """The same request always gives the same monsters. A batch is fair within itself too.

    A verdict with faults is the nearest that was found to a request that could not be met.
    """
    check_request(count, request.power)
    dice, field = request.dice(), tuple(shipped())
    cast = _styles_and_names(request, count, field, dice)

    def readable(monster: Monster, rivals: Sequence[Monster]) -> bool:
        return not flaws(monster, (*field, *rivals))

    batch: list[Monster] = []
    for style, name in cast:
        goal = Goal(field, request.power, tuple(batch), even_overall=len(batch) == count - 1)
        search = Search(goal, report, request.keep, lambda monster: readable(monster, batch))
        trials: list[Trial] = []
        for number in range(1, _DRAFTS + 1):
            first = _best_sketch(request, style, name, goal, dice)
            trials.append(search.tune(first, None, _TRIES, f"Testing {name}, draft {number}"))
            nearest = min(trial.misfit for trial in trials)
            if not nearest or (number > 1 and nearest > _HOPELESS):
                break
        batch.append(min(trials, key=lambda trial: trial.misfit).monster)
    if count > 1:
        batch = [v.monster for v in balance(batch, request.power, request.keep, report, readable)]
    dressed = [naming.dressed(m, style, dice) for m, (style, _) in zip(batch, cast, strict=True)]
    return judge(dressed, request.power)


def _styles_and_names(
    request: Request, count: int, field: Sequence[Monster], dice: Dice
) -> list[tuple[str, str]]:
    """A style and a name for each monster of a batch, all as different as they can be."""
    suited = [
        word
        for word, style in STYLES.items()
        if request.move in (None, *style.moves)
        and (request.health is None or style.health[0] - 1 <= request.health <= style.health[1] + 1)
    ]
    fixed = request.style or naming.style_named_by(request.name or "")
    styles = [fixed] if fixed else dice.shuffled(suited or list(STYLES))
    taken = {word for monster in field for word in monster.name.split()}
    cast = []
    for number in range(count):
        style = styles[number % len(styles)]
        if request.name is None:
            ideas = [naming.new_name(style, dice) for _ in range(20)]
            name = min(ideas, key=lambda idea: len(taken & set(idea.split())))
            taken.update(name.split())
        else:
            name = plain_name(request.name)
            name = f"{name[: MAX_NAME - 3].rstrip()} {number + 1}" if count > 1 else name
        cast.append((style, name))
    return cast


def _best_sketch(request: Request, style: str, name: str, goal: Goal, dice: Dice) -> Monster:
    sketches = []
    for _ in range(_SKETCHES):
        rough = draft(STYLES[style], dice)
        health, move = request.health or rough.health, request.move or rough.move
        sketches.append(replace(rough, name=name, health=health, move=move))
    sketches = [each for each in sketches if not flaws(each, goal.opponents)] or sketches
    # Any near enough will do: always taking the very best would make a style's monsters alike.
    misfits = goal.misfit(unstretched(guess(sketches, goal.opponents))).round(9)
    return sketches[int(np.argmin(np.maximum(misfits, _HOPELESS / 2)))]
