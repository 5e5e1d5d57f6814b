"""Faults that do not stop play, shown for a while over whatever is on the screen."""

import sys
from collections import deque

import pygame
from pygame import Event, FRect

from assets.theme import GOLD, INK, PAPER
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.raster import Point

SECONDS_SHOWN = 9
MOST_WAITING = 4
OVERFLOW = "There are more faults like these. The terminal lists them all."
PLACE = FRect(260, 146, 760, 92)  # clear of every screen's prompt and buttons


class Notices:
    """Each is shown once, and is also written to the terminal, where it can be copied."""

    def __init__(self) -> None:
        self.told: list[str] = []  # every fault so far, so that none is repeated
        self.waiting: deque[str] = deque()
        self._age = 0.0

    def add(self, text: str) -> None:
        if text not in self.told:
            self.record(text)
            if len(self.waiting) < MOST_WAITING:
                self.waiting.append(text)
            elif self.waiting[-1] != OVERFLOW:
                self.waiting.append(OVERFLOW)

    def record(self, text: str) -> None:
        """Write a fault to the terminal only, for a scene that shows it in its own way."""
        self.told.append(text)
        print(f"ringside: {text}", file=sys.stderr)

    def update(self, seconds: float) -> None:
        if self.waiting:
            self._age += seconds
            if self._age > SECONDS_SHOWN:
                self._next()

    def dismissed_by(self, event: Event, pointer: Point) -> bool:
        """A click on a notice, or Escape, puts it away and does nothing else."""
        clicked = event.type == pygame.MOUSEBUTTONDOWN and PLACE.collidepoint(pointer)
        escaped = event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
        if not self.waiting or not (clicked or escaped):
            return False
        self._next()
        return True

    def draw(self, canvas: Canvas) -> None:
        if self.waiting:
            canvas.box(PLACE, PAPER, 14, GOLD, 4)
            canvas.icon("dot", (PLACE.x + 34, PLACE.centery), 36, GOLD, INK)
            canvas.text("!", (PLACE.x + 34, PLACE.centery), 24, INK, "Black")
            canvas.paragraph(
                self.waiting[0], PLACE.inflate(-116, -12).move(6, 0), 18, INK, anchor=LEFT
            )
            canvas.icon("cross", (PLACE.right - 26, PLACE.centery), 20, INK)

    def _next(self) -> None:
        self.waiting.popleft()
        self._age = 0
