"""Moving a shape between CadQuery, manifold3d and trimesh. Millimetres, with the bed at z = 0."""

from typing import TYPE_CHECKING

import numpy as np
from manifold3d import Manifold, Mesh64
from trimesh import Trimesh

if TYPE_CHECKING:
    from cadquery import Workplane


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
    # STL joins triangles by 32-bit position alone, so edges too short to survive that go first.
    data: bytes = to_mesh(solid.as_original().simplify(0.005)).export(file_type="stl")
    return data
