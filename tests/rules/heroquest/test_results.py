from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.errors import RingsideError
from rules.heroquest.odds import counts
from rules.heroquest.ratings import HIGHEST, read_rating, tenth, write_rating
from rules.heroquest.results import TABLE, Degree, Level, Throw, clash, defeat_at


@pytest.mark.parametrize(
    ("text", "rating"),
    [("1", 1), ("20", 20), ("1M", 21), ("20M", 40), ("1M2", 41), ("13M2", 53), ("5w", 25),
     (" 5 M 2 ", 45), ("5M1", 25), ("25", 25)],
)  # fmt: skip
def test_a_rating_is_read(text, rating):
    assert read_rating(text) == rating


def test_every_rating_is_read_as_it_is_written():
    assert [write_rating(n) for n in (20, 21, 40, 41, 0, -3)] == [
        "20",
        "1M",
        "20M",
        "1M2",
        "0",
        "−3",
    ]
    assert all(read_rating(write_rating(n)) == n for n in range(1, HIGHEST + 1))


@pytest.mark.parametrize(
    ("text", "advice"),
    [("21M", "did you mean 1M2"), ("0M", "did you mean 20"), ("0", "the lowest is 1"),
     ("M", "from 1 to 20"), ("", "from 1 to 20"), ("-3", "from 1 to 20"), ("5M0", "the M out"),
     ("1M99", "the highest is 20M12"), ("9" * 5000, "from 1 to 20"), ("1.5", "from 1 to 20")],
    ids=lambda value: value[:12],
)  # fmt: skip
def test_a_bad_rating_gets_advice(text, advice):
    with pytest.raises(RingsideError, match=f"is not a rating: .*{advice}"):
        read_rating(text)


def test_a_tenth_rounds_up_from_a_half():
    assert [tenth(n) for n in (4, 5, 14, 15, 18, 25, 45)] == [0, 1, 1, 2, 2, 3, 5]


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        ("13", "13", (1, 18, 90, 81, 20, 81, 90, 18, 1)),
        ("13M", "13", (19, 90, 182, 0, 0, 90, 18, 1, 0)),
        ("13M2", "13", (109, 182, 90, 0, 0, 18, 1, 0, 0)),
        ("13M4", "13", (381, 18, 1, 0, 0, 0, 0, 0, 0)),
        ("17", "14", (1, 21, 95, 79, 17, 124, 47, 15, 1)),
    ],
)
def test_the_known_counts(ours, theirs, expected):
    assert counts(read_rating(ours), read_rating(theirs)) == expected


def test_odds_against_two_match_a_count_of_all_8000_rolls():
    rolls = range(1, 21)
    against = [
        {(a, b): clash(Throw(25, a), Throw(t, b)).level for a in rolls for b in rolls}
        for t in (14, 22)
    ]
    worst = [min(against[0][a, b], against[1][a, c]) for a, b, c in product(rolls, repeat=3)]
    assert counts(25, 14, 22) == tuple(worst.count(level) for level in Level)


@pytest.mark.parametrize(
    ("target", "roll", "degree"),
    [(1, 1, "critical"), (1, 2, "failure"), (13, 13, "success"), (13, 14, "failure"),
     (20, 19, "success"), (20, 20, "fumble"), (0, 1, "failure"), (-4, 20, "failure")],
)  # fmt: skip
def test_what_a_die_gives(target, roll, degree):
    assert str(clash(Throw(target, roll), Throw(10, 10)).first.degree) == degree


def test_spare_masteries_bump_up_then_down_and_a_hero_point_comes_last():
    result = clash(Throw(73, 15), Throw(13, 5, hero_point=True))
    assert str(result.first) == "Rolled 15, over 13: failure; Mastery: success; Mastery: critical"
    assert [step.degree for step in result.second.steps] == [2, 1, 2]
    assert result.level is Level.MINOR_VICTORY


def test_a_hero_point_never_bumps_the_opponent_down():
    assert clash(Throw(13, 1, hero_point=True), Throw(13, 5)).second.degree is Degree.SUCCESS


def test_the_lower_natural_roll_wins_even_after_a_bump():
    assert clash(Throw(33, 15), Throw(13, 9)).level is Level.MARGINAL_DEFEAT


@pytest.mark.parametrize(("target", "roll", "level"), [(10, 19, -1), (10, 20, 2), (0, 5, 0)])
def test_a_target_of_nothing_is_a_failure_that_no_point_lifts(target, roll, level):
    assert clash(Throw(0, 1, hero_point=True), Throw(target, roll)).level == level


@given(st.tuples(*[st.builds(Throw, st.integers(-3, 100), st.integers(1, 20), st.booleans())] * 2))
def test_swapping_sides_mirrors_the_result(throws):
    there, back = clash(*throws), clash(*reversed(throws))
    assert (there.level, there.first, there.cell) == (-back.level, back.second, back.cell)


@pytest.mark.parametrize(("ours", "theirs"), [(6, 14), (20, 21), (0, 40), (61, 19)])
def test_swapping_sides_mirrors_the_odds(ours, theirs):
    assert counts(ours, theirs) == counts(theirs, ours)[::-1]
    assert sum(counts(ours, theirs)) == 400


def test_final_ap_give_the_defeat():
    levels = [defeat_at(ap) for ap in (0, -10, -11, -20, -21, -30, -31, -99)]
    assert levels == [-1, -1, -2, -2, -3, -3, -4, -4]


def test_the_table_can_be_printed():
    cell = TABLE[Degree.CRITICAL, Degree.FAILURE]
    assert (cell.simple, cell.extended) == ("major", "transfers 2× the bid")
    assert TABLE[Degree.FAILURE, Degree.FAILURE].extended == "loses ½ the bid"


def test_the_manual_has_the_same_table():
    page = (Path(__file__).parents[3] / "docs" / "heroquest.md").read_text(encoding="utf-8")
    for (best, worst), cell in TABLE.items():
        assert f"| {str(best).capitalize()} v {worst} | {cell.simple} | {cell.extended} |" in page
