from collections import Counter
from itertools import product

import pytest

from rules.mayhem.events import Attack
from rules.mayhem.forecast import Forecaster, at_least, mean
from rules.mayhem.state import Phase
from tests.rules.mayhem.builders import Scene, monster, plain

HOOK = monster(["pull 1, 1 DAM", "2 DAM", "3 DAM (R)"], ["-", "2 DEF, 1 DAM"])
JAB = monster(["1 DAM", "3 DAM"], ["-", "1 DEF"])


def forecast(*placed):
    scene = Scene(*placed)
    return Forecaster([each for each, _ in placed]).forecast(scene.state.poses, 0, 0)


def test_plain_odds_by_counting():
    # Of the 36 pairs, DAM 1, 1, 2, 2, 3, 4 beats DEF 0, 1, 1, 2, 2, 3 in 1 + 1 + 3 + 3 + 5 + 6.
    result = forecast((plain(), "a1 north"), (plain(), "a2 south"))
    assert at_least(result.dealt, 1) == at_least(result.taken, 1) == pytest.approx(19 / 36)
    assert result.dealt[4] == pytest.approx(1 / 36)


@pytest.mark.parametrize(
    "placed",
    [
        [(HOOK, "a1 north"), (JAB, "a3 south")],
        [(HOOK, "a1 north"), (JAB, "a2 east")],
        [(JAB, "b2 north"), (HOOK, "b3 south")],
        [(JAB, "c3 west"), (HOOK, "a1 west")],
        [(JAB, "a1 north"), (HOOK, "a3 south"), (JAB, "b1 west")],
    ],
)
def test_agrees_with_playing_out_every_roll(placed):
    dealt, taken = Counter(), Counter()
    dice = [pips for m, _ in placed for pips in ((1, 3, 5) if m is HOOK else (1, 4), (1, 4))]
    rolls = list(product(*dice))
    for pips in rolls:
        scene = Scene(*placed).fight(*pips)
        if scene.state.phase is Phase.DIAMOND:
            scene.do("+1 DAM")
        attacks = scene.seen(Attack)
        dealt[sum(a.damage for a in attacks if a.seat == 0)] += 1 / len(rolls)
        taken[sum(a.damage for a in attacks if a.target == 0)] += 1 / len(rolls)
    result = forecast(*placed)
    assert (result.dealt, result.taken) == (pytest.approx(dict(dealt)), pytest.approx(dict(taken)))


def test_a_listed_first_step_or_spin_is_used_to_strike():
    idle = monster()
    assert mean(forecast((monster("step 1, 2 DAM"), "a1 east"), (idle, "a2 south")).dealt) == 2
    assert mean(forecast((monster("spin, 2 DAM"), "a1 north"), (idle, "a2 south")).dealt) == 4
