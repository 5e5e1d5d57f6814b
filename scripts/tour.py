"""Take pictures of the window's screens, with no display, along the walks that the tests take."""

import argparse
import os
import time
from importlib import import_module
from pathlib import Path
from typing import Any

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame
from benchmarks.frames import new_user

WALKS: dict[str, Any] = import_module("tests.game.client.tour.all_walks").WALKS


def settle(user: Any) -> None:
    """Waits until the workers have nothing left to do. No time passes in the window."""
    calm = 0
    while calm < 2:
        user.app.step(0)
        calm = 0 if user.app.working else calm + 1
        time.sleep(0.03 * user.app.working)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the folder for the pictures")
    parser.add_argument("walks", nargs="*", help=f"the start of any of: {', '.join(WALKS)}")
    parser.add_argument("--size", default="1280x720", help="of the window, in pixels")
    parser.add_argument("--text", default="normal", help="the text size setting")
    parser.add_argument("--grey", action="store_true", help="without colour")
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    options.out.mkdir(parents=True, exist_ok=True)
    for name in (name for name in WALKS if name.startswith(tuple(options.walks) or "")):
        with new_user((width, height), text_size=options.text) as user:
            for number, stop in enumerate(WALKS[name](user), start=1):
                settle(user)
                picture, path = user.app.canvas.surface, options.out / f"{name}-{number}-{stop}.png"
                pygame.image.save(
                    pygame.transform.grayscale(picture) if options.grey else picture, path
                )
                print(path)


if __name__ == "__main__":
    main()
