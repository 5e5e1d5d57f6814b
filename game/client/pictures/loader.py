"""Has a worker make pictures, and keeps them. Asking for one never waits."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from math import isqrt
from typing import Any, Generic, TypeVar

import pygame
from cachetools import LRUCache
from pygame import Surface

from game.client.pictures.card_jobs import CardPixels, Faces
from game.client.pictures.shots import Shot
from game.client.ui.draw import raster
from game.client.ui.draw.cache import SurfaceCache
from game.client.worker import Worker

T = TypeVar("T")

CARD_CORNER = 0.04  # of its width


class Loader(Generic[T]):
    """Ask on every frame, for the most wanted picture first.

    Only an idle worker is given a job. So what is on the screen is made next, and nothing piles up
    for a page that has been turned. `load` runs in the window, and turns a job's result into what
    is `kept`. A job that fails leaves its cause in `faults`, and is not tried while that is there.
    """

    def __init__(
        self, worker: Worker, load: Callable[[Any], T], kept: LRUCache[Hashable, T]
    ) -> None:
        self.worker, self._load, self.kept = worker, load, kept
        self.faults: dict[Hashable, str] = {}
        self._last_given: LRUCache[Hashable, Hashable] = LRUCache(100)  # keys, by slot

    def get(
        self,
        key: Hashable,
        job: Callable[[], object],
        slot: Hashable = None,
        failed: Callable[[str], object] = lambda _: None,
    ) -> T | None:
        """The picture that `job` makes. Until it comes: the last given for `slot`, or None."""
        if (picture := self.kept.get(key)) is not None:
            if slot is not None:
                self._last_given[slot] = key
            return picture

        def fail(cause: str) -> None:
            self.faults[key] = cause
            failed(cause)

        def keep(result: object) -> None:
            try:
                self.kept[key] = self._load(result)
            except (pygame.error, OSError) as error:
                fail(str(error))

        if not self.worker.busy and key not in self.faults:
            self.worker.run(key, job, keep, fail)
        return self.kept.get(self._last_given[slot]) if slot in self._last_given else None

    def pending(self, key: Hashable) -> bool:
        """Whether it has neither come nor failed."""
        return key not in self.kept and key not in self.faults


class ShotLoader(Loader[Surface]):
    """Keeps each picture under its `Shot`."""

    def __init__(self, worker: Worker) -> None:
        super().__init__(worker, _square, SurfaceCache(5_000_000))

    def ask(self, shots: Iterable[Shot]) -> None:
        for shot in shots:
            self.get(shot, shot.take)


@dataclass(frozen=True)
class CardPicture:
    image: Surface
    faces: Faces
    pages: int


class CardLoader(Loader[CardPicture]):
    """For jobs that give `CardPixels`. Its cache holds `pixels` in all, or `at_least` cards."""

    def __init__(self, worker: Worker, pixels: int, at_least: int) -> None:
        def size(card: CardPicture) -> int:
            return min(card.image.width * card.image.height, pixels // at_least)

        super().__init__(worker, _card, LRUCache(pixels, size))


def _square(rgba: bytes) -> Surface:
    side = isqrt(len(rgba) // 4)
    return pygame.image.frombytes(rgba, (side, side), "RGBA").convert_alpha()


def _card(pixels: CardPixels) -> CardPicture:
    image = pygame.image.frombytes(pixels.rgba, pixels.size, "RGBA")
    rounded = raster.round_corners(image, image.width * CARD_CORNER)
    return CardPicture(rounded, pixels.faces, pixels.pages)
