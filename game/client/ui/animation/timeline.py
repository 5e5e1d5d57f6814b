"""Animation as a script: a generator that yields beats, and does what it likes between them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.client.ui.animation import motion


@dataclass(frozen=True)
class Beat:
    """For `seconds`, call `tween` with how far along it is. The last call always has 1."""

    seconds: float
    tween: Callable[[float], object] = lambda _: None


Script = Iterator[Beat]


class Timeline:
    def __init__(self) -> None:
        self._script: Script = iter(())
        self._beat: Beat | None = None
        self._elapsed = 0.0

    @property
    def playing(self) -> bool:
        return self._beat is not None

    def play(self, script: Script) -> None:
        self.finish()
        self._script, self._elapsed = script, 0.0
        self._beat = next(script, None)

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
        while self._beat and self._elapsed >= self._beat.seconds:
            self._elapsed -= self._beat.seconds
            self._beat.tween(1)
            self._beat = next(self._script, None)
        if self._beat:
            self._beat.tween(self._elapsed / self._beat.seconds)

    def finish(self) -> None:
        self.advance(float("inf"))


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def ease(share: float) -> float:
    return share * share * (3 - 2 * share)


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def arc(share: float) -> float:
    """Up from 0 to 1 and down again, as a thrown thing goes. With reduced motion, always 0."""
    return 0 if motion.reduced() else 4 * share * (1 - share)
