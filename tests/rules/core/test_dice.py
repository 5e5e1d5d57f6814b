from collections import Counter
from hashlib import blake2b

from rules.core.dice import Dice


def test_a_die_is_fair():
    dice = Dice(1)
    counts = Counter(dice.roll(6).value for _ in range(12_000))
    assert set(counts) == {1, 2, 3, 4, 5, 6}
    chi_squared = sum((count - 2000) ** 2 / 2000 for count in counts.values())
    assert chi_squared < 20.5  # 1 in 1,000 at five degrees of freedom


def test_seed_and_position_are_the_whole_state():
    dice = Dice("seed")
    rolls = [dice.roll(20) for _ in range(10)]
    resumed = Dice("seed", 4)
    assert [resumed.roll(20) for _ in range(6)] == rolls[4:]


def test_the_draws_that_saves_and_seeds_rely_on():
    digest = blake2b(b"7:3", digest_size=6).hexdigest()
    assert Dice(7, 3).fraction() == int(digest, 16) / 2**48


def test_weights_and_shuffles():
    dice = Dice(2)
    counts = Counter(dice.weighted("abc", [3, 0, 1]) for _ in range(4000))
    assert counts["b"] == 0
    assert 2900 < counts["a"] < 3100
    assert len({tuple(dice.shuffled("abc")) for _ in range(100)}) == 6
