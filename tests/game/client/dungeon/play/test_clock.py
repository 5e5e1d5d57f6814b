"""Cy's candle burns for 60 s, and the toy asks for a tick every 2."""

import pytest


@pytest.fixture
def player(player):
    player.begin(heroes=["Cy", "Bob"])
    return player


def test_ticks_come_when_the_rules_ask_and_are_not_saved_one_by_one(player):
    saves = player.saves
    player.wait(7)
    assert player.actions[1:] == ["tick 2"] * 3
    assert "Candle 54 s" in player.words()
    assert player.saves == saves
    player.keys("escape")
    assert player.saves == saves + 1


def test_the_clock_stops_behind_a_menu_and_at_a_question(player):
    player.keys("escape")
    player.wait(9)
    player.keys("escape")
    player.press("Ponder")
    player.wait(9)
    assert not any(action.startswith("tick") for action in player.actions)


def test_it_stops_while_the_party_is_seen_walking(player):
    player.click(player.point_of((1, 5)))
    player.delve.director.update = lambda seconds: None
    player.wait(9)
    assert player.mode == "Watching"
    assert player["Cy"].sheet.candle == 60


def test_time_that_has_passed_goes_before_the_next_action(player):
    player.wait(1.5)
    player.press("Cheer")
    assert player.actions[1:] == ["tick 1", 'do 0,"cheer",null']


def test_ticks_do_not_trap_undo(player):
    player.press("Cheer")
    player.wait(9)
    player.keys("backspace")
    assert player["Cy"].sheet.cheers == 0


def test_a_tick_leaves_an_open_menu_open(player):
    player.keys("h")
    player.press("Spells", "Blast")
    player.wait(5)
    assert (player["Cy"].sheet.candle, player.mode) == (56, "Aiming")


def test_old_news_leaves_the_map_though_the_clock_ticks(player):
    player.delve.director.news.append("Old news.")
    for _ in range(18):
        player.wait(0.5)
    assert not player.delve.director.news
