"""A window with no display, and a stopwatch on its frames."""

import gc
import math
import os
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from statistics import median
from time import perf_counter as clock
from typing import Any
from unittest.mock import patch

import pygame

from benchmarks.results import Result, amount, at_most
from game.client.ui.draw.raster import Point
from game.client.window.app import App

SIZE, FRAME, TARGET = (1280, 720), 1 / 60, 16
NO_DISPLAY = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


@contextmanager
def new_user(size: tuple[int, int] = SIZE, **settings: object) -> Iterator[Any]:
    """The tests' `User`, at the title, with nothing saved, and the usual settings but for these."""
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, NO_DISPLAY, RINGSIDE_HOME=home),
    ):
        user = import_module("tests.game.client.user").User(size, **settings)
        gc.collect()
        gc.freeze()  # as `App.run` does
        try:
            yield user
        finally:
            gc.unfreeze()
            user.app.close()


class Stopwatch:
    """Times frames. Input is posted, so that handling it is part of the next frame."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.times: list[float] = []  # in ms

    def frame(self) -> None:
        started, next_frame = clock(), time.monotonic() + FRAME
        self.app.step(FRAME)
        self.times.append(1000 * (clock() - started))
        while self.app.save_queue.busy and time.monotonic() < next_frame:
            time.sleep(0.001)  # a save has the rest of the frame to itself, as in the real loop
            self.app.save_queue.poll()

    def point(self, at: Point) -> None:
        pixel = self.app.canvas.to_pixel(at)
        pygame.event.post(
            pygame.Event(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
        )

    def press(self, key: int, kinds: Sequence[int] = (pygame.KEYDOWN, pygame.KEYUP)) -> None:
        for kind in kinds:
            pygame.event.post(pygame.Event(kind, key=key, unicode="", mod=0))


def ninety_ninth(times: Sequence[float]) -> float:
    return sorted(times)[math.ceil(0.99 * len(times)) - 1]


def frames_result(job: str, times: Sequence[float]) -> Result:
    aside = f"median {median(times):.1f}, slowest {amount(max(times), 'ms')}; {len(times):,} frames"
    return at_most(f"99% of frames: {job}", ninety_ninth(times), TARGET, "ms", aside)
