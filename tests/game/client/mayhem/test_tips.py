import random
from dataclasses import replace
from itertools import combinations

import pytest
from pygame import FRect

from game.client.mayhem.questions.bot_turns import BotTurn
from game.client.playing.bubble import place_arrow
from game.client.ui.draw.canvas import STAGE
from game.client.window.settings import load_settings
from rules.core.dice import Rolled
from rules.mayhem.effects import EFFECTS
from rules.mayhem.faces import read_face
from tests.game.client.mayhem.pupil import read_tips
from tests.game.client.user import TESTER

FACE_TO_FACE = "a1 east, c3 south, 1, 6, forward, forward, right, 1, 1, 1, 1, forward, stop"


@pytest.fixture
def pupil(user):
    user.app.settings.learnt.clear()
    return user


def play(user, actions):
    """The tips that follow these actions, by name."""
    read = user.scene.session.game.read_action
    user.scene.act([Rolled(int(a)) if a.isdigit() else read(a) for a in actions.split(", ")])
    assert not user.scene.refusal
    return {lesson.name: lesson for lesson in read_tips(user)}


def face_to_face(user, **terms):
    user.match(**terms)
    user.app.settings.learnt[:] = ["mayhem"]
    user.arrange(FACE_TO_FACE)
    user.app.settings.learnt.clear()


def test_a_child_who_only_clicks_what_is_pointed_at_reaches_a_first_hit(pupil):
    pupil.click("Play the computer")
    pupil.click("Fight!")
    scene, seen = pupil.scene, []
    while "sum" not in seen:
        scene.tick(0)
        pupil.wait_for(
            lambda: (
                scene.tips.lesson or (scene.question and not isinstance(scene.question, BotTurn))
            )
        )
        if lesson := scene.tips.lesson:
            assert lesson.name not in seen
            seen.append(lesson.name)
        if lesson and lesson.name in ("place", "move", "roll"):
            pupil.click(lesson.about.center)
        else:
            pupil.keys("left" if pupil.asked == "DiamondQuestion" else "return")
    assert seen[0] == "place"
    assert {"move", "roll", "red die", "blue die"} <= set(seen)


def test_a_tip_stays_until_the_thing_is_done_and_never_comes_back(pupil):
    pupil.match()
    pupil.wait(30)
    pupil.click(pupil.scene.ring.camera.centre)  # refused: it is no corner
    assert "Pick a corner" in pupil.words()
    pupil.click_pose("a1 north")
    pupil.app.save_queue.finish()
    assert load_settings().learnt == ["mayhem.place"]
    pupil.match()
    assert "Pick a corner" not in pupil.words()


def test_one_click_ends_the_tips_even_while_the_show_is_held(pupil):
    face_to_face(pupil)
    pupil.scene.act([Rolled(4), Rolled(1), Rolled(1), Rolled(1)])
    pupil.wait(20)
    assert "red row 4 of your card. You get 3 DAM." in pupil.words()
    assert pupil.scene.director.shown.tokens == [6, 6]
    pupil.click("No more tips")
    pupil.wait(20)
    assert (pupil.scene.director.shown.tokens, pupil.scene.tips.lesson) == ([6, 3], None)


def test_standing_still_does_not_teach_how_to_move(pupil):
    pupil.match("a1 north, c3 south, 6, 1")
    pupil.click("Stay here")
    assert "move" in play(pupil, "1, 1, 1, 1")


def test_a_tied_roll_off_says_why_it_asks_again(user):
    user.match("a1 north, c3 south")
    assert "A tie!" not in user.words()
    user.arrange("3, 3")
    assert "A tie! Ann, roll" in user.words()


def test_steps_by_key_do_not_use_up_the_tip_about_rolling(pupil):
    pupil.match("a1 north, c3 south, 6, 1")
    for _ in range(2):
        pupil.keys("up")
        assert [lesson.name for lesson in read_tips(pupil)] == ["roll"]


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_a_fight_is_explained_in_the_order_in_which_it_happens(pupil, speed):
    pupil.app.settings.speed = speed
    face_to_face(pupil)
    tips = list(play(pupil, "3, 1, 1, 1"))
    assert tips == ["red die", "blue die", "sum", "hearts", "effect throw", "ring-out"]


def test_every_effect_is_explained_in_its_own_words(pupil):
    for word, kind in EFFECTS.items():
        face = read_face(f"1 DAM, {word} 1" if kind.counted else f"1 DAM, {word}")
        face_to_face(pupil, monster=replace(TESTER, offense=(read_face("-"), face) * 3))
        assert kind.meaning("1") in play(pupil, "2, 1, 1, 1")[f"effect {word}"].text


def test_bots_are_not_taught(pupil):
    pupil.match(bots={0: "rookie", 1: "rookie"})
    assert play(pupil, f"{FACE_TO_FACE}, 4, 1, 1, 1") == {}


@pytest.mark.parametrize("players", ["AB", "ABCD"])
def test_no_bubble_hides_its_subject_or_a_button(pupil, players):
    chance = random.Random(players)
    pupil.app.settings.coach = True
    pupil.match(players=players)
    scene = pupil.scene
    for _ in range(70):
        for lesson in read_tips(pupil):
            bubble = scene.tips.bubble
            assert STAGE.contains(bubble)
            assert not bubble.colliderect(lesson.about), lesson.name
            for one, other in combinations(scene.widgets(), 2):
                assert not one.rect.colliderect(other.rect), lesson.name
        if pupil.scene is not scene:
            break
        if chance.random() < 0.1:
            pupil.app.settings.learnt.clear()
        game, state = scene.session.game, scene.session.state
        if game.roll(state):
            scene.roll()
        else:
            scene.act([chance.choice(game.actions(state))])


def test_an_arrow_comes_from_a_clear_side_or_not_at_all():
    button, bubble = FRect(400, 640, 100, 60), FRect(300, 450, 400, 100)
    prompt, left, right = FRect(0, 580, 1280, 56), button.move(-104, 0), button.move(104, 0)
    assert place_arrow(button, bubble, [])[1] == (0, 1)
    assert place_arrow(button, bubble, [prompt, left])[1] == (-1, 0)
    assert place_arrow(button, bubble, [prompt, left, right]) is None


def test_a_run_of_presses_that_were_meant_to_skip_does_not_skip_the_result(user):
    user.match(FACE_TO_FACE)
    user.arrange("6, 1, 1, 1")
    for _ in range(5):
        user.scene.tick(0.4)
        user.keys("return")
    assert user.screen == "Result"
    user.scene.tick(0.7)
    user.keys("return")
    assert user.screen == "MatchScene"
