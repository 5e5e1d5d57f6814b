"""What a body tells the other parts: the sockets for its head, arms, legs, wings and tail."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from math import cos, radians, sin
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the library is read without loading numpy
    from cad.figures.sculpting.pen import Pen

Point = Sequence[float]

BUILDS = {"slim": 0.84, "average": 1.0, "stout": 1.14, "huge": 1.28}
STATURES = {"short": 0.68, "medium": 1.0, "tall": 1.36}
SIZES = {"tiny": 0.55, "small": 0.76, "medium": 1.0, "big": 1.3, "huge": 1.65}
_ACROSS = 45  # further than any body is wide or tall

# How far the upper lid is down (0 to 1), and how steeply it and the brow slant in to the nose.
MOODS = {
    "fierce": (0.3, 0.5),
    "keen": (0.12, 0.28),
    "merry": (0.0, -0.12),
    "sly": (0.44, 0.16),
    "sleepy": (0.5, -0.12),
    "worried": (0.14, -0.42),
}

# The reach of the weapon arm and of the other (`parts/arms.py`), and the head's tilt in degrees.
POSES = {
    "guard": ("guard", "guard", 0),
    "cheer": ("raised", "raised", 0),
    "flex": ("flexed", "flexed", -3),
    "champion": ("raised", "hip", 6),
    "punch": ("jab", "guard", -4),
    "proud": ("hip", "hip", 4),
    "loom": ("low", "low", -5),
}


@dataclass
class Face:
    """Where things go on a head of radius about 1."""

    eyes: float = 0.2  # their height
    apart: float = 0.42
    eye_size: float = 0.35
    mouth: float = -0.42
    mouth_width: float = 0.58
    top: float = 0.95
    side: float = 1.05


@dataclass(frozen=True)
class Torso:
    waist: float
    neck: float
    width: float  # half of it, as is depth
    depth: float
    y: float = 0

    def height(self, share: float) -> float:
        """From the waist (0) to the neck (1)."""
        return self.waist + share * (self.neck - self.waist)


@dataclass(frozen=True)
class Shoulder:
    place: Point
    length: float  # of the upper arm
    thickness: float
    hand: float
    style: str = "flesh"  # or "jointed", "bone", "rock"


@dataclass(frozen=True)
class Hips:
    """A level patch inside the body, from whose edge any legs that are asked for grow."""

    height: float
    width: float  # half of it, as is length
    length: float = 0
    y: float = 0
    count: int = 2  # with `sort`, what it gets when a look gives only the other, or a size
    sort: str = "clawed"


@dataclass
class Rig:
    pen: Pen
    words: Mapping[str, str]
    face: Face = field(default_factory=Face)
    sleeve: str = "skin"
    # The weapon hand, then the other: upright pens the size of a fist, with +x outward.
    hands: list[Pen] = field(default_factory=list)
    # The body sets these.
    head: Pen = field(init=False)
    torso: Torso = field(init=False)
    shoulder: Shoulder = field(init=False)
    hips: Hips = field(init=False)
    back: Pen = field(init=False)  # upright, between the shoulder blades, in the figure's units
    rump: Pen = field(init=False)  # upright, at the root of the tail, in the same units
    spine: Sequence[tuple[Point, Point]] = ()  # points inside the body, each with the way out
    # Where the face is on the body itself: a make-believe head at its top, for hats and horns.
    crown: Pen | None = None
    _sized: set[str] = field(default_factory=set)

    @property
    def girth(self) -> float:
        return BUILDS[self.words["build"]]

    @property
    def rise(self) -> float:
        return STATURES[self.words["stature"]]

    def has(self, key: str) -> bool:
        return self.words.get(key, "none") != "none"

    def size(self, part: str) -> float:
        """How much larger than usual the look wants this part. Who asks must see to it."""
        self._sized.add(part)
        return SIZES[self.words.get(f"{part}-size", "medium")]

    def size_left(self, part: str) -> float:
        """As `size`, but 1 if a part has seen to it, as a giraffe's body does to its neck."""
        return 1 if part in self._sized else SIZES[self.words.get(f"{part}-size", "medium")]

    def count(self, part: str, usual: int) -> int:
        return int(self.words.get(f"{part}-count", usual))

    def but(self, **sockets: object) -> Rig:
        """The same figure, with some sockets changed for the sake of one part."""
        other = copy(self)
        vars(other).update(sockets)
        return other

    @property
    def asks_for_legs(self) -> bool:
        return bool(self.words.keys() & {"legs", "leg-count", "legs-size", "legs-colour"})

    @property
    def legs(self) -> Pen:
        """The pen for a body's own legs. It leaves no mark if the look asks for others."""
        return replace(self.pen, strokes=list(self.pen.strokes)) if self.asks_for_legs else self.pen

    def set_head(self, y: float, z: float, radius: float) -> None:
        # Chins are up: it meets the eye of a player above, and it prints better.
        self.head = self.pen.at((0, y, z), radius, pitch=-7, roll=POSES[self.words["pose"]][2])

    def set_torso(self, torso: Torso) -> None:
        """For an upright body, the hips, the back and the rump follow from the torso."""
        self.torso = torso
        self.hips = Hips(torso.waist, torso.width * 0.55, torso.depth * 0.5, torso.y)
        self.back = self.pen.at((0, torso.y + torso.depth * 0.7, torso.height(0.62)))
        self.rump = self.pen.at((0, torso.y + torso.depth * 0.55, torso.waist))
        self.spine = [
            ((0, torso.y, torso.height(share)), (0, 1, lift))
            for share, lift in ((0.7, 0.55), (0.42, 0.3), (0.12, 0.15))
        ]

    def set_legs(self, sort: str, count: int = 2) -> None:
        """Which legs suit the body, for a look that asks only for more, or for longer ones."""
        self.hips = replace(self.hips, sort=sort, count=count)

    def arch(self, height: float, half_width: float, y: float = 0, yaw: float = 0) -> None:
        """Cuts a pointed arch right through between the legs, so that no belly hangs there."""
        spring = height - 1.2 * half_width
        outline = [(0, height), (half_width, spring), (half_width, min(spring, 0) - 2)]
        outline += [(-x, z) for x, z in outline[:0:-1]]
        self.legs.at((0, y, 0), yaw=yaw).cut("skin").plate(outline, 0.1, 0, 14)

    def set_face(self, inside: Point, radius: float) -> None:
        """For a body with no head: a face ahead of this point, and every socket, found by feel."""
        (x, y, z), radius = inside, radius * self.size("head") ** 0.4
        front, rear = (self._edge(inside, (0, way, 0))[1] for way in (-1, 1))
        low, top = (self._edge(inside, (0, 0, way))[2] for way in (-1, 1))
        low, middle = max(low, 0), (front + rear) / 2
        self.head = self.pen.at((x, min(front + 0.95 * radius, rear - 0.5), z), radius)
        flat = self._edge((x + 4, y, z), (0, 0, 1))[2] > top - 0.6  # a hat would sink into that
        self.set_crown((x, y, top + flat), min(1.1 * radius, 8))
        level = max(z - 0.45 * radius, (low + z) / 2)
        side = min(abs(self._edge((x, y, level), (way, 0, 0))[0]) for way in (-1, 1))
        self.set_torso(Torso(low + 2.5, z + 0.3 * radius, side, (rear - front) / 2, middle))
        self.hips = self._lowest_hips(middle, z)
        self.back = self.pen.at((0, rear - 1.2, level), 1.15)
        seat = self._edge((0, middle, self.hips.height + 1), (0, 1, 0))
        self.rump = self.pen.at(moved(seat, (0, -1.2, 0)))
        self.spine = [
            ((0, middle, z), (0, 1, 0.7)),
            *((at, (0, 1, 0.05)) for at, _ in self.spine[1:]),
        ]
        self.set_sides(level, side)

    def set_sides(self, height: float, half_width: float) -> None:
        """Where the arms go on a body with no shoulders."""
        self.shoulder = Shoulder((half_width - 0.3, self.torso.y, height), 4.6, 1.5, 2.2)

    def _lowest_hips(self, y: float, highest: float) -> Hips:
        """As low as the body is wide enough, which on a cone is some way above its point."""
        z = self.torso.waist
        while (wide := self._edge((0, y, z), (1, 0, 0))[0]) < 3.6 and z < min(highest, 9):
            z += 1.5
        deep = self._edge((0, y, z), (0, 1, 0))[1] - y
        width = min(wide * 0.66, 8)
        return Hips(z, width, min(deep / 2, width), y, sort="sneakers")

    def set_crown(self, top: Point, radius: float) -> None:
        """Hats sit on this point of the skin, as large as on a head of this radius."""
        self.crown = self.pen.at(moved(top, (0, 0, -Face.top), radius), radius)

    def flank(self, pen: Pen, height: float, turn: float = 0) -> Point:
        """The skin below a shoulder, `turn` degrees round toward the front. The pen says which."""
        x, y, _ = self.shoulder.place
        way = cos(radians(turn)), -sin(radians(turn)), 0
        core = 0, y, max(height, 0.5)
        return pen.touch(moved(core, way, x + 2), moved(core, way, 0.3 * x))

    def _edge(self, inside: Point, way: Point) -> Point:
        return self.pen.surface(inside, way, _ACROSS)


def between(a: Point, b: Point, share: float) -> tuple[float, ...]:
    return tuple(p + (q - p) * share for p, q in zip(a, b, strict=True))


def moved(point: Point, way: Point, far: float = 1) -> tuple[float, ...]:
    return tuple(p + w * far for p, w in zip(point[:3], way, strict=True))


def around(count: int, first: float = 0, last: float | None = None) -> list[tuple[float, float]]:
    """Sines and cosines at even steps: all the way round, or from `first` to `last` degrees."""
    step = 360 / count if last is None else (last - first) / (count - 1)
    return [(sin(radians(first + i * step)), cos(radians(first + i * step))) for i in range(count)]


def heart(radius: float) -> list[tuple[float, float]]:
    half = [(0.22, 0.72), (0.55, 0.8), (0.85, 0.55), (0.85, 0.1)]
    outline = [(0, 0.42), *half, (0, -0.85), *((-x, z) for x, z in reversed(half))]
    return [(x * radius, z * radius) for x, z in outline]


def star(radius: float, points: int = 5, inner: float = 0.48) -> list[tuple[float, float]]:
    return [
        (x * radius * (inner if i % 2 else 1), z * radius * (inner if i % 2 else 1))
        for i, (x, z) in enumerate(around(2 * points))
    ]
