"""An extended contest in a real window, with real clicks and keys. The files tell how it goes."""

import subprocess
import sys

import pygame
import pytest

from assets.theme import GOLD, rgb
from game.client.heroquest.contest.controls import BID, MAIN
from game.client.heroquest.table import BEGIN, KINDS
from game.client.ui.draw.canvas import Canvas
from rules.core.storage.saves import read_save
from rules.heroquest.characters.health import Health
from rules.heroquest.contest.state import Phase
from rules.heroquest.contest.storage import STORAGE
from rules.heroquest.table.cast import cast_file, read_cast
from tests.game.client.heroquest.narrator import contest_file
from tests.game.client.real_window import until

pytestmark = pytest.mark.needs("Xvfb", "xdotool")

DICE = (1070, 30)
# The table alone, filling the screen, so that a stage unit is a pixel.
PROGRAM = """
from game.client.startup import new_app
from game.client.heroquest.table import NarratorsTable
app = new_app(seed=3, size=(1280, 720))
app.push(NarratorsTable(app))
app.run()
"""


def wait_for_button(window, button):
    until(lambda: window.colour((button.right - 20, button.centery)) == rgb(GOLD))


def launch(window):
    window.process = subprocess.Popen([sys.executable, "-c", PROGRAM], env=window.env)
    window.corner, window.canvas = pygame.Vector2(), Canvas(pygame.Surface((1280, 720)))


def reached(phase, ap):
    def there():
        state = read_save(contest_file(), STORAGE).state
        return state.phase is phase and [each.ap.value for each in state.standings] == ap

    until(there)


def test_an_extended_contest_through_a_power_cut_to_its_consequences(window):
    launch(window)
    wait_for_button(window, BEGIN)
    window.click((KINDS.right - 40, KINDS.centery))
    window.click(BEGIN.center)
    until(cast_file().exists)
    window.click(DICE)
    window.click(BID.center)
    window.xdotool("type", "10")
    window.click(MAIN.center)
    window.xdotool("key", "1", "9", "Return", "2", "Return")  # a failure against a success
    reached(Phase.POINT, [23, 22])

    window.xdotool("mousemove", 640, 300)
    window.kill()
    launch(window)
    wait_for_button(window, MAIN)
    window.xdotool("key", "h")  # a success each, so only half the bid is lost
    reached(Phase.TURN, [18, 22])
    window.xdotool("key", *["equal"] * 15, "Return", "2", "0", "Return", "3", "Return")
    reached(Phase.POINT, [18, 22])  # the troll has fumbled a bid of 18
    window.click(MAIN.center)
    reached(Phase.PARTING, [18, -14])
    window.xdotool("key", "Return", "Return", "Return")  # let it rest, see, and apply

    until(lambda: not read_cast(cast_file()).contest_open)
    cast = read_cast(cast_file())
    assert [(w.health, w.ap) for w in cast["Grumble the Troll"].wounds] == [(Health.IMPAIRED, -14)]
    assert (cast["Brenna Oakshield"].hero_points, cast["Brenna Oakshield"].wounds) == (2, ())
