"""Measures a finished mesh for printing. It knows nothing of how the mesh was made."""

from dataclasses import dataclass
from itertools import product
from math import atan2, degrees, isqrt, radians, sin
from typing import NamedTuple

import numpy as np
from manifold3d import Manifold
from scipy import ndimage
from scipy.spatial import KDTree

from cad.checks import LEAST_TILT, MAX_STEEP_SHARE, STEEPEST
from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.surface import covered, shells, twice_area

# The mesh is measured in cubes, 64 to a word along x.
CUBE = 0.142
BALL = 10  # the squared radius, in cubes, of the smallest ball that is 0.8 mm across every way
EDGE = 12  # likewise the 0.5 mm that an edge or a point may stand out past that ball
LEDGE = 4  # how many cubes a layer may reach past the one below
BORDER = 5


class Flaws(NamedTuple):
    """Places, as rows of x, y and z."""

    floating: Array  # would be printed on air
    thin: Array  # walls and points under 0.8 mm
    necks: Array  # where a piece hangs on by less than 0.8 mm


@dataclass(frozen=True)
class Inspection:
    shells: int  # a sealed pocket of air counts as one
    steep: float  # the share of the surface that overhangs by more than STEEPEST
    tilt: float  # degrees that it can lean before it tips
    flaws: Flaws

    def faults(self) -> list[str]:
        checks = (
            (self.shells != 1, f"it has {self.shells} separate surfaces"),
            (self.steep >= MAX_STEEP_SHARE, f"{self.steep:.1%} of it overhangs too steeply"),
            (len(self.flaws.floating), "a part would print on air"),
            (len(self.flaws.thin), "a part is thinner than 0.8 mm"),
            (len(self.flaws.necks), "a part hangs on by less than 0.8 mm"),
            (self.tilt < LEAST_TILT, f"it tips over at {self.tilt:.0f}°"),
        )
        return [fault for failed, fault in checks if failed]


def inspect(solid: Manifold, stand: float) -> Inspection:
    """Measures a solid on z = 0, fixed to a centred, weightless square whose side is `stand`."""
    mesh = solid.to_mesh()
    numbers = np.asarray(mesh.tri_verts)
    faces = np.asarray(mesh.vert_properties, float)[:, :3][numbers]
    return Inspection(
        len(np.unique(shells(numbers))), _steep(faces), _tilt(faces, stand), _flaws(faces)
    )


def _flaws(faces: Array) -> Flaws:
    # The odd amounts keep rays off the mesh's own edges.
    origin = faces.min(axis=(0, 1)) - CUBE * np.array([BORDER + 0.503, BORDER + 0.507, -0.5])
    cubes = _cubes((faces - origin) / CUBE)
    core = ~_grown(~cubes, BALL)
    thin = cubes & ~_grown(_grown(core, BALL), EDGE)
    found = _places(_floating(cubes)), _places(thin), _necks(core)
    return Flaws(*(origin + CUBE * places for places in found))


def _steep(faces: Array) -> float:
    normals = np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0])
    areas = np.linalg.norm(normals, axis=1)
    steep = (normals[:, 2] < -sin(radians(STEEPEST)) * areas) & (faces[:, :, 2].max(axis=1) > 0.01)
    return float(areas[steep].sum() / areas.sum())


def _tilt(faces: Array, stand: float) -> float:
    volumes = np.einsum("ij,ij->i", faces[:, 0], np.cross(faces[:, 1], faces[:, 2]))
    x, y, z = volumes @ faces.sum(axis=1) / (4 * volumes.sum())
    return degrees(atan2(stand / 2 - max(abs(x), abs(y)), z))


def _cubes(faces: Array) -> Array:
    """The solid as bits, by z, y and x: each upward ray flips at every face that it crosses."""
    x, y, z = np.moveaxis(faces, 2, 0)
    shape = int(z.max()) + 3, int(y.max()) + 3, (int(x.max()) + 2) // 64 + 1
    x, y, z = (each[twice_area(x, y) != 0] for each in (x, y, z))
    face, column, row, height = covered(x, y, z)
    height = np.clip(height, z.min(1)[face], z.max(1)[face])
    flips = np.zeros(shape, np.uint64)
    bits = np.uint64(1) << (column % 64).astype(np.uint64)
    np.bitwise_xor.at(flips, (np.ceil(height).astype(int), row, column // 64), bits)
    for layer in range(1, len(flips)):
        flips[layer] ^= flips[layer - 1]
    return flips


def _widened(bits: Array) -> Array:
    """Grown by one cube each way along x."""
    row = bits.ravel()
    wide = row | row << 1 | row >> 1
    wide[1:] |= row[:-1] >> 63
    wide[:-1] |= row[1:] << 63
    return np.asarray(wide.reshape(bits.shape))


def _grown(bits: Array, square: int) -> Array:
    """Grown by a ball of this squared radius. Rows run on into each other, over an empty border."""
    radius, rows = isqrt(square), [bits.ravel()]
    for _ in range(radius):
        rows.append(_widened(rows[-1]))
    _, depth, words = bits.shape
    middle = radius * (depth + 1) * words
    grown = np.zeros(bits.size + 2 * middle, np.uint64)
    for z, y in product(range(-radius, radius + 1), repeat=2):
        if (rest := square - z * z - y * y) >= 0:
            start = middle + (z * depth + y) * words
            grown[start : start + bits.size] |= rows[isqrt(rest)]
    return grown[middle:-middle].reshape(bits.shape)


def _spread(layers: Array) -> Array:
    """Grown by one cube within each layer."""
    wide = _widened(layers)
    spread = wide.copy()
    spread[:, 1:] |= wide[:, :-1]
    spread[:, :-1] |= wide[:, 1:]
    return spread


def _floating(cubes: Array) -> Array:
    """Finds islands and long ledges, which have no support within their layer."""
    below = np.concatenate([cubes[:1], cubes[:-1]])
    held = cubes & _spread(below)
    for _ in range(LEDGE - 1):
        held = cubes & _spread(held)
    return np.asarray(cubes & ~held)


def _necks(core: Array) -> Array:
    """Finds thin joints: where a piece meets the rest by a neck too narrow for the test ball."""
    core = _spread(core)
    core[:-1] |= core[1:]
    # Half the resolution is eight times quicker.
    halved = np.unpackbits(core[::2, ::2].copy().view(np.uint8), axis=2, bitorder="little")
    pieces, count = ndimage.label(halved[:, :, ::2])
    necks = np.zeros((max(count - 1, 0), 3))
    if count > 1:
        main, *others = sorted(ndimage.value_indices(pieces, ignore_value=0).values(), key=np.size)[
            ::-1
        ]
        nearest = KDTree(np.transpose(main))
        for neck, piece in zip(necks, map(np.transpose, others), strict=True):
            gaps, partners = nearest.query(piece)
            neck[:] = piece[gaps.argmin()] + nearest.data[partners[gaps.argmin()]]
    return necks[:, ::-1]


def _places(bits: Array) -> Array:
    z, y, word = np.unravel_index(np.flatnonzero(bits), bits.shape)
    index, bit = np.nonzero(bits[z, y, word, None] >> np.arange(64, dtype=np.uint64) & 1)
    return np.column_stack([64 * word[index] + bit, y[index], z[index]])
