"""Both tables, target numbers, and the simple contests."""

import pytest

from rules.core.errors import IllegalActionError, RingsideError
from rules.heroquest.characters.character import obstacle
from rules.heroquest.characters.health import Health, Wound
from rules.heroquest.contest import queries, verdict
from rules.heroquest.contest.actions import (
    Aside,
    Augment,
    Bid,
    CallOff,
    Engage,
    Modify,
    Pass,
    Spend,
    Switch,
)
from rules.heroquest.contest.terms import Helper, Use
from rules.heroquest.tally import Line
from tests.rules.heroquest.contest.builders import ROLLS, SQUIRE, Play, duel, melee, on, person

GO = Engage((1,))


def simple(first=None, second=None, **terms):
    return duel(first, second, extended=False, **terms)


# The winner's roll, the loser's, the simple level, then what a bid of 3 takes and gives.
CELLS = [
    (1, 5, 2, 3, 3), (1, 19, 3, 6, 6), (1, 20, 4, 9, 9), (4, 5, 1, 2, 0), (18, 19, 1, 2, 0),
    (5, 19, 2, 3, 0), (19, 20, 2, 3, 0), (5, 20, 3, 6, 0),
    (20, 20, 0, 0, 0), (1, 1, 0, 0, 0), (5, 5, 0, 0, 0), (19, 19, 0, 0, 0),
]  # fmt: skip


@pytest.mark.parametrize(("high", "low", "level", "lost", "gained"), CELLS)
def test_each_cell_of_both_tables_from_both_sides(high, low, level, lost, gained):
    assert simple()(GO, high, low).levels == [level, -level]
    assert simple()(GO, low, high).levels == [-level, level]
    assert duel()(Bid((1,)), high, low).ap == [15 + gained, 15 - lost]
    assert duel()(Bid((1,)), low, high).ap == [15 - lost, 15 + gained]


def test_critical_against_critical_goes_to_the_lower_roll_and_transfers_half():
    master = on(1, person("Bob", 35))
    assert simple(second=master)(GO, 1, 5).levels == [1, -1]
    assert duel(second=master)(Bid((1,)), 1, 5).ap == [17, 33]


def test_a_target_number_shows_its_working_in_the_rules_order():
    wounds = (Wound(Health.HURT), Wound(Health.IMPAIRED), Wound(Health.HURT))
    ann = on(
        0,
        person("Ann", 25, wounds=wounds),
        acts=Use("Main", 5),
        modifiers=(Line("Good sword", 3),),
        augments=("Spare", "Clumsy"),
        helpers=(Helper(person("Hal"), "Weak"),),
    )
    play = simple(ann)
    assert str(queries.target(play.terms, play.state, 0)) == (
        "Main 5M, Impaired, 10% −3, 2 hurts −2, Improvising −5, Good sword +3, "
        "Augment: Spare 14 +1, Flaw: Clumsy 17 −2, Augment: Weak 8 (Hal) +1 = 18"
    )


def test_with_no_ability_one_acts_at_6_and_resists_at_14():
    play = simple(on(0, person("Ann"), acts=Use()), on(1, person("Bob"), acts=Use()))
    assert play(GO).rolling == [6, 14]


def test_at_0_only_the_opponent_rolls_and_no_hero_point_is_offered():
    play = simple(on(0, person("Ann", points=3)))(Modify(0, "Darkness", -15), GO)
    assert play.asked == ("roll", 1)
    assert play(19).levels == [-1, 1]


def test_a_modifier_replaces_the_one_with_the_same_reason():
    assert (
        simple()(Modify(1, "Fog", -3), Modify(1, "Fog", -5), Modify(1, "Hill", 1)).target(1) == 11
    )


def test_a_hero_point_is_offered_after_both_rolls_and_once():
    play = simple(on(0, person("Ann", points=3)))(GO, 19, 5)
    assert play.asked == ("point", 0)
    assert play(Spend()).levels == [-1, 1]
    assert verdict.aftermath(play.terms, play.state)[0].hero_points == 2


def test_the_loser_is_asked_first_and_one_who_passed_may_answer_a_point():
    def rolled():
        return simple(on(0, person("Ann", points=1)), on(1, person("Bob", points=1)))(GO, 4, 5)

    assert rolled().asked == ("point", 1)
    assert rolled()(Pass(), Spend()).asked == ("point", 1)
    assert rolled()(Pass(), Spend(), Spend()).levels == [1, -1]
    assert rolled()(Pass(), Pass()).levels == [1, -1]


@pytest.mark.parametrize(
    ("level", "bonus"), [*zip(ROLLS, (3, 3, 3, 2, 0, -2, -3, -3, -3), strict=True)]
)
def test_a_variable_augment(level, bonus):
    play = simple()(Augment("Spare", 0, 3))
    assert play.rolling == [18, 15]
    assert play(*ROLLS[level]).target(0) == 15 + bonus
    assert play.asked == ("turn", 0)
    assert "once in this contest" in play.refusal(Augment("Spare", 0))


def test_the_resisting_side_may_augment_and_switch_out_of_turn():
    play = simple()(Aside(1, Augment("Weak", 1)), Aside(1, Switch(Use("Spare"), resisting=True)))
    assert play(GO).rolling == [15, 19]


def test_an_ability_never_augments_itself():
    assert "cannot augment itself" in simple().refusal(Augment("Main", 0))
    assert simple()(Augment("Spare", 0), Switch(Use("Spare"))).target(0) == 18


def test_a_group_acts_from_the_highest_target_and_losers_drop_out():
    play = Play(on(0, person("Ann", 10)), on(1, person("Bob", 17)), on(0, person("Amy", 17)))
    assert play.state.queue == (1, 2, 0)
    assert play(Engage((0,)), 5, 19).asked == ("turn", 2)
    assert play(Engage((1,)), 5, 5).state.round == 2  # a tie puts nobody out
    assert "still in" in play.refusal(Engage((0,)))
    assert play(Engage((2,)), 20, 5).levels == [-2, -3, 3]
    assert play.winners == (0, 2)


def test_one_roll_meets_the_best_of_several_at_a_penalty():
    play = melee(extended=False)(Engage((2, 3)))
    assert play.rolling == [12, 15, 15]
    assert play(5, 20, 19).levels == [2, 2, -2, -2]
    assert melee(extended=False)(Engage((2, 3)), 5, 20, 1).levels[0] == -2


@pytest.mark.parametrize(("followers", "targets"), [((), [15, 12, 9]), (("Squire",), [15, 15, 12])])
def test_each_further_defence_in_a_round_costs_3_unless_a_follower_helps(followers, targets):
    lone = on(1, person("Bob", followers=(SQUIRE,)), followers=followers)
    play, seen = Play(*(on(0, person(name)) for name in "ABC"), lone), []
    for _ in range(3):
        seen.append(play(Engage((3,))).rolling[1])
        play(20, 20)
    assert seen == targets
    assert play(Engage((0, 1))).rolling[0] == 12  # any follower is busy already
    assert play(20, 20, 20, Engage((3,))).rolling[1] == 15


@pytest.mark.parametrize(("costly", "fallen"), [(False, ()), (True, (0, 2))])
def test_two_fumbles_may_put_both_out(costly, fallen):
    assert melee(extended=False, costly_fumbles=costly)(Engage((2,)), 20, 20).state.fallen == fallen


@pytest.mark.parametrize(
    ("level", "own", "follower"),
    [(-1, "hurt", "impaired"), (-2, "impaired", "injured"), (-3, "injured", "dying"),
     (-4, "dying", "dead")],
)  # fmt: skip
def test_followers_fare_one_level_worse_and_helpers_the_same(level, own, follower):
    ann = person("Ann", followers=(SQUIRE,))
    entry = on(0, ann, augments=("Squire's Spear",), helpers=(Helper(person("Hal"), "Weak"),))
    wounds = simple(entry)(GO, *ROLLS[level]).wounds
    assert wounds == [("Ann", own), ("Squire", follower), ("Hal", own)]
    assert simple(on(0, ann))(GO, *ROLLS[level]).wounds == [("Ann", own)]


def test_who_is_spared_a_wound():
    assert simple(on(0, person("Ann"), nonlethal=True))(GO, 1, 20).wounds == [("Bob", "hurt")]
    assert simple(second=on(1, obstacle("Cliff", 14, "Main")))(GO, 1, 20).wounds == []
    assert simple(harmless=True)(GO, 1, 20).wounds == []
    assert simple()(CallOff()).wounds == []


def test_a_lost_goal_cannot_be_tried_the_same_way_again():
    play = simple(on(0, person("Ann", hero=True)), goal="Cross")(GO, 19, 5)
    ann = verdict.aftermath(play.terms, play.state)[0]
    with pytest.raises(IllegalActionError, match='already lost "cross" with Main'):
        simple(on(0, ann), goal="cross")
    again = simple(on(0, ann, acts=Use("Spare")), goal="Cross")
    assert "another way" in again.refusal(Switch(Use("Main")))
    assert simple(on(0, ann), goal="Swim").asked == ("turn", 0)


@pytest.mark.parametrize(
    ("first", "cause"),
    [
        (on(1, person("Ann")), "somebody on each side"),
        (on(0, person("bob")), "cannot both be called"),
        (on(0, person("Ann", wounds=(Wound(Health.DYING),))), "is dying"),
        (on(0, person("Ann"), acts=Use("Clumsy")), "is a flaw"),
        (on(0, person("Ann"), acts=Use("Flying")), "no ability called"),
        (on(0, person("Ann"), acts=Use("Main", 21)), "from 0 to 20"),
        (on(0, person("Ann"), augments=("Weak", "Weak")), "only once"),
        (on(0, person("Ann"), helpers=(Helper(person("Bob"), "Weak"),)), "is in the contest"),
        (on(0, person("Ann"), backing=("Spare",)), "Only a follower"),
    ],
)
def test_bad_terms_are_refused(first, cause):
    with pytest.raises(RingsideError, match=cause):
        duel(first)
