"""How fair the monster is: a guess at once, then exact odds, one opponent at a time."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from game.client.lab.meter import Meter
from game.client.worker import Worker
from rules.mayhem.lab.estimate import guess, unstretched
from rules.mayhem.lab.fairness import Rating, bare, match_up
from rules.mayhem.monster import Monster
from rules.mayhem.odds import Odds


class FairnessMeter(Meter[Monster, Odds]):
    ahead = 2  # so the solver never idles, and little goes stale

    def __init__(self, solver: Worker, opponents: Sequence[Monster], monster: Monster) -> None:
        self.opponents = opponents
        super().__init__(solver, len(opponents), monster)

    @property
    def exact(self) -> Rating | None:
        if len(self.results) < len(self.opponents):
            return None
        return Rating(tuple(odds for _, odds in sorted(self.results.items())))

    def learn(self, monster: Monster, rating: Rating) -> None:
        self._by_numbers.setdefault(bare(monster), {}).update(enumerate(rating.against))

    def _numbers_of(self, monster: Monster) -> Hashable:
        return bare(monster)

    def _match_up(self, place: int) -> Callable[[], Odds]:
        return partial(match_up, self._monster, self.opponents[place])

    def _turn_to(self, monster: Monster) -> None:
        super()._turn_to(monster)
        self.estimate = float(unstretched(guess([monster], self.opponents))[..., 0].mean())
