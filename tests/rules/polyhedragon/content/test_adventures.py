"""The turns of the two shipped stories that bots seldom take."""

import pytest

from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.model.actions import Do, Fire, Invent, Say, SetFlag
from rules.polyhedragon.ruleset import RULES
from tests.rules.dungeon.builders import Sitting

SUNRISE, PLUG = shipped_adventures(RULES)
CLUES = "Hat Clue", "Chain Clue", "Spade Clue"


def settled(sitting):
    """With the highest rolls, up to the next move or conversation."""
    while sitting.state.pending:
        roll, question = sitting.game.roll(sitting.state), sitting.game.question(sitting.state)
        if not roll and question.topic == "talk":
            break
        sitting.act(sitting.game.actions(sitting.state)[-1 if roll else 0])
    return sitting


def set_out(adventure, *items):
    sitting = settled(Sitting(RULES, ["Bryn"], adventure, refereed=True).begin())
    for item in items:
        sitting.act(Invent(item))
    return sitting


def happen(sitting, verb, what):
    """The first event that waits for this."""
    whens = [(each.when.verb, each.when.what) for each in sitting.game.setup.adventure.events]
    return settled(sitting.act(Fire(whens.index((verb, what)))))


def talk(sitting, name, *replies):
    return settled(sitting.act(Do(0, "talk", sitting[name].id))).then(*replies)


def walk_into(sitting, room):
    """The hero is put down near its south-west corner."""
    x, y = min(sitting.world_view.grid.areas[room], key=lambda square: (-square[1], square[0]))
    return settled(sitting.set("Bryn", at=(x + 2, y)).act(Say("Look!")))


def hurt_the_count(sitting):
    walk_into(sitting, 11).set("Bryn", hp=1).set("Count Snooze", hp=1)
    return settled(sitting.act(Say("Ouch.")))


@pytest.mark.parametrize("pays", [True, False])
def test_creak_brings_tea_only_to_those_who_paid_him(pays):
    sitting = happen(set_out(SUNRISE), "used", "Suitcase")
    talk(sitting, "Creak the Butler", "Here are your wages: three coins." if pays else "Goodbye")
    bryn = hurt_the_count(sitting)["Bryn"].sheet
    assert bryn.hp == (bryn.most if pays else 1)


def test_socks_end_the_fight_with_the_count():
    sitting = hurt_the_count(set_out(SUNRISE, "Thick Socks"))
    settled(sitting.then("Try these socks over your ears."))
    assert (sitting.world.fight, sitting["Count Snooze"].side) == (None, "neutral")
    assert "tea cosy" in sitting.world_view.quest


@pytest.mark.parametrize("clues", [CLUES[n:] + CLUES[:n] for n in range(3)])
def test_only_the_third_clue_changes_the_goal(clues):
    sitting = set_out(PLUG, *clues[:2])
    assert sitting.world_view.quest == "Find three clues"
    assert "Constable" in sitting.act(Invent(clues[2])).world_view.quest


def test_oil_wins_sir_clank_and_his_clue_with_no_fight():
    sitting = walk_into(set_out(PLUG, "Oil Can"), 5).then("Hold still, and we’ll oil you.")
    assert (sitting.world.keys, sitting.world.fight) == (("Chain Clue",), None)


@pytest.mark.parametrize(("second", "lost"), [("Mayor Bunting", False), ("Mrs Kipper", True)])
def test_one_wrong_accusation_is_forgiven(second, lost):
    sitting = set_out(PLUG, *CLUES)
    talk(sitting, "Constable Biscuit", "It was Sir Clank.", f"{second}, in ink.")
    assert bool(sitting.world.ending) == lost != ("unmasked" in sitting.world.story.flags)


@pytest.mark.parametrize("iris", [True, False])
def test_the_castle_is_saved_only_with_the_motive_and_iris(iris):
    sitting = set_out(PLUG).set("Sand Giant", gone="slain")
    sitting.act(SetFlag("knows why", True)).act(SetFlag("Iris is a friend", iris))
    talk(sitting, "Mayor Bunting", "The tide took your castle. Forty times.")
    offered = [choice.label for choice in sitting.game.question(sitting.state).choices]
    assert ("Iris could turn it to stone!" in offered) == iris
