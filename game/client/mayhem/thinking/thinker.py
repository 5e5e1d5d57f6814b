"""Bots' moves and the coach's answers. Asking never waits: it gives the answer, or None so far.

Scenes ask on every frame. An answer is cached by what was asked and the state, so one that
arrives after an undo is never used.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from math import prod
from typing import Any, TypeVar

from cachetools import LRUCache
from msgspec import structs

from game.client.mayhem.session import MayhemSession
from game.client.mayhem.thinking import jobs
from game.client.window.app import App
from game.client.worker import Worker
from rules.mayhem import coach, deck
from rules.mayhem.fight import every_roll
from rules.mayhem.forecast import Forecast, Forecaster
from rules.mayhem.levels import QUICK_LEVELS
from rules.mayhem.match import Mayhem
from rules.mayhem.odds import Odds
from rules.mayhem.plans import Plan
from rules.mayhem.ring import Poses
from rules.mayhem.state import Entrant, State

T = TypeVar("T")

ANSWERS_KEPT = 32
TRIES = 2
IDLE_SECONDS = 600  # a solved match is costly to lose
MOST_CASES = 16  # a forecast with more goes to the worker; shipped monsters have no more


@dataclass
class _MatchAnswers:
    """What has been worked out about one match."""

    game: Mayhem
    answers: LRUCache[Hashable, Any] = field(default_factory=lambda: LRUCache(ANSWERS_KEPT))
    failures: int = 0  # in a row
    fault: str = ""  # why it was given up

    @cached_property
    def forecaster(self) -> Forecaster | None:
        """None if it would stall the window: each mix of listed-first effects is a case."""
        monsters = self.game.monsters
        cases = prod(len({roll.before for roll in every_roll(each)}) for each in monsters)
        return Forecaster(monsters) if cases <= MOST_CASES else None


class Thinker:
    """It works on one match at a time, since its process keeps one solution.

    A question waits for `make_room`: solving while cards are drawn would take over 300 MB.
    """

    def __init__(self, worker: Worker, make_room: Callable[[], bool] = lambda: True) -> None:
        self.worker, self._make_room = worker, make_room
        self._match: _MatchAnswers | None = None
        self._busy_with: Hashable = None  # the terms of the match in the latest job
        self._preload_failed = False

    def preload_solver(self) -> None:
        """Start loading the solver while the players are still choosing."""
        if not (self.worker.started or self.worker.busy or self._preload_failed):
            self._busy_with = None
            # A fault will come again with a real question, and is reported then.
            self.worker.run(
                self,
                partial(jobs.preload_solver, deck.shipped()[0]),
                lambda _: None,
                lambda _: setattr(self, "_preload_failed", True),
            )

    def fault(self, game: Mayhem) -> str:
        """Why no more answers will come about this match, if none will."""
        return self._answers_for(game).fault

    def try_again(self) -> None:
        self._match = None

    def plan(self, session: MayhemSession, level: str) -> Plan | None:
        game = session.game
        work = partial(jobs.bot_plan, game, level, session.dice.seed, session.state)
        if level in QUICK_LEVELS and game.is_duel and self._answers_for(game).forecaster:
            return work()  # or it would wait behind the coach's solving
        return self._answer(game, (level, session.state), work)

    def quick_plan(self, session: MayhemSession) -> Plan:
        """A fair move, at once. It overlooks listed-first effects, which are slow to weigh."""
        game = session.game
        plain = Mayhem(
            [_without_first_effects(entrant) for entrant in game.entrants], game.turns_each
        )
        return jobs.bot_plan(plain, QUICK_LEVELS[-1], session.dice.seed, session.state)

    def forecast(self, game: Mayhem, poses: Poses, active: int, seat: int) -> Forecast | None:
        if forecaster := self._answers_for(game).forecaster:
            return forecaster.forecast(poses, active, seat)
        work = partial(jobs.forecast, game, poses, active, seat)
        return self._answer(game, ("forecast", poses, active, seat), work)

    def hint(self, game: Mayhem, state: State) -> Plan | None:
        return self._answer(game, ("hint", state), partial(coach.hint, game, state))

    def chances(self, game: Mayhem, state: State) -> Odds | None:
        return self._answer(game, ("chances", state), partial(coach.chances, game, state))

    def review(self, session: MayhemSession) -> coach.Review | None:
        return self._answer(
            session.game, ("review", session.state), partial(coach.review, session.copy())
        )

    def played_out(self, session: MayhemSession) -> MayhemSession | None:
        work = partial(jobs.played_out, session.copy())
        return self._answer(session.game, ("played out", session.state), work)

    def _answers_for(self, game: Mayhem) -> _MatchAnswers:
        if self._match is None or self._match.game is not game:
            self._match = _MatchAnswers(game)
        return self._match

    def _answer(self, game: Mayhem, question: Hashable, work: Callable[[], T]) -> T | None:
        match, terms = self._answers_for(game), (game.entrants, game.turns_each)
        answer: T | None = match.answers.get(question)
        if answer is None and not match.fault:
            if self.worker.busy and self._busy_with not in (None, terms):
                self.worker.cancel()  # it may be deep in a match that has been left
            if not self.worker.busy and self._make_room():
                self._busy_with = terms
                done = partial(_store, match, question)
                self.worker.run(self, work, done, partial(_fail, match))
        return answer


def thinker_of(app: App) -> Thinker:
    """The Thinker that all of a window's scenes share."""
    if Thinker not in app.shared:
        app.shared[Thinker] = Thinker(app.new_worker(IDLE_SECONDS), app.gallery.make_room)
    thinker: Thinker = app.shared[Thinker]
    return thinker


def _without_first_effects(entrant: Entrant) -> Entrant:
    monster = entrant.monster
    offense, defense = (
        tuple(structs.replace(face, before=()) for face in chart)
        for chart in (monster.offense, monster.defense)
    )
    return replace(entrant, monster=replace(monster, offense=offense, defense=defense))


def _store(match: _MatchAnswers, question: Hashable, answer: object) -> None:
    match.answers[question], match.failures = answer, 0


def _fail(match: _MatchAnswers, cause: str) -> None:
    match.failures += 1
    if match.failures >= TRIES:
        match.fault = cause
