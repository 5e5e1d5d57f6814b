"""Moving a shape between CadQuery, manifold3d and trimesh. Millimetres, with the bed at z = 0."""

import atexit
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

import numpy as np
from manifold3d import Manifold, Mesh64
from scipy.sparse.csgraph import connected_components
from trimesh import Trimesh
from trimesh.exchange.stl import export_stl
from trimesh.util import unitize

if TYPE_CHECKING:
    from cadquery import Workplane

_DUST = 0.01  # mm³
_RETREAT = 0.0005
_RIPPLE = 0.02  # simplifying can lift a corner this far off the bed

Key = TypeVar("Key", bound=Hashable)
Built = TypeVar("Built")


def cached_shape(build: Callable[[Key], Built]) -> Callable[[Key], Built]:
    """Cache a builder's shapes. They are let go at exit, or manifold3d would report a leak."""
    cached = lru_cache(maxsize=128)(build)
    atexit.register(cached.cache_clear)
    return cached


def from_cadquery(part: "Workplane") -> Manifold:
    points, faces = part.findSolid().tessellate(0.02, 0.3)
    mesh = Trimesh([point.toTuple() for point in points], faces, process=False)
    # Each face is meshed alone, and a cone's tip gives triangles with no area.
    mesh.merge_vertices(digits_vertex=5)
    mesh.update_faces((mesh.faces != np.roll(mesh.faces, 1, axis=1)).all(axis=1))
    return from_mesh(mesh)


def from_mesh(mesh: Trimesh) -> Manifold:
    return Manifold(Mesh64(np.array(mesh.vertices), np.array(mesh.faces, np.uint64)))


def to_mesh(solid: Manifold) -> Trimesh:
    mesh = solid.to_mesh64()
    return Trimesh(np.array(mesh.vert_properties[:, :3]), np.array(mesh.tri_verts), process=False)


def stl(solid: Manifold) -> bytes:
    """Binary STL, which joins triangles by 32-bit position alone."""
    mesh = to_mesh(solid.as_original().simplify(0.005))  # shorter edges would not survive
    mesh.vertices[np.abs(mesh.vertices[:, 2]) < _RIPPLE, 2] = 0
    _drop_bubbles(mesh)
    _part_touching_corners(mesh)
    return export_stl(mesh)


def _drop_bubbles(mesh: Trimesh) -> None:
    """Sculpting and joining can seal in pockets of air, or leave dust. A real piece is kept."""
    shell = connected_components(mesh.edges_sparse, directed=False)[1][mesh.faces[:, 0]]
    volumes = np.bincount(shell, np.linalg.det(mesh.triangles) / 6)
    mesh.update_faces(volumes[shell] > _DUST)


def _part_touching_corners(mesh: Trimesh) -> None:
    """Two corners in one place would read back as a pinch, so each retreats into its own faces."""
    places = mesh.vertices.astype(np.float32)
    _, place, counts = np.unique(places, axis=0, return_inverse=True, return_counts=True)
    for corner in np.flatnonzero(counts[place.ravel()] > 1):
        around = mesh.triangles[(mesh.faces == corner).any(axis=1)].reshape(-1, 3) - places[corner]
        pull = unitize(around).sum(axis=0)
        mesh.vertices[corner] += _RETREAT * unitize(pull)
