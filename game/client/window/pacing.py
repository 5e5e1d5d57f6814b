"""How long the window rests between frames, so that one left alone costs next to nothing."""

import time

import pygame

# The seconds between frames: in motion, while only the figures bob, and when left alone.
ACTIVE, IDLE, ASLEEP = 1 / 60, 1 / 12, 0.5
IDLE_AFTER, ASLEEP_AFTER = 1, 30
IDLE_SHARE = 0.03  # of a core, for drawing
JERKY = 1 / 5  # with a longer gap than this, figures look better standing still


class Pacing:
    """Chooses `gap`, the seconds from one frame to the next."""

    def __init__(self) -> None:
        self.gap = ACTIVE
        self._woken = time.monotonic()
        self._cost = 0.0  # of a recent frame, in processor time

    @property
    def smooth(self) -> bool:
        return self.gap <= JERKY

    def wake(self) -> None:
        """Go back to the full frame rate."""
        self._woken, self.gap = time.monotonic(), ACTIVE

    def plan(self, cost: float, working: bool) -> None:
        """Set the gap, after a frame of this cost."""
        self._cost += (cost - self._cost) / 8
        quiet = time.monotonic() - self._woken
        if quiet < IDLE_AFTER or working:
            self.gap = ACTIVE if quiet < IDLE_AFTER else IDLE
        else:
            self.gap = max(IDLE if quiet < ASLEEP_AFTER else ASLEEP, self._cost / IDLE_SHARE)

    def rest(self, began: float) -> None:
        """Wait for the next frame; input cuts a long wait short."""
        while (left := began + self.gap - time.monotonic()) > 0:
            time.sleep(min(left, 2 * ACTIVE))
            if pygame.event.peek():
                break
