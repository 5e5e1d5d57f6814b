"""Line of sight. It is symmetric: if you can see a square, whoever stands there can see you."""

from collections.abc import Set

from cachetools import LRUCache

from rules.dungeon.map.grid import SLANTWISE, Grid, Square

FARTHEST = 24
# For each quarter of the view: the step away from the eye, and the step across.
_QUARTERS = ((0, -1, 1, 0), (0, 1, 1, 0), (1, 0, 0, 1), (-1, 0, 0, 1))
# The squares in view, those that were looked at, and those of them that were shut.
_Field = tuple[frozenset[Square], set[Square], set[Square]]


def _cross(a: Square, b: Square, c: Square, d: Square) -> bool:
    """Whether the line from a to b passes between c and d."""

    def side(start: Square, end: Square, point: Square) -> int:
        (x, y), (end_x, end_y) = start, end
        return (end_x - x) * (point[1] - y) - (end_y - y) * (point[0] - x)

    return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0


class Sight:
    """Fields of view on one map. Each is cached until a square that it tested opens or shuts."""

    def __init__(self, grid: Grid) -> None:
        self._ground, self._clear = grid.ground, grid.ground | grid.doors.keys()
        self._kept: LRUCache[Square, _Field] = LRUCache(4_000)

    def field(self, eye: Square, shut: Set[Square]) -> frozenset[Square]:
        """The squares in view, walls included, when those in `shut` block the view too."""
        if kept := self._kept.get(eye):
            field, looked_at, were_shut = kept
            if looked_at & shut == were_shut:
                return field
        field, looked_at = self._cast_shadows(eye, shut)
        for wall in (looked_at & shut & self._ground) - {eye}:
            # A wall raised on the floor joins any that it touches, and leaves no chink.
            for corner in ((wall[0] + dx, wall[1] + dy) for dx, dy in SLANTWISE):
                if not {(corner[0], wall[1]), (wall[0], corner[1])} <= self._clear:
                    continue  # the map's own wall fills that chink
                looked_at.add(corner)
                if corner not in self._clear or corner in shut:
                    field = frozenset(s for s in field if not _cross(eye, s, wall, corner))
        self._kept[eye] = field, looked_at, looked_at & shut
        return field

    def _cast_shadows(
        self, eye: Square, shut: Set[Square]
    ) -> tuple[frozenset[Square], set[Square]]:
        field, looked_at = {eye}, set()
        for out_x, out_y, across_x, across_y in _QUARTERS:
            # A beam lies between two slopes, kept as exact fractions so that symmetry is exact.
            beams = [(1, -1, 1, 1, 1)]
            while beams:
                depth, low, low_over, high, high_over = beams.pop()
                if depth > FARTHEST:
                    continue
                first = (2 * depth * low + low_over) // (2 * low_over)
                last = -((high_over - 2 * depth * high) // (2 * high_over))
                x, y = eye[0] + out_x * depth, eye[1] + out_y * depth
                after_wall = None
                for across in range(first, last + 1):
                    square = x + across_x * across, y + across_y * across
                    looked_at.add(square)
                    wall = square not in self._clear or square in shut
                    if wall or (
                        depth * low <= across * low_over and across * high_over <= depth * high
                    ):
                        field.add(square)
                    if after_wall and not wall:
                        low, low_over = 2 * across - 1, 2 * depth
                    elif after_wall is False and wall:
                        beams.append((depth + 1, low, low_over, 2 * across - 1, 2 * depth))
                    after_wall = wall
                if after_wall is False:
                    beams.append((depth + 1, low, low_over, high, high_over))
        return frozenset(field), looked_at
