"""The dice's bare shapes, lying on a face, and cutting marks into them."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from math import cos, pi, sin

import numpy as np
from manifold3d import CrossSection
from scipy.spatial.transform import Rotation

from assets.theme import PAPER
from cad.outlines import grown, merged, padded, polygon, rectangle
from cad.shape import Shape, facets, hull, swept, union

DEPTH = 0.5
_GOLDEN = (1 + 5**0.5) / 2
_BLUNT = 1.0
_SEEN = 1.6  # mm²
_NECK = 0.42
_TIE = 0.9


@dataclass(frozen=True)
class Side:
    corners: np.ndarray  # anticlockwise from outside
    number: int

    @property
    def middle(self) -> np.ndarray:
        return np.asarray(self.corners.mean(axis=0))

    @property
    def normal(self) -> np.ndarray:
        first, second, third = self.corners[:3]
        return _unit(np.cross(second - first, third - first))

    @property
    def up(self) -> np.ndarray:
        """Toward its farthest corner, or on a square toward an edge."""
        spokes = self.corners - self.middle
        lengths = np.linalg.norm(spokes, axis=1).round(6)
        if len(spokes) == 4 and np.ptp(lengths) == 0:
            return _unit(max(spokes + np.roll(spokes, 1, axis=0), key=lambda way: round(way[2], 6)))
        return _unit(spokes[lengths.argmax()])


def sides_of(count: int, size: float) -> list[Side]:
    """In order of their numbers, with 1 on the bed. `size` is twice the middle's height.

    As on most bought dice, opposite numbers add up to one more than the count, and the odd ones
    share one half, high beside low.
    """
    faces = facets(_corners(count))
    scale = size / 2 / (Side(faces[0], 0).normal @ faces[0][0])
    faces.sort(key=lambda face: _order(face.mean(axis=0)))
    sides = [Side(face, number) for number, face in enumerate(faces, 1)]
    if count > 4:
        odd, sides = list(range(1, count, 2)), []
        for place, face in enumerate(faces[: count // 2]):
            number = odd.pop(-(place % 2))
            sides += [Side(face, number), Side(-face[::-1], count + 1 - number)]
    sides.sort(key=lambda side: side.number)
    down = Rotation.align_vectors([(0, 0, -1), (0, 1, 0)], [sides[0].normal, sides[0].up])[0]
    lift = np.array([0, 0, size / 2])
    return [Side(down.apply(side.corners * scale) + lift, side.number) for side in sides]


def _order(middle: np.ndarray) -> tuple[float, float]:
    return round(middle[2] + 0.01 * middle[0] + 0.001 * middle[1], 6), middle[0]


def _corners(count: int) -> np.ndarray:
    cube = list(product((-1.0, 1.0), repeat=3))

    def wheeled(a: float, b: float) -> list[np.ndarray]:
        signs = product((-1, 1), (-1, 1), range(3))
        return [np.roll((0, one * a, other * b), turn) for one, other, turn in signs]

    pole = 1.05
    waist = pole * (1 - cos(pi / 5)) / (1 + cos(pi / 5))  # which makes each kite flat
    zigzag = [(cos(n * pi / 5), sin(n * pi / 5), waist * (-1) ** n) for n in range(10)]
    corners = {
        4: np.array([corner for corner in cube if np.prod(corner) > 0]),
        6: np.array(cube),
        8: np.vstack([np.eye(3), -np.eye(3)]),
        10: np.array([*zigzag, (0, 0, pole), (0, 0, -pole)]),
        12: np.vstack([cube, wheeled(1 / _GOLDEN, _GOLDEN)]),
        20: np.array(wheeled(1, _GOLDEN)),
    }
    return corners[count]


def blank(sides: list[Side]) -> Shape:
    """A die with blunted points. Only a cube's edges are blunted too: others would overhang."""
    points = []
    for side in sides:
        for corner, following in zip(side.corners, np.roll(side.corners, 1, axis=0), strict=True):
            if len(sides) == 6:
                points.append(corner + 2**0.5 * _BLUNT * _unit(side.middle - corner))
            else:
                points.append(corner + _BLUNT * _unit(following - corner))
    return hull(points)


def engraved(sides: list[Side], marks: Iterable[CrossSection]) -> Shape:
    """The die with a mark cut in each side, centred and upright toward the side's `up`."""
    cuts = []
    for side, mark in zip(sides, marks, strict=True):
        way = normal = side.normal
        if -0.99 < normal[2] < 0:
            # Cut square to a face that looks down, the middle of an 8 would start in mid-air.
            level = normal * (1, 1, 0)
            way = level / (level @ normal)
        across = np.cross(side.up, normal)
        frame = np.column_stack([across, side.up, way * (DEPTH + 0.1), side.middle - way * DEPTH])
        cuts.append(swept(without_islands(mark) if normal[2] < -0.99 else mark, frame))
    return blank(sides) - union(cuts).painted(PAPER)


def islands(mark: CrossSection) -> list[CrossSection]:
    """What a sunk mark surrounds, such as the middle of a 0."""
    outlines = merged(polygon(ring) for ring in mark.to_polygons())
    return list((outlines - mark).decompose())


def without_islands(mark: CrossSection) -> CrossSection:
    """The mark for the face on the bed, where an island would be a loose speck of plastic.

    One that is too small to be seen is left out. Others are tied to the face, as in a stencil.
    """
    # What hangs on by less than a nozzle's width is as good as loose.
    for core in islands(padded(mark, _NECK / 2)):
        if (island := padded(core, _NECK / 2)).area() < _SEEN:
            mark += padded(island, 0.4) ^ padded(padded(mark, 1), -1)
    for island in islands(mark):
        if island.area() < _SEEN:
            mark += grown(island, 0.01)
    for _ in islands(mark):
        mark = _tied(mark)
    return mark


def _tied(mark: CrossSection) -> CrossSection:
    """With one island fewer, by the shortest upright tie."""
    if not (found := islands(mark)):  # one tie can pass through two
        return mark
    left, low, right, high = found[0].bounds()
    for reach, way in product(np.arange(0.4, 20, 0.4).tolist(), (-1, 1)):
        x, y = (left + right) / 2, (low + high + way * reach) / 2
        if len(islands(mark - rectangle(0.1, reach, x, y))) < len(found):
            return mark - rectangle(_TIE, reach + 0.6, x, y + way * 0.3)
    return mark


def _unit(vector: np.ndarray) -> np.ndarray:
    return np.asarray(vector / np.linalg.norm(vector))
