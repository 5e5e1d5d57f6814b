"""The ring's geometry. Tiles count 0 to 8 from the north-west corner, row by row."""

from enum import Enum, IntEnum
from functools import cache, lru_cache

from msgspec import Struct

from rules.core.errors import RingsideError, quoted

SIZE = 3
TILES = range(SIZE * SIZE)
DIAMOND = 4
CORNERS = (0, 2, 6, 8)


class Facing(IntEnum):
    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    def turned(self, quarters: int) -> "Facing":
        """This facing after so many quarter turns to the right."""
        return FACINGS[(self + quarters) % 4]

    def __str__(self) -> str:
        return self.name.lower()


FACINGS = tuple(Facing)


class Flank(Enum):
    """Where an attack lands. The value is the DAM that it adds."""

    FRONT = 0
    SIDE = 1
    BACK = 2


class Pose(Struct, frozen=True, cache_hash=True):
    """Where a monster stands and which way it looks. As an action: put it there, like that."""

    tile: int
    facing: Facing

    def __str__(self) -> str:
        return f"{tile_name(self.tile)} {self.facing}"


POSES = tuple(Pose(tile, facing) for tile in TILES for facing in FACINGS)

# By seat. None is a monster outside the ring: not yet set up, about to be put back, or beaten.
Poses = tuple[Pose | None, ...]


class Aim(Struct, frozen=True):
    """The closest monster straight ahead."""

    target: int
    distance: int
    flank: Flank


def column_row(tile: int) -> tuple[int, int]:
    """Columns count eastward and rows southward."""
    return tile % SIZE, tile // SIZE


def tile_centre(tile: int) -> tuple[float, float]:
    """How many tiles east and south of the diamond it is."""
    column, row = column_row(tile)
    return column - SIZE // 2, row - SIZE // 2


def tile_name(tile: int) -> str:
    """As on a chessboard: a1 is the south-west corner and c3 the north-east."""
    column, row = column_row(tile)
    return f"{'abc'[column]}{SIZE - row}"


def read_pose(text: str) -> Pose:
    for pose in POSES:
        if str(pose) == text:
            return pose
    raise RingsideError(f'{quoted(text)} is not a tile and a facing, such as "b2 north"')


@cache
def line(tile: int, facing: Facing) -> tuple[int, ...]:
    """The tiles from here to the ropes, nearest first."""
    column, row = column_row(tile)
    east, south = ((0, -1), (1, 0), (0, 1), (-1, 0))[facing]
    squares = ((column + east * step, row + south * step) for step in range(1, SIZE))
    return tuple(r * SIZE + c for c, r in squares if 0 <= c < SIZE and 0 <= r < SIZE)


def direction(start: int, end: int) -> Facing | None:
    """The way from one tile to another, if they share a row or a column."""
    return next((facing for facing in FACINGS if end in line(start, facing)), None)


def opposite_corner(corner: int) -> int:
    return TILES[-1] - corner


def occupant(poses: Poses, tile: int) -> int | None:
    for seat, pose in enumerate(poses):
        if pose is not None and pose.tile == tile:
            return seat
    return None


def pose_of(poses: Poses, seat: int) -> Pose:
    """The pose of a monster that is known to be in the ring."""
    pose = poses[seat]
    assert pose is not None
    return pose


def with_pose(poses: Poses, seat: int, pose: Pose | None) -> Poses:
    return (*poses[:seat], pose, *poses[seat + 1 :])


def next_seat(poses: Poses, seat: int) -> int:
    """The next player round the table whose monster is in the ring."""
    other = (seat + 1) % len(poses)
    while poses[other] is None and other != seat:
        other = (other + 1) % len(poses)
    return other


@lru_cache(maxsize=1 << 12)
def aim(poses: Poses, seat: int) -> Aim | None:
    pose = poses[seat]
    if pose is None:
        return None
    for distance, tile in enumerate(line(pose.tile, pose.facing), start=1):
        target = occupant(poses, tile)
        if target is not None:
            quarters = (pose_of(poses, target).facing - pose.facing) % 4
            return Aim(target, distance, _FLANKS[quarters])
    return None


_FLANKS = (Flank.BACK, Flank.SIDE, Flank.FRONT, Flank.SIDE)
