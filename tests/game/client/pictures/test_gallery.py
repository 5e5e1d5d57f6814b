"""The gallery, with real processes."""

from dataclasses import replace
from functools import partial

import pygame

from cad.figures.art import cached_art
from cad.figures.monsters import look_of
from cards.drawing.pdf_pictures import picture
from tests.cards.pages import monster_card
from tests.game.client.test_worker import until
from tests.game.client.user import TESTER


def test_art_arrives_later_and_the_card_is_the_one_that_prints(user):
    gallery = user.app.gallery
    assert gallery.sprite(TESTER, 0) is gallery.card(TESTER, 200) is None

    def finished():
        return gallery.card(TESTER, 200) and not user.app.working

    until(finished, partial(user.app.step, 0))
    assert len({pygame.image.tobytes(gallery.sprite(TESTER, way), "RGBA") for way in range(4)}) == 4
    printed = picture(monster_card(TESTER, cached_art(look_of(TESTER)).portrait), 200)
    middle = gallery.card(TESTER, 200).image.subsurface(10, 10, 180, 260)
    assert pygame.image.tobytes(middle, "RGBA") == printed.crop((10, 10, 190, 270)).tobytes()


def test_a_bad_look_and_an_unprintable_card_are_reported_and_still_play(user):
    user.click("Play")
    odd = replace(TESTER, name="怪獣", look={"body": "wigwam"}, source="odd.toml")
    user.scene.entrants[:] = [replace(entrant, monster=odd) for entrant in user.scene.entrants]
    user.click("Fight!")
    told = user.app.notices.told
    until(lambda: len(told) == 2, partial(user.app.step, 0))
    assert "wigwam" in told[0]
    assert 'odd.toml: the card of "怪獣": name: ' in told[1]
    assert "font has no" in told[1]
    user.keys("return")
    assert "1 DAM, throw" in user.words()
