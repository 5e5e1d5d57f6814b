"""The tool that parts are sculpted with.

A pen has a place, a size and a turn of its own, so a hat is written once, for a head of radius 1,
and fits every head. Blends and depths are in the figure's units (it stands about 40 tall).
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import pairwise
from math import cos, radians, sin

import numpy as np

from cad.figures.sculpting.shapes import Array, Ball, Block, Cone, Drum, Plate, Ring, Shape
from cad.figures.sculpting.strokes import Action, Stroke, field_at

Point = Sequence[float]
_FLESH = Stroke((), "add", "skin", 1.5)
_MIRROR = np.diag([-1.0, 1.0, 1.0])


@cache
def turning(pitch: float = 0, roll: float = 0, yaw: float = 0) -> Array:
    """Degrees: pitch leans the top forward, roll leans it to +x, yaw turns the front to +x."""
    (cp, sp), (cr, sr), (cy, sy) = ((cos(radians(a)), sin(radians(a))) for a in (pitch, roll, yaw))
    about_x = np.array([[1, 0, 0], [0, cp, -sp], [0, sp, cp]])
    about_y = np.array([[cr, 0, sr], [0, 1, 0], [-sr, 0, cr]])
    about_z = np.array([[cy, -sy, 0], [sy, cy, 0], [0, 0, 1]])
    return np.asarray(about_z @ about_y @ about_x)


def _axes_along(direction: Array) -> Array:
    """Rows x, y, z of a frame whose z points this way."""
    a, b, c = (direction / np.linalg.norm(direction)).tolist()
    flat = (b * b + c * c) ** 0.5
    if flat < 1e-6:
        return np.array([[0, 0, -a], [0, 1, 0], [a, 0, 0]])
    return np.array([[flat, -a * b / flat, -a * c / flat], [0, c / flat, -b / flat], [a, b, c]])


@dataclass(frozen=True)
class Pen:
    strokes: list[Stroke] = field(default_factory=list)
    # Everything is drawn once in each frame: an origin and a turn.
    frames: tuple[tuple[Array, Array], ...] = ((np.zeros(3), np.eye(3)),)
    size: float = 1.0
    style: Stroke = _FLESH
    planes: tuple[tuple[Point, Point], ...] = ()
    # What this pen has drawn, if that is all it may feel: one of several heads ignores the others.
    own: list[Stroke] | None = None

    # Where it draws

    def at(
        self, place: Point, size: float = 1, pitch: float = 0, roll: float = 0, yaw: float = 0
    ) -> "Pen":
        return self._moved(place, size, turning(pitch, roll, yaw))

    def aimed(self, place: Point, direction: Point, size: float = 1) -> "Pen":
        """A pen at `place` whose z points along `direction`."""
        return self._moved(place, size, _axes_along(np.array(direction, float)).T)

    @property
    def mirrored(self) -> "Pen":
        return self._moved((0, 0, 0), 1, _MIRROR)

    @property
    def both(self) -> "Pen":
        """Draws on the left and on the right."""
        return replace(self, frames=self.frames + self.mirrored.frames)

    def without(self, place: Point, direction: Point) -> "Pen":
        """Leaves out all that lies beyond `place` in this direction."""
        return replace(self, planes=(*self.planes, (place, direction)))

    def _moved(self, place: Point, size: float, turn: Array) -> "Pen":
        shift = self.size * np.array(place[:3], float)
        frames = tuple((origin + old @ shift, old @ turn) for origin, old in self.frames)
        return replace(self, frames=frames, size=self.size * size, planes=())

    # What it does there

    def add(self, tone: str = "skin", blend: float = 0.3) -> "Pen":
        return self._styled("add", tone, blend)

    def wisp(self, tone: str) -> "Pen":
        """Adds a detail that only the pictures show, as it is too thin to print."""
        return replace(self, style=Stroke((), "add", tone, 0.15, printed=False))

    def cut(self, tone: str) -> "Pen":
        return self._styled("cut", tone, 0.4)

    def coat(self, tone: str, depth: float = 0.45) -> "Pen":
        """Raises whatever surface lies inside the shape, as cloth or plate does."""
        return self._styled("coat", tone, 0.3, depth)

    def carve(self, tone: str, depth: float = 0.8) -> "Pen":
        return self._styled("carve", tone, 0.3, depth)

    def paint(self, tone: str, *over: str, soft: float = 0) -> "Pen":
        """Colours the tones named in `over`, or every tone."""
        return self._styled("paint", tone, soft, 0, over)

    def etch(self, tone: str, *over: str, depth: float = 0.5) -> "Pen":
        """Paint that is carved into the miniature, where colour would be lost."""
        return self._styled("etch", tone, 0, depth, over)

    def _styled(
        self, action: Action, tone: str, blend: float, depth: float = 0, over: tuple[str, ...] = ()
    ) -> "Pen":
        return replace(self, style=Stroke((), action, tone, blend, depth, over))

    # Shapes

    def ball(self, place: Point, radius: float | Point) -> None:
        radii = (radius,) * 3 if isinstance(radius, int | float) else radius
        self._draw(Ball(np.array(place[:3]), np.eye(3), self._sized(*radii)))

    def block(self, place: Point, half: Point, rounding: float = 0) -> None:
        self._draw(Block(np.array(place), np.eye(3), self._sized(*half), rounding * self.size))

    def ring(self, place: Point, radius: float, tube: float, axis: Point = (0, 0, 1)) -> None:
        self._draw(Ring(np.array(place), _axes_along(np.array(axis)), *self._sized(radius, tube)))

    def drum(self, start: Point, end: Point, rounding: float = 0) -> None:
        """A cylinder between two ends, each x, y, z and radius."""
        self._draw(Drum(*self._span(start, end), rounding * self.size))

    def limb(self, *joints: Point) -> None:
        """Straight stretches between joints, each x, y, z and radius."""
        self._draw(*(Cone(*self._span(start, end)) for start, end in pairwise(joints)))

    def curve(self, *joints: Point) -> None:
        """A limb that flows from its first joint to its last, drawn toward those between."""
        points = np.array(joints, float)
        for _ in range(2):
            near, far = points[:-1], points[1:]
            cuts = np.stack([0.75 * near + 0.25 * far, 0.25 * near + 0.75 * far], axis=1)
            points = np.vstack([points[0], cuts.reshape(-1, 4)[1:-1], points[-1]])
        self.limb(*points.tolist())

    def plate(
        self, outline: Sequence[Point], padding: float, y: float = 0, depth: float = 0
    ) -> None:
        """An outline in x and z, `depth` deep each side of `y`, with `padding` all round."""
        self._flat(outline, padding, y, depth, filled=True)

    def line(self, points: Sequence[Point], padding: float, y: float = 0, depth: float = 0) -> None:
        """As `plate`, but only the line through the points."""
        self._flat(points, padding, y, depth, filled=False)

    def _flat(
        self, points: Sequence[Point], padding: float, y: float, depth: float, filled: bool
    ) -> None:
        corners = np.array(points, float)
        x, z = middle = (corners.min(axis=0) + corners.max(axis=0)) / 2
        outline = tuple((a, b) for a, b in ((corners - middle) * self.size).tolist())
        depth, padding = self._sized(depth, padding)
        self._draw(Plate(np.array([x, y, z]), np.eye(3), outline, depth, padding, filled))

    def _sized(self, *lengths: float) -> tuple[float, ...]:
        return tuple(float(length * self.size) for length in lengths)

    def _span(self, start: Point, end: Point) -> tuple[Array, Array, float, float, float]:
        a, b = np.array(start[:3], float), np.array(end[:3], float)
        if np.array_equal(a, b):  # two joints that were sought on a surface can fall together
            b[2] += 1e-3
        length, first, last = self._sized(float(np.linalg.norm(b - a)), start[3], end[3])
        return (a + b) / 2, _axes_along(b - a), length, first, last

    def _draw(self, *shapes: Shape) -> None:
        for origin, turn in self.frames:
            placed = tuple(
                replace(s, centre=origin + turn @ s.centre * self.size, axes=s.axes @ turn.T)
                for s in shapes
            )
            planes = []
            for place, direction in self.planes:
                normal = turn @ direction / np.linalg.norm(direction)
                offset = -normal @ (origin + turn @ place * self.size)
                planes.append((*normal.tolist(), float(offset)))
            self.strokes.append(replace(self.style, shapes=placed, planes=tuple(planes)))
            if self.own is not None:
                self.own.append(self.strokes[-1])

    # Feeling for what is already there

    @property
    def origin(self) -> Array:
        return self.frames[0][0]

    def world(self, place: Point | Array) -> Array:
        """Where one of this pen's points is in the figure."""
        return np.asarray(self.origin + self.frames[0][1] @ np.asarray(place) * self.size)

    def local(self, place: Point | Array) -> Array:
        """A point of the figure, as this pen would name it."""
        return np.asarray((np.asarray(place) - self.origin) @ self.frames[0][1] / self.size)

    @property
    def altitude(self) -> float:
        """How high the pen is above the ground."""
        return float(self.origin[2])

    def surface(
        self, inside: Point, direction: Point, reach: float = 15
    ) -> tuple[float, float, float]:
        """Where a line from a point inside the figure comes out; the point itself, if outside."""
        origin, turn = self.frames[0]
        heading = np.array(direction) / np.linalg.norm(direction)
        step = 0.25
        path = np.array(inside[:3]) + np.arange(0, reach, step)[:, None] * heading / self.size
        clay = field_at(self.own or self.strokes, origin + path @ turn.T * self.size)
        out = int(np.argmax(clay > 0))
        past = clay[out] / (clay[out] - clay[out - 1]) if out else 0
        x, y, z = (path[out] - heading * past * step / self.size).tolist()
        return x, y, z

    def touch(self, outside: Point, inside: Point) -> tuple[float, float, float]:
        """Where a line toward a point first meets the figure; that point, if it never does."""
        start, end = np.array(outside[:3], float), np.array(inside[:3], float)
        path, (origin, turn) = np.linspace(start, end, 40), self.frames[0]
        met = path[field_at(self.strokes, origin + path @ turn.T * self.size) < 0]
        return self.surface((met[0] if len(met) else end).tolist(), (start - end).tolist())

    def front(self, x: float, z: float) -> float:
        """The y of the surface, straight ahead of this point."""
        return self.surface((x, 0, z), (0, -1, 0))[1]
