"""How dangerous the monster is: bots fight it in a worker, one match-up at a time."""

from collections.abc import Mapping
from functools import partial

from cachetools import LRUCache

from game.client.lab.dungeon.jobs import fight_matchup
from game.client.lab.meter import SETTLE, Meter
from game.client.worker import Worker
from rules.dungeon.bots.danger import MATCHUPS, Score, danger
from rules.dungeon.model.kinds import Kind

MONSTERS_KEPT = 200


class DangerMeter(Meter[Kind]):
    """Names and looks make no difference to a fight, so scores are kept by the traits alone."""

    def __init__(self, game: str, worker: Worker, monster: Kind) -> None:
        self._game, self.worker = game, worker
        self._scores: LRUCache[str, list[Score]] = LRUCache(MONSTERS_KEPT)
        self._traits: Mapping[str, object] | None = None
        self.scores: list[Score] = []  # of the bouts so far
        self.fault, self._since_edit, self._share = "", 0.0, 0.0
        self.follow(monster)

    @property
    def danger(self) -> float | None:
        return danger(self.scores) if len(self.scores) == len(MATCHUPS) else None

    @property
    def progress(self) -> float:
        return (len(self.scores) + self._share) / len(MATCHUPS)

    def follow(self, monster: Kind) -> None:
        self._monster = monster
        if monster.traits != self._traits:
            self._traits, key = monster.traits, repr(sorted(monster.traits.items()))
            self.scores = self._scores.setdefault(key, [])
            self.fault, self._since_edit, self._share = "", 0, 0

    def stop(self) -> None:
        self.worker.cancel()

    def update(self, seconds: float) -> None:
        self._since_edit += seconds
        if self._since_edit < SETTLE or self.fault or self.worker.busy or self.danger is not None:
            return
        scores = self.scores  # the monster may have changed by the time that they answer

        def done(score: Score) -> None:
            scores.append(score)
            self._share = 0

        def failed(fault: str) -> None:
            if scores is self.scores:
                self.fault = fault

        def going(news: tuple[str, int, int]) -> None:
            if scores is self.scores:
                self._share = news[1] / news[2]

        work = partial(fight_matchup, self._game, self._monster, MATCHUPS[len(scores)])
        self.worker.run("bout", work, done, failed, going)
