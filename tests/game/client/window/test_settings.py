"""Changing the settings, and storing them."""

import json

import pygame

from game.client.ui.animation.particles import Particles
from game.client.window.settings import settings_file


def test_the_settings_are_remembered(user, monkeypatch):
    asked = []
    monkeypatch.setattr(pygame, "Window", type("Window", (pygame.Window,), {}))
    pygame.Window.set_fullscreen = lambda _, desktop: asked.append(desktop)
    user.reopen()
    for name in ("Settings", "text-size-large", "volume-40", "speed-fast", "Reduced motion"):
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
    user.click("volume-off")
    stored = json.loads(settings_file().read_text())
    assert (stored["speed"], stored["sound"]) == ("instant", False)


def test_settings_from_a_newer_version_are_left_alone(user):
    settings_file().write_text('{"format": 2}')
    user.reopen()
    user.click("Settings")
    user.click("volume-off")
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
