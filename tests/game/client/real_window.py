"""The program in a real window on a screen of its own, with real clicks and keys."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager

import pygame
from PIL import ImageGrab

from game.client.ui.draw.canvas import Canvas

TIMEOUT = 120


def until(look):
    deadline = time.monotonic() + TIMEOUT
    while not (found := look()):
        assert time.monotonic() < deadline, "the window did not get there"
        time.sleep(0.03)
    return found


@contextmanager
def display():
    ours, theirs = os.pipe()
    command = f"Xvfb -displayfd {theirs} -screen 0 1280x720x24 -nolisten tcp -noreset"
    with subprocess.Popen(command.split(), pass_fds=[theirs], stderr=subprocess.DEVNULL) as server:
        os.close(theirs)
        with os.fdopen(ours) as pipe:
            number = pipe.readline().strip()
        assert number, "Xvfb did not start"
        try:
            yield f":{number}"
        finally:
            server.terminate()


class Window:
    def __init__(self, display):
        self.display, self.process = display, None
        self.env = os.environ | {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }

    def open(self, *game):
        command = [sys.executable, "-m", "game", "play", *game, "--seed", "3"]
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
            command, env=self.env, check=True, capture_output=True, text=True, timeout=TIMEOUT
        ).stdout

    def _pixel(self, at):
        return tuple(map(round, self.corner + self.canvas.to_pixel(at)))

    def click(self, at):
        assert self.process.poll() is None
        self.xdotool("mousemove", *self._pixel(at), "click", "--delay", 0, 1)

    def colour(self, at):
        return ImageGrab.grab(xdisplay=self.display).getpixel(self._pixel(at))
