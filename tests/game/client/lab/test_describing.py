import pygame
import pytest

from cad.figures.vocabulary.describing import describe
from game.client.lab.describing import EXAMPLES, ROUGH, STOPPED


@pytest.fixture
def describer(user):
    user.clicks("New", "Describe it")
    return user


def test_it_is_typed_at_once_and_becomes_a_monster_in_the_ring(describer):
    user = describer
    assert not user.widget("done").enabled
    user.type("a purple pizza")
    user.keys("return return")
    assert user.scene is user.lab
    assert user.monster.look == describe("a purple pizza").words
    assert user.monster.name == "Purple Pizza"
    user.click("Fight!")
    assert user.screen == "MatchScene"


def test_an_unknown_word_is_named_once_it_is_finished_and_drawing_is_offered(describer):
    user = describer
    user.type("a blue dragon with a zorgle")
    assert "don’t know" not in user.words()
    user.type(" ")
    assert "I don’t know “zorgle”" in user.words()
    user.click("Draw it instead")
    assert user.screen == "Studio"


def test_the_last_phrase_is_marked_once_typing_pauses(describer):
    describer.type("a penguin riding a crocodile")
    assert "can’t make" not in describer.words()
    describer.frame(STOPPED)
    assert "I can’t make “riding a crocodile” yet." in describer.words()


def test_a_rough_picture_comes_first_and_stays_while_the_next_grows(describer):
    user = describer
    user.type("a dragon")
    user.frame()
    assert (user.sculptor.work.__self__.pixels, "Growing…" in user.words()) == (ROUGH, True)
    user.sculptor.answer(bytes([0, 255, 0, 255]) * ROUGH**2)
    assert "Growing…" not in user.words()
    user.type(" in pink")
    assert "Growing…" in user.words()
    canvas = user.app.canvas
    assert canvas.surface.get_at([round(v) for v in canvas.to_pixel((290, 410))]).g > 250


def test_a_monster_keeps_its_name_and_numbers_when_it_is_given_a_described_body(user):
    old = user.monster
    user.click("describe-body")
    user.type("a red pizza")
    user.send(pygame.KEYDOWN, key=pygame.K_RETURN, unicode="", mod=0)
    user.click("done")
    assert (user.monster.name, user.monster.faces) == (old.name, old.faces)
    assert user.monster.look["body"] == "pizza"


@pytest.mark.parametrize("number", range(1, len(EXAMPLES) + 1))
def test_an_example_is_one_click(describer, number):
    describer.click(f"example-{number}")
    assert describer.widget("description").text == EXAMPLES[number - 1]
    assert describer.widget("done").enabled
    assert "I know all of those!" in describer.words()
