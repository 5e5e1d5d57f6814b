"""What best play is, and what it leads to. Light enough for a window to import."""

from collections.abc import Sequence
from typing import NamedTuple

TIE = 1e-9


class Odds(NamedTuple):
    """Under best play: seat 0's score, the turns still to begin, and the chance of a draw.

    A score is the chance of winning plus half the chance of a draw.
    """

    score: float
    turns: float
    draw: float

    @property
    def win(self) -> float:
        return max(0.0, self.score - self.draw / 2)

    @property
    def loss(self) -> float:
        return self.swapped().win

    def swapped(self) -> "Odds":
        """The same match from the other seat."""
        return Odds(1 - self.score, self.turns, self.draw)

    def score_of(self, seat: int) -> float:
        return 1 - self.score if seat else self.score


def equal_best(values: Sequence[Odds], seat: int) -> list[int]:
    """Which of these are best play: the top score, then the shortest match, then fewest draws."""
    level = list(range(len(values)))
    for costs in zip(*((-v.score_of(seat), v.turns, v.draw) for v in values), strict=True):
        least = min(costs[each] for each in level)
        level = [each for each in level if costs[each] <= least + TIE]
    return level
