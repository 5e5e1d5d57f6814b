"""From the title to an ending in a real window. The files tell how it goes."""

import pytest

from game.client import shelf
from game.client.dungeon.plan import CONTROL, PAGE
from game.client.settings import Settings, save_settings
from game.client.title import LIDS
from game.client.ui.widgets import row
from rules.core.places import saves_folder
from rules.core.saves import read_save
from rules.dungeon.adventure_file import shipped_adventures
from rules.games import DUNGEON_GAMES, GAMES
from tests.game.client.dungeon.traveller import parties, write_errand
from tests.game.client.window import until

pytestmark = pytest.mark.needs("Xvfb", "xdotool")

PLAY, SET_OUT, OTHER_STORIES = (250, 290), (1130, 670), (CONTROL.centerx, PAGE.centery)


def pick_errand(window, game):
    window.click(OTHER_STORIES)
    window.click((1076, 172 + 89 * len(shipped_adventures(DUNGEON_GAMES[game]))))


def saved(game):
    (path,) = until(lambda: shelf.files(game))
    return read_save(path, GAMES[game].storage)


@pytest.mark.parametrize("game", ["heroes", "polyhedragon"])
def test_from_the_title_to_an_ending_with_a_power_cut(window, game):
    write_errand(game)
    save_settings(Settings(speed="instant"))
    window.open()
    window.click(row(LIDS, len(GAMES), 16, 150)[list(GAMES).index(game)].center)
    window.click(PLAY)
    pick_errand(window, game)
    window.click(SET_OUT)
    assert saved(game).game.setup.adventure.name == "The Errand"
    until(lambda: window.xdotool("key", "Return") or saved(game).state.world.begun)
    window.kill()

    window.open()
    window.click(PLAY)  # which now says Continue
    until(lambda: parties(game) or window.xdotool("key", "Return", "sleep", "0.1"))
    (party,) = parties(game)
    assert party.won == ("The Errand",)
    until(lambda: not (saves_folder() / f"{party.trips[0]}.json").exists())
