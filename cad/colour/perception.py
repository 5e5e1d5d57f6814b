"""How different two colours look."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from skimage.color import rgb2lab

from assets.theme import rgb
from cad.figures.sculpting.shapes import Array
from cad.spools import SPOOLS

_DARK = 32  # a lightness; without the fading, a purplish ink would pass for navy


def lab(colours: Array) -> Array:
    """CIELAB, from rows of red, green and blue between 0 and 1. Hue fades in the dark."""
    found = np.asarray(rgb2lab(np.clip(colours, 0, 1)))
    found[:, 1:] *= (found[:, :1] / _DARK).clip(0, 1)
    return found


def fractions(colours: Iterable[str]) -> Array:
    return np.asarray(np.array([rgb(colour) for colour in colours]) / 255)


def apart(first: Array, second: Array, lightness: float = 1.0) -> Array:
    """How far each of the first CIELAB colours is from each of the second.

    As in CIE94, a difference of chroma counts for less between strong colours, so a dull green is
    nearer to a bright green than to a grey. `lightness` is how much that counts.
    """
    light, a, b = np.moveaxis(first[:, None] - second, 2, 0)
    one, other = np.hypot(*first[:, 1:].T)[:, None], np.hypot(*second[:, 1:].T)
    chroma, strength = one - other, np.sqrt(one * other)
    hue = np.maximum(a * a + b * b - chroma**2, 0) / (1 + 0.008 * strength) ** 2
    chroma /= 1 + 0.03 * strength
    return np.asarray(np.sqrt((lightness * light) ** 2 + chroma**2 + hue))


@cache
def name_of(colour: str) -> str:
    """The word for the nearest colour of filament."""
    distances = apart(lab(fractions([colour])), lab(fractions(SPOOLS.values())))
    return list(SPOOLS)[int(distances.argmin())]
