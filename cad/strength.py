"""Finds where a part would snap: a small section that carries a tall piece.

The mesh is cut by parallel planes, level and leaning. A cut frees a piece if that piece then has no
way left to the bed, and its section is all that the piece stood on. So legs share their load, and a
leaning rod counts for its true section.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from manifold3d import Manifold
from scipy.spatial.transform import Rotation

from cad.runs import runs

LEAST_SECTION = 4.0  # mm²
LOAD = 5.0  # millimetres that a piece may rise above a smaller section

_STEP = 0.2  # between level cuts; leaning ones are twice as far apart
_ON_BED = 0.03
# Every rod is within 24° of square to one of these. The odd angles leave no face parallel to a cut.
_TURNS = Rotation.from_euler(
    "zx",
    [
        (7.3, 0.01),
        *((60 * n + 0.01, 38) for n in range(6)),
        *((45 * n + 0.01, 76) for n in range(8)),
    ],
    degrees=True,
).as_matrix()


@dataclass(frozen=True)
class Neck:
    section: float  # mm²
    load: float  # how far the freed piece rises above the top of the cut
    outline: np.ndarray  # points round the cut

    def __str__(self) -> str:
        where = f"{self.outline[:, 2].mean():.1f} mm up"
        section = np.floor(10 * self.section) / 10
        return f"a neck of {section:.1f} mm² carries {self.load:.1f} mm, {where}"


class _Surface(NamedTuple):
    """Each array has a column for each corner, face or edge."""

    corners: np.ndarray
    faces: np.ndarray
    edges: np.ndarray


def necks(solid: Manifold, least: float = LEAST_SECTION, load: float = LOAD) -> list[Neck]:
    """Every cut under `least` mm² that carries more than `load`, the smallest first."""
    mesh = solid.to_mesh64()
    corners = np.asarray(mesh.vert_properties)[:, :3].T.copy()
    faces = np.asarray(mesh.tri_verts).T.astype(np.intp, order="C")
    if not faces.size or np.ptp(corners[2]) <= load:
        return []
    edges = np.array([faces.ravel(), np.roll(faces, 1, axis=0).ravel()])
    surface = _Surface(corners, faces, edges[:, edges[0] < edges[1]].copy())
    steps = [_STEP, *[2 * _STEP] * (len(_TURNS) - 1)]
    cuts = zip(_TURNS, steps, strict=True)
    found = [neck for turn, step in cuts for neck in _across(surface, turn, step, least, load)]
    return sorted(found, key=lambda neck: (round(neck.section, 2), -neck.load))


def _across(
    surface: _Surface, turn: np.ndarray, step: float, least: float, load: float
) -> Iterator[Neck]:
    """The necks among the cuts, `step` apart, that are level once the mesh is turned."""
    x, y, up = turn @ surface.corners
    z, lowest = surface.corners[2], up.min() + 0.47 * step
    heights = (up - lowest) / step  # counted in cuts
    under = np.ceil(heights).astype(np.intp)  # how many cuts pass under each corner
    hill, owner, tops = _pieces(surface, heights, under)

    # A cut enters a face by the edge that runs down across it, and leaves by the one that runs up.
    starts, levels = surface.faces, under[surface.faces]
    ends, next_levels = np.roll(starts, -1, axis=0).ravel(), np.roll(levels, -1, axis=0).ravel()
    starts, levels = starts.ravel(), levels.ravel()
    held = (owner == 0).sum(axis=1)[hill]
    edge = np.flatnonzero(levels > np.maximum(next_levels, held[starts]))
    first = np.maximum(next_levels[edge], held[starts[edge]])
    run, cut = runs(first, levels[edge] - first)
    edge = edge[run]
    high, low, third = starts[edge], ends[edge], ends[(edge + len(ends) // 3) % len(ends)]
    over = under[third] > cut

    def crossing(a: np.ndarray, b: np.ndarray, *ways: np.ndarray) -> list[np.ndarray]:
        share = (cut - heights[a]) / (heights[b] - heights[a])
        return [way[a] + share * (way[b] - way[a]) for way in ways]

    x0, y0, z0 = crossing(high, low, x, y, z)
    x1, y1 = crossing(np.where(over, low, high), third, x, y)
    piece = owner[hill[high], cut] * owner.shape[1] + cut
    sections = np.bincount(piece, x0 * y1 - x1 * y0, owner.size) / 2
    # The wall of a hollow has a section below zero.
    small = np.flatnonzero(((sections > 0) & (sections < least))[piece])
    loads = np.full(owner.size, np.inf)
    np.minimum.at(loads, piece[small], tops.ravel()[piece[small]] - z0[small])
    small = small[loads[piece[small]] > load]
    for each in np.unique(piece[small]):
        own = small[piece[small] == each]
        outline = np.column_stack([x0[own], y0[own], lowest + cut[own] * step]) @ turn
        yield Neck(float(sections[each]), float(loads[each]), outline)


def _pieces(
    surface: _Surface, heights: np.ndarray, under: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Which parts of the surface hang together above each cut.

    Gives each corner's hill: the summit that it climbs to. Then, by hill and cut, the hill that
    names its piece, and that piece's greatest z. Hill 0 is the bed.
    """
    z, (a, b) = surface.corners[2], surface.edges
    rising = heights[a] <= heights[b]
    low, high = np.where(rising, a, b), np.where(rising, b, a)
    summit = np.arange(len(z))
    summit[low] = high  # any way up will do
    is_summit = summit == np.arange(len(z))
    while not is_summit[summit].all():
        summit = summit[summit]
    hill, hills, cuts = np.cumsum(is_summit)[summit], int(is_summit.sum()) + 1, int(under.max())

    tops = np.full((hills, cuts + 1), -np.inf)
    np.maximum.at(tops.ravel(), hill * (cuts + 1) + under, z)
    tops = np.maximum.accumulate(tops[:, :0:-1], axis=1)[:, ::-1].copy()

    # Two hills are one piece at every cut below the highest pass between them.
    crossing = np.flatnonzero(hill[a] != hill[b])
    soles = np.flatnonzero(z < z.min() + _ON_BED)
    passes = np.r_[low[crossing], soles]
    pairs = hill[passes] * hills + np.r_[hill[high[crossing]], np.zeros_like(soles)]
    order = np.argsort(-under[passes])
    order = order[np.sort(np.unique(pairs[order], return_index=True)[1])]
    joined, joins = list(range(hills)), []
    for pair, below in zip(pairs[order].tolist(), under[passes[order]].tolist(), strict=True):
        kept, lost = sorted(_root(joined, each) for each in divmod(pair, hills))
        if kept != lost:
            joined[lost] = kept
            joins.append((kept, lost, below))
            np.maximum(tops[kept, :below], tops[lost, :below], out=tops[kept, :below])
    owner = np.repeat(np.arange(hills)[:, None], cuts, axis=1)
    for kept, lost, below in reversed(joins):
        owner[lost, :below] = owner[kept, :below]
    return hill, owner, tops


def _root(joined: list[int], hill: int) -> int:
    while joined[hill] != hill:
        joined[hill] = joined[joined[hill]]
        hill = joined[hill]
    return hill
