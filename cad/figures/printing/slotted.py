"""A flat-backed toy with a tab under its feet, and a base with a slot for that tab."""

from dataclasses import dataclass
from math import cos, radians, sin, tan

import numpy as np
from manifold3d import CrossSection, Manifold

from cad.checks import LEAST_TILT
from cad.figures.drawings.toy import facing_of
from cad.figures.look import Look
from cad.figures.printing.relief import BACK, LIMB, relief
from cad.figures.printing.sorts import FLOOR, Mount
from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import sample
from cad.figures.sculptor import sculpt
from cad.outlines import padded, polygon, rectangle
from cad.shape import Shape, sculpted
from cad.solids import cached_shape

# In millimetres.
TAB = BACK + LIMB  # its thickness
GRIP = 4.0  # the slot's depth. No base is as thick, so the slot is cut in a plinth.
WALL, SKIRT = 1.2, 2.2  # round the slot, at the plinth's top and at its foot
SHORTEST_TAB = 10.0
BAR = 1.3  # the height of the ground that joins the feet, where they are wider than the tab
TURN = 40  # degrees. Across the corners of its square, a wide toy can be larger.
SQUAT = 0.55  # one that would have less of its height than this is turned
DETAIL = 0.03


@dataclass(frozen=True)
class _Slotted:
    toy: Manifold  # lying down, with the foot of its tab on the x axis
    base: Manifold
    standing: Manifold  # the toy in its slot


def lying_toy(look: Look, mount: Mount, clearance: float) -> Shape:
    toy = _slotted((look, mount, clearance)).toy
    left, front, _, right, back, _ = toy.bounding_box()
    return sculpted(toy.translate((-(left + right) / 2, -(front + back) / 2, 0)))


def slotted_base(look: Look, mount: Mount, clearance: float) -> Shape:
    return sculpted(_slotted((look, mount, clearance)).base)


def standing_toy(look: Look, mount: Mount, clearance: float) -> Shape:
    return sculpted(_slotted((look, mount, clearance)).standing)


def assembled(look: Look, mount: Mount, clearance: float) -> Shape:
    return slotted_base(look, mount, clearance) + standing_toy(look, mount, clearance)


@cached_shape
def _slotted(order: tuple[Look, Mount, float]) -> _Slotted:
    look, mount, clearance = order
    base = mount.base().mesh
    clay = _clay(look)
    turn = {"left": TURN, "right": -TURN}.get(facing_of(look.words()), 0)
    scale, shift = _fit(clay, mount, base, turn)
    if not turn and scale * clay[:, 2].max() < SQUAT * mount.height:
        turn = -TURN
        scale, shift = _fit(clay, mount, base, turn)
    toy = relief(look, scale).simplify(DETAIL).translate((shift, 0, 0))

    def placed(outline: CrossSection) -> CrossSection:
        return outline.rotate(turn).translate((0, mount.y))

    # The tab is as long as the feet are wide, if the base has room for that.
    left, _, _, right, _, _ = (toy ^ _box(-999, 999, -9, 0.3)).bounding_box()
    reach = [
        _reach(way, _free(base, mount).translate((0, -mount.y)).rotate(-turn), clearance)
        for way in (-1, 1)
    ]
    middle = float(
        np.clip((left + right) / 2, SHORTEST_TAB / 2 - reach[0], reach[1] - SHORTEST_TAB / 2)
    )
    start = max(min(left, middle - SHORTEST_TAB / 2), -reach[0])
    end = min(max(right, middle + SHORTEST_TAB / 2), reach[1])
    if left < start - 2 or right > end + 2:
        toy += _box(min(left, start), max(right, end), -0.3, BAR)
    # Its corners are cut off, to find the slot easily.
    tab = polygon(
        [
            (start + 0.6, 0),
            (end - 0.6, 0),
            (end, 0.6),
            (end, GRIP + 0.5),
            (start, GRIP + 0.5),
            (start, 0.6),
        ]
    )
    toy = toy.translate((0, GRIP + 0.4, 0)) + tab.extrude(TAB)

    slot = rectangle(end - start + 2 * clearance, TAB + 2 * clearance, (start + end) / 2)
    foot = placed(padded(slot, SKIRT)) ^ _free(base, mount)
    plinth = Manifold.batch_hull(
        [foot.extrude(mount.thickness), placed(padded(slot, WALL)).extrude(FLOOR + GRIP)]
    )
    base = base + plinth - placed(slot).extrude(2 * GRIP).translate((0, 0, FLOOR))
    standing = toy.translate((0, 0, -TAB / 2)).rotate((90, 0, turn)).translate((0, mount.y, FLOOR))
    return _Slotted(toy, base, standing)


def _box(left: float, right: float, low: float, high: float) -> Manifold:
    return Manifold.cube((right - left, high - low, TAB)).translate((left, low, 0))


def _free(base: Manifold, mount: Mount) -> CrossSection:
    """The top of the base, behind any arrow and name."""
    top, raised = (base.slice(mount.thickness + step) for step in (-0.01, 0.1))
    if raised.is_empty():
        return top
    return top ^ rectangle(999, 999, 0, raised.bounds()[3] + 0.4 + 999 / 2)


def _reach(way: int, free: CrossSection, clearance: float) -> float:
    """How far the tab can run this way from the middle, with the slot's wall on the base."""
    wall, far = WALL + clearance, 1.0
    while (padded(rectangle(0.1, TAB, way * (far + 0.5)), wall) - free).area() < 1e-3:
        far += 0.5
    return far


def _clay(look: Look) -> Array:
    """Points that fill the figure as it is printed, with its back half pressed flat."""
    grid = sample([stroke for stroke in sculpt(look) if stroke.printed], 0.5)
    points = np.argwhere(grid.values[1:] < 0.2)[:, ::-1] * grid.pitch + grid.origin * (1, 1, 0)
    points[:, 1] = np.minimum(points[:, 1], 0)
    return np.asarray(points)


def _fit(clay: Array, mount: Mount, base: Manifold, turn: float) -> tuple[float, float]:
    """The largest scale that stays in the room and does not topple, and the shift along x."""
    c, s = cos(radians(turn)), sin(radians(turn))
    spots = np.unique(clay[:, :2], axis=0) @ [[c, s], [-s, c]]
    low, high, weight = spots.min(axis=0), spots.max(axis=0), clay.mean(axis=0)
    _, _, _, half, _, _ = base.bounding_box()
    lift = FLOOR + GRIP + 0.4
    scale = (mount.thickness + mount.height - lift) / float(clay[:, 2].max())
    shifts = np.array(sorted(np.arange(-20, 20, 0.25), key=abs))
    origins = np.outer(shifts, (c, s)) + np.array([0, mount.y])
    edge = mount.room / 2 - LIMB
    while True:
        within = ((origins + scale * low > -edge) & (origins + scale * high < edge)).all(axis=1)
        # The base's own weight is left out, which errs on the safe side.
        lean = np.hypot(*(origins + scale * weight[:2] @ [[c, s], [-s, c]]).T)
        steady = lean + tan(radians(LEAST_TILT)) * (lift + scale * weight[2]) < half
        if (within & steady).any():
            return scale, float(shifts[np.argmax(within & steady)])
        scale *= 0.99
