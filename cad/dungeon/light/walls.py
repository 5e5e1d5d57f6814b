"""Walls, corners, doorways, doors and pillars, placed about a square that is centred on the origin.

Walls stand outside the floor, so that every square stays a whole inch, and low, so that hands
reach over them. Their ends are mitred behind, which lets two of them wrap round a jutting corner.
"""

from itertools import pairwise
from math import cos, pi, sin
from random import Random

from manifold3d import CrossSection

from cad.dungeon.light.floors import FLOOR, HALF, RIM, ground, joints
from cad.dungeon.tiles import INCH, Tile
from cad.mayhem.sizes import SIX_LINES
from cad.outlines import grown, merged, padded, polygon, rectangle
from cad.printer import Printer
from cad.shape import Shape, box, hull, lathed, prism, union

# Where a wall's thickness strays from a whole number of lines, the slicer fills in with slow
# little loops. So the mortar is shallow, and its courses on the two faces never meet.
THICK = 1.9
PLINTH = FLOOR + 0.6  # the roof of a socket, clear of the tail in it
COURSE = 3.0
HEIGHT = 3 * COURSE
POST = 5 * COURSE
LEAF = 1.2
_RELIEF = 0.3  # the depth of the mortar
_BEVEL = 0.45  # half its width
_STONE = INCH / 3
_SLOT = 1.6  # how far a door reaches into each post

Span = tuple[float, float]


def wall(length: int, printer: Printer) -> Shape:
    return _wall(length, printer, f"wall {length}").moved(0, HALF)


def corner(printer: Printer) -> Shape:
    """Along the north and east sides, with a taller pier where they meet."""
    north = _wall(1, printer, "north").moved(0, HALF)
    east = _wall(1, printer, "east").moved(0, HALF).turned(-90)
    near = HALF + printer.clearance / 2
    span = (near - 4, near + THICK)
    pier = box(span, span, (0, HEIGHT + COURSE)) - box((0, near), (0, near), (0, POST))
    mortar = _mortar((span[0] - 0.1, span[1]), (near, near + THICK), HEIGHT + COURSE, Random(0))
    return north + east + (pier - mortar - mortar.moved(-sum(span)).turned(-90))


def doorway(printer: Printer, solid: bool) -> Shape:
    """A square of floor that joins to the east and west, between two posts that hold a door."""
    half = LEAF / 2 + printer.clearance
    post = box((-half - RIM, half + RIM), (HALF - 0.2, HALF + _SLOT + RIM), (0, POST))
    side = _wall(1, printer, "jamb", joined=False).moved(0, HALF) + post
    side += box((2 - HALF, HALF - 2), (HALF - 0.6, HALF + 0.6), (0, FLOOR))
    side -= box((-half, half), (0, HALF + _SLOT), (FLOOR, POST + 1))
    return ground(Tile("floor"), printer, solid, sides=(1, 3)) + side + side.turned(180)


def door(printer: Printer) -> Shape:
    """Lying flat, with its foot on y = 0: planks under an arch, held by a strap with a ring."""
    half, middle = HALF + _SLOT - printer.clearance, 11.0
    arch = [(half * cos(n * pi / 12), POST + 8 * sin(n * pi / 12)) for n in range(13)]
    outline = polygon([(-half, 0), (half, 0), *arch])
    eye = CrossSection.circle(1.3, 16).translate((6.9, middle))
    iron = rectangle(2 * HALF - 2, SIX_LINES, 0, middle) + padded(eye, 1.6) - eye
    chinks = merged(rectangle(0.8, 80, 3.4 * x) for x in range(-3, 4))
    planks = outline - (chinks - grown(iron + eye, 0.1))
    return prism(planks, 0, LEAF) + prism(iron, LEAF / 2, LEAF + 0.4)


def hung(leaf: Shape) -> Shape:
    """The door as it stands in its doorway."""
    return leaf.moved(0, 0, -LEAF / 2).turned(90, "x").turned(90).moved(0, 0, FLOOR)


def pillar(printer: Printer) -> Shape:
    """A hollow shell of drums, on a foot that is wide enough to stand on an open floor."""
    shaft, top = 7.0 + printer.thinnest, 15.0
    side = [(shaft + 1.8, 0.0), (shaft + 1.8, 0.8), (shaft, 3.0)]
    for z in (6.0, 9.0):
        side += [(shaft, z - _BEVEL), (shaft - _RELIEF, z), (shaft, z + _BEVEL)]
    side += [(shaft, top - 3), (shaft + 1.4, top - 1.2), (shaft + 1.4, top)]
    return lathed(side + [(radius - printer.thinnest - 0.05, z) for radius, z in reversed(side)])


def _wall(length: int, printer: Printer, seed: str, joined: bool = True) -> Shape:
    """Just north of y = 0, from half an inch west of the origin."""
    left, right, luck = -HALF, length * INCH - HALF, Random(seed)
    y = (printer.clearance / 2, printer.clearance / 2 + THICK)
    # The top stones are worn to different heights.
    body = union(
        box(x, y, (0, HEIGHT + 0.6 * int(3 * luck.random()) - 0.6))
        for x in pairwise([left, *_stone_joints((left, right), 0), right])
    ) - _mortar((left, right), y, HEIGHT + 1, luck)
    if not joined:
        return body & _mitred(left, right, printer)
    tails, sockets = (
        merged(each.rotate(180).translate((n * INCH, 0)) for n in range(length))
        for each in joints(printer.clearance)
    )
    rims = padded(sockets, RIM)
    body = (body + prism(rims, 0, FLOOR)) & _mitred(left, right, printer)
    return body + prism(tails, 0, FLOOR) - prism(sockets, -1, PLINTH)


def _mitred(left: float, right: float, printer: Printer) -> Shape:
    front, aside, blunt = printer.clearance / 2, printer.clearance / 2**0.5, 0.3
    end = [(aside + front + blunt, front), (aside + front + blunt, front + blunt), (aside + 8, 8)]
    corners = [(left + x, y) for x, y in end] + [(right - x, y) for x, y in reversed(end)]
    return prism(polygon(corners), 0, POST)


def _stone_joints(x: Span, course: int) -> list[float]:
    """Where the stones of a course meet. Each course is half a stone along from the last."""
    places = (
        x[0] + (n + 1 - course % 2 / 2) * _STONE for n in range(round((x[1] - x[0]) / _STONE))
    )
    return [place for place in places if place < x[1] - 1]


def _mortar(x: Span, y: Span, height: float, luck: Random) -> Shape:
    """Grooves to cut from both faces. Their sides are steep enough to need no support."""
    grooves = []
    for face, inward, first in ((y[0], 1, COURSE), (y[1], -1, COURSE * 0.7)):
        section = [(-2 * _BEVEL, face - inward * _RELIEF), (2 * _BEVEL, face - inward * _RELIEF)]
        section.append((0, face + inward * _RELIEF))
        beds = [z for n in range(9) if (z := first + n * COURSE) < height - 2]
        for bed in beds:
            grooves.append(hull((end, at, bed + up) for end in x for up, at in section))
        for course, (low, high) in enumerate(pairwise([PLINTH + 0.4, *beds, height + 1])):
            for place in _stone_joints(x, course) if high - low > 0.8 else ():
                place += 1.4 * (luck.random() - 0.5) + 2 * (inward < 0)
                grooves.append(
                    hull((place + aside, at, z) for z in (low, high) for aside, at in section)
                )
    return union(grooves)
