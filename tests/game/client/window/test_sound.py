"""Sound effects."""

import numpy as np
import pygame
import pytest

from game.client.window.sound import SOUNDS, Sound


def test_no_audio_device_means_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    Sound().play("bell")
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize("name", SOUNDS)
def test_each_sound_is_audible_and_ends_quietly(name):
    wave = SOUNDS[name]()
    assert 0.1 < np.abs(wave).max() < 2.2
    assert abs(wave[-1]) < 0.01
