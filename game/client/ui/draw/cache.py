"""A cache of pictures, limited by their pixels."""

from collections.abc import Callable, Hashable

from cachetools import LRUCache
from pygame import Surface

SLIGHT = 3_000_000  # a cache with no more pixels than this is not tidied
_LAST_TIDY = object()  # an empty entry; all that is older has not been used since


class SurfaceCache(LRUCache[Hashable, Surface]):
    def __init__(self, pixels: int) -> None:
        super().__init__(pixels, lambda image: min(pixels, image.width * image.height))

    def keep(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """The picture under `key`, which is made if it is not there."""
        try:
            return self[key]
        except KeyError:
            pass
        made = self[key] = make()
        return made

    def tidy(self) -> None:
        """Forget the pictures that have not been used since the last `tidy`."""
        while self.currsize > SLIGHT and _LAST_TIDY in self:
            self.popitem()
        self[_LAST_TIDY] = Surface((0, 0))
