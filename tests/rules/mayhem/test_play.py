"""Set-up, movement, fights and endings, against the rulebook and the house rules."""

import pytest

from rules.core.engine import Outcome, Roll
from rules.core.errors import IllegalActionError, RingsideError
from rules.mayhem import events as ev
from rules.mayhem.match import Mayhem
from rules.mayhem.state import Entrant, Phase
from tests.rules.mayhem.builders import Scene, game_of, monster, plain

IDLE = monster(name="Idle")


def from_the_start(*monsters, **terms):
    scene = Scene((IDLE, "a1 north"), (IDLE, "c3 south"))
    scene.game = game_of(*monsters, **terms)
    scene.state = scene.game.start()
    return scene


def test_set_up_is_any_corner_and_then_the_opposite_one():
    scene = from_the_start(plain(), plain(health=7))
    assert scene.tokens == (5, 7)
    assert {pose[:2] for pose in scene.offered} == {"a1", "a3", "c1", "c3"}
    assert len(scene.offered) == 16
    scene.do("c1 east")
    assert scene.actor == 1
    assert scene.offered == ["a3 north", "a3 east", "a3 south", "a3 west"]


def test_either_player_may_set_up_first():
    assert from_the_start(IDLE, IDLE, sets_up_first=1).actor == 1


def test_the_high_roll_goes_first_and_a_tie_rolls_again():
    scene = from_the_start(IDLE, IDLE).do("a1 north", "c3 south", "roll 4", "roll 4")
    assert scene.state.phase is Phase.ROLL_OFF
    assert scene.seen(ev.RollOffTied) == [ev.RollOffTied((0, 1))]
    scene.do("roll 2", "roll 5")
    assert (scene.state.turn, scene.actor, scene.state.phase) == (1, 1, Phase.MOVE)


def test_each_player_rolls_one_red_and_one_blue_die_the_mover_first():
    scene = Scene((IDLE, "a1 north"), (IDLE, "c3 south"), active=1).do("stop")
    asked = []
    while roll := scene.game.roll(scene.state):
        asked.append(roll)
        scene.do("roll 3")
    assert asked == [Roll(1, 6, "red"), Roll(1, 6, "blue"), Roll(0, 6, "red"), Roll(0, 6, "blue")]
    assert (scene.state.turn, scene.actor) == (2, 0)


def test_each_die_reads_its_own_chart():
    scene = Scene((plain(), "a1 north"), (plain(), "a2 south")).fight(6, 4, 5, 2)
    assert scene.tokens == (5 - (3 - 2), 5 - (4 - 1))


def test_either_chart_may_give_dam_and_def_and_they_add():
    mixed = monster("2 DAM, 1 DEF", "2 DEF, 1 DAM")
    scene = Scene((mixed, "a1 north"), (monster("5 DAM"), "a2 south")).fight()
    assert scene.tokens == (9 - (5 - 3), 9 - 3)


def test_a_move_is_a_tile_forward_or_a_quarter_turn():
    scene = Scene((IDLE, "a1 north"), (IDLE, "c3 south"))
    assert scene.do("forward").poses[0] == "a2 north"
    assert scene.do("right").poses[0] == "a2 east"
    assert scene.do("left").poses[0] == "a2 north"
    assert scene.state.phase is Phase.ROLL


def test_a_player_may_use_fewer_moves_or_none():
    assert Scene((IDLE, "a1 north"), (IDLE, "c3 south")).do("stop").state.phase is Phase.ROLL
    scene = Scene((IDLE, "a1 north"), (IDLE, "c3 south")).do("forward", "stop")
    assert scene.state.phase is Phase.ROLL


def test_a_monster_with_no_move_goes_straight_to_the_fight():
    scene = Scene((IDLE, "a1 north"), (monster(move=0), "c3 south")).fight()
    assert (scene.state.turn, scene.state.phase) == (2, Phase.ROLL)


def test_the_other_monster_blocks():
    scene = Scene((monster(name="Gus"), "a1 north"), (IDLE, "a2 north"))
    assert scene.offered == ["left", "right", "stop"]
    with pytest.raises(IllegalActionError, match="Idle is in the way"):
        scene.do("forward")


def test_leaving_the_ring_costs_a_token_ends_the_move_and_the_opponent_places():
    scene = Scene((IDLE, "a1 south"), (monster("1 DAM"), "c3 south")).do("forward")
    assert (scene.tokens, scene.actor) == ((8, 9), 1)
    assert scene.game.prompt(scene.state).startswith("Ben, put Idle back")
    assert len(scene.offered) == 8 * 4
    assert "a1 south" in scene.offered
    with pytest.raises(IllegalActionError, match="Monster is standing there"):
        scene.do("c3 north")
    scene.do("c2 south")
    assert scene.state.phase is Phase.ROLL
    assert scene.fight().tokens == (8 - (1 + 2), 9)


def test_leaving_with_the_last_token_ends_the_match_with_no_fight():
    scene = Scene((IDLE, "a1 south"), (IDLE, "c3 south"), tokens=(1, 1)).do("forward")
    assert scene.outcome == Outcome("knockout", (1,))


def test_both_roll_wherever_they_stand():
    scene = Scene((plain(), "a1 west"), (plain(), "c3 north")).fight(6, 1, 6, 1)
    assert len(scene.seen(ev.DieRolled)) == 4
    assert (scene.tokens, scene.seen(ev.NoAttack)) == ((5, 5), [ev.NoAttack()])


def test_the_monster_that_is_not_moving_hits_too():
    scene = Scene((monster("3 DAM"), "a1 east"), (monster("2 DAM"), "a2 south")).fight()
    assert scene.tokens == (9 - (2 + 1), 9)


@pytest.mark.parametrize(
    ("red", "blue", "enemy", "lost"),
    [
        ("2 DAM", "1 DAM (R)", "a2 south", 3),
        ("2 DAM", "1 DAM (R)", "a3 south", 1),
        ("2 DAM", "-", "a3 north", 0),
        ("2 DAM (R)", "-", "b2 south", 0),
        ("2 DAM", "-", "a2 east", 3),
        ("2 DAM", "-", "a2 west", 3),
        ("2 DAM", "-", "a2 north", 4),
        ("2 DAM (R)", "-", "a3 west", 3),
        ("2 DAM (R)", "-", "a3 north", 4),
        ("-", "-", "a2 east", 1),
        ("-", "-", "a2 north", 2),
    ],
)
def test_reach_and_flanks(red, blue, enemy, lost):
    assert Scene((monster(red, blue), "a1 north"), (IDLE, enemy)).fight().tokens[1] == 9 - lost


def test_def_beyond_dam_costs_nothing_and_heals_nothing():
    scene = Scene(
        (monster("1 DAM"), "a1 north"), (monster("-", "5 DEF"), "a2 south"), tokens=(4, 4)
    )
    assert scene.fight().tokens == (4, 4)


@pytest.mark.parametrize(("choice", "tokens"), [("+1 DAM", (7, 6)), ("+1 DEF", (8, 7))])
@pytest.mark.parametrize("active", [0, 1])
def test_the_diamond_chooses_after_both_have_rolled(choice, tokens, active):
    fighter = monster("2 DAM")
    scene = Scene((fighter, "b2 north"), (fighter, "b3 south"), active=active).fight()
    assert len(scene.seen(ev.DieRolled)) == 4
    assert (scene.actor, scene.offered, scene.tokens) == (0, ["+1 DAM", "+1 DEF"], (9, 9))
    assert scene.do(choice).tokens == tokens


def test_the_diamond_is_not_asked_when_it_could_change_nothing():
    assert Scene((IDLE, "b2 north"), (IDLE, "a1 north")).fight().state.turn == 2


def test_the_sum_is_spelled_out():
    scene = Scene((monster("3 DAM"), "a1 north"), (monster("-", "2 DEF"), "a2 west")).fight()
    assert scene.seen(ev.Attack)[0].spelled_out() == "3 DAM + 1 side − 2 DEF = 2"
    scene = Scene((monster("1 DAM"), "b1 north"), (monster("-", "1 DEF"), "b2 north")).fight()
    [attack] = scene.do("+1 DEF").seen(ev.Attack)
    assert attack.spelled_out() == "1 DAM + 2 back − 1 DEF − 1 diamond = 1"


def test_damage_is_simultaneous_and_a_double_knockout_is_a_draw():
    scene = Scene((monster("9 DAM"), "a1 north"), (monster("1 DAM"), "a2 south"), tokens=(1, 2))
    assert scene.fight().outcome == Outcome("double knockout", ())
    assert (scene.actor, scene.offered) == (None, [])


@pytest.mark.parametrize(
    ("tokens", "outcome"),
    [((2, 3), Outcome("bell", (1,))), ((3, 3), Outcome("level at the bell", ()))],
)
def test_the_bell_rings_after_thirty_turns(tokens, outcome):
    scene = Scene((IDLE, "a1 north"), (IDLE, "c3 south"), turn=29, tokens=tokens)
    assert scene.fight().outcome is None
    assert scene.fight().outcome == outcome


def test_the_bell_can_be_switched_off():
    scene = Scene((IDLE, "a1 north"), (IDLE, "c3 south"), turn=30, turns_each=None)
    assert scene.fight().state.turn == 31


def test_a_handicap_changes_starting_health():
    game = Mayhem([Entrant("Ann", plain(), 3), Entrant("Ben", plain(), -4)])
    assert game.start().tokens == (8, 1)


@pytest.mark.parametrize("handicap", [-5, 26])
def test_a_handicap_must_leave_a_legal_health(handicap):
    with pytest.raises(RingsideError, match="must be from 1 to 30"):
        Mayhem([Entrant("Ann", plain(), handicap), Entrant("Ben", plain())])


def test_twins_are_told_apart_by_their_players():
    assert game_of(plain(), plain(), IDLE).names == ("Plain (Ann)", "Plain (Ben)", "Idle")


@pytest.mark.parametrize(
    ("before", "action", "reason"),
    [
        ([], "b2 north", "Plain must start in a corner"),
        (["a1 north"], "a3 north", "Idle must start in the opposite corner"),
        ([], "roll 3", "choose a corner"),
        (["a1 north", "c3 south"], "forward", "roll a die to see who goes first"),
        (["a1 north", "c3 south", "roll 6", "roll 1"], "+1 DAM", "move Plain, with 3 moves"),
    ],
)
def test_a_refusal_says_why(before, action, reason):
    with pytest.raises(IllegalActionError, match=reason):
        from_the_start(plain(), IDLE).do(*before, action)


class TestRumble:
    def test_a_corner_each_and_only_those_tied_for_highest_roll_again(self):
        scene = from_the_start(IDLE, IDLE, IDLE).do("a1 north")
        assert {pose[:2] for pose in scene.offered} == {"a3", "c1", "c3"}
        scene.do("a3 east", "c1 west", "roll 5", "roll 2", "roll 5", "roll 1")
        assert scene.actor == 2
        assert scene.do("roll 2").state.active == 2
        assert scene.fight().state.active == 0

    def test_all_roll_and_range_hits_the_closest(self):
        scene = Scene((monster("3 DAM (R)"), "a1 north"), (IDLE, "a3 west"), (IDLE, "a2 south"))
        assert scene.fight().tokens == (9, 9, 6)
        assert len(scene.seen(ev.DieRolled)) == 6

    def test_def_counts_against_each_attacker(self):
        hitter, wall = monster("3 DAM"), monster("-", "2 DEF")
        scene = Scene((wall, "a1 north"), (hitter, "a2 south"), (hitter, "b1 west")).fight()
        assert scene.tokens[0] == 9 - (3 - 2) - (3 + 1 - 2)

    def test_the_beaten_leave_and_the_last_one_standing_wins(self):
        hitter = monster("9 DAM (R)")
        scene = Scene((hitter, "a1 north"), (IDLE, "a2 south"), (IDLE, "a3 south")).fight()
        assert (scene.poses[1], scene.outcome, scene.actor) == (None, None, 2)
        scene.events.clear()
        assert scene.fight().outcome == Outcome("knockout", (0,))
        assert {event.seat for event in scene.seen(ev.DieRolled)} == {0, 2}

    def test_whoever_put_a_monster_out_places_it(self):
        thrower = monster("1 DAM, throw")
        scene = Scene((IDLE, "a1 north"), (IDLE, "c3 north"), (thrower, "a2 south")).fight()
        assert scene.actor == 2
        assert len(scene.offered) == 7 * 4

    def test_the_next_player_still_standing_places_a_monster_that_jumps(self):
        placed = (IDLE, "a3 east"), (IDLE, "b3 west"), (monster("9 DAM"), "a2 north")
        scene = Scene(*placed, active=1).fight()
        assert scene.state.active == 2
        assert scene.do("left", "forward").actor == 1

    def test_a_beaten_monsters_effects_and_those_on_it_lapse(self):
        pusher, healer = monster("9 DAM, throw"), monster("1 DAM, spin, heal 5")
        scene = Scene((pusher, "a1 north"), (healer, "a2 south"), (IDLE, "c3 north")).fight()
        assert (scene.tokens, scene.seen(ev.EffectUsed)) == ((8, 0, 9), [])

    def test_a_push_stops_at_another_monster(self):
        pusher = monster("1 DAM, push 2")
        scene = Scene((pusher, "a1 north"), (IDLE, "a2 south"), (IDLE, "a3 north")).fight()
        assert (scene.poses[1], scene.tokens) == ("a2 south", (9, 8, 9))

    def test_the_bell_allows_fifteen_turns_each(self):
        placed = (IDLE, "a1 west"), (IDLE, "a3 west"), (IDLE, "c3 east")
        scene = Scene(*placed, turn=44, tokens=(2, 3, 1))
        assert scene.fight().outcome is None
        assert scene.fight().outcome == Outcome("bell", (1,))

    @pytest.mark.parametrize("players", [1, 5])
    def test_takes_two_to_four(self, players):
        with pytest.raises(RingsideError, match="2 to 4 players"):
            Mayhem([Entrant("Ann", IDLE)] * players)
