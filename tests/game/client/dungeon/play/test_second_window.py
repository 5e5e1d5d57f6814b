"""The players' window, beside the referee's, on a real screen."""

import pytest
from PIL import ImageGrab

from game.client.dungeon.play.layout import BAR, MAIN, MAP
from game.client.ui.draw.layout import grid
from game.client.window.settings import Settings, save_settings
from rules.core.storage.saves import read_save
from rules.games import GAMES
from tests.game.client.real_window import until
from tests.game.client.user import saves_of

pytestmark = pytest.mark.needs("Xvfb", "xdotool")

WHO_RUNS_IT, SET_OUT, SECOND_WINDOW, CLOSE_IT = (330, 670), (1130, 670), (826, 444), (773, 474)
LAST_TOOL = grid(BAR, 6, 2, 4)[-1].center


def log():
    (path,) = until(lambda: saves_of("polyhedragon"))
    table = read_save(path, GAMES["polyhedragon"].storage)
    return [entry.action for entry in table.log if not entry.action.startswith(("roll", "tick"))]


def windows(window):
    return window.xdotool("search", "--onlyvisible", "--pid", window.process.pid).split()


def map_picture(window):
    corners = (*window._pixel(MAP.topleft), *window._pixel(MAP.bottomright))
    return ImageGrab.grab(corners, xdisplay=window.display)


def lit(window):
    """How many of the map's pixels are not dark."""
    return sum(map_picture(window).convert("L").histogram()[24:])


def test_the_players_window_takes_keys_but_no_clicks_and_the_secrets_go_with_it(window):
    save_settings(Settings(speed="instant", reduced_motion=True, learnt=["dungeon"]))
    window.open("polyhedragon")
    window.click(WHO_RUNS_IT)
    window.click(SET_OUT)
    assert log() == []
    window.click(MAIN.center)
    until(lambda: log() == ["begin"])
    window.xdotool("key", "g")
    window.click(LAST_TOOL)
    window.click(SECOND_WINDOW)
    (theirs,) = until(lambda: [each for each in windows(window) if each != window.id])

    window.xdotool("windowmove", "--sync", theirs, 1279, 0)
    window.click(MAIN.center)  # Back to play
    window.xdotool("key", *["minus"] * 3)
    until(lambda: sum(window.colour(MAIN.move(-90, -20).center)[:2]) > 400)
    all_of_it = until(lambda: (count := lit(window)) > 20_000 and count)

    window.xdotool("windowmove", "--sync", theirs, *map(round, window.corner))
    until(lambda: sum(window.colour((1158, 25))) < 120 and lit(window))  # it has no Speed button
    window.click(MAIN.center)
    window.xdotool("key", "e")
    until(lambda: len(log()) > 1)
    assert [action for action in log()[1:] if "explore" not in action] == []

    window.xdotool("windowmove", "--sync", theirs, 1279, 0)
    window.click((1087, 25))  # Tools
    window.click(LAST_TOOL)
    window.click(CLOSE_IT)
    until(lambda: windows(window) == [window.id])
    until(lambda: 0 < lit(window) < all_of_it / 2)
