from collections import Counter

import pytest

from rules.core.dice import Dice
from rules.heroquest.odds import chance_to_win, counts
from rules.heroquest.results import Level, Throw, clash


@pytest.mark.parametrize("seed", range(20))
def test_the_counts_are_those_of_every_pair_of_rolls_worked_out_in_full(seed):
    dice, faces = Dice(seed), range(1, 21)
    ours, theirs, point = dice.between(-8, 65), dice.between(-8, 65), seed % 2 == 1
    levels = Counter(
        clash(Throw(ours, a, point), Throw(theirs, b)).level for a in faces for b in faces
    )
    assert counts(ours, theirs, hero_point=point) == tuple(levels[each] for each in Level)
    assert chance_to_win(ours, theirs) == sum(counts(ours, theirs)[:4]) / 400
