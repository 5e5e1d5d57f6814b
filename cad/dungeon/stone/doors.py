"""A doorway, a square of floor under a pointed arch, and the doors that slide down into it."""

from collections.abc import Iterator
from itertools import pairwise, product
from math import cos, radians, sin
from random import Random

import numpy as np
from manifold3d import CrossSection

from cad.dungeon.stone import paving
from cad.dungeon.stone.masonry import footing
from cad.dungeon.stone.stones import DARK, RECESS, STONE, SUNK, block, flagstone
from cad.dungeon.stone_sizes import FLOOR, FOOTING, HALF, LEAF, MORTAR, PLANKS, THICK
from cad.dungeon.terrain import Terrain
from cad.dungeon.tiles import Tile
from cad.outlines import grown, merged, polygon, rectangle, rounded
from cad.part import Filament
from cad.shape import Shape, hull, prism, swept, union

_SPRING = FLOOR + 27  # where the arch starts to curve
_RADIUS = 16.0
_LEAN = 46  # degrees from upright, at the most, so that the arch needs no support
_SLOT = 1.8  # how far a door reaches into each jamb
_BAND = THICK - 0.6  # the width of the arch's stones


def doorway(tile: Tile, terrain: Terrain) -> Shape:
    """It joins to the east and west. Its jambs stand between the walls of the rooms either side."""
    luck, clearance = Random(str(tile)), terrain.printer.clearance
    half, thick = tile.depth * HALF, 2 * (HALF - THICK - clearance)
    peak = _curve(half, _BAND)[-1][1]
    core = _opening(half, _BAND - RECESS - 0.7) ^ rectangle(200, 200, 0, 100 + FOOTING - SUNK)
    stones = [_upright(core, RECESS, thick - RECESS)]
    stones += (block(face, thick, luck) for face in _arch_stones(half))
    jambs = merged(rectangle(THICK, thick, way * (half + THICK / 2), thick / 2) for way in (1, -1))
    arch = (union(stones) - _upright(_opening(half, 0), -1, thick + 1)).painted(STONE) + footing(
        jambs
    )
    slot = rectangle(2 * (half + _SLOT), LEAF + 2 * clearance, 0, thick / 2)
    arch -= prism(slot, FLOOR, peak + 5).painted(STONE)
    bonds = merged(rectangle(1.6, thick, way * (half + 0.2), thick / 2) for way in (1, -1))
    arch += prism(bonds, 0, MORTAR).painted(DARK)
    return paving.floor(tile, terrain, joining=(1, 3)) + arch.moved(0, -thick / 2).turned(90)


def door(tile: Tile, terrain: Terrain) -> Shape:
    """Lying on its back, with its foot on y = 0: planks, ironwork, and a ring to lift it by."""
    luck, half = Random(str(tile)), tile.depth * HALF
    outline, handle, line = _leaf(half, terrain), _handle(half), terrain.printer.thinnest
    top = _curve(half, 0)[-1][1] - FLOOR
    cuts = []
    for x in np.linspace(-half, half, 5 * tile.depth + 1)[1:-1].tolist():
        wide = 0.8 if tile.depth > 1 and abs(x) < 1 else 0.5
        for z, way in ((0, 1), (PLANKS, -1)):
            section = [
                (x - 2 * wide, z - way * wide),
                (x + 2 * wide, z - way * wide),
                (x, z + way * wide),
            ]
            cuts.append(hull((at, y, up) for at, up in section for y in (-1, top + 1)))
        for _ in range(2):
            grain = rectangle(
                line / 2,
                luck.uniform(4, 9),
                x + luck.choice((-3.2, -2, 2, 3.2)),
                luck.uniform(5, top - 12),
            )
            cuts.append(prism(grain, PLANKS - 0.2, LEAF))
    iron = [rectangle(2 * half + 9, 3.2, 0, y) for y in (6, 26)]
    holes = [
        CrossSection.circle(0.6, 8).translate((x + HALF / 5, y))
        for x, y in product(np.arange(-half, half - 1, HALF / 2.5).tolist(), (6, 26))
    ]
    for x in (7.4,) if tile.depth == 1 else (-5.1, 5.1):
        iron.append(
            (CrossSection.circle(3.2, 16) + rectangle(2.8, 2.8, 0, 3.2)).translate((x, 15.4))
        )
        holes.append(CrossSection.circle(1.8, 16).translate((x, 15.4)))
    ironwork = (
        (merged(iron) ^ grown(outline, -SUNK))
        - merged(holes)
        + (grown(handle, -SUNK) - grown(outline, -0.6))
    )
    wood = (prism(outline + handle, 0, PLANKS) - union(cuts)).painted(Filament.BROWN.value)
    return wood + prism(rounded(ironwork, 0.35), PLANKS / 2 + 0.3, LEAF).painted(DARK)


def secret_door(tile: Tile, terrain: Terrain) -> Shape:
    """As `door`, but a slab that is faced to look like the wall."""
    luck, half = Random(str(tile)), tile.depth * HALF
    outline, stones = _leaf(half, terrain), []
    for course in range(12):
        joints = [
            -half - 12 + 5 * (course % 2) + 10 * n + luck.uniform(-1.5, 1.5) for n in range(9)
        ]
        for left, right in pairwise(joints):
            face = rectangle(right - left - 0.2, 5, (left + right) / 2, 2.7 + 5.2 * course)
            face ^= grown(outline, -SUNK)
            if not grown(face, -1.3).is_empty():
                stones.append(flagstone(face, luck, (0, 0.6, 1.2)).moved(z=LEAF - FLOOR))
    return union([prism(outline + _handle(half), 0, PLANKS), *stones]).painted(STONE)


def hung(leaf: Shape) -> Shape:
    """A door as it stands in its doorway."""
    return leaf.moved(0, 0, -LEAF / 2).turned(90, "x").turned(90).moved(0, 0, FLOOR)


def _curve(half: float, out: float) -> list[np.ndarray]:
    """Across and up, at each joint of the arch's right side and then at its point.

    `half` is half of the opening's width, and `out` is how far the curve lies outside that.
    """
    points = [(half + out, z) for z in np.linspace(FOOTING, _SPRING, 5)]
    for angle in (radians(_LEAN / 2), radians(_LEAN)):
        reach = _RADIUS + out
        points.append((half - _RADIUS + reach * cos(angle), _SPRING + reach * sin(angle)))
    x, z = points[-1]
    lean = radians(_LEAN)
    straight = (half - _RADIUS + _RADIUS * cos(lean)) / sin(lean) - 3.5  # up to the keystone
    stones = round(straight / 7)
    runs = [*(straight * (n + 1) / stones for n in range(stones)), x / sin(lean)]
    points += [(x - run * sin(lean), z + run * cos(lean)) for run in runs]
    return [np.array(point) for point in points]


def _arch_stones(half: float) -> Iterator[CrossSection]:
    """Their faces, which reach a little into the opening. Long and short ones take turns."""
    inner, waist = _curve(half, -1.5), _curve(half, _BAND - RECESS - 0.6)
    for low, high in pairwise(range(len(inner) - 1)):
        outer = _curve(half, _BAND + (-0.2 if low % 2 else 0.4))
        along = (outer[high] - outer[low]) / np.hypot(*(outer[high] - outer[low]))
        face = [curve[low] - SUNK * along for curve in (inner, waist)]
        face += [curve[high] + SUNK * along for curve in (inner, waist)]
        face += [outer[low] + 1.6 * along, outer[high] - 0.8 * along]
        yield from (CrossSection.hull_points(np.array(face) * (way, 1)) for way in (1, -1))
    *_, shoulder, (_, peak) = _curve(half, _BAND)
    lap = np.array((SUNK, 0))
    key = np.array([inner[-2] + lap, shoulder + lap, (4.4, peak - 1), (3, peak + 0.4)])
    yield CrossSection.hull_points(np.concatenate([key, key * (-1, 1)]))


def _opening(half: float, out: float) -> CrossSection:
    side = [(half + out, 0), *((x, z) for x, z in _curve(half, out))]
    return CrossSection.hull_points(np.array(side + [(-x, z) for x, z in side[:-1]])).simplify(0.01)


def _upright(outline: CrossSection, front: float, back: float) -> Shape:
    """An outline in x and z, from one y to another."""
    return swept(outline, np.array([(1, 0, 0, 0), (0, 0, front - back, back), (0, 1, 0, 0)], float))


def _leaf(half: float, terrain: Terrain) -> CrossSection:
    whole = _opening(half, _SLOT - terrain.printer.clearance).translate((0, -FLOOR))
    return whole ^ rectangle(200, 200, 0, 100)


def _handle(half: float) -> CrossSection:
    """A ring that stands clear above the keystone."""
    foot, peak = (_curve(half, out)[-1][1] - FLOOR for out in (0, _BAND))
    stem = polygon([(-9, foot - 9), (9, foot - 9), (2.6, peak + 2), (-2.6, peak + 2)])
    eye = CrossSection.circle(2.2, 20).translate((0, peak + 4.6))
    return stem + grown(eye, 2.4) - eye
