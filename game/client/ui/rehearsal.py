"""Drawing that shows nothing, so that its lettering and shapes are ready when they are wanted."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from pygame import FRect, Surface

from game.client.ui import allowance
from game.client.ui.canvas import Canvas


class _StandIn(Canvas):
    def __init__(self, canvas: Canvas, ms: float) -> None:
        vars(self).update(vars(canvas))

        def keep(key: Hashable, make: Callable[[], Surface]) -> Surface:
            def in_time() -> Surface:
                if ms and not allowance.spare(ms):
                    raise allowance.NoTime
                return make()

            return canvas.keep(key, in_time)

        self.keep = keep

    def patch(self, key: Hashable, rect: FRect, paint: Callable[[Canvas], None]) -> None:
        paint(self)


@contextmanager
def rehearsing(canvas: Canvas, ms: float = 0) -> Iterator[Canvas]:
    """Given `ms`, it raises NoTime at any new picture for which the frame cannot spare that."""
    clip = canvas.surface.get_clip()
    canvas.surface.set_clip((0, 0, 0, 0))
    try:
        yield _StandIn(canvas, ms)
    finally:
        canvas.surface.set_clip(clip)
