"""Bots' moves and the coach's answers. Asking never waits: it gives the answer, or None so far.

Scenes ask on every frame, and an answer is kept under its question, position and all. So one
that comes after an undo is simply never asked for.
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
from rules.mayhem import coach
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
MOST_CASES = 16  # that the window itself works through for a forecast; shipped monsters stay within


@dataclass
class _Subject:
    game: Mayhem
    answers: LRUCache[Hashable, Any] = field(default_factory=lambda: LRUCache(ANSWERS_KEPT))
    failures: int = 0  # in a row
    fault: str = ""  # why it was given up

    @cached_property
    def forecaster(self) -> Forecaster | None:
        """None if it would stall the window: each mix of listed-first effects is a case."""
        monsters = [entrant.monster for entrant in self.game.entrants]
        cases = prod(len({roll.before for roll in every_roll(each)}) for each in monsters)
        return Forecaster(monsters) if cases <= MOST_CASES else None


class Thinker:
    """It has one match in mind at a time, since its process keeps one solution.

    A question waits for `make_room`: solving while cards are drawn would take over 300 MB.
    """

    def __init__(self, worker: Worker, make_room: Callable[[], bool] = lambda: True) -> None:
        self.worker, self._make_room = worker, make_room
        self._subject: _Subject | None = None
        self._busy_with: Hashable = None  # the terms of the match in the latest job
        self._stiff = False  # whether limbering up has failed

    def limber_up(self) -> None:
        """Start loading the solver while the players are still choosing."""
        if not (self.worker.started or self.worker.busy or self._stiff):
            self._busy_with = None
            # A fault will come again with a real question, and is reported then.
            self.worker.run(
                self, jobs.limber_up, lambda _: None, lambda _: setattr(self, "_stiff", True)
            )

    def fault(self, game: Mayhem) -> str:
        """Why no more answers will come about this match, if none will."""
        return self._about(game).fault

    def try_again(self) -> None:
        self._subject = None

    def plan(self, session: MayhemSession, level: str) -> Plan | None:
        game = session.game
        work = partial(jobs.bot_plan, game, level, session.dice.seed, session.state)
        if level in QUICK_LEVELS and len(game.entrants) == 2 and self._about(game).forecaster:
            return work()  # or it would wait behind the coach's solving
        return self._answer(game, (level, session.state), work)

    def hunch(self, session: MayhemSession) -> Plan:
        """A fair move, at once. It overlooks listed-first effects, which are slow to weigh."""
        game = session.game
        plain = Mayhem([_plain(entrant) for entrant in game.entrants], game.turns_each)
        return jobs.bot_plan(plain, QUICK_LEVELS[-1], session.dice.seed, session.state)

    def forecast(self, game: Mayhem, poses: Poses, active: int, seat: int) -> Forecast | None:
        if forecaster := self._about(game).forecaster:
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

    def _about(self, game: Mayhem) -> _Subject:
        if self._subject is None or self._subject.game is not game:
            self._subject = _Subject(game)
        return self._subject

    def _answer(self, game: Mayhem, question: Hashable, work: Callable[[], T]) -> T | None:
        subject, terms = self._about(game), (game.entrants, game.turns_each)
        answer: T | None = subject.answers.get(question)
        if answer is None and not subject.fault:
            if self.worker.busy and self._busy_with not in (None, terms):
                self.worker.cancel()  # it may be deep in a match that has been left
            if not self.worker.busy and self._make_room():
                self._busy_with = terms
                done = partial(_keep, subject, question)
                self.worker.run(self, work, done, partial(_fail, subject))
        return answer


def thinker_of(app: App) -> Thinker:
    """The one that all of a window's scenes share."""
    if Thinker not in app.shared:
        app.shared[Thinker] = Thinker(app.new_worker(IDLE_SECONDS), app.gallery.make_room)
    thinker: Thinker = app.shared[Thinker]
    return thinker


def _plain(entrant: Entrant) -> Entrant:
    monster = entrant.monster
    offense, defense = (
        tuple(structs.replace(face, before=()) for face in chart)
        for chart in (monster.offense, monster.defense)
    )
    return replace(entrant, monster=replace(monster, offense=offense, defense=defense))


def _keep(subject: _Subject, question: Hashable, answer: object) -> None:
    subject.answers[question], subject.failures = answer, 0


def _fail(subject: _Subject, cause: str) -> None:
    subject.failures += 1
    if subject.failures >= TRIES:
        subject.fault = cause
