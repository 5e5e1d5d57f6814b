"""Catch That Cake: the chase, and what comes of the party's choices."""

import pytest

from rules.dungeon.adventure_file.library import shipped_adventures
from rules.heroes.options import NEWCOMERS
from rules.heroes.ruleset import RULES
from tests.rules.dungeon.builders import Sitting

PROMISE, THREAT = "We promise not to eat you.", "Eat you, of course! Yum, yum!"
BAKE, KEEP_WORD = "Come home. We can bake another cake!", "Come home. A promise is a promise."
FIGHT, HONEY = "Hands off that cake!", "Pour the honey round his feet."
RIVER, KITCHEN = (34, 14), (38, 24)


@pytest.fixture(scope="module")
def cake():
    return shipped_adventures(RULES)[1]


def come_to(sitting, square, *then):
    return sitting.set("Warrior", at=square).do("Warrior", "Search", None, *then)


def in_the_kitchen(cake, at_the_river, heroes=("Warrior",)):
    """With all the makings of a cake, and Mr Fox waiting for a reply."""
    sitting = Sitting(RULES, heroes, cake, [NEWCOMERS.id]).begin()
    come_to(sitting, RIVER, at_the_river).world.keys = ("Egg", "Honey", "Flour")
    return come_to(sitting, KITCHEN)


def replies(sitting):
    return {choice.label for choice in sitting.game.question(sitting.state).choices}


def test_the_fox_carries_the_cake_from_the_river_to_his_plate(cake):
    sitting = in_the_kitchen(cake, PROMISE).then("Goodbye")
    assert sitting["Cake"].at in [p.at for p in sitting.world_view.named("Cake Plate")]
    assert sitting.world_view.area(sitting["Mr Fox"]) == 12
    assert sitting.world.story.goal == "Save the cake from Mr Fox"
    assert not sitting.world.fight


@pytest.mark.parametrize("said", [PROMISE, THREAT])
def test_the_cake_remembers_the_river_and_spilt_honey_bakes_nothing(cake, said):
    offered = replies(in_the_kitchen(cake, said).then(HONEY))
    assert (KEEP_WORD in offered) == (said == PROMISE)
    assert BAKE not in offered


def test_the_fox_gives_up_unharmed_and_a_lost_hero_is_replaced_in_time_for_tea(cake):
    sitting = in_the_kitchen(cake, THREAT, ("Warrior", "Priest")).then(FIGHT, 1)
    sitting.set("Priest", at=(39, 24), skill=1).do("Priest", "Fight", "Mr Fox", 1, 20)
    sitting.do("Warrior", "Fight", "Mr Fox", 6, 1, BAKE)
    assert (sitting.world.story.ending, sitting["Mr Fox"].gone) == ("Two Cakes", "")
    assert [hero.name for hero in sitting.world_view.heroes()] == ["Warrior", "Priest II"]
