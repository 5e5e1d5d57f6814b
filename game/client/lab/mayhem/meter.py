"""How fair the monster is: a guess at once, then exact odds, one opponent at a time."""

from collections.abc import Hashable, Sequence
from functools import partial

from cachetools import LRUCache

from game.client.lab.meter import SETTLE, Meter
from game.client.worker import Worker
from rules.mayhem.lab.estimate import guess, unstretched
from rules.mayhem.lab.fairness import Rating, bare, match_up
from rules.mayhem.monster import Monster
from rules.mayhem.odds import Odds

# Seconds to wait for stale work before restarting the solver; longer while it may be compiling.
STALE_SECONDS, FIRST_STALE_SECONDS = 4, 60
CARDS_KEPT = 200
AHEAD = 2  # match-ups handed out at once: the solver never idles, and little goes stale


class FairnessMeter(Meter[Monster]):
    def __init__(self, solver: Worker, opponents: Sequence[Monster], monster: Monster) -> None:
        self.solver, self.opponents = solver, opponents
        self._by_card: LRUCache[Hashable, dict[int, Odds]] = LRUCache(CARDS_KEPT)
        self._asked: set[tuple[Hashable, int]] = set()
        self._monster, self._card = monster, bare(monster)
        self._started = False  # whether the solver has loaded and answered
        self._turn_to(monster)

    @property
    def exact(self) -> Rating | None:
        if len(self.solved) < len(self.opponents):
            return None
        return Rating(tuple(odds for _, odds in sorted(self.solved.items())))

    def follow(self, monster: Monster) -> None:
        if monster is not self._monster and bare(monster) != self._card:
            self._turn_to(monster)
        self._monster = monster

    def update(self, seconds: float) -> None:
        self._since_edit += seconds
        if self._since_edit < SETTLE or self.fault:
            return
        if self._since_edit > (STALE_SECONDS if self._started else FIRST_STALE_SECONDS):
            self.drop_stale_work()
        for place, opponent in enumerate(self.opponents):
            job = self._card, place
            if place not in self.solved and job not in self._asked and len(self._asked) < AHEAD:
                self._asked.add(job)
                work = partial(match_up, self._monster, opponent)
                self.solver.run(job, work, partial(self._done, job), partial(self._failed, job))

    def learn(self, monster: Monster, rating: Rating) -> None:
        self._by_card.setdefault(bare(monster), {}).update(enumerate(rating.against))

    def drop_stale_work(self) -> None:
        if any(card != self._card for card, _ in self._asked):
            self.stop()

    def stop(self) -> None:
        self.solver.cancel()
        self._asked.clear()
        self.fault, self._started = "", False

    def _turn_to(self, monster: Monster) -> None:
        self._monster, self._card, self._since_edit, self.fault = monster, bare(monster), 0.0, ""
        # The exact odds so far, by the opponent's place.
        self.solved = self._by_card.setdefault(self._card, {})
        self.estimate = float(unstretched(guess([monster], self.opponents))[..., 0].mean())

    def _done(self, job: tuple[Hashable, int], odds: Odds) -> None:
        self._asked.discard(job)
        self._started = True
        self._by_card.get(job[0], {})[job[1]] = odds

    def _failed(self, job: tuple[Hashable, int], fault: str) -> None:
        self._asked.discard(job)
        if job[0] == self._card:
            self.fault = fault
