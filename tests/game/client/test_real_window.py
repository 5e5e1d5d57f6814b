"""A whole match in a real window, with real clicks and keys. The save file tells how it goes."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest
from PIL import ImageGrab

from assets.theme import GREEN, SEAT_COLOURS, rgb
from game.client.mayhem.asking import BAR, MAIN_BUTTON
from game.client.mayhem.banner import ADVICE, BANNER
from game.client.mayhem.coaching import CHANCES
from game.client.mayhem.match import CAMERA, UNDO
from game.client.mayhem.placing import arrow_spot
from game.client.ui.canvas import Canvas
from game.client.ui.colours import darker
from rules.core.places import saves_folder
from rules.core.saves import read_save
from rules.mayhem import ring
from rules.mayhem.decisions import Walk
from rules.mayhem.routes import routes
from rules.mayhem.state import Phase
from rules.mayhem.storage import STORAGE

pytestmark = pytest.mark.needs("Xvfb", "xdotool")

PATIENCE = 120
PLAY, FIRST_NAME, FIGHT, REMATCH = (250, 310), (420, 120), (1130, 670), (1100, 585)
THE_COMPUTER, COACH, SECOND_WHO, CHAMPION = (250, 362), (300, 670), (854, 164), (640, 432)


def until(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, "the window did not get there"
        time.sleep(0.03)
    return found


@pytest.fixture
def display():
    ours, theirs = os.pipe()
    command = f"Xvfb -displayfd {theirs} -screen 0 1280x720x24 -nolisten tcp -noreset"
    with subprocess.Popen(command.split(), pass_fds=[theirs], stderr=subprocess.DEVNULL) as server:
        os.close(theirs)
        with os.fdopen(ours) as pipe:
            number = pipe.readline().strip()
        assert number, "Xvfb did not start"
        yield f":{number}"
        server.terminate()


class Window:
    def __init__(self, display):
        self.display = display
        self.env = os.environ | {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }

    def open(self):
        command = [sys.executable, "-m", "game", "play", "--seed", "3"]
        self.process = subprocess.Popen(command, env=self.env)
        until(self._drawn)
        self.id = self.xdotool("search", "--onlyvisible", "--pid", self.process.pid).split()[0]
        geometry = dict(
            re.findall(r"(\w+)=(-?\d+)", self.xdotool("getwindowgeometry", "--shell", self.id))
        )
        self.corner = pygame.Vector2(int(geometry["X"]), int(geometry["Y"]))
        self.canvas = Canvas(pygame.Surface((int(geometry["WIDTH"]), int(geometry["HEIGHT"]))))

    def _drawn(self):
        assert self.process.poll() is None
        return ImageGrab.grab(xdisplay=self.display).getbbox()

    def kill(self):
        self.process.kill()
        self.process.wait()
        until(lambda: not ImageGrab.grab(xdisplay=self.display).getbbox())

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=self.env, check=True, capture_output=True, text=True, timeout=PATIENCE
        ).stdout

    def _pixel(self, at):
        return tuple(map(round, self.corner + self.canvas.to_pixel(at)))

    def click(self, at):
        assert self.process.poll() is None
        self.xdotool("mousemove", *self._pixel(at), "click", "--delay", 0, 1)

    def colour(self, at):
        return ImageGrab.grab(xdisplay=self.display).getpixel(self._pixel(at))


@pytest.fixture
def window(display):
    window = Window(display)
    yield window
    window.process.kill()
    window.process.wait()


def saves():
    return sorted(saves_folder().glob("*.json"))


def best_pose(state, poses):
    """One that aims at the enemy from close by, or else the nearest to it."""
    seat = state.decision.monster
    enemy = state.poses[1 - seat]

    def merit(pose):
        aim = ring.aim(ring.with_pose(state.poses, seat, pose), seat)
        gap = arrow_spot(pose).distance_to(arrow_spot(enemy, 0)) if enemy else 0
        return bool(aim and aim.distance == 1), -gap

    return max(poses, key=merit)


def take_a_step(window, state):
    """Ann plays by mouse; Bob steers and rolls by keys. Returns the pose that was clicked."""
    decision = state.decision
    if isinstance(decision, Walk):
        found = routes(state.poses, decision).inside
        goal = best_pose(state, found)
        if found[goal] and decision.seat == 1:
            window.xdotool("key", {"forward": "w", "left": "a", "right": "d"}[found[goal][0]])
            return None
        if not found[goal]:
            window.click(MAIN_BUTTON.center)
            return None
    elif decision:
        goal = best_pose(state, decision.actions(state.poses))
    else:
        if state.phase is Phase.DIAMOND:
            window.click((BAR.x + 40, BAR.centery))
        else:
            window.xdotool("key", "Return") if state.active else window.click(MAIN_BUTTON.center)
        return None
    window.click(CAMERA.point(arrow_spot(goal)))
    return goal


def test_a_whole_match_with_an_undo_a_power_cut_and_a_rematch(window):
    window.open()
    window.click(PLAY)
    window.click(FIRST_NAME)
    window.xdotool("type", "Anne")
    window.xdotool("key", "BackSpace", *["Tab"] * 6)
    window.xdotool("type", "Bob")
    window.click(FIGHT)
    (path,) = until(saves)

    def after(table):
        def changed():
            saved = read_save(path, STORAGE)
            return saved if saved.log != table.log else None

        return until(changed)

    table = read_save(path, STORAGE)
    assert table.game.players == ("Ann", "Bob")
    until(lambda: window.colour((BANNER.x + 12, BANNER.centery)) == rgb(SEAT_COLOURS[0]))
    take_a_step(window, table.state)
    table = after(table)
    window.click(UNDO.center)
    table = after(table)
    assert table.state == table.game.start()

    interrupted = False
    while table.state.phase is not Phase.OVER:
        if table.state.turn >= 2 and not interrupted:
            window.kill()
            window.open()
            window.click(PLAY)  # which now says Continue
            interrupted = True
        window.click(BANNER.center)  # skips any animation, and does nothing else
        before = table.state
        clicked = take_a_step(window, before)
        table = after(table)
        if clicked:
            assert table.state.poses[before.decision.monster] == clicked
    assert interrupted
    assert any(" hits " in line for entry in table.log for line in entry.lines)

    until(lambda: window.click(REMATCH) or len(saves()) == 2)
    rematch = read_save(next(each for each in saves() if each != path), STORAGE)
    assert rematch.game.entrants == table.game.entrants
    window.xdotool("key", "Escape", *["Down"] * 3, "Return", "Escape", "Return")
    assert window.process.wait(PATIENCE) == 0


def test_a_champion_and_the_coach_think_outside_the_window(window):
    window.open()
    for at in (THE_COMPUTER, COACH, SECOND_WHO, CHAMPION, FIGHT):
        window.click(at)
    (path,) = until(saves)
    assert read_save(path, STORAGE).bots == {1: "champion"}
    until(lambda: window.colour((CHANCES.x + 88, CHANCES.bottom - 10)) == rgb(SEAT_COLOURS[0]))
    window.xdotool("key", "t")
    until(lambda: window.colour((ADVICE.x + 10, ADVICE.centery)) == rgb(darker(GREEN, 0.3)))
    window.xdotool("key", "Return")
    until(lambda: read_save(path, STORAGE).state.poses[1])
    libraries = Path(f"/proc/{window.process.pid}/maps").read_text()
    assert "SDL2" in libraries
    assert "numba" not in libraries
