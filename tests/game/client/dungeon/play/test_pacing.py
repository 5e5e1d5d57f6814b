"""Frames that have little time come to the same picture, and give no secret away on the way."""

import time
from itertools import count

import numpy as np
import pygame
import pytest

from game.client.dungeon.play.scene import DelveScene
from game.client.ui import allowance
from rules.core.dice import Dice
from rules.core.table import Table
from rules.dungeon import library
from rules.dungeon.adventure_file import shipped_adventures
from rules.dungeon.delve import Delve
from rules.dungeon.exhibition import sample_party
from rules.dungeon.setup import Setup
from rules.games import DUNGEON_GAMES


@pytest.fixture
def scene(user, monkeypatch):
    """Each look at the clock takes a twentieth of a millisecond, and nothing else takes any."""
    ticks = count()
    monkeypatch.setattr(allowance, "_now", lambda: next(ticks) / 20)
    monkeypatch.setattr(allowance, "_frame", allowance._Frame())
    rules = DUNGEON_GAMES["polyhedragon"]
    kinds = library.shipped(rules)
    setup = Setup(
        rules, shipped_adventures(rules)[0], sample_party(rules, kinds, Dice(1), 2), kinds
    )
    user.app.settings.speed, user.app.settings.reduced_motion = "instant", True
    user.app.remember()
    user.app.push(DelveScene(user.app, Table.begin(Delve(setup), 1), lambda: None, lambda: None))
    return user.scene


def picture(app):
    return pygame.surfarray.array3d(app.canvas.surface)


def catch_up(app):
    """Returns how many frames that took."""
    for frames in range(1, 2000):
        app.step(1e-6)
        if not allowance.owing():
            return frames
        time.sleep(0.001)  # for the thread that reads figures
    raise AssertionError("it never caught up")


def whole(scene):
    """With nothing kept from earlier frames."""
    board = scene.director.screens[0].board
    board._map._terrain._fitted = board._map._still_shows = scene.app._size = None
    scene.app.step(0)
    return picture(scene.app)


def test_hurried_frames_come_to_the_picture_that_a_still_one_shows(user, scene):
    frames, with_odds = [], 0
    for move in range(9):
        user.keys("return" if move != 3 else "-")
        while scene.session.automatic:
            scene.hurry()
        scene.director.update(0)
        scene.tick(0.5)
        frames.append(catch_up(user.app))
        hurried = picture(user.app)
        assert np.array_equal(hurried, whole(scene))
        usual = scene.pointing.preview(None)
        with_odds += bool(usual and scene.moves.odds(usual))
    assert max(frames) > 2
    assert with_odds


def test_nothing_of_the_referees_lingers_in_a_frame_with_no_time(user, scene, monkeypatch):
    user.keys("return")
    scene.tick(0.5)
    catch_up(user.app)
    pictures = []
    for peeked in (False, True):
        scene.director.see_all(peeked)
        scene.tick(0.5)
        for _ in range(3):
            user.app.step(0)
        scene.director.see_all(False)
        scene.tick(0.5)
        with monkeypatch.context() as patch:
            patch.setattr(allowance, "FRAME_MS", 0)
            user.app.step(1e-6)
        pictures.append(picture(user.app))
    assert np.array_equal(*pictures)
