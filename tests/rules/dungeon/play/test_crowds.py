"""In a cramped room, every action that is allowed gets somewhere."""

import pytest

from rules.core.dice import Dice
from rules.core.errors import IllegalActionError
from rules.core.options import usual_options
from rules.dungeon.bots.bot import Bot
from rules.dungeon.delve.common_deeds import Search
from rules.dungeon.model import actions as a
from rules.dungeon.model.adventure import Goal, Room, Thing
from rules.games import DUNGEON_GAMES
from rules.heroes.ruleset import RULES
from tests.rules.dungeon.builders import Sitting, adventure_of
from tests.rules.dungeon.crowds import crowded, stalls

CUPBOARD = """
    ###########
    #1....#2..#
    #.<...+...#
    #.....#...#
    #.....#####
    ###########
"""
PASSAGE = """
    #############
    #1<.......+2#
    #############
"""
HEROES = ("Warrior", "Magician", "Priest")


@pytest.mark.parametrize("rules", DUNGEON_GAMES.values(), ids=DUNGEON_GAMES)
def test_bots_never_stall_in_a_crowd(rules):
    for seed in range(6):
        dice = Dice(f"crowd {seed}")
        assert not stalls(crowded(rules, dice, as_written=seed % 2 == 1), dice)


@pytest.mark.parametrize("hero", range(3))
def test_friends_make_way_for_whoever_steps_up_to_fight(hero):
    lizards = [Thing("Lizard Man", traits={"skill": 1})] * 9
    adventure = adventure_of(RULES, *lizards, text=CUPBOARD, goal=Goal("clear"))
    sitting = Sitting(RULES, HEROES, adventure).begin("Yes").walk((6, 2))
    sitting.then(*[1] * bool(sitting.state.pending))
    foe = sitting.world_view.at((7, 2))[0]
    sitting.act(a.Do(hero, "fight", foe.id), 6, 1)
    assert sitting.world_view[foe.id].gone == "slain"
    assert len({piece.at for piece in sitting.world_view.party()}) == 3


def test_nobody_explores_toward_a_trap_that_a_bystander_stands_before():
    things = (Thing("Princess", at=(3, 1)), Thing("Hidden Pit", "Pit", at=(4, 1)))
    rooms = {1: Room(dark=True, things=things)}
    adventure = adventure_of(RULES, text=PASSAGE, rooms=rooms, goal=Goal("reach", "2"))
    sitting = Sitting(RULES, ["Warrior"], adventure, refereed=True).begin("Yes")
    sitting.act(a.SetStance(sitting["Pit"].id, "revealed"))
    assert sitting.refusal("Warrior", "Explore").startswith("Pit bars the way.")


def test_a_bystander_makes_way_for_a_hero_who_has_no_other_square_to_fight_from():
    things = (Thing("Princess", at=(8, 1)), Thing("Lizard Man", at=(9, 1), traits={"skill": 1}))
    adventure = adventure_of(RULES, text=PASSAGE, rooms={1: Room(things=things)})
    sitting = Sitting(RULES, ["Warrior"], adventure).begin("Yes", 1)
    assert sitting.do("Warrior", "Fight", "Lizard Man", 6, 1)["Lizard Man"].gone == "slain"
    assert (sitting["Warrior"].at, sitting["Princess"].at) == ((8, 1), (7, 1))


def test_a_bystander_who_fills_a_room_lets_the_party_in():
    adventure = adventure_of(RULES, Thing("Princess"), text=PASSAGE, goal=Goal("reach", "2"))
    sitting = Sitting(RULES, ["Warrior"], adventure).begin("Yes").walk((10, 1))
    assert sitting.walk((11, 1)).world.won


def test_bots_go_home_from_a_foe_that_they_can_never_get_at():
    text = "#########\n#1<.+2.:.\n#########"
    lizard = Thing("Lizard Man", at=(8, 1))
    adventure = adventure_of(RULES, lizard, text=text, goal=Goal("clear"))
    options = usual_options(RULES.options)
    assert not stalls(Sitting(RULES, ["Warrior"], adventure, options).game, Dice(0))


def test_a_captive_can_be_heard_again_but_the_computer_never_suggests_it():
    rules = DUNGEON_GAMES["polyhedragon"]
    adventure = adventure_of(rules, rooms={1: Room(things=(Thing("Captive"),))})
    sitting = Sitting(rules, ["Pip"], adventure).begin()
    while sitting.state.pending:
        sitting.act(sitting.game.actions(sitting.state)[0])
    talk = a.Do(0, "talk", sitting["Captive"].id)
    assert sitting["Captive"].sheet.talk.says in sitting.act(talk).log
    assert sitting.act(talk).log.count(sitting["Captive"].sheet.talk.says) == 2
    assert Bot(sitting.game).decide(sitting.state) != talk


def test_a_deed_that_would_change_nothing_is_refused(monkeypatch):
    monkeypatch.setattr(Search, "perform", lambda *_: None)
    sitting = Sitting(RULES, ["Warrior"], adventure_of(RULES)).begin("Yes")
    with pytest.raises(IllegalActionError, match="would change nothing"):
        sitting.do("Warrior", "Search")
