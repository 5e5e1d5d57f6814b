"""A flat-backed toy with a tab under its feet, and a base with a slot for that tab."""

from dataclasses import dataclass
from math import cos, radians, sin, tan

import numpy as np
from manifold3d import CrossSection, Manifold

from assets.theme import INK
from cad.checks import LEAST_TILT
from cad.figures.drawings.toys.toy import facing_of
from cad.figures.look import Look
from cad.figures.printing.bases import SINK, free_top, plain_base
from cad.figures.printing.growing import grown
from cad.figures.printing.paint import paint_of
from cad.figures.printing.relief import BACK, LIMB, relief
from cad.figures.printing.style import Base, Mount
from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import sample
from cad.figures.sculptor import sculpt
from cad.outlines import padded, rectangle
from cad.shape import Shape, prism, sculpted
from cad.solids import cached_shape

# In millimetres.
TAB = BACK + LIMB  # its thickness
GRIP = 4.0  # the slot's depth. No base is as thick, so the slot is cut in a plinth.
SEAT = GRIP + 0.1  # the tab's height: it rests on the slot's floor, with the feet just clear
WALL, SKIRT = 1.2, 2.2  # round the slot, at the plinth's top and at its foot
SHORTEST_TAB = 10.0
BAR = 1.5  # the height of the ground that joins the feet, where they are wider than the tab
TURN = 40  # degrees. Across the corners of its square, a wide toy can be larger.
SQUAT = 0.55  # one that would have less of its height than this is turned
_WIDE = 400


@dataclass(frozen=True)
class _Slotted:
    toy: Shape  # lying down, with the foot of its tab on the x axis
    base: Shape
    standing: Shape  # the toy in its slot


def flat_toy(look: Look, mount: Mount) -> Shape:
    """With no base, and so with no tab."""
    clay = _clay(look)
    scale = min(mount.height / clay[:, 2].max(), (mount.room - 3 * LIMB) / np.ptp(clay[:, 0]))
    return _centred(_painted(relief(look, scale), look, scale, (0, 0)))


def lying_toy(look: Look, mount: Mount, clearance: float) -> Shape:
    return _centred(_slotted((look, mount, clearance)).toy)


def slotted_base(look: Look, mount: Mount, clearance: float) -> Shape:
    return _slotted((look, mount, clearance)).base


def standing_toy(look: Look, mount: Mount, clearance: float) -> Shape:
    return _slotted((look, mount, clearance)).standing


def assembled(look: Look, mount: Mount, clearance: float) -> Shape:
    return slotted_base(look, mount, clearance) + standing_toy(look, mount, clearance)


def _centred(toy: Shape) -> Shape:
    left, front, _, right, back, _ = toy.mesh.bounding_box()
    return toy.moved(-(left + right) / 2, -(front + back) / 2)


def _painted(toy: Manifold, look: Look, scale: float, feet: tuple[float, float]) -> Shape:
    """Its flat back is painted as the toy is from behind."""
    paint = paint_of(look)

    def lying(points: Array) -> Array:
        x, up, out = (points - (*feet, BACK)).T / scale
        return paint(np.c_[x, -out, np.maximum(up, 0.5)])

    return sculpted(toy, lying)


@cached_shape
def _slotted(order: tuple[Look, Mount, float]) -> _Slotted:
    look, mount, clearance = order
    clay = _clay(look)

    def height_on(tried: Mount) -> float:
        assert tried.base
        feet = tried.base.floor + SEAT - tried.lift
        return feet + _place(look, clay, tried)[0] * float(clay[:, 2].max())

    mount = grown(mount, height_on)
    assert mount.base
    base, free, (scale, shift, y, turn) = (
        mount.base,
        free_top(mount.base),
        _place(look, clay, mount),
    )
    # The top of the base that is free for the plinth, as the toy sees it.
    free = free.translate((0, -y)).rotate(-turn)
    reach = -_reach(-1, free, clearance), _reach(1, free, clearance)
    mesh, start, end = _with_tab(relief(look, scale).translate((shift, 0, 0)), *reach)
    toy = _painted(mesh, look, scale, (shift, SEAT))

    def placed(shape: Shape) -> Shape:
        return shape.turned(turn).moved(0, y)

    slot = rectangle(end - start + 2 * clearance, TAB + 2 * clearance, (start + end) / 2)
    foot, top = padded(slot, SKIRT) ^ free, padded(slot, WALL)
    low = (0, 0, base.thickness - SINK)
    rings = foot.extrude(SINK), top.extrude(base.floor + GRIP - low[2])
    plinth = placed(sculpted(Manifold.batch_hull(list(rings)).translate(low))).painted(INK)
    hole = placed(prism(slot, base.floor, base.floor + 2 * GRIP)).painted(INK)
    standing = placed(toy.turned(90, "x").moved(0, TAB / 2, base.floor))
    return _Slotted(toy, plain_base(base) + plinth - hole, standing)


def _place(look: Look, clay: Array, mount: Mount) -> tuple[float, float, float, float]:
    """The toy's scale, its shift along its slot, and that slot's y and turn."""
    base = mount.base
    assert base
    # Toward the back, behind a name, and yet where a round base is wide.
    y = max(1, 0.7 * sum(free_top(base).bounds()[1::2]) / 2 + 0.04 * base.size)
    turn = {"left": TURN, "right": -TURN}.get(facing_of(look.words()), 0)
    scale, shift = _fit(clay, mount, base, y, turn)
    if not turn and scale * clay[:, 2].max() < SQUAT * mount.height:
        turn = -TURN
        scale, shift = _fit(clay, mount, base, y, turn)
    return scale, shift, y, turn


def _with_tab(toy: Manifold, least: float, most: float) -> tuple[Manifold, float, float]:
    """The toy on a tab as long as its feet are wide, within these limits, and the tab's ends."""
    left, _, _, right, _, _ = (toy ^ _box(-_WIDE, _WIDE, -1, 0.3)).bounding_box()
    start = max(least, min(left, (left + right - SHORTEST_TAB) / 2, most - SHORTEST_TAB))
    end = min(most, max(right, start + SHORTEST_TAB))
    if max(start - left, right - end) > min(2, (right - left) / 8):
        toy += _box(min(left, start), max(right, end), 0, BAR)
    # Its corners are cut off, so that it finds the slot easily.
    tab = Manifold.batch_hull(
        [_box(start, end, 0.6, SEAT + 0.3), _box(start + 0.6, end - 0.6, 0, 1)]
    )
    return toy.translate((0, SEAT, 0)) + tab, start, end


def _box(left: float, right: float, low: float, high: float) -> Manifold:
    return Manifold.cube((right - left, high - low, TAB)).translate((left, low, 0))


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


def _fit(clay: Array, mount: Mount, base: Base, y: float, turn: float) -> tuple[float, float]:
    """The largest scale that stays in the room and does not topple, and the shift along x."""
    c, s = cos(radians(turn)), sin(radians(turn))
    spots = np.unique(clay[:, :2], axis=0) @ [[c, s], [-s, c]]
    low, high, weight = spots.min(axis=0), spots.max(axis=0), clay.mean(axis=0)
    half, lift = base.size / 2 - 0.5, base.floor + SEAT
    scale = (base.thickness + mount.height - lift) / float(clay[:, 2].max())
    if mount.most_room:  # however it is turned on its base, it lies square on the bed
        scale = min(scale, (mount.most_room - 3 * LIMB) / float(np.ptp(clay[:, 0])))
    shifts = np.array(sorted(np.arange(-20, 20, 0.25), key=abs))
    origins = np.outer(shifts, (c, s)) + np.array([0, y])
    edge = mount.room / 2 - LIMB - abs(s) * TAB / 2
    while True:
        within = ((origins + scale * low > -edge) & (origins + scale * high < edge)).all(axis=1)
        # The base's own weight is left out, which errs on the safe side.
        lean = np.hypot(*(origins + scale * weight[:2] @ [[c, s], [-s, c]]).T)
        steady = lean + tan(radians(LEAST_TILT)) * (lift + scale * weight[2]) < half
        if (within & steady).any():
            return scale, float(shifts[np.argmax(within & steady)])
        scale *= 0.99
