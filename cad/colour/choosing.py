"""Choosing a few filaments for many paints, and which filament stands for each paint."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cad.colour.perception import apart, foreign
from cad.figures.sculpting.shapes import Array

_SHADE = 0.6  # a figure is known by its hues, so a wrong lightness counts for less
_NOTICED, _PLAIN_TO_SEE = 8, 40  # contrasts across a border, in CIELAB's units
_WORTHWHILE = 0.3  # the least by which another filament must cut the mean error
_SHORTLIST = 5
_FOREIGN = 60  # the error of a hue that the paint has nothing of: worse than any grey
_LIGHT, _WHITE = 78, 92  # the least lightness that will do for an eye or a white, and of a white
_OPPOSITE = 55  # a greater change of lightness would make teeth black, or a pupil white


@dataclass(frozen=True)
class Paints:
    colours: Array  # in CIELAB
    weights: Array  # how much each matters; they add up to about 1
    borders: Array  # on that scale, how much the border between each two matters
    main: int  # the paint that the thing is known by
    fixed: Array  # whether each takes its nearest filament, whatever its neighbours take
    eyes: Array  # whether each is the white or the glow of an eye


class Chooser:
    """Makes the error least: that of each paint's colour, and the contrast lost at each border."""

    def __init__(self, paints: Paints, filaments: Array) -> None:
        errors = apart(paints.colours, filaments, _SHADE)
        errors += _FOREIGN * foreign(paints.colours, filaments)
        dimming = np.minimum(paints.colours[:, :1], _LIGHT) - filaments[:, 0]
        turning = np.abs(paints.colours[:, :1] - filaments[:, 0]) - _OPPOSITE
        light = paints.eyes | (paints.colours[:, 0] > _WHITE) & ~paints.fixed
        errors += 3 * (light[:, None] * dimming.clip(0) + turning.clip(0))
        self._errors = paints.weights[:, None] * errors
        self._contrasts = apart(filaments, filaments)
        wanted = apart(paints.colours, paints.colours)
        self._wanted = np.minimum(wanted - _NOTICED, _PLAIN_TO_SEE)
        self._borders, self._main = paints.borders, paints.main
        # The lesser paints give way first.
        self._yielding = [each for each in np.argsort(paints.weights) if not paints.fixed[each]]

    def choose(self, most: int) -> list[int]:
        """The main paint's, then more while that is worthwhile, each time trying the rest anew."""
        first = int(self._errors[self._main].argmin())
        chosen, error = [first], self._error(self._nearest([first]))
        while len(chosen) < min(most, len(self._contrasts)):
            more, less = self._with_one_more(chosen)
            for doubted in chosen[1:]:
                other, new = self._with_one_more([each for each in more if each != doubted])
                if new < less:
                    more, less = other, new
            if error - less < _WORTHWHILE:
                break
            chosen, error = more, less
        return chosen

    def assign(self, chosen: Sequence[int]) -> Array:
        """For each paint its filament: the nearest, unless its neighbours would swallow it."""
        options, given = np.array(chosen), self._nearest(chosen)
        for _ in range(3):
            before = given.copy()
            for paint in self._yielding:
                lost = _lost(self._wanted[paint], self._contrasts[options][:, given])
                errors = self._errors[paint, options] + lost @ self._borders[paint]
                given[paint] = options[errors.argmin()]
            if (given == before).all():
                break
        return given

    def _with_one_more(self, chosen: list[int]) -> tuple[list[int], float]:
        tries = [[*chosen, each] for each in range(len(self._contrasts)) if each not in chosen]
        tries.sort(key=lambda each: self._error(self._nearest(each)))
        error, best = min((self._error(self.assign(each)), each) for each in tries[:_SHORTLIST])
        return best, error

    def _nearest(self, chosen: Sequence[int]) -> Array:
        return np.asarray(np.array(chosen)[self._errors[:, chosen].argmin(axis=1)])

    def _error(self, given: Array) -> float:
        lost = _lost(self._wanted, self._contrasts[given][:, given])
        own = self._errors[np.arange(len(given)), given]
        return float(own.sum() + (lost * self._borders).sum() / 2)


def _lost(wanted: Array, contrasts: Array) -> Array:
    """The contrast that a border lacks; or, between two shades of one colour, that it gains."""
    return np.where(wanted < _NOTICED, (contrasts - 3 * _NOTICED).clip(0), wanted - contrasts).clip(
        0
    )
