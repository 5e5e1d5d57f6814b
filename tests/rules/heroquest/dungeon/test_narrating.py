"""A person as Narrator rules on a player's idea; and health goes by its names."""

import pytest
from msgspec.structs import replace

from rules.dungeon.model.actions import Answer, Attempt
from rules.heroquest.characters.health import Health, Wound
from tests.rules.heroquest.dungeon.builders import ROLLS, answers, facing, gauge, wounds

ROPE = Attempt(0, "I tie a rope to an arrow")


@pytest.mark.parametrize("obstacle", ["Gate", "Guard", "Boss"])
def test_an_idea_that_works_can_overcome_the_obstacle(obstacle):
    table = facing(obstacle, refereed=True).act(ROPE, "It works", "Overcome")
    assert table[obstacle].gone
    assert (table.world.fight, table.state.pending, table["Ann"].sheet.showdown) == (None,) * 3


def test_the_narrator_may_hold_a_contest_over_an_idea():
    table = facing("Guard", refereed=True).act(ROPE)
    assert answers(table) == ["It works", "It fails", "Hold a contest"]
    table.then("Hold a contest").act(Answer("by:talk")).act(Answer("by:chat"))
    assert wounds(table.then(*ROLLS["marginal defeat"], "So be it")) == ["hurt"]


def test_a_saved_call_for_any_die_still_replays():
    table = facing("Gate", refereed=True).act(ROPE).act(Answer("d6"), 4).act(Answer("it-works"))
    assert (table["Gate"].gone, table.state.pending) == ("", None)


@pytest.mark.parametrize(
    ("states", "words"),
    [
        ("", "Healthy"),
        ("HURT HURT", "Hurt −2"),
        ("IMPAIRED HURT IMPAIRED", "Impaired −20% −1"),
        ("IMPAIRED INJURED", "Injured −50%"),
        ("HURT DYING", "Dying"),
    ],
)
def test_health_is_a_named_state_with_its_penalties(states, words):
    table, taken = facing("Gate"), tuple(Wound(Health[each]) for each in states.split())
    table.set("Ann", character=replace(table["Ann"].sheet.character, wounds=taken))
    assert gauge(table, "Ann").words == words
