"""A story's roll: the hero point that can save it, and its place in the tally."""

import pytest

from rules.games import DUNGEON_GAMES
from tests.rules.dungeon.story.stories import set_out

IDEA = 'rooms.1.ideas = [{ text = "Think", roll = "clever", then.set = "solved" }]'


def thought(game, *dice):
    sitting = set_out(DUNGEON_GAMES[game], IDEA)
    return sitting.do(sitting.world_view[0].name, "Think", None, *dice)


def test_on_a_tie_the_usual_answer_spends_a_point_and_the_idea_works():
    sitting = thought("heroquest", 2, 2)
    question = sitting.game.question(sitting.state)
    assert question.text == "A tie, so it fails. With a hero point, it works."
    sitting.then(question.choices[0].label)
    assert "solved" in sitting.world.story.flags
    assert sitting.world_view[0].tally == {"hero-points-spent": 1, "won-by-wit": 1}


@pytest.mark.parametrize(("dice", "works"), [((2, 19), True), ((20, 1), False)])
def test_no_point_is_offered_that_would_change_nothing(dice, works):
    sitting = thought("heroquest", *dice)
    assert not sitting.state.pending
    assert ("solved" in sitting.world.story.flags) == works


@pytest.mark.parametrize("game", ["heroes", "patrol", "polyhedragon"])
def test_a_roll_that_works_is_counted(game):
    sitting = thought(game)
    while roll := sitting.game.roll(sitting.state):
        sitting.then(roll.sides)
    assert sitting.world_view[0].tally["bright-ideas"] == 1
