import numpy as np
import pytest

from rules.core.errors import RingsideError
from rules.mayhem.deck import shipped
from rules.mayhem.lab import fairness
from rules.mayhem.lab.estimate import guess, unstretched
from rules.mayhem.lab.fairness import Rating, others
from rules.mayhem.lab.flaws import flaws
from rules.mayhem.odds import Odds
from tests.rules.mayhem.builders import plain


@pytest.fixture(scope="module")
def ratings():
    return fairness.table(shipped())


def test_the_shipped_twelve_are_balanced(ratings):
    assert len(ratings) == 12
    for rating in ratings:
        assert 0.47 <= rating.score <= 0.53
        assert all(0.35 <= odds.score <= 0.65 for odds in rating.against)
        assert rating.draw < 0.15
        assert 8 <= rating.turns <= 25


def test_the_shipped_twelve_read_well():
    twelve = shipped()
    assert [flaws(each, others(twelve, at)) for at, each in enumerate(twelve)] == [[]] * 12


def test_the_estimate_is_still_near_the_exact_odds(ratings):
    guessed = unstretched(guess(shipped(), shipped()))[..., 0]
    exact = np.array([[0.5 if s is None else s for s in r.row(at)] for at, r in enumerate(ratings)])
    assert np.sqrt(((guessed - exact) ** 2).mean()) < 0.05
    assert guessed + guessed.T == pytest.approx(1)


def test_a_table_is_read_from_each_rows_side():
    hardy, base, slow = fairness.table([plain(health=6), plain(), plain(move=2)])
    assert hardy.row(0)[:2] == [None, pytest.approx(0.6048, abs=1e-4)]
    assert base.row(1) == [pytest.approx(0.3952, abs=1e-4), None, pytest.approx(0.8272, abs=1e-4)]
    assert slow.row(2)[1] == pytest.approx(0.1728, abs=1e-4)


@pytest.mark.parametrize("count", [1, 41])
def test_a_table_has_limits(count):
    with pytest.raises(RingsideError, match="2 to 40"):
        fairness.table([plain()] * count)


@pytest.mark.parametrize(
    ("odds", "power", "faults"),
    [
        (Odds(0.549, 8, 0.149), 0.5, []),
        (Odds(0.551, 25.1, 0.1), 0.5, ["too strong", "too slow"]),
        (Odds(0.449, 7.9, 0.15), 0.5, ["too weak", "too drawish", "too quick"]),
        (Odds(0.72, 10, 0.1), 0.75, []),
    ],
)
def test_the_bounds_of_fair(odds, power, faults):
    assert [fault.split(":")[0] for fault in Rating((odds,)).faults(power)] == faults
    assert [f"too {each}" for each in Rating((odds,)).shortfalls(power)] == faults
