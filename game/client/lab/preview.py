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

from cad.figures.art import Art
from game.client.card_job import CardPixels, Faces, any_card
from game.client.lab import jobs
from game.client.lab.photographer import Photographer
from game.client.lab.subject import Subject, worn
from game.client.shots import Shot
from game.client.worker import Worker

SETTLE = 0.15  # seconds without an edit before work starts

_Order = tuple[Subject, Path | None, int]  # a monster, its portrait and the card's width


@dataclass(frozen=True)
class Figure:
    """What came of sculpting a monster: its pictures, or else a `fault`."""

    monster: Subject
    portrait: Path | None = None
    sprites: tuple[Surface, ...] = ()
    fault: str = ""


class Preview:
    def __init__(self, game: str, sculptor: Worker, printer: Worker, monster: Subject) -> None:
        self._game, self._sculptor, self._printer = game, sculptor, printer
        self._monster, self._calm = monster, SETTLE
        self.photographer = Photographer(sculptor)
        self.figure: Figure | None = None
        self.card: Surface | None = None
        self.faces: Faces = {}
        self.card_fault = ""
        self._card_of: _Order | None = None

    @property
    def sculpting(self) -> bool:
        return not self.figure or self.figure.monster.look != self._monster.look

    @property
    def printing(self) -> bool:
        return not self._card_of or self._card_of[0] != self._monster

    def update(self, seconds: float, monster: Subject, width: int, shots: Sequence[Shot]) -> None:
        self._calm = self._calm + seconds if monster == self._monster else 0
        self._monster = monster
        if self._calm < SETTLE:
            return
        order = monster, self._portrait(), width
        if order != self._card_of and not self._printer.busy:
            done, failed = partial(self._printed, order), partial(self._unprinted, order)
            self._printer.run("card", partial(any_card, *order, self._game), done, failed)
        if not self.sculpting:
            self.photographer.take_next(shots)
        elif not self._sculptor.busy:
            self._sculptor.run(
                "figure",
                partial(jobs.figure, worn(monster)),
                partial(self._sculpted, monster),
                lambda fault: self._show(Figure(monster, fault=fault)),
            )

    def stop(self) -> None:
        self._sculptor.cancel()
        self._printer.cancel()

    def _portrait(self) -> Path | None:
        """A monster wears its old portrait while it changes, but never another monster's."""
        if self.figure and (not self.sculpting or self.figure.monster.name == self._monster.name):
            return self.figure.portrait
        return None

    def _printed(self, order: _Order, pixels: CardPixels) -> None:
        if order[0] == self._monster:
            self.card = pixels.surface()
            self._card_of, self.faces, self.card_fault = order, pixels.faces, ""

    def _unprinted(self, order: _Order, fault: str) -> None:
        if order[0] == self._monster:
            self._card_of, self.card_fault = order, fault

    def _sculpted(self, monster: Subject, art: Art) -> None:
        try:
            sprites = tuple(pygame.image.load(path).convert_alpha() for path in art.sprites)
            self._show(Figure(monster, art.portrait, sprites))
        except (pygame.error, OSError) as error:
            self._show(Figure(monster, fault=str(error)))

    def _show(self, figure: Figure) -> None:
        if figure.monster.look == self._monster.look:
            self.figure = figure
