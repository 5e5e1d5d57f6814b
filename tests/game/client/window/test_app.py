"""The window's size and frame rate."""

import pygame
import pytest

from game.client.ui.draw.canvas import STAGE
from game.client.window import pacing
from game.client.window.app import size_to_fit


@pytest.mark.parametrize("cost", [0.001, 0.006, 0.05])
def test_a_window_left_alone_rests_long_enough_whatever_a_frame_costs(monkeypatch, cost):
    paced = pacing.Pacing()
    monkeypatch.setattr(pacing, "IDLE_AFTER", 0)
    for _ in range(30):
        paced.plan(cost, working=False)
    assert cost / paced.gap < 0.04
    paced.wake()
    assert paced.gap == pacing.ACTIVE


@pytest.mark.parametrize("size", [(1400, 640), (1024, 900), (3840, 2160)])
def test_clicks_and_text_follow_a_resize(user, size):
    user.app.window.size = size
    user.app.step(0)
    canvas = user.app.canvas
    assert canvas.surface.size == size
    assert canvas.bounds.inflate(1, 1).contains(STAGE)
    assert canvas.text("Size", (0, 0), 40).h == pytest.approx(48, abs=2)
    user.click("Quit")
    assert not user.app.scenes


@pytest.mark.parametrize("desktop", [(800, 600), (1280, 720), (1366, 768), (3840, 2160)])
def test_the_window_opens_inside_the_screen(desktop):
    assert pygame.Rect((0, 0), desktop).contains((0, 0), size_to_fit(desktop))
