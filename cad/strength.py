"""Finds where a part would snap: a small section that carries a tall piece.

The mesh is cut by parallel planes, level and leaning. A cut frees a piece if that piece then has no
way left to the bed, and its section is all that the piece stood on. So legs share their load, and a
leaning rod counts for its true section.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from manifold3d import Manifold
from scipy.spatial.transform import Rotation

from cad.figures.sculpting.surface import runs

LEAST_SECTION = 4.0  # mm²
LOAD = 5.0  # millimetres that a piece may rise above a smaller section

_STEP = 0.2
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


def necks(solid: Manifold, least: float = LEAST_SECTION, load: float = LOAD) -> list[Neck]:
    """Every cut under `least` mm² that carries more than `load`, the smallest first."""
    mesh = solid.to_mesh64()
    corners = np.asarray(mesh.vert_properties)[:, :3]
    faces = np.asarray(mesh.tri_verts).astype(np.intp)
    if not len(faces) or np.ptp(corners[:, 2]) <= load:
        return []
    found = (neck for turn in _TURNS for neck in _across(corners, faces, turn, least, load))
    return sorted(found, key=lambda neck: neck.section)


def _across(
    corners: np.ndarray, faces: np.ndarray, turn: np.ndarray, least: float, load: float
) -> Iterator[Neck]:
    """The necks among the cuts that are level once the mesh is turned."""
    # Corners are numbered from the lowest up, and their heights are counted in cuts.
    turned = corners @ turn.T
    order = np.argsort(turned[:, 2])
    turned, z, faces = turned[order], corners[order, 2], np.argsort(order)[faces]
    heights = (turned[:, 2] - turned[0, 2]) / _STEP - 0.47
    under = np.ceil(heights).astype(np.intp)  # how many cuts pass under each corner
    hill, owner, tops = _pieces(faces, under, z)

    a, b, c = faces.T
    low, high = np.minimum(np.minimum(a, b), c), np.maximum(np.maximum(a, b), c)
    first = np.maximum(under[low], (owner == 0).sum(axis=1)[hill[high]])
    face, cut = runs(first, np.maximum(under[high] - first, 0))
    # A cut enters a face by the edge that runs down across it, and leaves by the one that runs up.
    a, b, c = a[face], b[face], c[face]
    over_a, over_b, over_c = (under[each] > cut for each in (a, b, c))
    ends = []
    for ab, bc in ((over_a > over_b, over_b > over_c), (over_a < over_b, over_b < over_c)):
        start, end = np.where(ab, a, np.where(bc, b, c)), np.where(ab, b, np.where(bc, c, a))
        share = (cut - heights[start]) / (heights[end] - heights[start])
        ends.append([way[start] + share * (way[end] - way[start]) for way in (*turned.T[:2], z)])
    (x0, y0, z0), (x1, y1, _) = ends

    piece = owner[hill[high[face]], cut] * owner.shape[1] + cut
    sections = np.bincount(piece, x0 * y1 - x1 * y0, owner.size) / 2
    # The wall of a hollow has a section below zero.
    small = np.flatnonzero(((sections > 0) & (sections < least))[piece])
    loads = np.full(owner.size, np.inf)
    np.minimum.at(loads, piece[small], tops.ravel()[piece[small]] - z0[small])
    small = small[loads[piece[small]] > load]
    for each in np.unique(piece[small]):
        own = small[piece[small] == each]
        level = turned[0, 2] + (cut[own] + 0.47) * _STEP
        outline = np.column_stack([x0[own], y0[own], level]) @ turn
        yield Neck(float(sections[each]), float(loads[each]), outline)


def _pieces(
    faces: np.ndarray, under: np.ndarray, z: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Which parts of the surface hang together above each cut.

    Gives each corner's hill: the summit that it climbs to. Then, by hill and cut, the hill that
    names its piece, and that piece's greatest z. Hill 0 is the bed.
    """
    start, end = faces.ravel(), np.roll(faces, 1, axis=1).ravel()
    rising = start < end
    start, end = start[rising], end[rising]
    summit = np.arange(len(z))
    np.maximum.at(summit, start, end)
    is_summit = summit == np.arange(len(z))
    while not is_summit[summit].all():
        summit = summit[summit]
    hill, hills, cuts = np.cumsum(is_summit)[summit], int(is_summit.sum()) + 1, int(under[-1])

    tops = np.full((hills, cuts + 1), -np.inf)
    np.maximum.at(tops.ravel(), hill * (cuts + 1) + under, z)
    tops = np.maximum.accumulate(tops[:, :0:-1], axis=1)[:, ::-1].copy()

    # Two hills are one piece at every cut below the highest pass between them.
    crossing = np.flatnonzero(hill[start] != hill[end])
    soles = np.flatnonzero(z < z.min() + _ON_BED)
    passes = np.r_[start[crossing], soles]
    pairs = hill[passes] * hills + np.r_[hill[end[crossing]], np.zeros_like(soles)]
    order = np.argsort(-passes)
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
