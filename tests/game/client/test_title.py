"""The title's ways in, and the settings."""

import json

import pygame
import pytest

from game.client.ui.animation.particles import Particles
from game.client.window.settings import settings_file
from rules.games import DUNGEON_GAMES
from tests.game.client.user import saves_of

TITLES = ["Monstrous Mayhem", *(rules.title for rules in DUNGEON_GAMES.values())]


def press_the_yellow_button(user):
    user.click(next(widget.id for widget in user.scene.widgets() if widget.main))


@pytest.mark.parametrize("in_hand", TITLES)
def test_a_match_is_three_clicks_away_whichever_game_is_in_hand(user, in_hand):
    for way_in in ("Play", "New match"):  # the second time, one is waiting to go on
        user.click(in_hand)
        for name in ("Monstrous Mayhem", way_in, "Fight!"):
            user.click(name)
        assert user.screen == "MatchScene"
        user.app.go_home()


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_three_clicks_begin_an_adventure_in_each_dungeon_game(user, game):
    user.click(DUNGEON_GAMES[game].title)
    press_the_yellow_button(user)
    press_the_yellow_button(user)
    user.app.save_queue.finish()
    assert len(saves_of(game)) == 1


@pytest.mark.parametrize("title", TITLES)
def test_every_game_has_the_title_s_tools(user, title):
    user.click(title)
    tools = {
        "Monster Lab": "lab",
        "Make a dungeon": "editor",
        "Bestiary": "bestiary",
        "Print": "printshop",
    }
    for name, package in tools.items():
        user.click(name)
        assert type(user.app.scenes[1]).__module__.startswith(f"game.client.{package}.")
        user.app.go_home()


def test_the_settings_are_remembered(user, monkeypatch):
    asked = []
    monkeypatch.setattr(pygame, "Window", type("Window", (pygame.Window,), {}))
    pygame.Window.set_fullscreen = lambda _, desktop: asked.append(desktop)
    user.reopen()
    for name in ("Settings", "Text size large", "Volume 40", "Animation fast", "Reduced motion"):
        user.click(name)
    user.click("Full screen")
    user.reopen()
    app = user.app
    assert (app.settings.text_size, app.sound.volume, app.pace) == ("large", 40, 2.5)
    assert (app.settings.reduced_motion, asked) == (True, [True, True])


def test_the_tips_can_be_asked_for_again(user):
    user.app.save_settings()
    user.click("Settings")
    user.click("Show the tips again")
    user.reopen()
    assert user.app.settings.learnt == []


def test_another_window_s_settings_stand(user):
    settings_file().write_text('{"format": 1, "speed": "instant"}')
    user.click("Settings")
    user.click("Volume off")
    stored = json.loads(settings_file().read_text())
    assert (stored["speed"], stored["sound"]) == ("instant", False)


def test_settings_from_a_newer_version_are_left_alone(user):
    settings_file().write_text('{"format": 2}')
    user.reopen()
    user.click("Settings")
    user.click("Volume off")
    assert "newer" in user.app.notices.told[0]
    assert settings_file().read_text() == '{"format": 2}'


def test_with_reduced_motion_nothing_flies_but_words_still_show(user):
    user.click("Settings")
    user.click("Reduced motion")
    particles = Particles()
    particles.spray("star", (0, 0), 9, 20, "#ffffff")
    particles.confetti(pygame.FRect(0, 0, 9, 9), 9, ["#ffffff"])
    particles.shout("Hit!", (50, 60), 30, "#ffffff")
    particles.update(0.5)
    assert [tuple(each.at) for each in particles.flying] == [(50, 60)]
