"""Walls of every plan, about a square that is centred on the origin.

They stand outside the floor, so that every square stays a whole inch, and come up to a hero's chin.
"""

from itertools import accumulate, pairwise
from random import Random

from manifold3d import CrossSection

from cad.dungeon.stone import joint, paving
from cad.dungeon.stone.joint import Side
from cad.dungeon.stone.stones import DARK, RECESS, STONE, SUNK, block, chipped, stacked
from cad.dungeon.stone_sizes import FLOOR, FOOTING, HALF, MORTAR, THICK
from cad.dungeon.terrain import Terrain
from cad.dungeon.tiles import INCH, Laid, Tile, heading, step
from cad.outlines import grown, merged, polygon, rectangle
from cad.shape import Shape, box, prism, union

_COURSES = tuple(accumulate((FOOTING, 5.4, 4.4, 5.0)))  # the heights of their beds
_TOPS = (23.6, 24.6, 25.0, 25.0, 25.4, 25.8)  # the top stones are worn unevenly
_PIER = (*_COURSES, 25.4, 29.4)
_BOND = 1.5  # how far a wall runs into a pier
_STONES = (7.0, 12.5)  # the lengths between which they vary


def wall(tile: Tile, terrain: Terrain) -> Shape:
    """A straight wall, a corner or a buttress, with a pier wherever it turns."""
    laid, luck, gap = Laid(tile, (0, 0)), Random(str(tile)), terrain.printer.clearance / 2
    lines, plans, stones = laid.edges, [], list[Shape]()
    headings = [heading(line) for line in lines]
    # At each end of each leg: 0 if the wall stops, 90 round a room's corner, 270 round a rock's.
    last = 270 if tile == Tile("buttress", 4) else 0
    bends = [last, *((after - before) % 360 for before, after in pairwise(headings)), last]
    for ((x0, y0), (x1, y1)), way, (first, second) in zip(
        lines, headings, pairwise(bends), strict=True
    ):
        length = (abs(x1 - x0) + abs(y1 - y0)) * INCH
        beyond = {0: -gap, 90: _BOND, 270: _BOND - THICK}
        start, end = -beyond[first], length + beyond[second]
        leg = [_courses(start, end, THICK - gap, luck)]
        if second:
            near = length + gap if second == 90 else length - THICK
            leg.append(_pier(THICK - gap, luck).moved(near))
            end = near + THICK - gap
        at = (x0 * INCH - HALF, HALF - y0 * INCH)
        plans.append(_oblong(start, end, gap, THICK).rotate(-way).translate(at))
        stones += (each.moved(0, gap).turned(-way).moved(*at) for each in leg)
    rocks = [(step(square, side), (side + 2) % 4) for square, side in laid.walled]
    sides = [Side(x * INCH, -y * INCH, facing) for (x, y), facing in rocks]
    body = footing(merged(plans).simplify(0.01)) + union(stones).painted(STONE)
    return body - prism(joint.sockets(sides, 2 * gap), -1, FLOOR + 0.4) + joint.tails(sides, luck)


def passage(tile: Tile, terrain: Terrain) -> Shape:
    """A corridor with its walls, which run on at both ends to meet the doorways' arches."""
    luck, reach = Random(str(tile)), tile.width * HALF + THICK
    shape = paving.floor(tile, terrain, joining=(1, 3))
    inner = HALF + terrain.printer.clearance / 2
    plan = _oblong(-reach, reach, inner, HALF + THICK)
    bond = _oblong(1 - tile.width * HALF, tile.width * HALF - 1, HALF - 0.6, HALF + 1)
    for turn in (0, 180):
        stones = _courses(-reach, reach, HALF + THICK - inner, luck).moved(0, inner).painted(STONE)
        shape += union([footing(plan), prism(bond, 0, MORTAR).painted(DARK), stones]).turned(turn)
    return shape


def footing(plan: CrossSection) -> Shape:
    return prism(plan, 0, MORTAR).painted(DARK) + prism(plan, MORTAR, FOOTING).painted(STONE)


def _ashlar(
    left: float, right: float, low: float, high: float, thick: float, luck: Random
) -> Shape:
    """A squared stone with its corners knocked off."""
    left, right, low, high = left - SUNK, right + SUNK, low - SUNK, high + SUNK
    a, b, c, d = (luck.choice((0.9, 0.9, 1.0, 1.5)) for _ in range(4))
    outline = [(left + a, low), (right - b, low), (right, low + b), (right, high - c)]
    outline += [(right - c, high), (left + d, high), (left, high - d), (left, low + a)]
    return block(polygon(outline), thick, luck)


def _oblong(left: float, right: float, front: float, back: float) -> CrossSection:
    return rectangle(right - left, back - front, (left + right) / 2, (front + back) / 2)


def _courses(start: float, end: float, thick: float, luck: Random) -> Shape:
    """Along x, from y = 0 to `thick`. No joint lies over one of the course below."""
    start, end = start + 2 * SUNK, end - 2 * SUNK
    core = (
        (start + RECESS, end - RECESS),
        (RECESS, thick - RECESS),
        (FOOTING - SUNK, _COURSES[-1] + 1.6),
    )
    stones, below = [box(*core)], list[float]()
    for low, high in zip(_COURSES, (*_COURSES[1:], None), strict=True):
        joints = [start]
        while end - joints[-1] > _STONES[1] + 1:
            most = min(_STONES[1], end - joints[-1] - 4.5)
            tried = [
                joints[-1] + luck.uniform(_STONES[0] - 2 * (len(joints) == 1), most)
                for _ in range(3)
            ]
            joints.append(
                max(tried, key=lambda x: min((abs(x - other) for other in below), default=0))
            )
        for left, right in pairwise([*joints, end]):
            stones.append(_ashlar(left, right, low, high or luck.choice(_TOPS), thick, luck))
        below = joints
    return union(stones)


def _pier(side: float, luck: Random) -> Shape:
    """From the origin to (`side`, `side`), under a pointed cap."""
    plan = rectangle(side - SUNK, side - SUNK, side / 2, side / 2)
    stones, top = [], _PIER[-1]
    for low, high in pairwise(_PIER):
        face = chipped(plan, luck, (0.4, 0.7, 1.0))
        bed = grown(face, -RECESS)
        stones.append(
            stacked(
                (bed, low - SUNK), (face, low + RECESS), (face, high - RECESS), (bed, high + SUNK)
            )
        )
    neck, tip = grown(plan, -1.2), grown(plan, 1.3 - side / 2)
    cap = stacked((neck, top - SUNK), (plan, top + 1.6), (plan, top + 2.4), (tip, top + 4.6))
    return union([*stones, cap])
