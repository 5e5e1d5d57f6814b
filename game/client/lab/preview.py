"""The card, the figure and the pictures of parts. Each stays until its successor is ready.

A job is handed out only to an idle worker, and only for what is wanted just then, so quick edits
never pile up.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygame
from pygame import Surface

from assets.theme import WHITE
from cad.figures.art import Art
from cad.figures.look import Look
from game.client.card_job import CardPixels, Faces
from game.client.lab import jobs
from game.client.shots import Shot
from game.client.ui import raster
from game.client.worker import Worker
from rules.mayhem.monster import Monster

SETTLE = 0.15  # seconds without an edit before work starts
SHOT_PIXELS_KEPT = 5_000_000


@dataclass(frozen=True)
class Figure:
    """What came of sculpting a monster: its pictures, or else a `fault`."""

    monster: Monster
    portrait: Path | None = None
    sprites: tuple[Surface, ...] = ()
    fault: str = ""


class Preview:
    def __init__(self, sculptor: Worker, printer: Worker, monster: Monster) -> None:
        self._sculptor, self._printer = sculptor, printer
        self._monster, self._calm = monster, SETTLE
        self.figure: Figure | None = None
        self.card: Surface | None = None
        self.faces: Faces = {}
        self.card_fault = ""
        self._card_of: tuple[Monster, Path | None, int] | None = None
        self.pictures: dict[Shot, Surface | None] = {}
        self.pictures_taken = 0

    @property
    def sculpting(self) -> bool:
        return not self.figure or self.figure.monster.look != self._monster.look

    @property
    def printing(self) -> bool:
        return not self._card_of or self._card_of[0] != self._monster

    def update(self, seconds: float, monster: Monster, width: int, shots: Sequence[Shot]) -> None:
        self._calm = self._calm + seconds if monster == self._monster else 0
        self._monster = monster
        if self._calm < SETTLE:
            return
        order = monster, self._portrait(), width
        if order != self._card_of and not self._printer.busy:
            done, failed = partial(self._printed, order), partial(self._unprinted, order)
            self._printer.run("card", partial(jobs.card, *order), done, failed)
        if self._sculptor.busy:
            return
        if self.sculpting:
            self._sculptor.run(
                "figure",
                partial(jobs.figure, Look(tuple(monster.look.items()))),
                partial(self._sculpted, monster),
                lambda fault: self._show(Figure(monster, fault=fault)),
            )
        elif shot := next((each for each in shots if each not in self.pictures), None):
            taken = partial(self._taken, shot)
            self._sculptor.run("shot", shot.take, taken, lambda _: taken(None))

    def stop(self) -> None:
        self._sculptor.cancel()
        self._printer.cancel()

    def _portrait(self) -> Path | None:
        """A monster wears its old portrait while it changes, but never another monster's."""
        if self.figure and (not self.sculpting or self.figure.monster.name == self._monster.name):
            return self.figure.portrait
        return None

    def _printed(self, order: tuple[Monster, Path | None, int], pixels: CardPixels) -> None:
        if order[0] == self._monster:
            self.card = pygame.image.frombytes(pixels.rgba, pixels.size, "RGBA").convert_alpha()
            corners = raster.rounded(pixels.size, self.card.width * 0.04, WHITE, None, 0)
            self.card.blit(corners, special_flags=pygame.BLEND_RGBA_MIN)
            self._card_of, self.faces, self.card_fault = order, pixels.faces, ""

    def _unprinted(self, order: tuple[Monster, Path | None, int], fault: str) -> None:
        if order[0] == self._monster:
            self._card_of, self.card_fault = order, fault

    def _sculpted(self, monster: Monster, art: Art) -> None:
        try:
            sprites = tuple(pygame.image.load(path).convert_alpha() for path in art.sprites)
            self._show(Figure(monster, art.portrait, sprites))
        except (pygame.error, OSError) as error:
            self._show(Figure(monster, fault=str(error)))

    def _show(self, figure: Figure) -> None:
        if figure.monster.look == self._monster.look:
            self.figure = figure

    def _taken(self, shot: Shot, rgba: bytes | None) -> None:
        size = shot.pixels, shot.pixels
        image = pygame.image.frombytes(rgba, size, "RGBA").convert_alpha() if rgba else None
        self.pictures[shot] = image
        self.pictures_taken += 1
        while sum(each.pixels**2 for each in self.pictures) > SHOT_PIXELS_KEPT:
            del self.pictures[next(iter(self.pictures))]
