"""Flat shapes as lists of points, for the screen and paper alike. `y` points down."""

import math
from collections.abc import Iterable, Sequence

Point = tuple[float, float]
# After its first point, each step of an outline is a line (x, y) or a Bézier curve (six numbers).
Outline = Sequence[tuple[float, ...]]


def turned(points: Iterable[Point], degrees: float) -> list[Point]:
    """Returns the points turned clockwise about the origin."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in points]


def mirrored(*right: Point) -> list[Point]:
    """A whole shape from its right half."""
    return [*right, *((-x, y) for x, y in reversed(right))]


def oval(centre: Point, across: float, down: float, steps: int = 36) -> list[Point]:
    angles = (step * math.tau / steps for step in range(steps))
    return [(centre[0] + across * math.cos(a), centre[1] + down * math.sin(a)) for a in angles]


def arc(centre: Point, radius: float, angles: Iterable[float]) -> list[Point]:
    """Points on a circle, at so many degrees clockwise from its top."""
    return [(x + centre[0], y + centre[1]) for a in angles for x, y in turned([(0, -radius)], a)]


def regular(corners: int, radius: float, centre: Point = (0, 0)) -> list[Point]:
    """A regular polygon with a corner at the top."""
    return arc(centre, radius, (n * 360 / corners for n in range(corners)))


def spiked(spikes: int, inner: float) -> list[Point]:
    """A star whose tips are 1 from its middle, and its notches `inner`."""
    tips, notches = regular(2 * spikes, 1), regular(2 * spikes, inner)
    return [(notches if n % 2 else tips)[n] for n in range(2 * spikes)]


def scaled(outline: Outline, across: float, down: float | None = None, drop: float = 0) -> Outline:
    """Scaled about the origin, evenly unless `down` is given, and then lowered by `drop`."""
    return tuple(
        tuple(v * (down or across) + drop if n % 2 else v * across for n, v in enumerate(step))
        for step in outline
    )


def flattened(outline: Outline, pieces: int = 12) -> list[Point]:
    """The outline as a polygon, with each curve cut into straight pieces."""
    points: list[Point] = []
    for step in outline:
        if len(step) == 2:
            points.append((step[0], step[1]))
        else:
            xs, ys = (points[-1][0], *step[::2]), (points[-1][1], *step[1::2])
            shares = (n / pieces for n in range(1, pieces + 1))
            points += ((_bezier(t, *xs), _bezier(t, *ys)) for t in shares)
    return points


def _bezier(t: float, start: float, first: float, second: float, end: float) -> float:
    return (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * first + t * second) + t**3 * end
