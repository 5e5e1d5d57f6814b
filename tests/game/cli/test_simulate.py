import pytest


def test_the_same_seed_plays_the_same_games(ringside):
    def tally(seed):
        result = ringside("simulate", "mayhem", "--games", 12, "--seed", seed, "--json").json
        assert result.pop("seconds") > 0
        return result

    first = tally(1)
    assert first == tally(1) != tally(2)
    assert first["games"] == sum(first["outcomes"].values()) == 12
    assert "stalled" not in first["outcomes"]


def test_a_rumble_of_named_monsters(ringside):
    three = ["gloop", "rattles", "bolt bucket", "--players", 3]
    run = ringside("simulate", "mayhem", *three, "--games", 2, "--level", "Rookie")
    assert "won by Bolt Bucket (rookie)" in run.out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["chess"], 'unknown game "chess"'),
        (["mayhem", "gloop"], "at least 2 monsters"),
        (["mayhem", "--level", "best"], 'unknown level "best"'),
        (["mayhem", *["--level", "rookie"] * 3], "once for each of the 2 players"),
    ],
)
def test_refusals(ringside, arguments, message):
    assert ringside("simulate", *arguments).refused(message)
