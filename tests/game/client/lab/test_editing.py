import random

import pygame
import pytest

from cad.figures.monsters import look_of
from rules.mayhem.effects import EFFECTS, Throw
from rules.mayhem.monster_file import monster_data, monster_from
from tests.game.client.tour.random_input import mash


def test_the_title_leads_back_to_the_same_lab(user):
    user.clicks("Moves", "Save", "back", "Monster Lab", "Carry on")
    assert user.scene is user.lab


def test_a_face_is_built_by_clicking(user):
    user.clicks("Moves", "face-blue-3", "dam-plus", "ranged-plus", "ranged-plus", "defense-minus")
    user.clicks("Add an effect", "choice-push", "effect-1-plus", "Add an effect", "choice-spin")
    user.click("effect-2-before")
    user.write("move-name", "Look: Out")
    assert str(user.monster.defense[2]) == "Look: Out: spin, 2 DAM (R), 1 DAM, push 2"
    assert "add-effect" not in [each.id for each in user.scene.widgets()]
    user.clicks("effect-1", "choice-heal", "effect-2-remove")
    assert user.monster.defense[2].text() == "heal 1, 2 DAM (R), 1 DAM"


@pytest.mark.parametrize("word", EFFECTS)
def test_every_effect_is_offered_and_explained(user, word):
    user.clicks("Moves", "Add an effect", f"choice-{word}")
    assert user.monster.offense[0].after == (EFFECTS[word](),)
    assert EFFECTS[word]().describe() in user.words()


def test_counters_stop_at_the_limits_of_the_rules(user):
    user.clicks("Name & stats", *["health-plus"] * 26, *["move-minus"] * 5)
    assert (user.monster.health, user.monster.move) == (30, 0)
    user.clicks(*["health-minus"] * 31, *["move-plus"] * 11, "Moves", *["dam-plus"] * 10)
    assert (user.monster.health, user.monster.move, user.monster.offense[0].dam) == (1, 9, 9)


def test_stats_and_names_leave_the_body_alone(user):
    look = look_of(user.monster)
    user.rename("Frost Dragon")
    user.clicks(*["health-plus"] * 6, "move-plus", "move-plus", "any-name", "Moves", "ranged-plus")
    assert look_of(user.monster) == look


def test_typing_is_one_step_to_undo_and_a_name_is_never_empty(user):
    user.rename("  Sir   Zoë ")
    user.write("name", "Bob")
    user.click("name")
    user.keys("backspace return")
    assert user.monster.name == "Bob"
    user.ctrl("z")
    assert user.monster.name == "Sir Zoë"
    user.ctrl("z")
    assert user.monster.name == "Plain Jane"
    user.ctrl("z", pygame.KMOD_LSHIFT)
    assert user.monster.name == "Sir Zoë"


def test_a_style_is_rolled_again_and_a_roll_can_be_undone(user):
    user.clicks("style", "choice-grappler")
    first = user.monster
    user.click("roll")
    assert user.monster != first
    assert user.widget("roll").label == "Grappler"
    assert Throw() in first.effects + user.monster.effects
    user.click("Undo")
    assert user.monster == first


def test_the_figure_turns_through_four_facings(user):
    seen = []
    for _ in range(4):
        user.click("turn-right")
        seen.append(user.lab.tank.facing.name)
    assert seen == ["EAST", "NORTH", "WEST", "SOUTH"]


def test_the_keys_go_on_from_a_button_that_is_used_up(user):
    user.ctrl("2")
    user.scene.focus = "dam-minus"
    user.keys("return return s r")
    assert (user.screen, user.monster.offense[0].dam) == ("MayhemLab", 0)
    user.keys("right")
    assert user.scene.focus not in ("back", "dam-minus")


def test_random_input_raises_nothing_and_always_leaves_a_whole_monster(user, monkeypatch):
    monkeypatch.setattr("typer.launch", lambda folder: 0)
    chance, screens, monsters = random.Random(1), set(), set()
    for step in range(900):
        if chance.random() < 0.06:
            user.ctrl(chance.choice("rzzybset1223"))
        else:
            mash(user, chance)
        gone = user.lab not in user.app.scenes or user.screen in ("Lineup", "MatchScene")
        if gone or step % 30 == 0:  # it would spend most of its time behind the doors
            user.app.go_home()
            user.app.push(user.lab)
        tray = chance.choice([user.sculptor, user.printer, user.solver, user.workshop])
        if tray.busy and chance.random() < 0.2:
            tray.fail("it broke")
        user.frame(0.3) if step % 10 == 0 else user.scene.tick(0.3)
        screens.add(user.screen)
        monsters.add(user.monster)
    assert {"MayhemLab", "Dialog", "ProgressDialog"} <= screens
    assert len(monsters) > 15
    for monster in monsters:
        assert monster_from(monster_data(monster)) == monster
        assert look_of(monster).words() == monster.look
