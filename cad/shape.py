"""A solid that is described once and made in two ways: exactly by CadQuery, or as a mesh.

Uniting meshes is many times faster, so CadQuery unites the pieces only for a STEP file.

Paint rides on the ids by which manifold3d tells where each triangle came from. A plain colour is
written in the id itself, so it survives anything done to the mesh. A `Paint` is kept by the shape.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from manifold3d import CrossSection, Manifold, OpType
from scipy.spatial import ConvexHull

from cad.kernel import cadquery, workplane
from cad.outlines import Point, polygon
from cad.solids import from_cadquery
from rules.core.errors import RingsideError

if TYPE_CHECKING:
    from cadquery import Workplane

_SAME_VOLUME = 0.01  # curves are faceted in the mesh
_PLAIN = 1 << 30  # the id of a plain colour is this plus its 24 bits

# For each of some points on a surface: red, green and blue from 0 to 1, or NaN for no paint.
# A fourth column, if there is one, says how much the paint there matters, where 1 is usual.
Paint = Callable[[np.ndarray], np.ndarray]


class Shape:
    def __init__(
        self, mesh: Manifold, exact: Callable[[], Any], paints: Mapping[int, Paint] | None = None
    ) -> None:
        self.mesh = mesh
        self.paints = dict(paints or {})
        self._exact = exact

    @cached_property
    def exact(self) -> Any:
        """CadQuery's solid."""
        return self._exact()

    @property
    def has_paint(self) -> bool:
        return bool(self.paints) or any(map(colour_of, self.mesh.to_mesh64().run_original_id))

    def __add__(self, other: "Shape") -> "Shape":
        mesh, paints = self.mesh + other.mesh, self.paints | other.paints
        return Shape(mesh, lambda: self.exact.fuse(*other.exact.Solids()), paints)

    def __sub__(self, other: "Shape") -> "Shape":
        mesh, paints = self.mesh - other.mesh, self.paints | other.paints
        return Shape(mesh, lambda: self.exact.cut(*other.exact.Solids()), paints)

    def __and__(self, other: "Shape") -> "Shape":
        mesh, paints = self.mesh ^ other.mesh, self.paints | other.paints
        return Shape(mesh, lambda: self.exact.intersect(other.exact), paints)

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        mesh = self.mesh.translate((x, y, z))
        return Shape(mesh, lambda: self.exact.translate((x, y, z)), self.paints)

    def turned(self, degrees: float, axis: str = "z") -> "Shape":
        """Anticlockwise, as seen from the axis's positive end."""
        way = tuple(float(axis == each) for each in "xyz")
        mesh = self.mesh.rotate(tuple(degrees * each for each in way))
        return Shape(mesh, lambda: self.exact.rotate((0, 0, 0), way, degrees), self.paints)

    def painted(self, colour: str) -> "Shape":
        """All in this #rrggbb. What is left unpainted has the colour of its part.

        A painted shape that is cut from another leaves its colour in the hollow.
        """
        return Shape(self.mesh.as_original(paint_id(colour)), lambda: self.exact)

    def remeshed(self, mesh: Manifold) -> "Shape":
        """For a mesh made from this one's, by scaling or trimming, say. It keeps the paint."""
        return Shape(mesh, _no_exact_form, self.paints)

    def write_step(self, path: Path) -> None:
        """Write a STEP file. CadQuery can silently lose a piece, so the volume is checked."""
        solid = self.exact.clean()
        lost = abs(solid.Volume() / self.mesh.volume() - 1)
        if len(solid.Solids()) != 1 or not solid.isValid() or lost > _SAME_VOLUME:
            raise RingsideError("CadQuery could not make this part as one solid; use its STL")
        solid.exportStep(str(path))
        if b"END-ISO-10303-21;" not in path.read_bytes()[-100:]:  # CadQuery raises nothing
            raise OSError("the STEP file was cut short")


def paint_id(colour: str) -> int:
    return _PLAIN + int(colour[1:], 16)


def colour_of(source: int) -> str | None:
    """The #rrggbb that is written in a mesh's id, if one is."""
    return f"#{source - _PLAIN:06x}" if _PLAIN <= source < _PLAIN + (1 << 24) else None


def modelled(part: "Workplane") -> Shape:
    return Shape(from_cadquery(part), part.findSolid)


def sculpted(mesh: Manifold, paint: Paint | None = None) -> Shape:
    """`paint` is asked about points of the mesh as it lies here, and only for a painted file."""
    if not paint:
        return Shape(mesh, _no_exact_form)
    mesh = mesh.as_original()
    return Shape(mesh, _no_exact_form, {mesh.original_id(): paint})


def _no_exact_form() -> None:
    raise RingsideError("a sculpted figure has no exact form")


def union(shapes: Iterable[Shape]) -> Shape:
    first, *rest = every = list(shapes)
    if not rest:
        return first
    return Shape(
        Manifold.batch_boolean([each.mesh for each in every], OpType.Add),
        lambda: first.exact.fuse(*(s for each in rest for s in each.exact.Solids())),
        {source: paint for each in every for source, paint in each.paints.items()},
    )


def box(x: Point, y: Point, z: Point) -> Shape:
    """Each argument is the two ends of its reach along that axis."""
    low, size = (x[0], y[0], z[0]), (x[1] - x[0], y[1] - y[0], z[1] - z[0])
    mesh = Manifold.cube(size).translate(low)
    return Shape(mesh, lambda: workplane(*low).box(*size, centered=False).findSolid())


def lathed(profile: Sequence[tuple[float, float]], sides: int = 96) -> Shape:
    """A profile of radii and heights, spun about the z axis."""

    def exact() -> Any:
        outline = cadquery().Workplane("XZ").polyline(list(profile)).close()
        return outline.revolve(360, (0, 0, 0), (0, 1, 0)).findSolid()

    return Shape(polygon(profile).revolve(sides), exact)


def prism(outline: CrossSection, low: float, high: float) -> Shape:
    frame = np.array([(1, 0, 0, 0), (0, 1, 0, 0), (0, 0, high - low, low)], float)
    return swept(outline, frame)


def swept(outline: CrossSection, frame: np.ndarray) -> Shape:
    """The columns of `frame` are the outline's x and y, its right-handed sweep, and its origin."""

    def exact() -> Any:
        cq = cadquery()
        solids = []
        for piece in outline.decompose():
            rings = sorted(piece.to_polygons(), key=lambda ring: -np.ptp(ring[:, 0]))
            outer, *holes = (_wire(ring @ frame[:, :2].T + frame[:, 3]) for ring in rings)
            solids.append(cq.Solid.extrudeLinear(outer, holes, cq.Vector(*frame[:, 2])))
        return cq.Compound.makeCompound(solids)

    return Shape(outline.extrude(1).transform(frame), exact)


def hull(corners: Iterable[Point]) -> Shape:
    points = np.array(list(corners), float)

    def exact() -> Any:
        cq = cadquery()
        faces = [cq.Face.makeFromWires(_wire(face)) for face in facets(points)]
        return cq.Solid.makeSolid(cq.Shell.makeShell(faces))

    return Shape(Manifold.hull_points(points), exact)


def facets(points: np.ndarray) -> list[np.ndarray]:
    """The faces of these points' hull, each as its corners, anticlockwise from outside."""
    found = ConvexHull(points)
    corners, faces = points[found.vertices], {}
    for plane in found.equations:
        touching = np.abs(corners @ plane[:3] + plane[3]) < 1e-6
        spokes = corners[touching] - corners[touching].mean(axis=0)
        angles = np.arctan2(spokes @ np.cross(plane[:3], spokes[0]), spokes @ spokes[0])
        faces[tuple(np.flatnonzero(touching))] = corners[touching][np.argsort(angles)]
    return [faces[key] for key in sorted(faces)]


def _wire(corners: np.ndarray) -> Any:
    return cadquery().Wire.makePolygon([tuple(corner) for corner in corners.tolist()], close=True)
