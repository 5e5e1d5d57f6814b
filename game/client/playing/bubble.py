"""Where a lesson's bubble and its arrow go, so that they hide as little as they can."""

from collections.abc import Sequence

import numpy as np
from pygame import FRect, Vector2

from game.client.ui.draw.canvas import STAGE
from game.client.ui.draw.raster import Point

GAP = 4  # between a bubble and whatever it keeps clear of
REACH = 46  # room for the frame and the arrow
ARROW = FRect(0, 0, 32, 32)
# What a place costs, in square units of `floor` covered.
IN_THE_WAY, CROWDING, EACH_UNIT_AWAY = 8, 2500, 40


def place_bubble(
    sizes: Sequence[Point],
    about: FRect,
    within: FRect,
    avoid: Sequence[FRect],
    floor: Sequence[FRect],
) -> FRect:
    """The best place, of any of the sizes. It covers `floor` before `avoid`, never `about`."""
    rects = np.array([(*r.topleft, *r.bottomright) for r in (about, *avoid, *floor)])
    weights = np.array([1e6, *[IN_THE_WAY] * len(avoid), *[1] * len(floor)])
    margins = np.array([REACH, *[GAP] * (len(rects) - 1)])

    def along(axis: int, length: float) -> tuple[np.ndarray, ...]:
        """Each start, its overlap with each rect, its gap from the subject, and its offset."""
        low, high, middle = rects[:, axis], rects[:, axis + 2], about.center[axis] - length / 2
        first, last = within.topleft[axis], within.bottomright[axis] - length
        starts = np.concatenate([[middle, first, last], low - margins - length, high + margins])
        starts = np.sort(starts.clip(first, last))
        shared = np.minimum(starts[:, None] + length, high) - np.maximum(starts[:, None], low)
        return starts, shared.clip(0), (-shared[:, 0]).clip(0), starts - middle

    def best(size: Point) -> tuple[float, FRect]:
        (xs, wide, gap_x, dx), (ys, high, gap_y, dy) = along(0, size[0]), along(1, size[1])
        gap = np.hypot(gap_x[:, None], gap_y)
        cost = wide * weights @ high.T + np.hypot(dx[:, None], dy)
        cost += np.where(gap < REACH - 0.01, CROWDING, EACH_UNIT_AWAY * (gap - REACH))
        x, y = np.unravel_index(cost.argmin(), cost.shape)
        return cost[x, y], FRect((xs[x], ys[y]), size)

    return min(map(best, sizes), key=lambda each: each[0])[1]


def place_arrow(
    frame: FRect, bubble: FRect, avoid: Sequence[FRect]
) -> tuple[FRect, Vector2] | None:
    """The arrow's place beside the frame and its direction, or None if no side is clear."""
    sides = (
        (ARROW.move_to(midbottom=frame.midtop), Vector2(0, 1)),
        (ARROW.move_to(midtop=frame.midbottom), Vector2(0, -1)),
        (ARROW.move_to(midright=frame.midleft), Vector2(1, 0)),
        (ARROW.move_to(midleft=frame.midright), Vector2(-1, 0)),
    )
    clear = (
        (place, way)
        for place, way in sides
        if STAGE.contains(place) and place.inflate(-6, -6).collidelist([bubble, *avoid]) < 0
    )
    towards = Vector2(frame.center) - bubble.center
    return max(clear, key=lambda side: side[1].dot(towards), default=None)
