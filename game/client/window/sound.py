"""Sound effects, synthesised on first use. With no audio device there is silence."""

from collections.abc import Callable

import numpy as np
import pygame
from numpy.typing import NDArray

RATE = 22_050
LOUDEST = 0.7

Wave = NDArray[np.float64]


def _times(seconds: float) -> Wave:
    return np.arange(int(seconds * RATE), dtype=np.float64) / RATE


def _faded(wave: Wave, decay: float) -> Wave:
    """Ramps at both ends keep the speaker from clicking."""
    along = np.linspace(0, 1, len(wave))
    ramps = np.minimum(1, np.minimum(np.arange(len(wave)) / 60, (1 - along) * 20))
    return np.asarray(wave * ramps * np.exp(-decay * along))


def _tone(seconds: float, start: float, end: float | None = None, decay: float = 4) -> Wave:
    phase = np.cumsum(np.geomspace(start, end or start, len(_times(seconds)))) * 2 * np.pi / RATE
    return _faded(np.sin(phase) + 0.25 * np.sin(2 * phase), decay) * 0.7


def _noise(seconds: float, dullness: int, decay: float = 5) -> Wave:
    hiss = np.random.default_rng(dullness).uniform(-1, 1, len(_times(seconds)))
    return _faded(np.convolve(hiss, np.ones(dullness) / dullness**0.5, "same"), decay) * 0.6


def _mix(*parts: tuple[float, Wave]) -> Wave:
    """Each part is when it starts, in seconds, and its wave."""
    whole = np.zeros(max(int(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        whole[int(start * RATE) :][: len(wave)] += wave
    return whole


def _tune(gap: float, ring: float, *pitches: float) -> Wave:
    return _mix(*((n * gap, 0.7 * _tone(ring, pitch)) for n, pitch in enumerate(pitches)))


def _bell() -> Wave:
    strike = _mix(*((0, 0.35 * _tone(0.9, 740 * ratio, decay=6)) for ratio in (1, 2.76, 4.07)))
    return _mix((0, strike), (0.2, strike), (0.4, strike))


def _cheer() -> Wave:
    roar = _noise(2.0, 9, decay=1.5) * np.minimum(1, _times(2.0) * 4)
    return _mix((0, 0.5 * roar), (0.1, _tune(0.13, 0.5, 392, 523, 659, 784, 659, 784, 1047)))


SOUNDS: dict[str, Callable[[], Wave]] = {
    "click": lambda: 0.4 * _tone(0.05, 660, 880),
    "refuse": lambda: _tune(0.11, 0.14, 196, 147),
    "hop": lambda: 0.6 * _tone(0.13, 260, 560),
    "land": lambda: _mix((0, _tone(0.2, 140, 55)), (0, 0.4 * _noise(0.1, 20))),
    "dice": lambda: _mix(*((at, _noise(0.04, 3)) for at in (0, 0.07, 0.2, 0.27, 0.4, 0.5, 0.58))),
    "whoosh": lambda: 0.6 * _noise(0.22, 12, decay=0) * np.sin(_times(0.22) / 0.22 * np.pi),
    "hit": lambda: _mix((0, _tone(0.3, 190, 45)), (0, _noise(0.18, 5))),
    "block": lambda: _mix((0, 0.5 * _tone(0.25, 1180, decay=7)), (0, 0.4 * _tone(0.25, 1730))),
    "fly": lambda: 0.6 * _tone(0.6, 1000, 240, decay=1),
    "heal": lambda: _tune(0.07, 0.25, 659, 784, 1047),
    "turn": lambda: 0.5 * _tune(0.09, 0.2, 523, 784),
    "knockout": lambda: _tune(0.17, 0.35, 392, 330, 262, 196),
    "clash": lambda: _mix((0, _noise(0.12, 2)), (0, 0.8 * _tune(0.12, 0.3, 147, 147, 220))),
    "triumph": lambda: _tune(0.09, 0.3, 392, 523, 659, 784),
    "page": lambda: 0.35 * _noise(0.16, 2, decay=2) * np.sin(_times(0.16) / 0.16 * np.pi),
    "bell": _bell,
    "cheer": _cheer,
}


class Sound:
    def __init__(self) -> None:
        self.on, self.volume = True, 100
        self._made: dict[str, pygame.Sound] = {}
        try:
            # SDL converts from this format to whatever the device wants.
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
            self._has_device = True
        except (pygame.error, NotImplementedError):
            self._has_device = False

    def play(self, name: str) -> None:
        if not (self.on and self._has_device):
            return
        if name not in self._made:
            samples = np.clip(SOUNDS[name]() * LOUDEST, -1, 1) * 32_767
            self._made[name] = pygame.Sound(buffer=samples.astype(np.int16).tobytes())
        self._made[name].set_volume((self.volume / 100) ** 2)  # even steps, to the ear
        self._made[name].play()

    def stop(self) -> None:
        if self._has_device:
            pygame.mixer.stop()
