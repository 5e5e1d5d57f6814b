"""Models such as people bring, made from boxes and balls, for tests and benchmarks."""

from pathlib import Path

import numpy as np
from manifold3d import Manifold, OpType
from trimesh import Trimesh

from cad.solids import to_mesh

Point = tuple[float, float, float]


def _limb(start: Point, end: Point, radius: float, tip: float = 0) -> Manifold:
    ends = ((start, radius), (end, tip or radius))
    return Manifold.batch_hull([Manifold.sphere(r, 16).translate(at) for at, r in ends])


def _box(middle: Point, sides: Point) -> Manifold:
    return Manifold.cube(sides, True).translate(middle)


def knight() -> list[Manifold]:
    """Overlapping shells, 36 tall to the tip of its sword, on z = 0 and facing -y."""
    half = [
        _box((2.6, -1, 0.8), (3, 5.5, 1.6)),
        _limb((2.6, 0, 2), (1.9, 0, 12), 1.4, 2),
        _limb((4.4, 0, 20.5), (7.5, -1, 16), 1.9, 1.2),
        _limb((7.5, -1, 16), (8, -5, 17.5), 1.2),
        Manifold.sphere(0.8, 12).translate((1.2, -2.6, 26.4)),
    ]
    return [
        *half,
        *(each.mirror((1, 0, 0)) for each in half),
        _limb((0, 0, 13.5), (0, 0, 19), 3.2, 4),
        Manifold.sphere(3.3, 32).translate((0, 0, 25.6)),
        _limb((0, -2.8, 25.4), (0, -4.4, 24.8), 0.7),
        _box((8, -5, 26), (1.6, 0.9, 20)),
        _box((8, -5, 19.5), (5, 1.2, 1)),
    ]


def hound() -> list[Manifold]:
    """Longer than it is tall, on z = 0 and facing -y."""
    half = [_limb((2.6, y, 1.3), (2.2, y, 10), 1.3, 1.8) for y in (-7, 7)]
    half.append(_limb((1.8, -11, 19), (2.8, -10, 23), 1.2, 0.5))
    return [
        *half,
        *(each.mirror((1, 0, 0)) for each in half),
        _limb((0, -6, 11.5), (0, 7, 11), 4.2, 3.4),
        _limb((0, -7, 13), (0, -11, 17), 2.4, 3.4),
        _limb((0, -12, 16.5), (0, -17, 15.5), 2.2, 1.4),
        _limb((0, 9, 12), (0, 16, 15), 1.1, 0.6),
    ]


def on_a_base(shells: list[Manifold]) -> list[Manifold]:
    return [*shells, Manifold.cylinder(3.2, 12.5, 11.5, 48).translate((0, 0, -3))]


def loose(shells: list[Manifold]) -> Trimesh:
    """As one mesh, with the shells left overlapping."""
    triangles = np.concatenate([to_mesh(each).triangles for each in shells])
    return Trimesh(triangles.reshape(-1, 3), np.arange(3 * len(triangles)).reshape(-1, 3))


def write_sculpt(path: Path, triangles: int) -> None:
    """A scaly knight of about so many triangles, as a sculpting program would export it."""
    solid = Manifold.batch_boolean(on_a_base(knight()), OpType.Add)
    mesh = to_mesh(solid.refine_to_length((2.29 * solid.surface_area() / triangles) ** 0.5))
    corners = np.array(mesh.vertices)
    mesh.vertices = corners + 0.07 * np.sin(6 * corners[:, [1, 2, 0]]) * (corners[:, 2:] > 2)
    mesh.export(path)
