"""Pictures of figures that never hold up a frame: shots from a worker, and ready portraits."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect, Surface

from game.client.dungeon.board.figures import likeness, look_for
from game.client.shots import Shot
from game.client.ui import allowance
from game.client.ui.canvas import Canvas
from game.client.worker import Worker

if TYPE_CHECKING:
    from game.client.app import App

PIXELS_KEPT = 5_000_000


def draw_when_read(
    app: "App", name: str, look: Mapping[str, str], canvas: Canvas, place: FRect
) -> bool:
    """A portrait, for a page of many, which then fills over a few frames. False if it is late."""
    try:
        figure = likeness(app, name, look_for(name, look), None, wait=not allowance.timed())
    except allowance.NoTime:
        return False
    canvas.put(canvas.scaled(figure, min(place.size), min(place.size)), place.center)
    return True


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
