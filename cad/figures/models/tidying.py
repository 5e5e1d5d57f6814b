"""From a file's bare triangles to one compact figure, the right side out."""

from dataclasses import replace

import numpy as np
from manifold3d import Manifold, OpType
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from cad.figures.models.mesh import NOT_SOLID, Mesh, normals_of
from cad.figures.models.stored import MOST_KEPT
from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.surface import shells
from rules.core.errors import RingsideError

# As shares of the model's longest side.
SAME_PLACE = 1e-6
DETAIL = 1 / 2500  # 0.016 mm on a figure of 40 mm
PIXEL = 1 / 500  # all that is needed of one that is only pictured
APART = 0.04

ENOUGH = 150_000  # triangles


def welded(triangles: Array, step: float = SAME_PLACE) -> Mesh:
    """Corners that are in one place become one, and triangles with no area go."""
    points = triangles.reshape(-1, 3)
    columns = [points[:, axis] for axis in range(3)]
    step *= max(float(each.max()) - float(each.min()) for each in columns)
    places = np.zeros(len(points), np.int64)
    for each in columns:
        places <<= 21
        places |= ((each - each.min()) / (step or 1) + 0.37).astype(np.int64)
    _, numbers = np.unique(places, return_inverse=True)
    corners = np.empty((numbers.max() + 1, 3))
    corners[numbers] = points
    faces = numbers.astype(np.int32).reshape(-1, 3)
    whole = (faces != np.roll(faces, 1, axis=1)).all(axis=1)
    if not whole.any() or not normals_of(corners[faces[whole][:: 1 + whole.sum() // 999]]).any():
        raise RingsideError("its triangles have no size; export it again")
    return Mesh(corners - corners.mean(axis=0), faces).only(whole)


def largest_figure(mesh: Mesh) -> tuple[Mesh, int]:
    """The largest piece with all that lie near it, and how many pieces that leaves out."""
    shell = np.unique(shells(mesh.faces), return_inverse=True)[1]
    owner = np.zeros(len(mesh.corners), int)
    owner[mesh.faces] = shell[:, None]
    low, high = (np.full((shell.max() + 1, 3), far) for far in (np.inf, -np.inf))
    np.minimum.at(low, owner, mesh.corners)
    np.maximum.at(high, owner, mesh.corners)
    sides = high - low
    near, kept = np.arange(len(low)) == (sides.prod(axis=1) + sides.min() ** 3).argmax(), 0
    while near.sum() > kept:
        kept, least, most = near.sum(), low[near].min(axis=0), high[near].max(axis=0)
        gap = APART * (most - least).max()
        near = ((low <= most + gap) & (high >= least - gap)).all(axis=1)
    return (mesh.only(near[shell]), int((~near).sum())) if not near.all() else (mesh, 0)


def right_side_out(mesh: Mesh) -> Mesh:
    """With each face wound as its neighbours are, each shell outward, and its holes counted."""
    faces, count = mesh.faces.copy(), len(mesh.faces)
    edges, forward = _edges(faces)
    order = np.argsort(edges)
    starts = np.flatnonzero(np.diff(edges[order], prepend=-1))
    pairs = starts[np.diff(starts, append=len(order)) == 2]
    one, other = order[pairs], order[pairs + 1]
    if (clash := forward[one] == forward[other]).any():
        # Each face is here twice, as it is and turned over, and is linked to those that agree.
        one, other = one // 3, other // 3
        ends = np.r_[other + count * clash, other + count * ~clash]
        kept, over = _groups(np.r_[one, one + count], ends, 2 * count).reshape(2, -1)
        votes = np.bincount(kept, minlength=2 * count)
        wrong = (votes[over] > votes[kept]) | ((votes[over] == votes[kept]) & (over < kept))
        faces[wrong] = faces[wrong, ::-1]
        edges, forward = _edges(faces)
        order = np.argsort(edges)
    # In a closed surface, each edge is run along as often one way as the other.
    unmatched = np.add.reduceat(np.where(forward[order], 1, -1), starts) != 0
    rims = edges[order[starts[unmatched]]]
    if len(twins := _twins(faces, rims)):
        return right_side_out(mesh.only(np.delete(np.arange(count), twins)))
    # An open scrap has no inside to go by, so a model with holes is judged as a whole.
    shell = np.zeros(count, int) if len(rims) else shells(faces)
    a, b, c = (mesh.corners[each] for each in faces.T)
    inward = np.bincount(shell, np.einsum("ij,ij->i", a, np.cross(b, c)))[shell] < 0
    faces[inward] = faces[inward, ::-1]
    mesh = replace(mesh, faces=faces)
    return _with_holes(mesh, rims >> 32, rims & 0xFFFFFFFF) if len(rims) else mesh


def _edges(faces: Array) -> tuple[Array, Array]:
    """For each side of each face, a number for its edge, and which way it runs along that."""
    start, end = faces.ravel(), np.roll(faces, -1, axis=1).ravel()
    return np.minimum(start, end).astype(np.int64) << 32 | np.maximum(start, end), start < end


def _twins(faces: Array, rims: Array) -> Array:
    """Faces that were written twice, and so look like holes."""
    rimmed = np.flatnonzero(np.isin(faces, np.r_[rims >> 32, rims & 0xFFFFFFFF]).all(axis=1))
    return np.delete(rimmed, np.unique(np.sort(faces[rimmed]), axis=0, return_index=True)[1])


def _groups(start: Array, end: Array, count: int) -> Array:
    links = coo_array((np.ones(len(start), bool), (start, end)), shape=(count, count))
    return np.asarray(connected_components(links, directed=False)[1])


def _with_holes(mesh: Mesh, start: Array, end: Array) -> Mesh:
    corners = mesh.corners
    hole = _groups(start, end, len(corners))[start]
    lengths = np.bincount(hole, np.linalg.norm(corners[start] - corners[end], axis=1))
    middle = corners[np.r_[start, end]][np.tile(hole == lengths.argmax(), 2)].mean(axis=0)
    low, high = corners.min(axis=0), corners.max(axis=0)
    place = (2 * middle - low - high) / np.maximum(high - low, 1e-30)
    return replace(mesh, holes=len(np.unique(hole)), largest_hole=place)


def simplified(mesh: Mesh) -> Mesh:
    """A watertight one stays so, with its shells united."""
    if mesh.holes:
        step, small = PIXEL, mesh
        while len(small.faces) > ENOUGH:
            small, step = welded(small.triangles, step), 1.3 * step
        return replace(mesh, corners=small.corners, faces=small.faces)
    solid = replace(mesh, corners=mesh.corners / np.ptp(mesh.corners, axis=0).max()).solid()
    solid = solid.simplify(detail := DETAIL)
    solid = Manifold.batch_boolean(solid.decompose(), OpType.Add)
    while solid.num_tri() > ENOUGH and detail < PIXEL:
        solid = solid.simplify(detail := 1.5 * detail)
    if solid.num_tri() > MOST_KEPT:
        raise RingsideError("it is too intricate for a miniature; simplify it in a mesh editor")
    if solid.is_empty() or solid.volume() < DETAIL**2:
        raise RingsideError(NOT_SOLID)
    return Mesh.of_solid(solid)
