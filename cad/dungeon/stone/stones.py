"""Single stones, each a little unlike the last. Their outlines are convex."""

from collections.abc import Iterable
from random import Random

import numpy as np
from manifold3d import CrossSection

from cad.dungeon.stone_sizes import FLOOR, JOINTS
from cad.outlines import Point, grown
from cad.part import Filament
from cad.shape import Shape, hull

STONE, DARK = Filament.GREY.value, Filament.SLATE.value
BEVEL = 0.5  # of a flagstone
RECESS = 0.8  # of the mortar in a wall
SUNK = 0.1  # how far one piece is set into another, so that the two share no face


def corners(outline: CrossSection) -> np.ndarray:
    return np.concatenate(outline.to_polygons())


def stacked(*layers: tuple[CrossSection, float]) -> Shape:
    """The convex stone that has these outlines at these heights."""
    return hull((x, y, z) for outline, z in layers for x, y in corners(outline).tolist())


def chipped(outline: CrossSection, luck: Random, chips: Iterable[float]) -> CrossSection:
    """With each corner knocked off, by about one of these lengths."""
    points, sizes, kept = corners(outline), list(chips), []
    for at, *ends in zip(points, np.roll(points, 1, 0), np.roll(points, -1, 0), strict=True):
        size = luck.choice(sizes)
        for end in ends:
            share = size * luck.uniform(0.6, 1.4) / np.hypot(*(end - at))
            kept.append(at + (end - at) * min(share, 0.4))
    return CrossSection.hull_points(np.array(kept)).simplify(0.02)


def flagstone(outline: CrossSection, luck: Random, chips: Iterable[float] = (0,)) -> Shape:
    """Its top is flat, at the floor's height."""
    top = chipped(grown(outline, -BEVEL), luck, chips)
    return stacked((outline, JOINTS - SUNK), (top, FLOOR))


def block(face: CrossSection, thick: float, luck: Random) -> Shape:
    """A stone right through a wall, with this outline in x and z, from y = 0 to `thick`.

    Both faces are rough hewn, and their edges slope gently enough to need no support.
    """
    points: list[Point] = []
    inner = corners(grown(face, -RECESS - 0.1))
    for y, way in ((0.0, 1), (thick, -1)):
        points += [(x, y + way * (RECESS + SUNK), z) for x, z in corners(face).tolist()]
        tilt = [luck.uniform(-1, 1) for _ in range(2)]
        lean = (inner - inner.mean(axis=0)) / np.ptp(inner, axis=0) @ tilt
        depths = 0.22 * (lean - lean.min()) + luck.choice((0, 0, 0.15))
        points += [(x, y + way * deep, z) for (x, z), deep in zip(inner, depths, strict=True)]
    return hull(points)
