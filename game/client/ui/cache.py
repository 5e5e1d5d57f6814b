"""Pictures that are costly to make and cheap to keep."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class SurfaceCache:
    """Forgets what was used longest ago, once it holds more than `budget` pixels."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._pixels = 0
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (kept := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
            return kept
        made = self._kept[key] = make()
        self._pixels += made.width * made.height
        while self._pixels > self._budget and len(self._kept) > 1:
            _, oldest = self._kept.popitem(last=False)
            self._pixels -= oldest.width * oldest.height
        return made
