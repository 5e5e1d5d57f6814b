"""What both kinds of meter share: match-ups played in a worker, and a scale with a needle."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Generic, TypeVar

from cachetools import LRUCache
from pygame import FRect

from assets.theme import GOLD, GREEN, INK, PAPER, SEAT_COLOURS
from game.client.lab.editing.monsters import M
from game.client.ui.draw.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.client.ui.draw.colours import HAZE, PLUM, lighter
from game.client.worker import Worker

R = TypeVar("R")
_Job = tuple[Hashable, int]  # a monster's numbers, and a match-up's place

GOOD, BAD = lighter(GREEN, 0.3), SEAT_COLOURS[0]
SETTLE = 0.4  # seconds without an edit before a meter starts its work
# Seconds to wait for stale work before restarting the worker; longer while it may be compiling.
STALE_SECONDS, FIRST_STALE_SECONDS = 4, 60
MONSTERS_KEPT = 200


class Meter(ABC, Generic[M, R]):
    """Measures the open monster in `count` match-ups. `results` has those that are in, by place."""

    ahead = 1  # how many match-ups are handed out at once

    def __init__(self, worker: Worker, count: int, monster: M) -> None:
        self.worker, self._count, self._monster = worker, count, monster
        self._by_numbers: LRUCache[Hashable, dict[int, R]] = LRUCache(MONSTERS_KEPT)
        self._asked: set[_Job] = set()
        self._started = False  # whether the worker has loaded and answered
        self._turn_to(monster)

    @abstractmethod
    def _numbers_of(self, monster: M) -> Hashable:
        """All that counts in a fight, which names and looks do not."""

    @abstractmethod
    def _match_up(self, place: int) -> Callable[[], R]: ...

    @property
    def progress(self) -> float:
        return (len(self.results) + self._share) / self._count

    def follow(self, monster: M) -> None:
        if monster is not self._monster and self._numbers_of(monster) != self._numbers:
            self._turn_to(monster)
        self._monster = monster

    def update(self, seconds: float) -> None:
        self._since_edit += seconds
        if self._since_edit < SETTLE or self.fault:
            return
        if self._since_edit > (STALE_SECONDS if self._started else FIRST_STALE_SECONDS):
            self.drop_stale_work()
        for place in range(self._count):
            job = self._numbers, place
            if place in self.results or job in self._asked or len(self._asked) == self.ahead:
                continue
            self._asked.add(job)
            done, failed = partial(self._done, job), partial(self._failed, job)
            self.worker.run(job, self._match_up(place), done, failed, partial(self._going, job))

    def drop_stale_work(self) -> None:
        if any(numbers != self._numbers for numbers, _ in self._asked):
            self.stop()

    def stop(self) -> None:
        self.worker.cancel()
        self._asked.clear()
        self.fault, self._started = "", False

    def _turn_to(self, monster: M) -> None:
        self._monster = monster
        self._numbers = self._numbers_of(monster)
        self.results = self._by_numbers.setdefault(self._numbers, {})
        self.fault, self._since_edit, self._share = "", 0.0, 0.0

    def _going(self, job: _Job, news: tuple[str, int, int]) -> None:
        if job[0] == self._numbers:
            self._share = news[1] / news[2]

    def _done(self, job: _Job, result: R) -> None:
        self._asked.discard(job)
        self._started, self._share = True, 0
        self._by_numbers.get(job[0], {})[job[1]] = result

    def _failed(self, job: _Job, fault: str) -> None:
        self._asked.discard(job)
        if job[0] == self._numbers:
            self.fault = fault


def draw_scale(
    canvas: Canvas,
    bar: FRect,
    words: Sequence[str],
    band: tuple[float, float],
    needle: float,
    sure: bool,
) -> None:
    """`words` go at the left, the middle and the right. `band` is the stretch to aim for."""
    canvas.box(bar, PLUM, 8)
    low, high = band
    canvas.box(FRect(bar.x + bar.w * low, bar.y - 6, bar.w * (high - low), bar.h + 12), GOOD, 4)
    for word, anchor in zip(words, (LEFT, CENTRE, RIGHT), strict=True):
        at = bar.x + bar.w * anchor[0], bar.bottom + 16
        canvas.text(word, at, 15, HAZE, "Medium", anchor, bar.w / 3)
    at = bar.x + bar.w * min(0.97, max(0.03, needle)), bar.centery - 1
    canvas.icon("star" if sure else "dot", at, 24 if sure else 22, GOLD if sure else PAPER, INK)
    if not sure:
        canvas.text("?", at, 15, INK, "Black", most=15)
