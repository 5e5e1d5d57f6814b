"""Finds the base on which a figure can be as tall as was asked."""

from collections.abc import Callable
from math import ceil

from cad.figures.printing.style import BASE_SIZES, Mount

_NEAR = 0.5  # millimetres of height, which are not worth a larger base


def grown(mount: Mount, height_on: Callable[[Mount], float]) -> Mount:
    """The mount itself, unless it may grow and the figure would be short on it.

    `height_on` gives the height that the figure would have on a mount.
    """
    if not mount.base or not mount.most_room or height_on(mount) > mount.height - _NEAR:
        return mount
    size, largest = mount.base.size, min(BASE_SIZES[1], mount.most_room // 1)
    tallest = min(mount.height, height_on(mount.widened(largest)))  # the bed may be the limit
    while size < largest and (height := height_on(mount.widened(size))) < tallest - _NEAR:
        size = min(largest, float(ceil(size * tallest / height)))
    return mount.widened(size)
