"""Packs rectangles on few print beds. Places are in millimetres from the front left."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cad.printer import MARGIN
from rules.core.errors import RingsideError

GAP = 4.0
_SLACK = 0.01  # for a part made to the very size of the room

Size = tuple[float, float]


@dataclass(frozen=True)
class Placement:
    index: int  # of the size that lies here
    x: float  # of its middle
    y: float
    turned: bool  # by a quarter


class _Space(NamedTuple):
    left: float
    front: float
    right: float
    back: float

    def holds(self, other: "_Space") -> bool:
        return (
            self.left <= other.left
            and self.front <= other.front
            and other.right <= self.right
            and other.back <= self.back
        )

    def less(self, taken: "_Space") -> list["_Space"]:
        """The largest rectangles that remain around `taken`. They may overlap."""
        if (
            taken.left >= self.right
            or taken.right <= self.left
            or taken.front >= self.back
            or taken.back <= self.front
        ):
            return [self]
        sides = (
            self._replace(right=taken.left),
            self._replace(left=taken.right),
            self._replace(back=taken.front),
            self._replace(front=taken.back),
        )
        return [side for side in sides if side.left < side.right and side.front < side.back]


def pack(sizes: Sequence[Size], bed: Size) -> list[list[Placement]]:
    """Fills each bed from the front left, largest size first, and then centres its contents."""
    whole = _Space(0, 0, bed[0] - 2 * MARGIN + GAP + _SLACK, bed[1] - 2 * MARGIN + GAP + _SLACK)
    plates: list[tuple[list[_Space], list[Placement]]] = []
    full_for: Counter[Size] = Counter()  # how many of the first plates have no room for this size
    for index in sorted(range(len(sizes)), key=lambda n: (-max(sizes[n]), -min(sizes[n]))):
        size = sizes[index]
        while full_for[size] < len(plates) and not _put(index, size, *plates[full_for[size]]):
            full_for[size] += 1
        if full_for[size] == len(plates):
            plates.append(([whole], []))
            if not _put(index, size, *plates[-1]):
                raise RingsideError(f"a part of {size[0]:.0f} × {size[1]:.0f} mm is over the bed")
    return [_centred(places, sizes, bed) for _, places in plates]


def _put(index: int, size: Size, free: list[_Space], places: list[Placement]) -> bool:
    ways = []
    for turned, (width, depth) in ((False, size), (True, size[::-1])):
        for space in free:
            taken = space._replace(right=space.left + width + GAP, back=space.front + depth + GAP)
            if space.holds(taken):
                ways.append((round(taken.back), taken.left, turned, taken))
    if not ways:
        return False
    *_, turned, taken = min(ways)
    x, y = (taken.left + taken.right) / 2, (taken.front + taken.back) / 2
    places.append(Placement(index, x, y, turned))
    left = sorted({rest for space in free for rest in space.less(taken)})
    free[:] = [one for one in left if not any(one != other and other.holds(one) for other in left)]
    return True


def _centred(places: list[Placement], sizes: Sequence[Size], bed: Size) -> list[Placement]:
    xs, ys = [], []
    for place in places:
        width, depth = sizes[place.index][:: -1 if place.turned else 1]
        xs += [place.x - width / 2, place.x + width / 2]
        ys += [place.y - depth / 2, place.y + depth / 2]
    across, up = (bed[0] - min(xs) - max(xs)) / 2, (bed[1] - min(ys) - max(ys)) / 2
    return [replace(place, x=place.x + across, y=place.y + up) for place in places]
