"""From the title to an ending in a real window. The files tell how it goes."""

import pytest

from game.client.dungeon.setup.destination import CONTROL
from game.client.patrol import town
from game.client.patrol.maker import steps
from game.client.title.scene import BOXES
from game.client.ui.draw.layout import row
from game.client.window.settings import Settings, save_settings
from rules.core.storage.folders import saves_folder
from rules.core.storage.saves import read_save
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.games import DUNGEON_GAMES, GAMES
from tests.game.client.dungeon.adventures import parties, write_errand
from tests.game.client.real_window import TIMEOUT, until
from tests.game.client.user import saves_of

pytestmark = pytest.mark.needs("Xvfb", "xdotool")

PLAY, SET_OUT, OTHER_STORIES = (250, 290), (1130, 670), CONTROL.center
SECOND_WAY, TO_TOWN, GO_ANYWAY = (250, 362), (640, 670), (826, 444)


def pick_errand(window, game):
    window.click(OTHER_STORIES)
    window.click((950, 172 + 89 * len(shipped_adventures(DUNGEON_GAMES[game]))))


def saved(game):
    (path,) = until(lambda: saves_of(game))
    return read_save(path, GAMES[game].storage)


def take_down(window, game):
    window.click(row(BOXES, len(GAMES), 16, 150)[list(GAMES).index(game)].center)


def play_until_home(window, game):
    """Enter always makes the usual move."""
    until(lambda: parties(game) or window.xdotool("key", "Return", "sleep", "0.1"))
    (party,) = parties(game)
    assert party.won == ("The Errand",)
    return party


@pytest.mark.parametrize("game", ["heroes", "polyhedragon"])
def test_from_the_title_to_an_ending_with_a_power_cut(window, game):
    write_errand(game)
    save_settings(Settings(speed="instant"))
    window.open()
    take_down(window, game)
    window.click(PLAY)
    pick_errand(window, game)
    window.click(SET_OUT)
    assert saved(game).game.setup.adventure.name == "The Errand"
    until(lambda: window.xdotool("key", "Return") or saved(game).state.world.begun)
    window.kill()

    window.open()
    window.click(PLAY)  # which now says Continue
    party = play_until_home(window, game)
    until(lambda: not (saves_folder() / f"{party.trips[0]}.json").exists())


def test_a_made_hero_wins_a_fight_shops_quits_and_goes_on_with_nothing_lost(window):
    write_errand("patrol")
    save_settings(Settings(speed="instant"))
    window.open()
    take_down(window, "patrol")
    window.click(SECOND_WAY)
    window.click((steps.PAGE.x + 100, steps.PAGE.y + 30))
    window.xdotool("type", "Percy")
    window.xdotool("key", *["Return"] * 4)  # out of the field, and on to the skills
    for ware in ((460, 300), (690, 470)):  # the sword, then the bow
        window.click(ware)
    window.xdotool("key", "Return", "Return")
    pick_errand(window, "patrol")
    window.click(SET_OUT)
    won = play_until_home(window, "patrol")
    percy = won.heroes[0]
    assert percy.name == "Percy"
    assert [(skill.name, skill.die) for skill in percy.sheet.skills] == [
        ("sword", "d10"),
        ("bow", "d6"),
    ]

    def buy_a_bedroll():
        shop = row(town.TABS, len(town.PLACES))[list(town.PLACES).index(town.SHOP)]
        for at in (TO_TOWN, shop.center, (430, 290)):
            window.click(at)
        (party,) = parties("patrol")
        return party.heroes[0].sheet.items and party

    shopped = until(buy_a_bedroll)
    sheet = shopped.heroes[0].sheet
    assert ([item.name for item in sheet.items], sheet.coins) == (
        ["Bedroll"],
        percy.sheet.coins - 1,
    )
    window.xdotool("key", "Escape", "Escape", "Escape", "Return")
    assert window.process.wait(TIMEOUT) == 0

    window.open("patrol")
    window.click(SET_OUT)
    if town.call_to_the_inn(shopped.heroes):
        window.click(GO_ANYWAY)
    setup = saved("patrol").game.setup
    assert setup.party == shopped.heroes
    assert setup.adventure == shipped_adventures(setup.rules)[0]
