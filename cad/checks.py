"""Checks that an STL needs no supports and will not snap. It reads the file, as a slicer would."""

from dataclasses import dataclass
from math import atan2, degrees, inf, radians, sin, tan
from pathlib import Path

import numpy as np
import trimesh
from manifold3d import CrossSection, Manifold
from scipy.spatial import ConvexHull

from cad.solids import from_mesh
from cad.strength import LEAST_SECTION, necks
from rules.core.errors import RingsideError

LAYER = 0.2
STEEPEST = 50  # degrees from the vertical
MAX_STEEP_SHARE = 0.005  # of the whole surface, bridges aside
MAX_ENGRAVED_SHARE = 0.07  # for a die: the roofs of its letters, on six full faces, pass 5%
MAX_BRIDGE = 15.0
MAX_LEDGE = 1.0  # how far a layer may stick out with nothing under its far side
LEAST_TILT = 15  # degrees that a part must lean before it falls over

_STEP = LAYER * tan(radians(STEEPEST))
_STRAND = 0.4
_SPECK = 0.1  # mm²; a slicer lays down nothing this small
_FLAT = 1e-3
_MOST_TRIANGLES = 200_000  # the bumps of a finer scan would fill the memory


class UnprintableError(RingsideError):
    """A part failed one of the checks."""


@dataclass(frozen=True)
class Measures:
    size: tuple[float, float, float]
    volume: float
    steep_share: float
    longest_bridge: float
    tilt: float
    neck: float | None  # mm² of the weakest, if it has one that is too thin


def check_stl(
    path: Path,
    widest: float = inf,
    engraved: bool = False,
    supported: bool = False,
    steady: bool = True,
    lying: bool = False,
) -> Measures:
    """Measure a file that must hold one printable body, at most `widest` across.

    One that is `supported` is as its sculptor made it, so a thin neck is measured and allowed. One
    that is `lying` is stood on its front edge to be judged for strength.
    """
    mesh = trimesh.load_mesh(path, file_type="stl")
    _check_solid(mesh)
    width, depth, height = map(float, mesh.extents)
    if max(width, depth) > widest:
        raise UnprintableError(f"it is {max(width, depth):.1f} mm across, over {widest:g} mm")
    tilt = tilt_of(mesh)
    if steady and tilt < LEAST_TILT:
        raise UnprintableError(f"it tips over at a lean of {max(tilt, 0):.0f}°")
    solid = from_mesh(mesh)
    bridge, bridged_area = (0, 0) if supported else _check_layers(solid, height)
    steep = (mesh.face_normals[:, 2] < -sin(radians(STEEPEST))) & ~_on_bed(mesh)
    share = max(0.0, float(mesh.area_faces[steep].sum() - bridged_area) / float(mesh.area))
    limit = MAX_ENGRAVED_SHARE if engraved else MAX_STEEP_SHARE
    if share >= limit and not supported:
        raise UnprintableError(
            f"{share:.1%} of it overhangs by more than {STEEPEST}°, and the limit is {limit:.1%}"
        )
    if solid.num_tri() > _MOST_TRIANGLES:
        solid = solid.simplify(LAYER / 4)
    weak = necks(solid.rotate((90 * lying, 0, 0)))
    if weak and not supported:
        raise UnprintableError(f"{weak[0]}, and the least is {LEAST_SECTION:g} mm²")
    neck = weak[0].section if weak else None
    return Measures((width, depth, height), float(mesh.volume), share, bridge, tilt, neck)


def _check_solid(mesh: trimesh.Trimesh) -> None:
    if not len(mesh.faces):
        raise UnprintableError("it is empty")
    if not mesh.is_watertight:
        raise UnprintableError("its surface is not watertight")
    if not mesh.is_winding_consistent:
        raise UnprintableError("some of its triangles face inward")
    if mesh.volume <= 0:
        raise UnprintableError("it is inside out")
    if mesh.body_count != 1:
        raise UnprintableError(f"it is in {mesh.body_count} pieces")
    if abs(mesh.bounds[0, 2]) > _FLAT or not _on_bed(mesh).any():
        raise UnprintableError("it does not lie flat on the bed")


def _on_bed(mesh: trimesh.Trimesh) -> np.ndarray:
    return np.asarray((mesh.triangles[:, :, 2] < _FLAT).all(axis=1))


def tilt_of(mesh: trimesh.Trimesh) -> float:
    """The lean that brings the centre of mass over the nearest edge of the footprint."""
    x, y, z = mesh.center_mass
    edges = ConvexHull(mesh.triangles[_on_bed(mesh)].reshape(-1, 3)[:, :2]).equations
    return degrees(atan2(-(edges @ (x, y, 1)).max(), z))


def _check_layers(solid: Manifold, height: float) -> tuple[float, float]:
    """Each layer must rest on the one below. Gives the longest bridge, and the area bridged."""
    longest = area = 0.0
    below = solid.slice(LAYER / 2)
    for z in np.arange(1.5 * LAYER, height, LAYER).tolist():
        layer = solid.slice(z).simplify(0.01)
        held = below.offset(_STEP)
        for hanging in (layer - held).decompose():
            if hanging.area() < _SPECK:
                continue
            if (hanging.offset(0.05) ^ held ^ layer).is_empty():
                raise UnprintableError(f"a piece starts in mid-air, {z:.1f} mm up")
            if (hanging - below.offset(MAX_LEDGE)).area() < _SPECK:
                continue
            span = _shortest_span(hanging, held ^ hanging.offset(_STRAND))  # only what is near
            if span == inf:
                raise UnprintableError(f"a ledge has nothing under it, {z:.1f} mm up")
            if span > MAX_BRIDGE + 0.01:
                raise UnprintableError(
                    f"a bridge is {span:.1f} mm long, and the limit is {MAX_BRIDGE:g} mm"
                )
            longest = max(longest, span)
            area += (hanging.offset(_STEP) ^ (layer - below)).area()
        below = layer
    return longest, area


def _shortest_span(hanging: CrossSection, held: CrossSection) -> float:
    """A slicer lays a bridge in its best direction: along or across one of its long edges."""
    edges = np.concatenate([np.roll(ring, 1, axis=0) - ring for ring in hanging.to_polygons()])
    longest = edges[np.argsort(-np.hypot(*edges.T))[:4]]
    angles = {(degrees(atan2(y, x)) + turn) % 180 for x, y in longest for turn in (0, 90)}
    return min(_span(hanging.rotate(-angle), held.rotate(-angle)) for angle in angles)


def _span(hanging: CrossSection, held: CrossSection) -> float:
    """The longest strand along x, or infinity if one is not held at both ends."""
    left, front, right, back = hanging.bounds()
    longest = 0.0
    for y in np.linspace(front, back, int((back - front) / _STRAND) + 3)[1:-1].tolist():
        line = CrossSection.square((right - left + 2, 0.002)).translate((left - 1, y))
        for strand in (line ^ hanging).decompose():
            start, _, end, _ = strand.bounds()
            for x in (start - 0.05, end + 0.05):
                if (CrossSection.square((0.02, 0.02), True).translate((x, y)) ^ held).is_empty():
                    return inf
            longest = max(longest, end - start + 2 * _STEP)
    return longest
