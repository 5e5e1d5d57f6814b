"""How dangerous the monster is: bots fight it in a worker, one match-up at a time."""

from collections.abc import Callable, Hashable
from functools import partial

from game.client.lab.dungeon.jobs import fight_matchup
from game.client.lab.meter import Meter
from game.client.worker import Worker
from rules.dungeon.bots.danger import MATCHUPS, Score, danger
from rules.dungeon.model.kinds import Kind


class DangerMeter(Meter[Kind, Score]):
    def __init__(self, game: str, worker: Worker, monster: Kind) -> None:
        super().__init__(worker, len(MATCHUPS), monster)
        self._game = game

    @property
    def danger(self) -> float | None:
        return danger([*self.results.values()]) if len(self.results) == len(MATCHUPS) else None

    def _numbers_of(self, monster: Kind) -> Hashable:
        return repr(sorted(monster.traits.items()))

    def _match_up(self, place: int) -> Callable[[], Score]:
        return partial(fight_matchup, self._game, self._monster, MATCHUPS[place])
