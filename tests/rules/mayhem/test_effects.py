import pytest

from rules.core.engine import Outcome
from rules.mayhem import events as ev
from rules.mayhem.effects import EFFECTS
from rules.mayhem.guide import effect_topics, glossary
from rules.mayhem.match import Mayhem
from rules.mayhem.state import Entrant, Phase
from tests.rules.mayhem.builders import Scene, monster

IDLE = monster(name="Idle")


def strike(face, enemy="a2 east", guard="-", **terms):
    return Scene((monster(face), "a1 north"), (monster("-", guard), enemy), **terms).fight()


def used(scene):
    return [(event.seat, event.effect) for event in scene.seen(ev.EffectUsed)]


def test_a_push_goes_straight_away_and_keeps_facings():
    assert strike("1 DAM, push 1").poses == ("a1 north", "a3 east")


@pytest.mark.parametrize(
    ("face", "enemy"), [("1 DAM, push 2", "a2 south"), ("1 DAM (R), push 1", "a3 south")]
)
def test_a_push_over_the_ropes_is_a_ring_out(face, enemy):
    scene = strike(face, enemy)
    assert (scene.poses[1], scene.tokens[1], scene.actor) == (None, 9 - 1 - 1, 0)


def test_a_long_push_costs_only_one_token():
    assert strike("1 DAM, push 9", "a2 south").tokens[1] == 9 - 1 - 1


def test_a_pull_comes_straight_toward_the_attacker_until_adjacent():
    assert strike("1 DAM (R), pull 5", "a3 west").poses == ("a1 north", "a2 west")
    assert strike("1 DAM, pull 1").poses == ("a1 north", "a2 east")


def test_the_attacker_picks_the_facing_of_a_spin():
    scene = strike("1 DAM, spin", active=1)
    assert scene.actor == 0
    assert scene.offered == ["a2 north", "a2 east", "a2 south", "a2 west"]
    assert scene.do("a2 north").poses[1] == "a2 north"


def test_a_swap_keeps_facings():
    assert strike("1 DAM, swap").poses == ("a2 north", "a1 east")


def test_a_throw_is_a_ring_out():
    scene = strike("1 DAM, throw", "a2 south")
    assert (scene.tokens[1], scene.actor, len(scene.offered)) == (9 - 1 - 1, 0, 32)
    assert scene.do("c3 east").poses[1] == "c3 east"


def test_a_step_is_optional_extra_movement():
    scene = strike("1 DAM, step 2")
    assert scene.offered == ["left", "right", "stop"]
    assert scene.do("right", "forward").poses[0] == "b1 east"
    assert scene.state.turn == 2
    assert strike("1 DAM, step 2").do("stop").poses[0] == "a1 north"


def test_a_step_can_leave_the_ring():
    scene = strike("1 DAM, step 3").do("left", "forward")
    assert (scene.tokens[0], scene.actor) == (8, 1)
    assert scene.do("c3 north").state.turn == 2


def test_healing_stops_at_starting_health():
    assert strike("heal 3", tokens=(4, 9)).tokens[0] == 7
    assert strike("heal 3", tokens=(8, 9)).tokens[0] == 9


def test_healing_reaches_health_with_its_handicap():
    scene = Scene((monster("heal 9"), "a1 west"), (IDLE, "c3 north"), tokens=(5, 9))
    scene.game = Mayhem([Entrant("Ann", monster("heal 9"), 2), Entrant("Ben", IDLE)])
    assert scene.fight().tokens[0] == 11


def test_effects_on_oneself_need_no_hit():
    assert strike("4 DAM, recoil 2", "c3 north").tokens == (7, 9)
    assert strike("4 DAM, heal 1", "c3 north", tokens=(3, 9)).tokens == (4, 9)


def test_recoil_can_knock_a_monster_out():
    assert strike("recoil 1", "c3 north", tokens=(1, 9)).outcome == Outcome("knockout", (1,))


@pytest.mark.parametrize("effect", ["push 1", "pull 1", "spin", "swap", "throw"])
def test_an_effect_on_the_enemy_needs_a_hit_that_took_a_token(effect):
    assert used(strike(f"2 DAM, {effect}", "a2 south", guard="2 DEF")) == []
    assert used(strike(f"2 DAM, {effect}", "a3 south")) == []
    assert used(strike(f"2 DAM, {effect}", "a2 south", guard="1 DEF")) == [(0, effect)]


def test_listed_first_it_needs_only_the_enemy_straight_ahead():
    assert strike("pull 1, 1 DAM", "a3 south", guard="9 DEF").poses[1] == "a2 south"
    assert used(strike("pull 1, 1 DAM", "c1 west")) == []


def test_aim_is_worked_out_anew_after_a_listed_first_move():
    assert strike("pull 1, 3 DAM", "a3 south").tokens[1] == 6
    assert strike("push 1, 3 DAM", "a2 south").tokens[1] == 9
    assert strike("step 1, 3 DAM", "a3 south").do("forward").tokens[1] == 6
    assert strike("spin, 3 DAM", "a2 south").do("a2 north").tokens[1] == 4


def test_a_pull_brings_the_enemy_into_its_own_reach_too():
    scene = Scene((monster("pull 1, 1 DAM"), "a1 north"), (monster("2 DAM"), "a3 south")).fight()
    assert scene.tokens == (7, 8)


def test_an_effect_on_a_face_without_numbers_comes_after_damage():
    scene = Scene((monster("push 1", "2 DAM"), "a1 north"), (IDLE, "a2 south")).fight()
    assert (scene.tokens[1], scene.poses[1]) == (7, "a3 south")
    assert strike("push 1", "a2 south").poses[1] == "a2 south"


@pytest.mark.parametrize("active", [0, 1])
def test_the_order_of_a_fight(active):
    busy = monster("recoil 1, 1 DAM, heal 1", "recoil 2, 0 DEF, heal 2")
    scene = Scene((busy, "b2 north"), (busy, "b3 south"), active=active).fight()
    other = 1 - active
    first = [(active, "recoil 1"), (active, "recoil 2"), (other, "recoil 1"), (other, "recoil 2")]
    assert (used(scene), scene.state.phase, scene.seen(ev.Attack)) == (first, Phase.DIAMOND, [])
    scene.events.clear()
    scene.do("+1 DAM")
    assert used(scene) == [
        (active, "heal 1"),
        (active, "heal 2"),
        (other, "heal 1"),
        (other, "heal 2"),
    ]
    kinds = [type(event) for event in scene.events]
    assert kinds[:3] == [ev.BonusTaken, ev.Attack, ev.Attack]
    assert [attack.seat for attack in scene.seen(ev.Attack)] == [active, other]


def test_a_listed_first_step_onto_the_diamond_earns_its_choice():
    scene = Scene((monster("step 1, 1 DAM"), "b1 north"), (IDLE, "b3 south")).fight().do("forward")
    assert scene.do("+1 DAM").tokens[1] == 7


def test_ring_out_damage_is_no_attack_and_sets_off_nothing():
    scene = strike("throw, 1 DAM, spin", guard="9 DEF").do("c3 north")
    assert (scene.tokens[1], used(scene), scene.state.turn) == (8, [(0, "throw")], 2)


def test_a_knockout_ends_the_match_before_later_effects():
    scene = strike("3 DAM, recoil 1", tokens=(1, 1))
    assert (scene.outcome, used(scene)) == (Outcome("knockout", (0,)), [])
    healer = monster("heal 5")
    scene = Scene((monster("1 DAM"), "a1 north"), (healer, "a2 south"), tokens=(9, 1)).fight()
    assert scene.outcome == Outcome("knockout", (0,))


def test_a_listed_first_knockout_ends_the_match_before_damage():
    assert strike("recoil 1, 9 DAM", tokens=(1, 1)).outcome == Outcome("knockout", (1,))


@pytest.mark.parametrize(("put_back", "ends"), [("c2 north", "a1 north"), ("c1 north", None)])
def test_a_push_needs_the_two_still_in_line(put_back, ends):
    scene = Scene((monster("1 DAM, throw"), "a1 north"), (monster("1 DAM, push 1"), "a2 south"))
    assert scene.fight().do(put_back).poses[0] == ends


def test_every_effect_describes_itself():
    assert set(EFFECTS) >= {"push", "pull", "spin", "swap", "throw", "step", "heal", "recoil"}
    assert len({topic.text for topic in effect_topics()}) == len(EFFECTS)
    assert "1 tile " in EFFECTS["push"](1).describe()
    assert "2 tiles " in EFFECTS["push"](2).describe()


def test_a_cards_glossary_explains_only_what_is_on_it():
    headings = [topic.heading for topic in glossary(monster(["1 DAM, push 1", "push 2"], "heal 2"))]
    assert headings == ["push N", "heal 2"]
