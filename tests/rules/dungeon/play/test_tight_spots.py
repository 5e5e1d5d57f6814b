"""Corners in which a party could get stuck, win wrongly, share a square or learn a secret."""

import pytest

from rules.dungeon.bots.bot import Bot
from rules.dungeon.delve.fights import goal_met
from rules.dungeon.model import actions as a
from rules.dungeon.model.adventure import Goal, Room, Thing
from rules.dungeon.play import walking
from rules.dungeon.play.play import Play
from rules.heroes.ruleset import RULES
from tests.rules.dungeon.builders import FIRST_DOOR, INSIDE, Sitting, adventure_of

ISLAND = """
    ############
    #1<:..::.###
    #.######'###
    #+######.###
    #2.......+3#
    ############
"""


def lizard(at=None):
    return Thing("Lizard Man", at=at, traits={"skill": 1})


def setting_out(*things, heroes=("Warrior",), **more):
    adventure = adventure_of(RULES, *things, **more)
    return Sitting(RULES, heroes, adventure, ["retreat"], refereed=True).begin("Yes")


def playing(sitting):
    return Play(sitting.game.setup, sitting.world)


def test_a_foe_at_the_far_end_of_a_dark_room_can_be_fought():
    sitting = setting_out(rooms={2: Room(dark=True, things=(lizard((15, 3)),))})
    sitting.walk(FIRST_DOOR).walk(INSIDE, 1)
    assert sitting.do("Warrior", "Fight", "Lizard Man", 6, 1)["Lizard Man"].gone == "slain"


def test_a_party_that_is_cut_off_from_the_stairs_can_still_go_home():
    sitting = setting_out().walk(FIRST_DOOR).walk((12, 3)).do("Warrior", "Search")
    sitting.act(a.SetDoor(FIRST_DOOR, "locked")).act(a.SetDoor((16, 3), "locked"))
    last_resort = Bot(sitting.game).decide(sitting.game.view(sitting.state, 0))
    assert sitting.act(last_resort, "Go home").world.ending == "retreat"


def test_a_retreat_goes_round_a_chasm_and_not_over_it():
    sitting = setting_out(lizard((5, 4)), text=ISLAND).walk((1, 3)).walk((1, 4), 1)
    sitting.act(a.Shift(0, (8, 3))).do("Warrior", "Retreat")
    assert sitting["Warrior"].at == (2, 1)


def test_nobody_is_nudged_across_a_chasm():
    sitting = setting_out(text=ISLAND, rooms={1: Room(things=(Thing("Princess", at=(1, 1)),))})
    sitting.act(a.Place("Gold Coins", (1, 2))).act(a.SetDoor((1, 3), "open"))
    assert playing(sitting).free_square((2, 1)) == (1, 3)


def test_monsters_with_one_post_do_not_go_back_to_one_square():
    sitting = setting_out(lizard((12, 3))).walk(FIRST_DOOR).walk(INSIDE, 1)
    sitting.act(a.Shift(sitting["Lizard Man"].id, (9, 1))).act(a.Place("Lizard Man", (12, 3)), 1)
    monsters = sitting.do("Warrior", "Retreat").world_view.monsters()
    assert len({monster.at for monster in monsters}) == 2


@pytest.mark.parametrize("beyond", [(), (lizard((10, 3)),)], ids=["treasure", "unseen foe"])
def test_a_walk_that_is_cut_short_does_not_end_on_someone_else(beyond):
    sitting = setting_out(Thing("Princess", at=(9, 3)), Thing("Gold Coins"), *beyond)
    sitting.walk(FIRST_DOOR).set("Warrior", at=(8, 3))
    if beyond:
        sitting.set("Lizard Man", known=False, waiting=True)
    else:
        sitting.set("Gold Coins", at=(9, 3))
    play = playing(sitting)
    walking.walk(play, play.walker(), tuple((x, 3) for x in range(9, 13)))
    assert play.walker().at == ((8, 3) if beyond else (12, 3))


def test_what_comes_out_of_hiding_makes_room():
    sitting = setting_out(Thing("Princess", at=(9, 3), hidden=True)).walk(FIRST_DOOR).walk((9, 3))
    assert sitting["Princess"].known
    assert sitting["Princess"].at != sitting["Warrior"].at == (9, 3)


def test_a_bystander_who_is_hidden_and_shown_again_is_no_foe():
    sitting = setting_out(Thing("Princess")).walk(FIRST_DOOR)
    for stance in ("hidden", "revealed"):
        sitting.act(a.SetStance(sitting["Princess"].id, stance))
    assert sitting.world_view.monsters() == []


@pytest.mark.parametrize("goal", [Goal("rescue", "Princess"), Goal("find", "Gold Coins")], ids=str)
def test_what_the_referee_takes_away_is_not_won_until_it_is_back(goal):
    sitting = setting_out(Thing(goal.what), goal=goal).walk(FIRST_DOOR)
    assert not sitting.act(a.Remove(sitting[goal.what].id)).world.ending
    assert not sitting.walk(INSIDE).walk((2, 2)).world.ending
    sitting.act(a.Place(goal.what, (1, 1)))
    assert (sitting if goal.verb == "rescue" else sitting.walk((1, 1))).world.won


def test_nobody_is_rescued_while_their_guard_fights_on_in_the_doorway():
    sitting = setting_out(lizard(), Thing("Princess"), goal=Goal("rescue", "Princess"))
    sitting.walk(FIRST_DOOR).walk(INSIDE, 1).set("Lizard Man", at=FIRST_DOOR)
    assert not goal_met(sitting.world_view)


def test_the_log_does_not_name_a_roller_whom_nobody_has_seen():
    sitting = setting_out(lizard())
    assert "Lizard" not in sitting.act(a.CallRoll(sitting["Lizard Man"].id, 6), 3).log


def test_a_party_fans_out_so_that_nobody_stands_behind_another():
    sitting = setting_out(lizard(), heroes=["Warrior", "Priest", "Magician"])
    squares = {hero.at for hero in sitting.walk(FIRST_DOOR).walk(INSIDE, 1).world_view.heroes()}
    assert not any((x, y + 1) in squares for x, y in squares)


@pytest.mark.parametrize("prize", ["Key", "Gold Coins"])
def test_a_creature_at_peace_does_not_stand_on_what_the_party_wants(prize):
    sitting = setting_out(Thing(prize, at=(10, 3)), Thing("Princess", at=(10, 3)))
    sitting.walk(FIRST_DOOR).walk((10, 3))
    assert sitting[prize].gone
    assert sitting["Princess"].at != (10, 3)
