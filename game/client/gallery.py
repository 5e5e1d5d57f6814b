"""Monsters' pictures. Asking never waits: it gives what there is so far, or None.

Work is handed out only to an idle worker, and scenes ask on every frame. So whatever is on the
screen is made next, and nothing piles up for a page that has been turned.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import pygame
from pygame import Surface

from cad.figures.art import Art, cached_art, make_art
from cad.figures.look import Look
from cad.figures.mayhem import look_of
from game.client.card_job import CardPixels, Faces, card_pixels
from game.client.worker import Worker
from rules.core.errors import RingsideError
from rules.mayhem.monster import Monster

MONSTERS_KEPT = 40
SIZES_KEPT = 4
LULL = 0.1  # seconds; the next picture is asked for only when the screen is next drawn


@dataclass(frozen=True)
class CardPicture:
    image: Surface
    faces: Faces
    portrait: Path | None


@dataclass
class _Exhibit:
    look: Look | None = None  # None if no art can be made
    art: Art | None = None
    images: dict[Path, Surface] = field(default_factory=dict)
    cards: dict[int, CardPicture] = field(default_factory=dict)  # by width in pixels
    unprintable: bool = False


class Gallery:
    def __init__(self, sculptor: Worker, printer: Worker, warn: Callable[[str], None]) -> None:
        self._sculptor, self._printer, self._warn = sculptor, printer, warn
        self._exhibits: dict[Monster, _Exhibit] = {}

    def sprite(self, monster: Monster, facing: int) -> Surface | None:
        art = self._art(monster)
        return self._image(monster, art.sprites[facing]) if art else None

    def portrait(self, monster: Monster) -> Surface | None:
        art = self._art(monster)
        return self._image(monster, art.portrait) if art else None

    def card(self, monster: Monster, width: int) -> CardPicture | None:
        """The printed card, `width` pixels wide or, until that is ready, at another size."""
        exhibit, art = self._exhibit(monster), self._art(monster)
        portrait, card = art.portrait if art else None, exhibit.cards.get(width)
        wanted = not exhibit.unprintable and (card is None or card.portrait != portrait)
        if wanted and not self._printer.busy:
            work = partial(card_pixels, monster, portrait, width)
            done = partial(self._keep_card, exhibit, portrait)
            self._printer.run(monster, work, done, partial(self._no_card, monster))
        return card or (exhibit.cards[max(exhibit.cards)] if exhibit.cards else None)

    def make_room(self) -> bool:
        """End the processes once they have done all that was asked, and say whether they have."""
        workers = self._sculptor, self._printer
        if done := all(worker.idle_for > LULL for worker in workers):
            for worker in workers:
                worker.retire()
        return done

    def _exhibit(self, monster: Monster) -> _Exhibit:
        exhibit = self._exhibits.pop(monster, None)
        is_new = exhibit is None
        exhibit = self._exhibits[monster] = exhibit or _Exhibit()
        if is_new:
            if len(self._exhibits) > MONSTERS_KEPT:
                del self._exhibits[next(iter(self._exhibits))]
            try:
                exhibit.look = look_of(monster)
                exhibit.art = cached_art(exhibit.look)
            except RingsideError as error:
                self._no_art(monster, str(error))
        return exhibit

    def _art(self, monster: Monster) -> Art | None:
        exhibit = self._exhibit(monster)
        if exhibit.look and not exhibit.art and not self._sculptor.busy:
            work, done = partial(make_art, exhibit.look), partial(setattr, exhibit, "art")
            self._sculptor.run(monster, work, done, partial(self._no_art, monster))
        return exhibit.art

    def _image(self, monster: Monster, path: Path) -> Surface | None:
        images = self._exhibit(monster).images
        if path not in images:
            try:
                images[path] = pygame.image.load(path).convert_alpha()
            except (pygame.error, OSError) as error:
                self._no_art(monster, f"{path}: {error}")
        return images.get(path)

    def _keep_card(self, exhibit: _Exhibit, portrait: Path | None, pixels: CardPixels) -> None:
        image = pixels.surface()
        exhibit.cards[image.width] = CardPicture(image, pixels.faces, portrait)
        if len(exhibit.cards) > SIZES_KEPT:
            del exhibit.cards[next(iter(exhibit.cards))]

    def _no_art(self, monster: Monster, cause: str) -> None:
        exhibit = self._exhibit(monster)
        exhibit.look = exhibit.art = None
        self._warn(f"{monster.name} plays with a plain figure. {_located(monster, cause)}")

    def _no_card(self, monster: Monster, cause: str) -> None:
        self._exhibit(monster).unprintable = True
        self._warn(f"{monster.name} plays with a plain card. {_located(monster, cause)}")


def _located(monster: Monster, cause: str) -> str:
    return cause if monster.source in cause else f"{monster.source}: {cause}"
