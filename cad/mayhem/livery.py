"""The lettering and stars that the ring, the box and the stands share."""

import numpy as np
from manifold3d import CrossSection

from assets.icons import ICONS
from assets.theme import GOLD
from cad.lettering import lettered
from cad.outlines import merged, polygon, rounded
from cad.shape import Shape, swept

SUNK = 0.6  # any deeper, and the roof of a letter in a wall would droop
_SLANT = 0.16
_STAR_PITCH = 1.7  # in stars


def slanted(words: str, capital: float, widest: float) -> CrossSection:
    """Words in the title screen's style, centred. They shrink if they would be too wide."""
    line = lettered(words.upper(), capital).transform(np.array([(1, _SLANT, 0), (0, 1, 0)]))
    left, _, right, _ = line.bounds()
    shrink = min(1, widest / (right - left))
    return line.scale((shrink, shrink))


def icon(name: str, width: float) -> CrossSection:
    """One of the screen's icons, with its points blunted for the nozzle."""
    return rounded(polygon(ICONS[name]).scale((width / 2, -width / 2)), 0.3)


def starred(words: CrossSection, star: float, width: float) -> CrossSection:
    """The words between as many stars as fit in this width, up to three a side."""
    places = (words.bounds()[2] + (number + 0.75) * _STAR_PITCH * star for number in range(3))
    stars = [
        icon("star", star).translate((way * x, 0))
        for x in places
        if x + star / 2 < width / 2
        for way in (-1, 1)
    ]
    return merged([words, *stars])


def sunk_in_front(mark: CrossSection, y: float, z: float) -> Shape:
    """What to cut from a wall at `y` that faces south, to leave a gold mark centred at `z`."""
    frame = np.array([(1, 0, 0, 0), (0, 0, -SUNK - 1, y + SUNK), (0, 1, 0, z)])
    return swept(mark, frame).painted(GOLD)
