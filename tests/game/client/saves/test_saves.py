import json

import pygame

from game.client.window.settings import settings_file
from rules.core.storage.folders import saves_folder

BEGUN = "a1 north, c3 south, 6, 1, forward, right"


def test_continue_opens_the_match_where_it_was_left_and_can_undo(user):
    user.match(BEGUN)
    state = user.state
    user.reopen()
    user.keys("return")
    assert user.state == state
    user.click("Undo")
    assert user.poses[0] == "a2 north"


def test_a_new_match_leaves_the_unfinished_one(user):
    user.match(BEGUN)
    state = user.state
    user.reopen()
    for name in ("New match", "Fight!", "Menu", "Leave the match", "Saved games"):
        user.click(name)
    assert "Player 1 v Player 2" in user.words()
    user.click("Play 2")
    assert user.state == state


def test_deleting_a_match_asks_first(user):
    user.match(BEGUN)
    path = user.save_path()
    user.reopen()
    for name in ("Saved games", "Delete 1", "Keep it"):
        user.click(name)
    assert path.exists()
    for name in ("Delete 1", "Delete", "Close"):
        user.click(name)
    assert not path.exists()
    assert "Continue" not in user.words()


def test_a_finished_match_is_not_offered(user):
    user.match(f"{BEGUN}, forward, 1, 1, 1, 1, forward, stop, 1, 1, 6, 1, +1 DEF")
    user.frame(1)
    user.click("Home")
    assert user.screen == "Title"
    assert "Continue" not in user.words()


def test_a_damaged_save_is_reported_and_kept(user):
    user.match(BEGUN)
    path = user.save_path()
    torn = path.read_bytes()[:300]
    path.write_bytes(torn)
    user.reopen()
    assert f"{path}: damaged" in user.words()
    assert [kept.read_bytes() for kept in saves_folder().iterdir()] == [torn]
    user.reopen()
    assert user.screen == "Title"


def test_a_save_from_a_newer_version_is_left_in_place(user):
    user.match(BEGUN)
    path = user.save_path()
    path.write_text(json.dumps({**json.loads(path.read_text()), "format": 99}))
    user.reopen()
    assert "newer Ringside" in user.words()
    assert path.exists()


def test_a_failed_write_is_reported_once_and_play_goes_on(user):
    saves_folder().write_text("a file in the folder's place")
    user.match(BEGUN)
    user.keys("right")
    assert user.poses[0] == "b2 east"
    user.app.save_queue.finish()
    (notice,) = user.app.notices.told
    assert "not being saved" in notice
    assert "Not saved" in user.words()
    user.click("Menu")
    user.click("Leave the match")
    assert "leaving loses it" in user.words()
    user.click("Stay")
    saves_folder().unlink()
    user.click("Leave the match")
    assert "Continue" in user.words()


def test_closing_the_window_asks_first_only_if_the_match_is_not_saved(user):
    def close():
        user.frame()
        user.send(pygame.WINDOWCLOSE)
        user.send(pygame.QUIT)

    saves_folder().write_text("a file in the folder's place")
    user.match(BEGUN)
    close()
    assert "leaving loses it" in user.words()
    user.click("Stay")
    close()
    assert user.screen == "Dialog"
    close()
    assert not user.app.scenes
    user.reopen()
    user.match(BEGUN)
    saves_folder().unlink()
    close()
    assert not user.app.scenes
    user.reopen()
    assert "Continue" in user.words()


def test_damaged_settings_are_reported_and_kept(user):
    settings_file().write_text('{"format": 1, "speed": 3}')
    user.reopen()
    assert "settings.json.kept-1" in user.app.notices.told[0]
    assert user.app.settings.speed == "normal"


def test_settings_of_format_1_open(user):
    stored = '{"format": 1, "sound": false, "speed": "fast", "players": ["Ann", ""]}'
    settings_file().write_text(stored)
    user.reopen()
    settings = user.app.settings
    assert (settings.sound, settings.speed, settings.players) == (False, "fast", ["Ann", ""])
