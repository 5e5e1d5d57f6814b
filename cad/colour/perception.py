"""Measuring, naming and merging colours as they look, for filaments and paints alike."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from PIL import Image
from skimage.color import rgb2lab

from assets.theme import rgb
from cad.figures.sculpting.shapes import Array

_DARK = 32  # a lightness; without the fading, a purplish ink would pass for navy
_GREY, _STRONG = 12, 35  # chromas
_AKIN, _ALIEN = 32, 55  # degrees of hue: red is akin to orange, and green alien to yellow


def lab(colours: Array) -> Array:
    """CIELAB, from rows of red, green and blue between 0 and 1. Hue fades in the dark."""
    found = np.asarray(rgb2lab(np.clip(colours, 0, 1)))
    found[:, 1:] *= (found[:, :1] / _DARK).clip(0, 1)
    return found


def fractions(colours: Iterable[str]) -> Array:
    return np.asarray(np.array([rgb(colour) for colour in colours]) / 255)


def levels(colours: Array) -> Array:
    """From 0 to 255."""
    return np.asarray(np.rint(255 * colours.clip(0, 1)).astype(np.uint8))


def code_of(colour: Sequence[float]) -> str:
    """The #rrggbb of a red, green and blue between 0 and 1."""
    return "#" + levels(np.array(colour)).tobytes().hex()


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


def foreign(paints: Array, filaments: Array) -> Array:
    """From 0 to 1, how far each filament would bring in a hue that each paint has nothing of."""
    one, other = (each[:, 1] + 1j * each[:, 2] for each in (paints, filaments))
    turn = np.abs(np.angle(one[:, None] * other.conj(), deg=True))
    alien = np.maximum(np.interp(turn, (_AKIN, _ALIEN), (0, 1)), (np.abs(one) < _GREY / 2)[:, None])
    return np.asarray(alien * np.interp(np.abs(other), (_GREY, _STRONG), (0, 1)))


def nearest(colours: Array, among: Iterable[str]) -> Array:
    """For each CIELAB colour, which of these #rrggbb looks most like it."""
    return np.asarray(apart(colours, lab(fractions(among))).argmin(axis=1))


def name_of(colour: str, names: Mapping[str, str]) -> str:
    """The word for a #rrggbb, from a range of filaments or of paints."""
    [found] = nearest(lab(fractions([colour])), names.values())
    return list(names)[int(found)]


def fewer(colours: Array, most: int) -> Array:
    """Each of a picture's colours, as one of at most so many that cover them all."""
    picture = Image.fromarray(levels(colours)[None])
    merged = picture.quantize(most, Image.Quantize.MAXCOVERAGE, kmeans=2)
    return np.asarray(np.asarray(merged.convert("RGB"))[0] / 255)
