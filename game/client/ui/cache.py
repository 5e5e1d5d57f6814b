"""Pictures that are costly to make and cheap to keep."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

SLIGHT = 3_000_000  # pixels that are not worth tidying away


class SurfaceCache:
    """Forgets what was used longest ago, once it holds more than `budget` pixels."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._pixels = 0
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self._used: set[Surface] = set()  # since the last tidying

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (kept := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
            self._used.add(kept)
            return kept
        made = self._kept[key] = make()
        self._pixels += made.width * made.height
        while self._pixels > self._budget and len(self._kept) > 1:
            self._forget_oldest()
        self._used.add(made)
        return made

    def tidy(self) -> None:
        """Forget what has not been used since the last time."""
        while self._pixels > SLIGHT and next(iter(self._kept.values())) not in self._used:
            self._forget_oldest()
        self._used.clear()

    def _forget_oldest(self) -> None:
        _, oldest = self._kept.popitem(last=False)
        self._pixels -= oldest.width * oldest.height
        self._used.discard(oldest)
