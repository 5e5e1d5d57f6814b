"""How long the window rests between frames, so that one left alone costs next to nothing."""

import time

import pygame

# The seconds between frames: in motion, while only the figures bob, and when left alone.
BRISK, CALM, ASLEEP = 1 / 60, 1 / 12, 0.5
CALM_AFTER, ASLEEP_AFTER = 1, 30
IDLE_SHARE = 0.03  # of a core, for drawing
JERKY = 1 / 5  # with a longer gap than this, figures look better standing still


class Pacing:
    def __init__(self) -> None:
        self.gap = BRISK
        self._stirred = time.monotonic()
        self._cost = 0.0  # of a recent frame, in processor time

    @property
    def smooth(self) -> bool:
        return self.gap <= JERKY

    def stir(self) -> None:
        self._stirred, self.gap = time.monotonic(), BRISK

    def plan(self, cost: float, working: bool) -> None:
        """Set the gap, after a frame of this cost."""
        self._cost += (cost - self._cost) / 8
        quiet = time.monotonic() - self._stirred
        if quiet < CALM_AFTER or working:
            self.gap = BRISK if quiet < CALM_AFTER else CALM
        else:
            self.gap = max(CALM if quiet < ASLEEP_AFTER else ASLEEP, self._cost / IDLE_SHARE)

    def rest(self, began: float) -> None:
        """Wait for the next frame; input cuts a long wait short."""
        while (left := began + self.gap - time.monotonic()) > 0:
            time.sleep(min(left, 2 * BRISK))
            if pygame.event.peek():
                break
