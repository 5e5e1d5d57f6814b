"""What wounds, flaws and modifiers do to every roll, and what can be done for the fallen."""

import pytest

from rules.core.dice import Dice
from rules.core.errors import IllegalActionError
from rules.heroquest.characters.character import flaws_as_obstacles
from rules.heroquest.characters.health import Care, Health, Wound
from rules.heroquest.contest import verdict
from rules.heroquest.contest.actions import (
    Aside,
    Augment,
    Bid,
    CallOff,
    Engage,
    FinalAction,
    Heal,
    Lend,
    Pass,
    Switch,
    Unrelated,
)
from rules.heroquest.contest.storage import check_state
from rules.heroquest.contest.terms import Helper, Use
from rules.heroquest.tally import Line
from tests.rules.heroquest.contest.builders import ROLLS, SQUIRE, Play, duel, melee, on, person

IDLE = Unrelated()
HURT, INJURED = (Wound(Health.HURT),), (Wound(Health.INJURED),)


def trio(ann):
    """Ann and Amy against Bob, who act in that order."""
    amy, bob = on(0, person("Amy", 2)), on(1, person("Bob", 1))
    return Play(ann, amy, bob, extended=True, undeclared=True)


@pytest.mark.parametrize(
    "deed",
    [Heal(0, "Spare"), Augment("Spare", 0, 2), Unrelated("", "Spare", 14), Lend(1, 1, "Spare")],
)
def test_modifiers_count_in_every_roll(deed):
    ann = on(0, person("Ann", wounds=HURT), modifiers=(Line("Darkness", -10),))
    assert trio(ann)(deed).rolling[0] == 18 - 1 - 10


def test_so_do_augments_and_flaws_but_no_ability_augments_itself():
    ann = on(0, person("Ann", wounds=HURT), augments=("Spare", "Weak", "Clumsy"))
    assert trio(ann)(Heal(0, "Spare")).rolling[0] == 18 - 1 + 1 - 2


def test_any_ability_augments_by_a_tenth_of_what_wounds_leave():
    dice = Dice(0)
    for _ in range(40):
        rating, hurts, injured = dice.between(1, 70), dice.between(0, 9), dice.between(0, 1)
        hal = person("Hal", rating, wounds=HURT * hurts + INJURED * injured)
        left = max(0, (rating // 2 if injured else rating) - hurts)
        helped = duel(on(0, person("Ann"), helpers=(Helper(hal, "Main"),)))
        assert helped.target(0) == 15 + (left + 5) // 10


def test_an_injured_18_augments_by_1_and_a_follower_has_its_own_wounds():
    ann = person("Ann", 20, wounds=INJURED, followers=(SQUIRE,))
    assert duel(on(0, ann, augments=("Spare",))).target(0) == 10 + 1
    assert duel(on(0, ann))(Augment("Spare", 0)).target(0) == 10 + 1
    assert duel(on(0, ann))(Augment("Squire's Spear", 0)).target(0) == 10 + 2
    healed = duel(on(0, ann))(Heal(0, "Spare", Care.MAJOR_MAGIC), 2, 20, IDLE)
    assert healed(Augment("Spare", 0)).target(0) == 20 + 2


def test_a_flaw_can_be_the_resistance_but_cannot_act():
    ann = person("Ann")
    (flaw,) = flaws_as_obstacles(ann)
    assert Play(on(0, ann), on(1, flaw, acts=Use("Clumsy")))(Engage((1,))).rolling == [15, 17]
    play = duel(second=on(1, person("Bob"), resists=Use("Clumsy")))
    assert check_state(play.terms, play(Bid((1,))).state).bout.rollers[1].target.value == 17
    assert duel()(Aside(1, Switch(Use("Clumsy"), True)), Bid((1,))).rolling == [15, 17]
    assert "not act" in duel().refusal(Switch(Use("Clumsy")))
    with pytest.raises(IllegalActionError, match="not act"):
        duel(on(0, ann, acts=Use("Clumsy")))


def ann_falls(bid=12):
    """Ann loses twice her bid, and it is Amy's turn."""
    return melee(person("Ann", hero=True), undeclared=True)(Bid((2,), bid), 20, 5, Pass())


def test_a_loan_lifts_a_fallen_ally_back_in_or_only_eases_the_defeat():
    back = ann_falls()(Lend(0, 10), 5, 19)
    assert (back.ap[:2], back.state.fallen, back.wounds) == ([1, 5], (), [])
    eased = ann_falls(15)(Lend(0, 6), 5, 19)
    assert (eased.ap[0], eased.wounds) == (-9, [("Ann", "hurt")])


def test_a_loan_does_not_undo_a_disastrous_final_action():
    play = ann_falls()(Aside(0, FinalAction()), *ROLLS[-4], Lend(0, 5), 5, 19)
    assert (play.ap[0], play.wounds) == (-4, [("Ann", "impaired")])


@pytest.mark.parametrize(
    ("level", "left"), [(4, []), (2, ["hurt"]), (0, ["impaired"]), (-4, ["injured"])]
)
def test_a_fallen_ally_is_healed_against_the_final_ap_and_wounded_only_once(level, left):
    play = ann_falls(15)(Heal(0, "Spare"))
    assert play.rolling == [18, 15]
    play(*ROLLS[level], CallOff())
    assert check_state(play.terms, play.state).fallen == (0,)
    assert [str(w.health) for w in verdict.aftermath(play.terms, play.state)[0].wounds] == left


def test_the_dying_must_be_healed_before_they_are_lent_ap():
    play = melee(undeclared=True)(Bid((2,), 15), 20, 5, Bid((0,), 15), 5, 20)
    assert "not dying" in play.refusal(Lend(0, 5))
    play(Heal(0, "Spare", Care.MINOR_MAGIC), 5, 19)
    while play.state.seat != 1:
        play(IDLE)
    assert play.refusal(Lend(0, 5)) == ""


def test_the_wound_that_a_final_action_leaves_can_be_healed():
    play = ann_falls()(Aside(0, FinalAction()), 5, 19)
    assert play.target(0) == 14
    assert (play(Heal(0, "Spare"), 5, 19).target(0), play.wounds) == (15, [])


def test_no_final_action_is_offered_once_the_side_has_won():
    ann = on(0, person("Ann", hero=True))
    bob = on(1, person("Bob"))
    play = Play(ann, on(0, person("Amy")), bob, extended=True, undeclared=True)
    play(Bid((2,), 12), 20, 5, Pass(), Bid((2,), 15), 5, 19, Pass())
    assert (play.asked[0], play.winners) == ("over", (0, 1))
