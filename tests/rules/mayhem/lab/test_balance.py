from dataclasses import replace
from statistics import fmean

import pytest

from rules.mayhem.lab.balance import balance, judge
from rules.mayhem.lab.edits import distance
from rules.mayhem.solver.solution import odds
from tests.rules.mayhem.builders import plain


def test_a_fair_monster_is_left_alone(small_field):
    [weak] = balance([plain()])
    assert balance([weak.monster])[0].monster == weak.monster


@pytest.mark.parametrize("extra", [-3, 4])
def test_an_unfair_monster_is_mended_in_no_more_steps_than_broke_it(small_field, extra):
    fair = balance([small_field[1]])[0].monster
    unfair = replace(fair, health=fair.health + extra)
    assert judge([unfair])[0].faults
    [verdict] = balance([unfair])
    assert verdict.faults == ()
    assert 0.45 <= fmean(odds(verdict.monster, each).score for each in small_field) <= 0.55
    assert 0 < distance(unfair, verdict.monster) <= abs(extra)


def test_kept_stats_are_kept(small_field):
    [verdict] = balance([plain(health=7)], keep=("health", "move"))
    assert (verdict.monster.health, verdict.monster.move, verdict.faults) == (7, 3, ())


def test_what_cannot_be_mended_says_so_with_the_nearest(small_field):
    hopeless = plain(health=3, move=1)
    [verdict] = balance([hopeless], keep=("health", "offense", "defense"))
    assert verdict.faults[0].startswith("too weak")
    assert verdict.rating.score > judge([hopeless])[0].rating.score


def test_a_deck_is_made_fair_within_itself(small_field):
    verdicts = balance([plain(health=4), plain(health=12, name="Big")])
    assert [verdict.faults for verdict in verdicts] == [(), ()]
    assert 0.45 <= odds(*(verdict.monster for verdict in verdicts)).score <= 0.55
