import pytest


def test_the_odds(ringside):
    assert ringside("contest", "13W", "13", "--odds", "--json").json == {
        "targets": ["13M", "13"],
        "counts": [19, 90, 182, 0, 0, 90, 18, 1, 0],
    }
    out = ringside("contest", "17", "14", "--odds").out
    assert "Marginal defeat   124/400   31.00%" in out
    assert out.endswith("Victory 49.00%, tie 4.25%, defeat 46.75%.\n")


def test_a_hero_point_is_as_good_as_a_mastery_until_the_roll_is_a_critical(ringside):
    # Against 13M's counts, only the criticals on a 1 differ: they bump nobody down.
    counts = ringside("contest", "13", "13", "--odds", "--hero-point", "--json").json["counts"]
    assert counts == [13, 84, 193, 0, 1, 90, 18, 1, 0]


def test_real_dice_show_their_working(ringside):
    run = ringside("contest", "20", "14", "--augment", "5M", "--modifier", "-1", "--rolls", "7, 9")
    assert "Ability 20, modifier −1, augment from 5M +3 = 2M" in run.out
    assert "Rolled 7, over 2: failure; Mastery: success" in run.out
    assert run.out.endswith("Marginal victory: success each, so the lower roll wins.\n")


def test_a_seed_repeats_the_rolls(ringside):
    def rolled(*more):
        return ringside("contest", "17", "14", "--json", *more).json

    first = rolled("--seed", "1")
    assert first == rolled("--seed", "1") != rolled("--seed", "2")
    assert first == rolled("--rolls", "{},{}".format(*first["rolls"]))
    assert rolled().keys() == {"targets", "counts", "rolls", "results", "outcome"}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("21M 14", '"21M" is not a rating: the number before the M runs from 1 to 20'),
        ("14 0", '"0" is not a rating: the lowest is 1'),
        ("M 14", '"M" is not a rating'),
        ("14 14 --augment x", '--augment: "x" is not a rating'),
        ("14 14 --modifier 999", "--modifier: A modifier is at most"),
        ("14 14 --rolls 3", "--rolls: give two rolls"),
        ("14 14 --rolls 3,21", "from 1 to 20, not 21"),
        ("14 14 --rolls 3,4 --seed 1", "leave out --seed"),
        ("14 14 --odds --seed 1", "--odds rolls no dice"),
    ],
)
def test_bad_input(ringside, words, message):
    assert ringside("contest", *words.split()).refused(message)
