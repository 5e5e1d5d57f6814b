"""The ring looks the same turned or mirrored, so its 1,152 positions are really 150."""

from dataclasses import dataclass
from functools import cache
from itertools import product

from rules.mayhem import ring
from rules.mayhem.ring import Pose, Poses

# For each of the two seats, whether its monster is in the ring.
Present = tuple[bool, ...]
BOTH: Present = (True, True)
NEITHER: Present = (False, False)


@dataclass(frozen=True)
class Positions:
    """One position of each shape, and for any position the row of its shape."""

    distinct: list[Poses]
    row: dict[Poses, int]


def present(poses: Poses) -> Present:
    return tuple(pose is not None for pose in poses)


@cache
def positions(inside: Present = BOTH) -> Positions:
    found = Positions([], {})
    every = product(*(ring.POSES if is_in else (None,) for is_in in inside))
    # With like positions in neighbouring rows, more parts of wide choices turn out equal.
    for poses in sorted(every, key=lambda poses: [ring.aim(poses, s) is None for s in (0, 1)]):
        first, second = poses
        if poses not in found.row and not (first and second and first.tile == second.tile):
            for image in _symmetries():
                found.row[image[first], image[second]] = len(found.distinct)
            found.distinct.append(poses)
    return found


@cache
def _symmetries() -> list[dict[Pose | None, Pose | None]]:
    images = []
    for poses in (list(ring.POSES), [_mirrored(pose) for pose in ring.POSES]):
        for _ in ring.FACINGS:
            poses[:] = map(_turned, poses)
            images.append(dict(zip((None, *ring.POSES), (None, *poses), strict=True)))
    return images


def _turned(pose: Pose) -> Pose:
    column, row = ring.column_row(pose.tile)
    return Pose(column * ring.SIZE + ring.SIZE - 1 - row, pose.facing.turned(1))


def _mirrored(pose: Pose) -> Pose:
    column, row = ring.column_row(pose.tile)
    return Pose(row * ring.SIZE + ring.SIZE - 1 - column, ring.FACINGS[-pose.facing % 4])
