"""Floors, water and chasms, each centred on the origin."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product
from math import cos, pi, sin
from random import Random

from manifold3d import CrossSection

from cad.dungeon.stone import joint
from cad.dungeon.stone.joint import Side
from cad.dungeon.stone.stones import BEVEL, DARK, STONE, SUNK, flagstone, stacked
from cad.dungeon.stone_sizes import FLOOR, GRID, HALF, JOINTS, MORTAR
from cad.dungeon.terrain import Terrain
from cad.dungeon.tiles import INCH, Tile
from cad.magnet import pocket
from cad.outlines import grown, merged, polygon, rectangle
from cad.part import Filament
from cad.shape import Shape, prism, union

_SQUARE = INCH - GRID
_GAP = 0.15  # round a flagstone
_CHIPS = (0, 0, 0, 0.8, 0.8, 1.4, 2.8)
_STREAM_BED, _WATER = 3.0, 3.4
_DEPTHS = 1.6  # the bottom of a chasm


def floor(tile: Tile, terrain: Terrain, joining: Collection[int] = range(4)) -> Shape:
    """`joining` are the sides that have joints."""
    luck, clearance = Random(str(tile)), terrain.printer.clearance
    outer = [side for side in _outer_sides(tile) if side.number in joining]
    stones = [prism(_squares(tile), MORTAR - SUNK, JOINTS)]
    for middle in _middles(tile):
        sides = [Side(*middle, number) for number in range(4)]
        # Cobbles like the joint's lie elsewhere too, so that the seams are hard to tell.
        false = [side for side in sides if not _is_outer(tile, side) and luck.random() < 0.15]
        cobbled = [side for side in sides if side in outer] + false
        flags = union(_flags([side.number for side in cobbled], luck, terrain)).moved(*middle)
        for side in cobbled:
            flags -= _hollow(side.inside(joint.cobble()), clearance)
        cobbles = (side.inside(joint.cobble()) for side in false)
        stones += [flags, *(flagstone(each, luck, joint.COBBLE_CHIPS) for each in cobbles)]
    sockets = joint.sockets(outer, clearance)
    shape = prism(_plate(tile, clearance) - sockets, 0, MORTAR).painted(DARK)
    shape += (union(stones) - prism(sockets, 0, FLOOR + 1)).painted(STONE)
    if terrain.magnet:
        hole = pocket(terrain.magnet, clearance)
        shape -= union(hole.moved(*middle) for middle in _middles(tile))
    return shape if tile.kind == "threshold" else shape + joint.tails(outer, luck)


def water(tile: Tile, terrain: Terrain) -> Shape:
    """Its waves break at the floor's height, so that a figure stands level on them."""
    luck, clearance = Random(str(tile)), terrain.printer.clearance
    sockets, blue = joint.sockets(_outer_sides(tile), clearance), Filament.BLUE.value
    swell, crests = [], []
    for (x, y), way in product(_middles(tile), (1, -1)):
        phase, at = luck.uniform(0, 2 * pi), (x + luck.uniform(-0.6, 0.6), y + way * 3.6)
        crests.append(_wave(6, terrain.printer.thinnest, phase).translate(at))
        swell.append(_wave(10, 2, phase).translate(at))
        swell.append(_wave(9, 0.6, phase + 1).translate((x, y + way * 8.6)))
    body = prism(_plate(tile, clearance) - sockets, 0, _STREAM_BED)
    body += prism(_squares(tile) - sockets, _STREAM_BED - SUNK, _WATER)
    body += prism(merged(swell) - grown(sockets, 0.8), _WATER - SUNK, MORTAR)
    foam = prism(merged(crests), MORTAR - SUNK, FLOOR).painted(STONE)
    return body.painted(blue) + foam + joint.tails(_outer_sides(tile), luck, blue)


def chasm(tile: Tile, terrain: Terrain) -> Shape:
    """Dark depths, from which a crag rises wherever the lines of the grid would cross."""
    luck, clearance = Random(str(tile)), terrain.printer.clearance
    outer = _outer_sides(tile)
    plate = _plate(tile, clearance) - joint.sockets(outer, clearance)
    crags = [prism(grown(plate, 1), -1, _DEPTHS)]
    for x, y in product(_along(tile.width + 1), _along(tile.depth + 1)):
        crags.append(_crag(5.4, FLOOR, luck).moved(x, y))
    for (x, y), _ in product(_middles(tile), range(4)):
        rock = _crag(luck.uniform(2.4, 5), luck.choice((2.4, 3.0, 3.6)), luck)
        crags.append(rock.moved(x + luck.uniform(-8, 8), y + luck.uniform(-8, 8)))
    rocks = union(crags)
    dark = (rocks & prism(plate, 0, MORTAR)).painted(DARK)
    tops = (rocks & prism(plate, MORTAR, FLOOR + 1)).painted(STONE)
    return dark + tops + joint.tails(outer, luck)


def _plate(tile: Tile, clearance: float) -> CrossSection:
    return rectangle(tile.width * INCH - clearance, tile.depth * INCH - clearance)


def _along(squares: int) -> list[float]:
    return [(2 * number + 1 - squares) * HALF for number in range(squares)]


def _middles(tile: Tile) -> list[tuple[float, float]]:
    return list(product(_along(tile.width), _along(tile.depth)))


def _squares(tile: Tile) -> CrossSection:
    return merged(rectangle(_SQUARE, _SQUARE, *middle) for middle in _middles(tile))


def _is_outer(tile: Tile, side: Side) -> bool:
    outward = (side.y, side.x, -side.y, -side.x)[side.number]
    return outward + INCH > (tile.width if side.number % 2 else tile.depth) * HALF


def _outer_sides(tile: Tile) -> list[Side]:
    sides = (Side(*middle, number) for middle, number in product(_middles(tile), range(4)))
    return [side for side in sides if _is_outer(tile, side)]


def _hollow(cobble: CrossSection, clearance: float) -> Shape:
    """What bevels the flagstones round a cobble."""
    low, high = grown(cobble, clearance + 0.03), grown(cobble, clearance + BEVEL)
    return stacked((low, JOINTS - 2 * SUNK), (high, FLOOR + SUNK))


def _flags(cobbled: Sequence[int], luck: Random, terrain: Terrain) -> Iterator[Shape]:
    """The flagstones of a square at the origin: one great slab, or two courses of smaller ones."""
    pieces = [rectangle(_SQUARE, _SQUARE)]
    if cobbled or luck.random() < 0.85:
        # A joint runs into a cobble, so that it looks laid with the rest and not let in.
        side = luck.choice(cobbled or range(4))
        aside = luck.uniform(-3.6, -2) if cobbled else luck.uniform(-3, 3)
        courses, pieces = _split(pieces[0], 90 * side, aside, luck), []
        for course, way in zip(courses, luck.sample((1, -1), 2), strict=True):
            whole = luck.random() < course.area() / _SQUARE**2 - 0.25
            across = way * luck.uniform(0.5, 3.5)
            pieces += [course] if whole else _split(course, 90 * side + 90, across, luck)
    for piece in pieces:
        stone = flagstone(grown(piece, -_GAP), luck, _CHIPS)
        if luck.random() < piece.area() / _SQUARE**2 - 0.15:
            stone -= _crack(piece, luck, terrain.printer.thinnest)
        yield stone


def _split(piece: CrossSection, turn: float, aside: float, luck: Random) -> list[CrossSection]:
    """Along the line x = `aside`, turned clockwise by about `turn` degrees."""
    half = rectangle(40, 80, 20 + aside).rotate(luck.uniform(-6, 6) - turn)
    return [piece ^ half, piece - half]


def _crack(piece: CrossSection, luck: Random, width: float) -> Shape:
    """It wanders in from an edge, and closes as it goes."""
    left, front, right, back = piece.bounds()
    length = min(right - left, back - front) * luck.uniform(0.6, 0.9)
    spine = [(length * n / 5, (-1) ** n * luck.uniform(0.2, 1.2)) for n in range(6)]
    one, other = (
        [(x, y + way * width * (0.7 - 0.11 * n)) for n, (x, y) in enumerate(spine)]
        for way in (1, -1)
    )
    quarter = luck.randrange(4)
    start = (back - front if quarter % 2 else right - left) / 2 + 1
    crack = polygon(one + other[::-1]).rotate(luck.uniform(-30, 30))
    crack = crack.translate((-start, luck.uniform(-2, 2))).rotate(90 * quarter)
    return prism(crack.translate(((left + right) / 2, (front + back) / 2)), FLOOR - 0.4, FLOOR + 1)


def _wave(reach: float, width: float, phase: float) -> CrossSection:
    """It is `width` wide at its ends, and swells between them."""
    places = [reach * n / 6 for n in range(-6, 7)]
    one, other = (
        [
            (x, 0.8 * sin(0.55 * x + phase) + way * (width + 1 - (x / reach) ** 2) / 2)
            for x in places
        ]
        for way in (1, -1)
    )
    return polygon(one + other[::-1])


def _crag(radius: float, height: float, luck: Random) -> Shape:
    turns = [2 * pi * (n + luck.uniform(-0.3, 0.3)) / 6 for n in range(6)]
    foot = polygon((radius * cos(turn), radius * sin(turn)) for turn in turns)
    top = foot.scale((0.55, 0.55)).rotate(luck.uniform(10, 50))
    return stacked((foot, _DEPTHS - SUNK), (top, height))
