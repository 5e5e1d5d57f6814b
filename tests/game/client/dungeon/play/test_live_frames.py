"""Live frames leave squares and odds to later ones, and give no secret away meanwhile."""

import numpy as np
import pygame
import pytest

from game.client.dialogs.dialog import Dialog
from game.client.dungeon.board.backdrop import terrain
from game.client.dungeon.play.moves import Moves
from game.client.dungeon.play.panels import forecast
from game.client.dungeon.play.scene import DelveScene
from rules.core.session import Session
from rules.dungeon.delve.game import Delve
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Thing
from rules.dungeon.play.setup import Setup, piece_of
from rules.games import DUNGEON_GAMES
from tests.rules.dungeon.builders import adventure_of


@pytest.fixture
def scene(user, monkeypatch):
    """A frame does so little that even a small room and simple odds take several."""
    monkeypatch.setattr(terrain, "SQUARES_A_FRAME", 10)
    monkeypatch.setattr(forecast, "PLAYS_A_FRAME", 1)
    rules = DUNGEON_GAMES["polyhedragon"]
    kinds = library.shipped(rules)
    adventure = adventure_of(rules, Thing("Goblins", traits={"hp": 20}))
    party = tuple(piece_of(rules, kinds[name]) for name in ("Bryn", "Grunda"))
    setup = Setup(rules, adventure, party, kinds)
    user.app.settings.speed, user.app.settings.reduced_motion = "instant", True
    user.app.save_settings()
    user.app.push(DelveScene(user.app, Session.begin(Delve(setup), 1), lambda: None))
    return user.scene


def picture(app):
    return pygame.surfarray.array3d(app.canvas.surface)


def catch_up(app):
    """Step for as long as the scene asks for frames. Returns what each left undone."""
    board, undone = app.scene.director.displays[0].board, []
    for _ in range(2000):
        app.step(1e-6)
        if not app.scene.moving:
            return undone
        undone += ["squares"] * board._map.unfinished
        undone += ["odds"] * app.scene.painter.counting
    raise AssertionError("it never caught up")


def whole(scene, seconds=0):
    """With nothing kept from earlier frames."""
    board = scene.director.displays[0].board
    board._map._terrain._fitted = scene.app.canvas._size = None
    scene._moves = Moves(scene.session.game, scene.session.state)
    scene.app.step(seconds)
    return picture(scene.app)


def test_live_frames_come_to_the_picture_that_a_still_one_shows(user, scene):
    undone, with_odds = [], 0
    for move in range(9):
        user.keys("return" if move != 3 else "-")
        while scene.session.automatic:
            scene.hurry()
        scene.director.update(0)
        scene.tick(0.5)
        undone += catch_up(user.app)
        live = picture(user.app)
        assert np.array_equal(live, whole(scene))
        usual = scene.input.preview(None)
        with_odds += bool(usual and scene.moves.odds(usual))
    assert undone.count("squares") > 2
    assert undone.count("odds") > 2
    assert with_odds


def test_the_map_behind_a_menu_is_whole_though_it_is_painted_only_once(user, scene):
    user.keys("return")
    scene.tick(0.5)
    user.app.push(Dialog(user.app, "Wait", "A question.", "Stay", []))
    whole_picture = whole(scene)
    assert np.array_equal(whole(scene, 1e-6), whole_picture)


def test_nothing_of_the_referees_lingers_in_a_frame_that_paints_no_square(user, scene, monkeypatch):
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
            patch.setattr(terrain, "SQUARES_A_FRAME", 0)
            user.app.step(1e-6)
        pictures.append(picture(user.app))
    assert np.array_equal(*pictures)
