"""Loads the card, the figure and the pictures of parts. Each stays until the next is ready."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygame
from cachetools import LRUCache
from pygame import Surface

from cad.figures.art import Art
from game.client.lab import jobs
from game.client.lab.editing.monsters import LabMonster, cached_look
from game.client.pictures.card_jobs import Faces, any_card
from game.client.pictures.loader import CardLoader, Loader, ShotLoader
from game.client.pictures.shots import Shot
from game.client.worker import Worker

SETTLE = 0.15  # seconds without an edit before work starts


@dataclass(frozen=True)
class Figure:
    """A monster's pictures, or the `fault` that kept them from being made."""

    monster: LabMonster
    portrait: Path | None = None
    sprites: tuple[Surface, ...] = ()
    fault: str = ""


class Preview:
    def __init__(self, game: str, sculptor: Worker, printer: Worker, monster: LabMonster) -> None:
        self._game, self._monster, self._since_edit = game, monster, SETTLE
        self._figures = Loader(sculptor, _read, LRUCache(1))
        self._cards = CardLoader(printer, 1_000_000, at_least=3)
        self.shot_loader = ShotLoader(sculptor)
        self.figure: Figure | None = None
        self.card: Surface | None = None
        self.faces: Faces = {}
        self.card_fault = ""
        self._card_of: LabMonster | None = None

    @property
    def sculpting(self) -> bool:
        return not self.figure or self.figure.monster.look != self._monster.look

    @property
    def printing(self) -> bool:
        return self._card_of != self._monster

    def update(
        self, seconds: float, monster: LabMonster, width: int, shots: Sequence[Shot]
    ) -> None:
        self._since_edit += seconds
        if monster != self._monster:
            self._monster, self._since_edit = monster, 0
            self._figures.faults.clear()  # so that undoing an edit tries again
            self._cards.faults.clear()
        if self._since_edit < SETTLE:
            return
        if self.sculpting:
            self._follow_figure(monster)
        if not self.sculpting:
            self.shot_loader.ask(shots)
        self._follow_card(monster, width)

    def stop(self) -> None:
        self._figures.worker.cancel()
        self._cards.worker.cancel()

    def _follow_figure(self, monster: LabMonster) -> None:
        look = cached_look(monster)
        if pictures := self._figures.get(look, partial(jobs.figure, look)):
            self.figure = Figure(monster, *pictures)
        elif look in self._figures.faults:
            self.figure = Figure(monster, fault=self._figures.faults[look])

    def _follow_card(self, monster: LabMonster, width: int) -> None:
        portrait = self._portrait()
        key = repr(monster), portrait, width  # a dungeon's monster has no hash
        if card := self._cards.get(key, partial(any_card, monster, portrait, width, self._game)):
            self.card, self.faces = card.image, card.faces
        if not self._cards.pending(key):
            self._card_of, self.card_fault = monster, self._cards.faults.get(key, "")

    def _portrait(self) -> Path | None:
        """The portrait for the card: the old one while the look changes, unless it is another's."""
        if self.figure and (not self.sculpting or self.figure.monster.name == self._monster.name):
            return self.figure.portrait
        return None


def _read(art: Art) -> tuple[Path, tuple[Surface, ...]]:
    return art.portrait, tuple(pygame.image.load(path).convert_alpha() for path in art.sprites)
