"""Walls, corners, doorways, doors and pillars, placed about a square that is centred on the origin.

Walls stand outside the floor, so that every square stays a whole inch, and low, so that hands
reach over them. Their ends are mitred behind, which lets two of them wrap round a jutting corner.
"""

from collections.abc import Iterator
from itertools import pairwise, product
from math import cos, pi, sin
from random import Random

from manifold3d import CrossSection

from cad.dungeon.floors import FLOOR, HALF, RIM, ground, joints
from cad.dungeon.tiles import INCH, Tile
from cad.mayhem.sizes import FOUR_LINES, SIX_LINES
from cad.outlines import merged, padded, polygon, rectangle, rounded
from cad.printer import Printer
from cad.shape import Shape, box, hull, lathed, prism, union

THICK = SIX_LINES
PLINTH = FLOOR + 0.6  # the roof of a socket, clear of the tail in it
COURSE = 3.2
COURSES = 3
LEAF = 1.6
POST = PLINTH + 6 * COURSE
_RELIEF = 0.4  # how far a stone stands out of its mortar
_BEVEL = 0.5
_STONE = INCH / 3
_SLOT = 2.0  # how far a door reaches into each post


def wall(length: int, printer: Printer) -> Shape:
    return _wall(length, printer, f"wall {length}").moved(0, HALF)


def corner(printer: Printer) -> Shape:
    """Along the north and east sides, with a taller pier where they meet."""
    north = _wall(1, printer, "north").moved(0, HALF)
    east = _wall(1, printer, "east").moved(0, HALF).turned(-90)
    near = HALF + printer.clearance / 2
    span = (near - 2.6, near + THICK + 0.6)
    pier = _pier(span, span, COURSES + 1) - box((0, near), (0, near), (0, POST))
    return north + east + pier


def doorway(printer: Printer, solid: bool) -> Shape:
    """A square of floor that joins to the east and west, between two posts that hold a door."""
    half = LEAF / 2 + printer.clearance
    post = _pier((-half - 2.1, half + 2.1), (HALF - 0.4, HALF + _SLOT + 2.1), 6)
    side = _wall(1, printer, "jamb", joined=False).moved(0, HALF) + post
    side += box((2 - HALF, HALF - 2), (HALF - 1, HALF + 1), (0, FLOOR))
    side -= box((-half, half), (0, HALF + _SLOT), (FLOOR, POST + 1))
    return ground(Tile("floor"), printer, solid, sides=(1, 3)) + side + side.turned(180)


def door(printer: Printer) -> Shape:
    """Lying flat, with its foot on y = 0: planks under an arch, two straps and a ring."""
    half, shoulder = HALF + _SLOT - printer.clearance, POST - FLOOR
    arch = [(half * cos(n * pi / 12), shoulder + 9 * sin(n * pi / 12)) for n in range(13)]
    outline = polygon([(-half, 0), (half, 0), *arch])
    straps = merged(rectangle(2 * HALF - 2, FOUR_LINES, 0, y) for y in (5, shoulder - 1))
    ring = (CrossSection.circle(2.6, 20) - CrossSection.circle(1.2, 16)).translate((6.8, 11.6))
    chinks = merged(rectangle(0.9, 80, 3.4 * x) for x in range(-3, 4)) ^ outline.offset(-SIX_LINES)
    planks = outline - rounded(chinks - (straps + ring).offset(0.2), 0.3)
    return prism(planks, 0, LEAF) + prism(straps + ring, LEAF / 2, LEAF + 0.6)


def hung(leaf: Shape) -> Shape:
    """The door as it stands in its doorway."""
    return leaf.moved(0, 0, -LEAF / 2).turned(90, "x").turned(90).moved(0, 0, FLOOR)


def pillar(printer: Printer) -> Shape:
    """Hollow drums on a foot that is wide enough to stand on an open floor."""
    shaft, bore, top = 6.0, 6.0 - max(FOUR_LINES, printer.thinnest + _RELIEF), 17.0
    side = [(9.5, 0), (9.5, 1), (shaft, 2.6)]
    for z in (6.2, 10.2):
        side += [(shaft, z - _BEVEL), (shaft - _RELIEF, z), (shaft, z + _BEVEL)]
    side += [(shaft, top - 3), (shaft + 1.4, top - 1.4), (shaft + 1.4, top)]
    return lathed([(bore, 0), *side, (bore + 1.4, top), (bore + 1.4, top - 1.4), (bore, top - 3)])


def _wall(length: int, printer: Printer, seed: str, joined: bool = True) -> Shape:
    """Just north of y = 0, from half an inch west of the origin."""
    front, left, right = printer.clearance / 2, -HALF, length * INCH - HALF
    back, core = front + THICK, (front + _RELIEF, front + THICK - _RELIEF)
    pieces = [box((left, right), (front, back), (0, PLINTH + _BEVEL / 2))]
    for x, z in _courses(left, right, Random(seed)):
        pieces += [box(x, core, (0, z[1] - _BEVEL)), _stone(x, (front, back), z)]
    body = union(pieces)
    if not joined:
        return body & _mitred(left, right, printer)
    tails, sockets = (
        merged(each.rotate(180).translate((n * INCH, 0)) for n in range(length))
        for each in joints(printer.clearance)
    )
    rims = padded(sockets, max(RIM, printer.thinnest))
    body = (body + prism(rims, 0, FLOOR)) & _mitred(left, right, printer)
    return body + prism(tails, 0, FLOOR) - prism(sockets, -1, PLINTH)


def _mitred(left: float, right: float, printer: Printer) -> Shape:
    front, aside, blunt = printer.clearance / 2, printer.clearance / 2**0.5, 0.3
    end = [(aside + front + blunt, front), (aside + front + blunt, front + blunt), (aside + 8, 8)]
    corners = [(left + x, y) for x, y in end] + [(right - x, y) for x, y in reversed(end)]
    return prism(polygon(corners), 0, POST)


Span = tuple[float, float]


def _courses(left: float, right: float, luck: Random) -> Iterator[tuple[Span, Span]]:
    """Each stone's reach along the wall and up it. The top ones are worn to different heights."""
    count = round((right - left) / _STONE)
    for course in range(COURSES):
        places = [n + 0.5 for n in range(count)] if course % 2 else list(range(1, count))
        gaps = [left + (place + 0.24 * (luck.random() - 0.5)) * _STONE for place in places]
        low = PLINTH + course * COURSE
        for span in pairwise([left, *gaps, right]):
            worn = 0.6 * int(3 * luck.random()) - 0.6 if course == COURSES - 1 else 0
            yield span, (low, low + COURSE + worn)


def _stone(x: Span, y: Span, z: Span) -> Shape:
    """A block whose two faces are bevelled, steeply enough to need no support."""
    inner = product(x, (y[0] + _RELIEF, y[1] - _RELIEF), z)
    faces = product((x[0] + _BEVEL, x[1] - _BEVEL), y, (z[0] + _BEVEL, z[1] - _BEVEL))
    return hull([*inner, *faces])


def _pier(x: Span, y: Span, courses: int) -> Shape:
    """Square blocks, one on another."""
    inner = [(low + _RELIEF, high - _RELIEF) for low, high in (x, y)]
    blocks = [box(x, y, (0, PLINTH))]
    for course in range(courses):
        low, high = PLINTH + course * COURSE, PLINTH + (course + 1) * COURSE
        waist = product(x, y, (low + _BEVEL, high - _BEVEL))
        blocks.append(hull([*waist, *product(*inner, (low - 0.1, high))]))
    return union(blocks)
