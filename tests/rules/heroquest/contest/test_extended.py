"""Extended contests, and each of their special options."""

import msgspec
import pytest

from rules.core.autoplay import play_out
from rules.core.dice import Dice
from rules.heroquest.characters.health import Health, Wound
from rules.heroquest.contest import queries
from rules.heroquest.contest.actions import (
    Aside,
    Augment,
    Bid,
    Delay,
    Divide,
    FinalAction,
    Heal,
    Hold,
    Lend,
    Modify,
    Pass,
    Proceed,
    Rejoin,
    Switch,
    Unrelated,
    Withdraw,
)
from rules.heroquest.contest.bot import Bot
from rules.heroquest.contest.state import Phase, State
from rules.heroquest.contest.storage import check_state
from rules.heroquest.contest.terms import Helper, Order, Use
from tests.rules.heroquest.contest.builders import ROLLS, SQUIRE, Play, duel, melee, on, person
from tests.rules.heroquest.contest.samples import sample

IDLE = Unrelated()
HERO = person("Ann", hero=True)


def test_starting_ap_are_the_first_target_and_a_switch_leaves_them():
    bob = on(1, person("Bob", 33), resists=Use("Weak"))
    play = duel(second=bob)(Modify(0, "Hill", 3), Bid((1,)), 20, 20)
    assert play.ap == [18, 8]
    assert play(Switch(Use("Spare")), Bid((0,))).rolling == [18, 18]
    assert play.ap == [18, 8]


def test_a_follower_who_adds_ap_does_nothing_else():
    leader = person("Ann", followers=(SQUIRE,))
    play = duel(on(0, leader, backing=("Squire's Spear",)))
    assert play.ap == [32, 15]
    for action in (Augment("Squire's Spear", 0), Switch(Use("Squire's Spear"))):
        assert play.refusal(action) == "Squire adds AP, and can do nothing else."
    assert duel(on(0, leader))(Switch(Use("Squire's Spear"))).ap == [17, 15]
    assert duel(on(0, person("Amy"), helpers=(Helper(leader, "Squire's Spear", True),))).ap[0] == 32


def test_only_a_hero_may_stake_more_than_is_left():
    def down_to_5(ann):
        return duel(on(0, ann))(Bid((1,), 10), 19, 5, IDLE)

    assert down_to_5(HERO)(Bid((1,), 15), 19, 5).ap == [-10, 15]
    assert down_to_5(HERO).refusal(Bid((1,), 16)) == "Ann can bid from 1 to 15 AP, not 16."
    assert down_to_5(HERO).refusal(Bid((1,), 0)) == "Ann can bid from 1 to 15 AP, not 0."
    assert "only heroes" in down_to_5(person("Ann")).refusal(Bid((1,), 6))


def test_boldness():
    names = [str(queries.boldness(bid, 24, 24))[:3] for bid in (1, 2, 3, 5, 6, 11, 12, 23, 24)]
    assert " ".join(names) == "inc inc cau cau nor nor det det rec"
    assert list(queries.sample_bids(24, 24).values()) == [1, 3, 6, 12, 24]


def test_a_transfer_moves_in_full_and_the_final_ap_give_the_level():
    play = duel()(Bid((1,), 15), 1, 20)
    assert play.ap == [60, -30]
    assert (play(Pass()).levels, play.wounds) == ([3, -3], [("Bob", "injured")])


def felled():
    play = duel()(Bid((1,), 15), 5, 19)
    assert (play.asked, play.ap) == (("parting", 0), [15, 0])
    return play


def test_a_parting_shot_deepens_a_defeat_once():
    assert felled()(Bid((1,), 11), 5, 19).levels == [2, -2]
    assert felled()(Bid((1,), 11), 5, 19).asked[0] == "over"


def test_only_a_transfer_brings_the_fallen_back():
    assert felled()(Bid((1,), 4), 19, 5).levels == [1, -1]
    back = felled()(Bid((1,), 4), 5, 1)
    assert (back.ap, back.asked) == ([11, 4], ("turn", 1))
    assert back(Bid((0,), 4), 19, 5).asked[0] == "over"


def test_a_parting_shot_can_leave_both_down_and_no_victor():
    play = felled()(Bid((1,), 15), 20, 5)
    assert (play.winners, play.wounds) == ((), [("Ann", "impaired"), ("Bob", "hurt")])


def test_a_gentle_victor_takes_no_parting_shot():
    play = duel(on(0, person("Ann"), nonlethal=True))(Bid((1,), 15), 1, 20)
    assert (play.asked[0], play.levels, play.wounds) == ("over", [3, -3], [("Bob", "hurt")])


def test_which_actions_take_the_turn():
    assert duel()(Augment("Spare", 0), Switch(Use("Weak"))).asked == ("turn", 0)
    assert duel()(Augment("Spare", 0, 2), 5, 19).asked == ("turn", 1)
    door = duel()(Unrelated("Bar the door", "Weak", 14))
    assert door.rolling == [8, 14]
    assert (door(20, 1).asked, door.ap) == (("turn", 1), [15, 15])


def test_healing_in_a_contest_lifts_the_penalty():
    play = duel(on(0, person("Ann", wounds=(Wound(Health.IMPAIRED),))))
    assert play(Heal(0, "Spare")).rolling == [16, 14]
    assert (play(5, 19).target(0), play.asked) == (14, ("turn", 1))


def test_an_opponent_may_let_one_go():
    play = duel()(Withdraw())
    assert play.asked == ("consent", 1)
    assert (play(Pass()).contest.outcome(play.state).ending, play.wounds) == ("withdrawal", [])


def test_one_who_is_held_wins_only_freedom_but_can_still_be_hurt():
    won = duel()(Withdraw(), Hold(), Bid((1,), 15), 5, 20)
    assert (won.winners, won.wounds) == ((0,), [])
    lost = duel()(Withdraw(), Hold(), Bid((1,), 15), 20, 5, Pass())
    assert lost.wounds == [("Ann", "impaired")]
    stayed = duel()(Withdraw(), Hold(), Rejoin(), Bid((1,), 15), 5, 20, Pass())
    assert stayed.wounds == [("Bob", "impaired")]


def alone(play, deed):
    """The first seat declares this, the rest idle, and the first proceeds."""
    return play(deed, IDLE, IDLE, IDLE, Proceed())


def test_one_rejoins_a_group_with_the_same_ap_or_some_given_back():
    def left():
        play = alone(melee(), Bid((2,), 6))(19, 5, Proceed(), Proceed(), Proceed())
        return play(Withdraw(), Pass())

    assert left().state.queue == (1, 2, 3)
    assert left()(Aside(0, Rejoin())).ap[0] == 9
    assert left()(Aside(0, Rejoin(4))).ap[0] == 13
    assert "from 0 to 6 AP" in left().refusal(Aside(0, Rejoin(7)))


@pytest.mark.parametrize(
    ("order", "queue"),
    [(Order.BID, (2, 1, 0, 3)), (Order.DARING, (0, 2, 1, 3)), (Order.AP, (1, 3, 2, 0))],
)
def test_the_three_orders_of_action(order, queue):
    sides = (on(n // 2, person(f"P{n}", rating)) for n, rating in enumerate((6, 40, 18, 30)))
    play = Play(*sides, extended=True, order=order)
    assert play(Bid((2,), 6), Bid((2,), 9), Bid((0,), 9), IDLE).state.queue == queue


def test_a_first_bid_against_several_is_as_daring_as_it_was_declared():
    # Two opponents leave Ann 12 AP, so her 12 are all she has, and Amy's 14 of 15 are not.
    play = melee(order=Order.DARING)(Bid((2, 3), 12), Bid((2,), 14), IDLE, IDLE)
    assert play.state.queue == (0, 1, 2, 3)


def test_a_declaration_binds_until_one_is_attacked_or_thwarted():
    play = melee()(Bid((2,), 15), Bid((2,), 5), Bid((0,), 4), Bid((0,), 3))
    assert "has declared" in play.refusal(Bid((3,)))
    play(Proceed(), 5, 19, Pass())
    assert (play.asked, play.refusal(Bid((3,)))) == (("turn", 1), "")
    assert "still in" in play.refusal(Proceed())
    assert play(Bid((3,)), 20, 20).asked == ("turn", 3)
    assert play.refusal(IDLE) == ""


def test_one_may_wait_for_anybody_and_again_but_not_everybody_for_ever():
    play = melee()(Bid((2,)), IDLE, IDLE, IDLE, Delay())
    assert play.state.queue == (1, 2, 3, 0)
    assert "somebody must act" in play(Delay(), Delay(), Delay()).refusal(Delay())
    play = melee()(Bid((2,)), IDLE, IDLE, IDLE, Delay(1))
    assert play.state.queue == (1, 0, 2, 3)
    assert play(Proceed(), Delay(2)).state.queue == (2, 0, 3)
    assert "yet to act" in play.refusal(Delay(1))
    assert melee(undeclared=True)(Delay(2)).state.queue == (1, 2, 0, 3)
    assert melee().refusal(Delay())
    assert duel().refusal(Delay())


def test_a_win_over_several_is_divided_and_a_loss_is_paid_once():
    won = alone(melee(), Bid((2, 3), 5))(1, 19, 20)
    assert won.refusal(Divide((5, 6))) == "Share exactly 10 AP among the 2 opponents."
    assert won.refusal(Divide((11, -1)))
    assert won(Divide((7, 3))).ap == [22, 15, 8, 12]
    assert alone(melee(), Bid((2, 3), 5))(19, 5, 1).ap == [2, 15, 15, 25]


def test_two_fumbles_may_cost_both_half_the_bid():
    assert alone(melee(costly_fumbles=True), Bid((2,), 5))(20, 20).ap == [12, 15, 12, 15]
    assert duel(costly_fumbles=True)(Bid((1,), 5), 20, 20).ap == [15, 15]


@pytest.mark.parametrize(
    ("level", "lender", "ally"),
    [(4, 0, 7), (3, -7, 7), (2, -7, 7), (1, -4, 4), (0, 0, 0), (-1, -4, 0), (-2, -7, 0),
     (-3, -7, 0), (-4, -7, -7)],
)  # fmt: skip
def test_lending_ap(level, lender, ally):
    play = alone(melee(), Lend(1, 7))
    assert play.rolling == [15, 7]
    assert play(*ROLLS[level]).ap[:2] == [15 + lender, 15 + ally]


def test_a_lender_can_give_all_and_fall_but_no_more():
    assert "from 1 to 15 AP" in melee().refusal(Lend(1, 16))
    assert "only to an ally" in melee().refusal(Lend(2, 1))
    assert alone(melee(), Lend(1, 15))(5, 19).state.fallen == (0,)


def test_one_who_augments_an_ally_spends_a_turn_and_shares_the_defeat():
    play = alone(melee(), Augment("Spare", 1))
    assert (play.target(1), play.asked) == (17, ("turn", 1))
    play(Proceed(), Proceed(), Proceed(), IDLE, Bid((2,), 17), IDLE, IDLE, Proceed(), 19, 5)
    assert play.wounds == [("Amy", "hurt"), ("Ann", "hurt")]


def down(parting_shot=None):
    """Ann bids 12 and falls to −9, and the round is played out."""
    play = alone(melee(HERO), Bid((2,), 12))(20, 5)
    play(parting_shot, 20, 20) if parting_shot else play(Pass())
    return play(Proceed(), Proceed(), Proceed())


def test_a_final_action_restores_the_target_number_but_the_wound_stays():
    play = down()
    assert play.asked == ("final", 0)
    assert play(FinalAction()).rolling == [15, 9]
    assert (play(5, 19).ap[0], play.asked, play.target(0)) == (15, ("declare", 0), 14)
    assert play.wounds == [("Ann", "hurt")]


@pytest.mark.parametrize(("level", "defeat"), [(0, -1), (-3, -1), (-4, -2)])
def test_a_final_action_fails_once_and_a_disaster_deepens_the_defeat(level, defeat):
    play = down()(FinalAction(), *ROLLS[level])
    assert play.levels[0] == defeat
    assert "already" in play.refusal(Aside(0, FinalAction()))


def test_a_final_action_waits_while_the_foe_attends_and_can_be_had_later():
    watched = down(parting_shot=Bid((0,), 1))
    assert watched.asked == ("declare", 1)
    assert watched(IDLE, IDLE, IDLE, Proceed(), Proceed(), Proceed()).asked == ("final", 0)
    assert watched(Pass(), Aside(0, FinalAction())).asked == ("roll", 0)


def test_the_dying_have_no_final_action_and_at_0_the_resistance_is_1():
    dying = alone(melee(HERO), Bid((2,), 15))(20, 5, Bid((0,), 15), 5, 20)
    assert dying.refusal(Aside(0, FinalAction())) == "Ann is too badly beaten to get up."
    level = alone(melee(HERO), Bid((2,), 15))(19, 5, Pass(), Aside(0, FinalAction()))
    assert level.rolling == [15, 1]


def test_two_sides_that_cannot_roll_do_not_go_on_for_ever():
    play = duel(*(on(n, person(f"P{n}", 3), acts=Use("Main", 9)) for n in (0, 1)))
    end, _ = play_out(play.contest, [Bot(play.contest)] * 2, Dice(0))
    assert play.contest.outcome(end).winners == ()


@pytest.mark.parametrize("seed", range(3))
def test_bots_finish_every_kind_of_contest(seed):
    dice = Dice(seed)
    for _ in range(30):
        contest = sample(dice)
        end, actions = play_out(contest, [Bot(contest)] * len(contest.players), dice)
        assert contest.outcome(end)
        assert actions < 1000


# By the winner's degree and the loser's, from fumble (0) to critical (3): halves of the bid.
HALVES = {(3, 3): 1, (3, 2): 2, (3, 1): 4, (3, 0): 6, (2, 2): 1, (2, 1): 2, (2, 0): 4, (1, 1): 1,
          (1, 0): 2}  # fmt: skip


def expected_changes(terms, bout, action):
    result, bid = bout.clash, bout.deed.ap
    degrees = sorted((result.first.degree, result.second.degree), reverse=True)
    if result.level == 0:
        costly = terms.costly_fumbles and terms.group and degrees == [0, 0]
        return dict.fromkeys((bout.seat, bout.rival.seat), -((bid + 1) // 2) * costly)
    cost = (bid * HALVES[tuple(degrees)] + 1) // 2
    gain = cost * (degrees[0] == 3)
    if result.level < 0:
        return {bout.seat: -cost, bout.rival.seat: gain}
    shares = action.shares if isinstance(action, Divide) else (cost,)
    assert sum(shares) == cost
    return {bout.seat: gain} | {
        n: -share for n, share in zip(bout.deed.targets, shares, strict=True)
    }


@pytest.mark.parametrize("seed", range(4))
def test_in_random_play_ap_change_only_as_the_table_says_and_every_state_can_be_stored(seed):
    dice, exchanges = Dice(seed), 0
    while exchanges < 60:
        contest = sample(dice)
        terms, state = contest.terms, contest.start()
        while terms.extended and state.phase is not Phase.OVER:
            everybody = Bid(tuple(queries.opponents(terms, state, state.seat)), dice.between(1, 9))
            wide = dice.fraction() < 0.3 and not contest.refusal(state, everybody)
            action = everybody if wide else dice.pick(contest.actions(state))
            before, (state, _) = state, contest.apply(state, action)
            stored = msgspec.json.decode(msgspec.json.encode(state), type=State)
            assert check_state(terms, stored) == state
            deed = state.last.deed if state.last is not before.last else None
            if isinstance(deed, Lend | FinalAction):
                continue
            changes = expected_changes(terms, state.last, action) if isinstance(deed, Bid) else {}
            exchanges += bool(changes)
            for seat, (old, new) in enumerate(zip(before.standings, state.standings, strict=True)):
                had = old.ap.value if old.start else new.start
                assert new.ap.value == had + changes.get(seat, 0)
                assert bool(new.defeat) == bool(new.start and new.ap.value <= 0)
