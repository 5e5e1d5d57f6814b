"""Pictures of figures that never hold up a frame: shots from a worker."""

from collections.abc import Iterable
from functools import partial

import pygame
from pygame import Surface

from game.client.shots import Shot
from game.client.worker import Worker

PIXELS_KEPT = 5_000_000


class Photographer:
    """Only an idle worker is given a shot, so quick changes of mind never pile up."""

    def __init__(self, worker: Worker) -> None:
        self.worker = worker
        self.pictures: dict[Shot, Surface | None] = {}
        self.taken = 0

    def take_next(self, wanted: Iterable[Shot]) -> None:
        if self.worker.busy:
            return
        if shot := next((each for each in wanted if each not in self.pictures), None):
            keep = partial(self._keep, shot)
            self.worker.run("shot", shot.take, keep, lambda fault: keep(None))

    def _keep(self, shot: Shot, rgba: bytes | None) -> None:
        size = shot.pixels, shot.pixels
        image = pygame.image.frombytes(rgba, size, "RGBA").convert_alpha() if rgba else None
        self.pictures[shot] = image
        self.taken += 1
        while sum(each.pixels**2 for each in self.pictures) > PIXELS_KEPT:
            del self.pictures[next(iter(self.pictures))]
