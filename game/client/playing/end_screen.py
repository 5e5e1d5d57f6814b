"""What every screen of victory or defeat shares."""

import pygame
from pygame import Event

from game.client.window.app import App
from game.client.window.scene import Scene

PAUSE, LONGEST_IGNORED = 0.6, 3.0  # seconds


class EndScreen(Scene):
    """Ignores input until it pauses, so that presses meant to skip the last blow do nothing."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.age, self._ignore_until = 0.0, PAUSE

    def tick(self, seconds: float) -> None:
        self.age += seconds
        super().tick(seconds)

    def handle(self, event: Event) -> None:
        if self.age > self._ignore_until:
            super().handle(event)
        elif event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._ignore_until = min(LONGEST_IGNORED, self.age + PAUSE)
