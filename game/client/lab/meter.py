"""What both kinds of meter share: how the Lab drives them, and the scale with its needle."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from pygame import FRect

from assets.theme import GOLD, GREEN, INK, PAPER, SEAT_COLOURS
from game.client.lab.editing.monsters import M
from game.client.ui.draw.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.client.ui.draw.colours import HAZE, PLUM, lighter

GOOD, BAD = lighter(GREEN, 0.3), SEAT_COLOURS[0]


SETTLE = 0.4  # seconds without an edit before a meter starts its work


class Meter(ABC, Generic[M]):
    """Measures the open monster in a worker."""

    @abstractmethod
    def follow(self, monster: M) -> None:
        """Switches to this monster."""

    @abstractmethod
    def update(self, seconds: float) -> None: ...

    @abstractmethod
    def stop(self) -> None: ...


def draw_scale(
    canvas: Canvas,
    bar: FRect,
    words: Sequence[str],
    band: tuple[float, float],
    needle: float,
    sure: bool,
) -> None:
    """`words` go at the left, the middle and the right. `band` is the stretch to aim for."""
    canvas.box(bar, PLUM, 8)
    low, high = band
    canvas.box(FRect(bar.x + bar.w * low, bar.y - 6, bar.w * (high - low), bar.h + 12), GOOD, 4)
    for word, anchor in zip(words, (LEFT, CENTRE, RIGHT), strict=True):
        at = bar.x + bar.w * anchor[0], bar.bottom + 16
        canvas.text(word, at, 15, HAZE, "Medium", anchor, bar.w / 3)
    at = bar.x + bar.w * min(0.97, max(0.03, needle)), bar.centery - 1
    canvas.icon("star" if sure else "dot", at, 24 if sure else 22, GOLD if sure else PAPER, INK)
    if not sure:
        canvas.text("?", at, 15, INK, "Black", most=15)
