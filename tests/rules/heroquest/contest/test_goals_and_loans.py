"""Goals that change, what counts as an attempt at one, and followers who are lent."""

import pytest

from rules.core.errors import IllegalActionError
from rules.heroquest.characters.character import FailedAttempt
from rules.heroquest.characters.health import Health
from rules.heroquest.contest import verdict
from rules.heroquest.contest.actions import (
    Augment,
    Bid,
    Engage,
    NewGoal,
    Pass,
    Proceed,
    Switch,
    Unrelated,
)
from rules.heroquest.contest.terms import Helper, Loan, Use
from rules.heroquest.table import cast as casts
from tests.rules.heroquest.contest.builders import SQUIRE, Play, duel, melee, on, person

IDLE = Unrelated()
ANN, LEADER = person("Ann", hero=True), person("Lee", followers=(SQUIRE,))
LOAN, SPEAR, BOB = Loan(LEADER, "Squire"), "Squire's Spear", on(1, person("Bob"))


def ann_after(play):
    return verdict.aftermath(play.terms, play.state)[0]


def test_a_new_goal_costs_no_turn_or_ap_and_is_the_one_that_is_lost():
    play = duel(on(0, ANN), goal="Fight")(Bid((1,), 5), 19, 5, IDLE, NewGoal(" Flee "))
    assert (play.asked, play.ap) == (("turn", 0), [10, 15])
    ann = ann_after(play(Switch(Use("Spare")), Bid((1,), 10), 19, 5, Pass()))
    assert (ann.failed, ann.wounds[0].cause) == ((FailedAttempt("flee", "Spare"),), "Flee")


def test_one_who_fell_earlier_lost_the_earlier_goal():
    play = melee(ANN, goal="Fight")(Bid((2,), 15), IDLE, IDLE, IDLE, Proceed(), 19, 5, Pass())
    assert ann_after(play(NewGoal("Flee"))).failed == (FailedAttempt("fight", "Main"),)


def test_a_new_goal_is_no_way_round_a_lost_attempt():
    ann = person("Ann", hero=True, failed=(FailedAttempt("flee", "Main"),))
    play = duel(on(0, ann), goal="Fight")
    assert "another way" in play.refusal(NewGoal("Flee"))
    assert play.refusal(NewGoal("FIGHT")) == "That is the goal already."
    assert play.refusal(NewGoal(" ")) == "Say what is at stake now."
    assert "another way" in play(Switch(Use("Weak")), NewGoal("Flee")).refusal(Switch(Use("Main")))


@pytest.mark.parametrize("deed", [Unrelated("Bar the door", "Weak", 14), Augment("Weak", 0, 2)])
def test_an_ability_rolled_for_something_else_was_no_attempt_at_the_goal(deed):
    play = duel(on(0, ANN), goal="Cross")(deed, 20, 20, IDLE, Bid((1,), 15), 19, 5, Pass())
    assert ann_after(play).failed == (FailedAttempt("cross", "Main"),)


def test_a_lent_followers_ability_is_rolled_and_its_wound_goes_to_its_own_leader():
    play = Play(on(0, ANN, acts=Use(SPEAR), borrowed=(LOAN,)), BOB)(Engage((1,)))
    assert play.rolling == [17, 15]
    cast = casts.after_contest(casts.Cast((ANN, LEADER)), play.terms, play(19, 5).state)
    assert (cast["Ann"].health, cast["Ann"].followers) == (Health.IMPAIRED, ())
    assert (cast["Lee"].wounds, cast["Lee"].followers[0].wounds[0].health) == ((), Health.INJURED)


def test_a_leader_in_the_contest_lends_a_followers_ap_and_goes_without():
    ann = on(0, ANN, borrowed=(LOAN,), backing=(SPEAR,))
    play = Play(on(0, LEADER, lent=("Squire",)), ann, BOB, extended=True)
    assert play.ap == [15, 15 + 17, 15]
    assert "no ability called" in play.refusal(Switch(Use(SPEAR)))


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        (on(0, LEADER), "only one contestant"),
        (on(0, person("Amy"), borrowed=(LOAN,)), "only one contestant"),
        (on(0, person("Amy"), helpers=(Helper(LEADER, SPEAR),)), "only one contestant"),
        (on(1, LEADER, lent=("Squire",)), "only to an ally"),
    ],
)
def test_a_follower_serves_one_ally_at_a_time(other, cause):
    with pytest.raises(IllegalActionError, match=cause):
        Play(on(0, ANN, borrowed=(LOAN,)), other, BOB)
