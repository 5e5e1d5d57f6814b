"""The ways from the title into each game and tool."""

import subprocess
import sys
from importlib.util import find_spec

import pytest

from rules.games import DUNGEON_GAMES
from tests.game.client.user import saves_of

TITLES = ["Monstrous Mayhem", *(rules.title for rules in DUNGEON_GAMES.values())]


def press_the_yellow_button(user):
    user.click(next(widget.id for widget in user.scene.widgets() if widget.main))


@pytest.mark.parametrize("chosen", TITLES)
def test_a_match_is_three_clicks_away_whichever_game_is_chosen(user, chosen):
    for way_in in ("Play", "New match"):  # the second time, one is waiting to go on
        user.click(chosen)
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
        assert type(user.app.scenes[1]).__module__.split(".")[:3] == ["game", "client", package]
        user.app.go_home()


def test_the_title_opens_without_the_slow_imports():
    code = "import sys, game.client.startup, game.client.title.scene; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    loaded = set(run.stdout.split())
    libraries = {"cadquery", "numba", "PIL", "pypdfium2", "reportlab", "trimesh"}
    screens = {
        f"game.client.{name}.scene" for name in ("dungeon.play", "editor", "lab", "printshop")
    }
    assert "game.client.games" in loaded
    assert all(map(find_spec, screens))
    assert not loaded & (libraries | screens)
