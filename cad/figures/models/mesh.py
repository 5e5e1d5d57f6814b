"""A model's triangles in memory."""

from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from manifold3d import Manifold, ManifoldError, Mesh64

from cad.figures.models.stored import MOST_KEPT, Stored, damaged
from cad.figures.sculpting.shapes import Array
from rules.core.errors import RingsideError

NOT_SOLID = "it has no thickness, so it cannot stand"
REACH = 32_000  # from the middle of a stored model to the ends of its longest side


@dataclass(frozen=True)
class Mesh:
    corners: Array
    faces: Array
    holes: int = 0
    largest_hole: Array = field(default_factory=lambda: np.zeros(3))  # as in `Stored`

    @classmethod
    def of(cls, stored: Stored) -> Self:
        if len(stored.corners) % 6 or len(stored.faces) % 12:
            raise damaged()
        corners = np.frombuffer(stored.corners, "<i2").reshape(-1, 3) / REACH
        faces = np.frombuffer(stored.faces, "<u4").reshape(-1, 3).astype(int)
        if not 0 < len(faces) <= MOST_KEPT or faces.max() >= len(corners):
            raise damaged()
        if not normals_of(corners[faces]).any():
            raise damaged()
        return cls(corners, faces, stored.holes, np.array(stored.largest_hole))

    @classmethod
    def of_solid(cls, solid: Manifold) -> Self:
        mesh = solid.to_mesh64()
        return cls(np.array(mesh.vert_properties[:, :3]), np.array(mesh.tri_verts, int))

    def stored(self) -> Stored:
        low, high = self.corners.min(axis=0), self.corners.max(axis=0)
        corners = (2 * self.corners - low - high) * (REACH / (high - low).max())
        x, y, z = self.largest_hole.round(2).tolist()
        faces = self.faces.astype("<u4").tobytes()
        return Stored(corners.round().astype("<i2").tobytes(), faces, self.holes, (x, y, z))

    @property
    def triangles(self) -> Array:
        return np.asarray(self.corners[self.faces])

    def solid(self) -> Manifold:
        try:
            return Manifold(Mesh64(np.array(self.corners, float), self.faces.astype(np.uint64)))
        except ManifoldError as error:
            raise RingsideError(NOT_SOLID) from error

    def turned(self, turn: Array) -> Self:
        """The rows of `turn` are the directions that become x, y and z."""
        return replace(self, corners=self.corners @ turn.T, largest_hole=turn @ self.largest_hole)

    def only(self, kept: Array) -> Self:
        """With just these faces, and the corners that they use."""
        used = np.zeros(len(self.corners), bool)
        used[faces := self.faces[kept]] = True
        return replace(self, corners=self.corners[used], faces=(np.cumsum(used) - 1)[faces])


def normals_of(triangles: Array) -> Array:
    """Each as long as its triangle is large."""
    first, second, third = triangles[:, 0, :3], triangles[:, 1, :3], triangles[:, 2, :3]
    return np.asarray(np.cross(second - first, third - first) / 2)


def scattered(triangles: Array, count: int) -> tuple[Array, Array]:
    """Points spread evenly over a surface, and the normal at each, as long as its share of area."""
    normals = normals_of(triangles).astype(float)
    areas = np.linalg.norm(normals, axis=1)
    each = areas.sum() / count
    chosen = np.searchsorted(np.cumsum(areas), (np.arange(count) + 0.5) * each)
    weights = np.random.default_rng(0).dirichlet((1, 1, 1), count)
    points = np.einsum("ij,ijk->ik", weights, triangles[chosen])
    return points, normals[chosen] * (each / areas[chosen, None])
