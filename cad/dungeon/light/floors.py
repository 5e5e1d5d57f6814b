"""Floors, water, chasms and stairs, each centred on the origin.

Filling an area is what takes a printer's time, so the usual floor is only the mortar between its
flagstones: lines, which it draws quickly. Every inch of edge has a tail and a socket, placed so
that any edge joins any other.
"""

from collections.abc import Collection
from itertools import product
from math import pi, sin
from random import Random

from manifold3d import CrossSection

from cad import dovetail
from cad.dungeon.terrain import LIGHT_FLOOR
from cad.dungeon.tiles import INCH, Tile
from cad.mayhem.sizes import FOUR_LINES
from cad.outlines import grown, merged, padded, polygon, rectangle, rounded, stroke
from cad.printer import Printer
from cad.shape import Shape, box, prism, union

FLOOR = LIGHT_FLOOR
HALF = INCH / 2
JOINT = 4.0  # from the middle of an edge to its tail, and to its socket
RIM = FOUR_LINES  # round a tile, and round a socket
MORTAR = 0.8  # the height of the lines within a square, and of a solid floor's grooves
_ROUND = 0.45  # rounder holes would leave corners that the slicer fills slowly
_STEPS, _RISE, _FLIGHT = 4, 1.2, 17.6

# The mortar in one square, as lines between points given in halves of its side.
_BONDS = (
    (((-1, 0.12), (1, 0.22)), ((0.1, 0.17), (0.22, -1))),
    (((-1, -0.25), (1, -0.12)), ((-0.2, -0.2), (-0.08, 1))),
    (((-1, 0.3), (0.05, 0.05), (1, 0.35)), ((0.05, 0.05), (-0.12, -1))),
    (((-1, -0.1), (-0.2, 0.08), (0.3, -0.1), (1, 0.1)),),
)


def joints(clearance: float) -> tuple[CrossSection, CrossSection]:
    """The tail and the socket of an inch of edge on y = 0, for a piece that lies at -y."""
    socket = dovetail.socket(clearance).translate((JOINT, 0)).rotate(180)
    return dovetail.tail().translate((JOINT, 0)), socket


def ground(tile: Tile, printer: Printer, solid: bool, sides: Collection[int] = range(4)) -> Shape:
    """`sides` are those that join, clockwise from the north."""
    plate = rectangle(tile.width * INCH - printer.clearance, tile.depth * INCH - printer.clearance)
    tails, sockets = (_all_round(each, tile, sides) for each in joints(printer.clearance))
    outline = plate - sockets + tails
    if tile.kind == "stairs":
        return prism(outline, 0, FLOOR) + _flight()
    rims = padded(sockets, RIM)
    inside = grown(plate, -RIM) - rims
    if tile.kind == "chasm":
        frame = prism(outline - rounded(inside, _ROUND), 0, FLOOR)
        return frame + _lines(outline, (_squares(tile, printer.thinnest) ^ inside) - _crags(tile))
    if solid:
        stones = rounded(_stones(tile, printer, gap=1.6) - sockets, 1.2)
        raised = (stones + tails + (rims ^ grown(plate, -0.8))) ^ outline
        return prism(outline, 0, MORTAR) + prism(rounded(raised, 0.45), MORTAR / 2, FLOOR)
    frame = prism(outline - rounded(_squares(tile, FOUR_LINES) ^ inside, _ROUND), 0, FLOOR)
    return frame + _lines(outline, _stones(tile, printer, FOUR_LINES) ^ inside)


def _lines(outline: CrossSection, holes: CrossSection) -> Shape:
    """Its sides are set a hair inside the frame's, so that the two share no face."""
    return prism(grown(outline, -0.1) - padded(rounded(holes, _ROUND), 0.01), 0, MORTAR)


def _squares(tile: Tile, gap: float) -> CrossSection:
    places = product(_middles(tile.width), _middles(tile.depth))
    return merged(rectangle(INCH - gap, INCH - gap, *place) for place in places)


def _all_round(joint: CrossSection, tile: Tile, sides: Collection[int]) -> CrossSection:
    placed = []
    for side in sides:
        along, out = (tile.depth, tile.width) if side % 2 else (tile.width, tile.depth)
        placed += [joint.translate((x, out * HALF)).rotate(-90 * side) for x in _middles(along)]
    return merged(placed)


def _middles(squares: int) -> list[float]:
    return [(2 * number + 1 - squares) * HALF for number in range(squares)]


def _stones(tile: Tile, printer: Printer, gap: float) -> CrossSection:
    """What lies between the lines. `gap` parts the squares."""
    luck, square = Random(tile.name), rectangle(INCH - gap, INCH - gap)
    stones = []
    for place in product(_middles(tile.width), _middles(tile.depth)):
        if tile.kind == "water":
            pattern = square - _waves(printer.thinnest)
        else:
            bond = _BONDS[int(luck.random() * len(_BONDS))]
            lines = ([(x * HALF, y * HALF) for x, y in line] for line in bond)
            mortar = merged(stroke(line, printer.thinnest) for line in lines)
            pattern = square - mortar.rotate(90 * int(luck.random() * 4))
        stones.append(pattern.translate(place))
    return merged(stones)


def _waves(width: float) -> CrossSection:
    wave = [((step / 8 - 1) * HALF, 1.5 * sin(step * pi / 4)) for step in range(17)]
    return merged(stroke(wave, width).translate((0, y)) for y in (-3.9, 3.9))


def _crags(tile: Tile) -> CrossSection:
    """Broken rock that juts in from a chasm's sides."""
    tooth = polygon([(1, 0), (3.4, -4.6), (4.4, -4.6), (6, -2.4), (7.6, -3.2), (8.4, -3), (10, 0)])
    return _all_round(tooth, tile, range(4))


def _flight() -> Shape:
    half = _FLIGHT / 2
    return union(
        box((-half, half), (n * _FLIGHT / _STEPS - half, half), (0, FLOOR + (n + 1) * _RISE))
        for n in range(_STEPS)
    )
