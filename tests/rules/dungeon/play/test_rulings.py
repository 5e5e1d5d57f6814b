"""A person runs the dungeon."""

import pytest

from rules.core.errors import IllegalActionError, RingsideError
from rules.dungeon.kind_files import library
from rules.dungeon.model import actions as a
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import of_role
from rules.heroes.ruleset import RULES
from rules.patrol.ruleset import RULES as PATROL
from tests.rules.dungeon.builders import FIRST_DOOR, INSIDE, Sitting, adventure_of

WARRIOR, LIZARD = 0, 2
RULINGS = [
    a.Place("Big Boss", (12, 3)),
    a.Remove(LIZARD),
    a.Shift(WARRIOR, (1, 1)),
    a.SetNumber(WARRIOR, "skill", 12),
    a.SetStance(LIZARD, "friendly"),
    a.SetDoor(FIRST_DOOR, "locked"),
    a.Give(WARRIOR, "Gold Coins"),
    a.Reveal((12, 3)),
    a.CallRoll(WARRIOR, 20, 'to say "boo", loudly'),
    a.Say("Mind the step, Zoë."),
    a.Say("Hiss.", "Lizard Man"),
    a.CallTest(WARRIOR, "strong", "hard"),
    a.Invent("Tin whistle", "key"),
    a.CallEnd(True),
]


def table(refereed=True):
    adventure = adventure_of(RULES, Thing("Lizard Man", traits={"skill": 5}))
    return Sitting(RULES, ["Warrior", "Priest"], adventure, refereed=refereed).begin("Yes")


@pytest.mark.parametrize("ruling", RULINGS, ids=a.write_action)
def test_a_ruling_is_an_action_in_the_log_that_replays_and_can_be_undone(ruling):
    sitting = table()
    before = sitting.state
    assert ruling not in sitting.game.actions(before)
    sitting.act(ruling)
    assert a.read_action(sitting.table.log[-1].action) == ruling
    assert list(sitting.table.replay())[-1][2] == sitting.state
    assert sitting.table.log[-1].lines or sitting.game.roll(sitting.state)
    sitting.table.undo()
    assert sitting.state == before
    with pytest.raises(IllegalActionError, match="The computer is running"):
        table(refereed=False).act(ruling)


def test_the_log_keeps_what_is_done_out_of_sight_a_secret():
    sitting = table().act(a.Place("Big Boss", (12, 3))).act(a.SetNumber(LIZARD, "skill", 19))
    assert "Big Boss" not in sitting.log
    assert "Lizard" not in sitting.log
    assert (sitting["Big Boss"].at, sitting["Lizard Man"].sheet.skill) == ((12, 3), 19)


def test_a_monster_placed_among_the_party_starts_a_fight_that_a_ruling_can_end():
    sitting = table().act(a.Place("Big Boss", (1, 1)), 1)
    assert sitting.world_view.fighters() == [sitting["Big Boss"]]
    assert sitting.act(a.SetStance(sitting["Big Boss"].id, "friendly")).world.fight is None


def test_a_monster_told_to_wait_lets_the_party_by_until_it_is_told_to_fight():
    sitting = table().act(a.SetStance(LIZARD, "waiting")).walk(FIRST_DOOR).walk(INSIDE)
    assert sitting.world.fight is None
    assert sitting.act(a.SetStance(LIZARD, "fighting"), 1).world.fight


def test_an_ally_walks_and_fights_with_the_party():
    sitting = table().act(a.Place("Big Boss", (12, 3))).walk(FIRST_DOOR)
    sitting.act(a.SetStance(LIZARD, "ally")).walk(INSIDE, 1)
    assert sitting.do("Lizard Man", "Fight", "Big Boss", 6, 6)["Big Boss"].gone == "slain"


def test_a_number_set_to_its_limit_has_its_consequences():
    assert table().act(a.SetNumber(WARRIOR, "skill", 0))["Warrior"].gone == "died"


def test_a_gift_works_as_if_it_were_found():
    sitting = table().act(a.Give(1, "Mystic Hammer"), "Priest")
    assert sitting["Priest"].sheet.hammer == 60


def test_the_referee_rules_on_an_idea_and_may_call_for_a_roll_first():
    sitting = table().act(a.Attempt(1, "Swing from the\nchandelier"))
    assert sitting.game.actor(sitting.state) == 2
    sitting.then("Roll a d8")
    assert sitting.game.roll(sitting.state).seat == 1
    sitting.then(7, "It works")
    assert "“Swing from the chandelier”" in sitting.log
    assert sitting.log.endswith("The Dungeon Guy rules: it works.")


@pytest.mark.parametrize(
    ("ruling", "reason"),
    [
        (a.Place("Warrior", (2, 2)), "nothing of that name"),
        (a.Place("Big Boss", (0, 0)), "square of floor"),
        (a.Remove(99), "Nothing like that"),
        (a.SetNumber(WARRIOR, "skill", 21), "from 0 to 20"),
        (a.SetNumber(WARRIOR, "hp", 3), "no such number"),
        (a.SetStance(WARRIOR, "fighting"), "not a stance"),
        (a.SetDoor((2, 2), "open"), "no door"),
        (a.Give(LIZARD, "Gold Coins"), "only to a hero"),
        (a.CallRoll(None, 7), "no such die"),
        (a.Say(" "), "1 to 500"),
        (a.Tick(0), "forward"),
    ],
)
def test_a_ruling_that_makes_no_sense_is_refused(ruling, reason):
    with pytest.raises(IllegalActionError, match=reason):
        table().act(ruling)


def test_a_ruling_waits_for_the_die():
    with pytest.raises(IllegalActionError, match="First roll the die"):
        table().act(a.CallRoll(None, 6)).act(a.Say("Stop!"))


@pytest.mark.parametrize(
    "text", ["", "dance", "walk", "walk [1]", "roll six", 'do "x"', "say " + "[" * 9999]
)
def test_what_is_not_an_action_says_so(text):
    with pytest.raises(RingsideError, match="is not an action"):
        a.read_action(text)


def test_an_idea_that_works_can_open_a_locked_door_or_see_off_a_foe():
    sitting = table().act(a.SetDoor(FIRST_DOOR, "locked")).walk((5, 3))
    sitting.act(a.Attempt(WARRIOR, "Lift it off its hinges"), "It works", "Locked door")
    assert sitting.world.doors[FIRST_DOOR] == "open"
    sitting.walk(INSIDE).act(a.Attempt(WARRIOR, "Roar"), "It works", "Overcome")
    assert (sitting["Lizard Man"].gone, sitting.world.fight) == ("removed", None)


def test_an_idea_that_works_can_cost_a_foe_its_turn():
    adventure = adventure_of(PATROL, Thing("Goblin"))
    hero = of_role(library.shipped(PATROL), "hero")[0].name
    sitting = (
        Sitting(PATROL, [hero], adventure, refereed=True).begin().walk(FIRST_DOOR).walk(INSIDE)
    )
    sitting.act(a.Attempt(0, "Throw sand"), "It works", "Loses a turn")
    assert (sitting.world_view.going().name, sitting.world.fight.round) == (hero, 2)
