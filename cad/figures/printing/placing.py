"""How large a figure can be, and where it stands: in its room, feet on the base, and steady."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy.optimize import linprog
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

from cad.checks import LEAST_TILT
from cad.figures.sculpting.shapes import Array

# In millimetres.
MARGIN = 0.4
CORNER = 3.0  # is cut off each corner of the room, where the ring has its posts

_LONG = 1.2  # a body is turned only if it is this much longer than it is wide
_WORTH_TURNING = 1.05  # and only if it is then this much larger


@dataclass(frozen=True)
class Stand:
    """What a figure stands on. Each area is given by its corners, and taken to be convex."""

    floor: Array  # where the feet may be
    ground: Array | None = None  # what touches the table; with none, the figure may topple
    lift: float = 0  # of the feet above the table
    turns: tuple[float, ...] = ()  # degrees by which a long body may be turned, the least first

    def scaled(self, times: float) -> "Stand":
        ground = None if self.ground is None else times * self.ground
        return Stand(times * self.floor, ground, times * self.lift, self.turns)


@dataclass(frozen=True)
class Fit:
    scale: float  # millimetres to one of the sculpture's units
    origin: Array  # where its origin goes
    stand: Stand
    turn: float = 0

    @property
    def frame(self) -> Array:
        """From the sculpture's units to millimetres, as manifold3d's `transform` takes it."""
        return np.asarray(np.c_[self.scale * _turning(self.turn), self.origin])

    def placed(self, points: Array) -> Array:
        return np.asarray(points @ self.frame[:, :3].T + self.origin)

    def unplaced(self, points: Array) -> Array:
        return np.asarray((points - self.origin) @ _turning(self.turn) / self.scale)

    def shrunk(self, share: float) -> "Fit":
        return Fit(self.scale * share, self.origin * share, self.stand, self.turn)

    def on_floor(self, x: Array, y: Array, margin: float) -> Array:
        """Which of these places in the sculpture are this many millimetres inside the floor."""
        planes = ConvexHull(self.stand.floor).equations
        rows = planes[:, :2] @ self.frame[:2]
        outside = [
            a * x + b * y + c for (a, b, _, c) in rows + np.outer(planes[:, 2], (0, 0, 0, 1))
        ]
        return np.asarray(np.max(outside, axis=0) < -margin)


def fitted(
    corners: Array, feet: Array, weight: Array, height: float, room: float, stand: Stand
) -> Fit:
    """The largest that a body can be in a centred square of side `room`, up to this height.

    `feet` are those of its corners that must be over the floor, and `weight` its centre of mass.
    """
    width, length, _ = np.ptp(corners, axis=0)
    best = None
    for turn in (0, *stand.turns) if length > _LONG * width else (0,):
        body = [each @ _turning(turn).T for each in (corners, feet, weight)]
        limits = _limits(*body, height=height, room=room, stand=stand)
        scale = 0.999 * linprog((-1, 0, 0), limits[:, :3], limits[:, 3], bounds=(None, None)).x[0]
        if not best or scale > _WORTH_TURNING * best.scale:
            middle = _middle(stand.floor) - scale * _middle(body[1][:, :2])
            best = Fit(float(scale), np.append(_nearest(middle, limits, scale), 0), stand, turn)
    assert best
    return best


def _turning(degrees: float) -> Array:
    return np.asarray(Rotation.from_euler("z", degrees, degrees=True).as_matrix())


def _limits(*body: Array, height: float, room: float, stand: Stand) -> Array:
    """Each is linear: a row holds what the scale, x and y add to it, and then its bound."""
    corners, feet, weight = body
    (left, front, _), (right, back, top) = corners.min(axis=0), corners.max(axis=0)
    lean, edge = np.tan(np.radians(LEAST_TILT + 1)), room / 2 - MARGIN
    rows = [(top, 0, 0, height), (right, 1, 0, edge), (-left, -1, 0, edge)]
    rows += [(back, 0, 1, edge), (-front, 0, -1, edge)]
    for a, b in product((-1, 1), repeat=2):
        rows.append(((corners @ (a, b, 0)).max(), a, b, 2 * edge - CORNER))
    for a, b, c in ConvexHull(stand.floor).equations:
        rows.append(((feet @ (a, b, 0)).max(), a, b, -c - MARGIN))
    # The base's own weight is left out, which errs on the safe side.
    for a, b, c in () if stand.ground is None else ConvexHull(stand.ground).equations:
        rows.append((weight @ (a, b, lean), a, b, -c - lean * stand.lift))
    return np.array(rows)


def _middle(points: Array) -> Array:
    return np.asarray((points.min(axis=0) + points.max(axis=0)) / 2)


def _nearest(place: Array, limits: Array, scale: float) -> Array:
    """As near this x and y as the limits allow. Each way from it is a length of its own."""
    steps, spare = limits[1:, 1:3], limits[1:, 3] - limits[1:, :3] @ (scale, *place)
    ways = linprog(np.ones(4), np.c_[steps, -steps], spare).x
    return np.asarray(place + ways[:2] - ways[2:])
