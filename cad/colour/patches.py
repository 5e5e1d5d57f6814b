"""Patches of filament on a mesh: clearing away specks, and cutting the mesh along their edges."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree
from trimesh import Trimesh

from cad.figures.sculpting.shapes import Array

SPECK = 2.0  # mm²; a smaller patch is not worth its changes of filament, unless it matters more
_LEAST = 0.15  # mm², the smallest dot that a nozzle lays
_SLIVER = 0.22  # mm of mean width, by an outline that zigzags from face to face
_BLUR = 0.22  # mm; the vote at a corner reaches twice as far, and loses lines under 0.3 mm wide


def cut_along_edges(
    mesh: Trimesh, filaments: Array, weights: Array, free: Array, coarseness: float
) -> tuple[Array, Array, Array]:
    """The corners and the faces of the same surface, and each face's filament.

    Each `free` face is small, and its filament only a sample of the paint. These vote for each
    corner's, and the edge of a patch runs where the vote is even. Other faces keep their own.
    """
    edges, sides = mesh.edges_unique, mesh.faces_unique_edges
    live = np.unique(sides[free])
    votes = _without_specks(mesh, filaments, weights, free, edges[live], _BLUR * coarseness)
    won = votes.argmax(axis=1)

    crossed = live[won[edges[live, 0]] != won[edges[live, 1]]]
    start, end = edges[crossed].T
    lead = votes[start, won[start]] - votes[start, won[end]]
    lag = votes[end, won[end]] - votes[end, won[start]]
    along = (lead / (lead + lag + 1e-9)).clip(0.05, 0.95)[:, None]
    crossings = mesh.vertices[start] * (1 - along) + mesh.vertices[end] * along
    middles = np.full(len(edges), -1)
    middles[crossed] = len(mesh.vertices) + np.arange(len(crossed))

    faces, parents = _split(mesh.faces, middles[sides])
    # The first corner of each piece is an old one, but for the middle piece of three patches.
    first = np.where(faces[:, 0] < len(won), faces[:, 0], mesh.faces[parents, 0])
    painted = np.where(free[parents], won[first], filaments[parents])
    return np.vstack([mesh.vertices, crossings]), faces, painted


def _votes(mesh: Trimesh, filaments: Array, weights: Array, free: Array, blur: float) -> Array:
    """For each corner, the share of the paint round it that each filament has."""
    votes = np.zeros((len(mesh.vertices), filaments.max() + 1))
    votes[mesh.faces[free], filaments[free, None]] = 1e-9
    mixed = np.count_nonzero(votes, axis=1) > 1
    if mixed.any():
        gaps, _ = KDTree(mesh.vertices[mixed]).query(mesh.vertices, distance_upper_bound=2 * blur)
        close = np.flatnonzero(np.isfinite(gaps))
        samples = KDTree(mesh.triangles_center[free])
        near = KDTree(mesh.vertices[close]).sparse_distance_matrix(
            samples, 2 * blur, output_type="ndarray"
        )
        # What matters more pushes a little harder, so that a pupil is not worn away.
        say = (mesh.area_faces * np.maximum(weights, 1) ** 0.3)[free][near["j"]]
        say *= np.exp(-0.5 * (near["v"] / blur) ** 2) - np.exp(-2)
        np.add.at(votes, (close[near["i"]], filaments[free][near["j"]]), say)
    return np.asarray(votes / votes.sum(axis=1, keepdims=True).clip(1e-12))


def _without_specks(
    mesh: Trimesh, filaments: Array, weights: Array, free: Array, edges: Array, blur: float
) -> Array:
    """The votes, once each speck has been given to the nearest patches that are large enough."""
    filaments = filaments.copy()
    for again in (True, False):
        votes = _votes(mesh, filaments, weights, free, blur)
        won = votes.argmax(axis=1)
        kept, specks = _sorted_out(mesh, won, weights, free, edges)
        if not kept.any() or not specks.any():
            break
        around = KDTree(mesh.vertices[kept])
        if again:  # a second vote smooths the edges that this leaves
            faces = free & specks[mesh.faces].any(axis=1)
            filaments[faces] = won[kept][around.query(mesh.triangles_center[faces])[1]]
        else:
            votes[specks] = 0
            votes[specks, won[kept][around.query(mesh.vertices[specks])[1]]] = 0.1
    return votes


def _sorted_out(
    mesh: Trimesh, won: Array, weights: Array, free: Array, edges: Array
) -> tuple[Array, Array]:
    """Which corners are in patches that can be printed, and which in specks and slivers."""
    joined = edges[won[edges[:, 0]] == won[edges[:, 1]]]
    graph = coo_array((np.ones(len(joined)), joined.T), shape=(len(won),) * 2)
    count, patch = connected_components(graph, directed=False)
    patches, sides = patch[mesh.faces[free]], mesh.triangles[free]
    # A patch with just one corner of a face is cut off by half of the opposite side.
    alone = (patches != np.roll(patches, 1, 1)) & (patches != np.roll(patches, -1, 1))
    cuts = alone * np.linalg.norm(np.roll(sides, 1, 1) - np.roll(sides, -1, 1), axis=2) / 2
    cuts += (alone.sum(axis=1) == 1)[:, None] * ~alone * cuts.sum(axis=1, keepdims=True) / 2
    thirds = np.repeat(mesh.area_faces[free] / 3, 3)
    areas, worths, outlines = (
        np.bincount(patches.ravel(), each, count)[patch]
        for each in (thirds, thirds * np.repeat(weights[free], 3), cuts.ravel())
    )
    kept = (worths >= SPECK) & (areas >= _LEAST) & (2 * areas >= _SLIVER * outlines)
    return kept, ~kept & (areas > 0)


def _split(faces: Array, middles: Array) -> tuple[Array, Array]:
    """Splits faces at the new corner on each side, or -1. Gives each piece and its old face."""
    # By which of the sides ab, bc and ca are split. Their new corners are d, e and f.
    patterns = {
        (False, False, False): ["abc"],
        (True, False, False): ["adc", "bcd"],
        (True, True, False): ["bed", "ade", "cae"],
        (True, True, True): ["adf", "bed", "cfe", "def"],
    }
    pieces, parents, waiting = [], [], np.ones(len(faces), bool)
    for turn in range(3):
        points = np.hstack([np.roll(faces, turn, axis=1), np.roll(middles, turn, axis=1)])
        for sides, triangles in patterns.items():
            found = np.flatnonzero(waiting & ((points[:, 3:] >= 0) == sides).all(axis=1))
            waiting[found] = False
            pieces += [points[found][:, ["abcdef".index(p) for p in each]] for each in triangles]
            parents += [found] * len(triangles)
    return np.concatenate(pieces), np.concatenate(parents)
