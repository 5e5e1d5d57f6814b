"""The figures and cards that all scenes share. Each is None until it has come, or if it cannot."""

from collections.abc import Callable
from functools import lru_cache, partial

import pygame
from cachetools import LRUCache
from pygame import Surface

from cad.figures.art import Art, cached_art, make_art
from cad.figures.look import Look
from cad.figures.monsters import look_of
from game.client.pictures.card_jobs import card_pixels
from game.client.pictures.loader import CardLoader, CardPicture, Loader
from game.client.ui.draw.cache import SurfaceCache
from game.client.worker import Worker
from rules.core.errors import RingsideError
from rules.games import MAYHEM
from rules.mayhem.monster import Monster

IDLE_SECONDS = 4  # the pictures are kept, so the processes can soon go
LOOKS_KEPT = 1024
LULL = 0.1  # seconds; the next picture is asked for only when the screen is next drawn


class Gallery:
    def __init__(self, new_worker: Callable[[float], Worker], warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._on_disk = lru_cache(LOOKS_KEPT)(cached_art)
        self._art = Loader[Art](new_worker(IDLE_SECONDS), lambda art: art, LRUCache(LOOKS_KEPT))
        self._images = SurfaceCache(8_000_000)
        self._look_of = lru_cache(LOOKS_KEPT)(self._read_look)
        # A page of the picker has twelve cards, each with its portrait and without.
        self._cards = CardLoader(new_worker(IDLE_SECONDS), 8_000_000, at_least=26)
        self._unprintable: set[Monster] = set()

    def figure(self, name: str, look: Look, facing: int | None, source: str = "") -> Surface | None:
        """A sprite or, with no facing, the portrait. `name` and `source` are for a warning."""
        image = self._images.get(key := (look.chosen, facing))
        if image is None and (art := self._art_of(name, look, source)):
            path = art.portrait if facing is None else art.sprites[facing]
            try:
                image = self._images[key] = pygame.image.load(path).convert_alpha()
            except (pygame.error, OSError) as error:
                self._art.faults[look] = cause = f"{path}: {error}"
                self._warn_plain("figure", name, source, cause)
        return image

    def sprite(self, monster: Monster, facing: int | None) -> Surface | None:
        look = self._look_of(monster)
        return self.figure(monster.name, look, facing, monster.source) if look else None

    def portrait(self, monster: Monster) -> Surface | None:
        return self.sprite(monster, None)

    def card(self, monster: Monster, width: int) -> CardPicture | None:
        """The printed card, `width` pixels wide or, until that is ready, as it was last given."""
        if monster in self._unprintable:
            return None
        look = self._look_of(monster)
        art = self._art_of(monster.name, look, monster.source) if look else None
        key = monster, art.portrait if art else None, width
        failed = partial(self._no_card, monster)
        return self._cards.get(key, partial(card_pixels, *key, MAYHEM), monster, failed)

    def make_room(self) -> bool:
        """End the workers' processes to free memory, if they are idle. Returns whether it did."""
        workers = self._art.worker, self._cards.worker
        if done := all(worker.idle_for > LULL for worker in workers):
            for worker in workers:
                worker.retire()
        return done

    def _read_look(self, monster: Monster) -> Look | None:
        try:
            return look_of(monster)
        except RingsideError as error:
            self._warn_plain("figure", monster.name, monster.source, str(error))
            return None

    def _art_of(self, name: str, look: Look, source: str) -> Art | None:
        if look in self._art.faults:
            return None
        failed = partial(self._warn_plain, "figure", name, source)
        return self._on_disk(look) or self._art.get(look, partial(make_art, look), failed=failed)

    def _no_card(self, monster: Monster, cause: str) -> None:
        self._unprintable.add(monster)
        self._warn_plain("card", monster.name, monster.source, cause)

    def _warn_plain(self, what: str, name: str, source: str, cause: str) -> None:
        located = cause if source in cause else f"{source}: {cause}"
        self._warn(f"{name} plays with a plain {what}. {located}")
