"""Which way a model stands and faces, and where any base of its own ends."""

import numpy as np
from scipy.spatial import ConvexHull, KDTree

from cad.figures.models.mesh import Mesh, scattered
from cad.figures.models.stored import DIRECTIONS
from cad.figures.sculpting.shapes import Array

AXES = dict(zip(DIRECTIONS, np.r_[np.eye(3), -np.eye(3)], strict=True))
# How much it counts that a direction is the usual one. Printers' files have z up, and artists' y.
_USUAL = {"z": 1.0, "y": 0.6, "-y": 0.2}
_USUAL_IN_OBJ = {"y": 1.0, "z": 0.6, "-z": 0.1}
_POINTS = 20_000
_LEVELS = 200


def turn_for(up: str, front: str) -> Array:
    """The turn that brings these two of a file's directions to z and to -y."""
    return np.array([np.cross(AXES[up], AXES[front]), -AXES[front], AXES[up]])


def guess_pose(mesh: Mesh, obj: bool, up: str = "", front: str = "") -> tuple[str, str]:
    """Its up and its front, in the file's axes. Either may be known already."""
    points, normals = scattered(mesh.triangles, _POINTS)
    points -= points.mean(axis=0)
    tree, sizes = KDTree(points), np.ptp(points, axis=0)
    spacing = np.sqrt(np.linalg.norm(normals[0]))
    lopsided = {
        name: tree.query(points[::20] * (1 - 2 * AXES[name]))[0].mean() / spacing for name in "xyz"
    }
    # A creature is the same on its left and its right, and in no other way.
    best, second, _ = sorted(lopsided, key=lopsided.__getitem__)
    across = best if 1.5 * lopsided[best] < lopsided[second] else ""

    def uprightness(way: str) -> float:
        turn = turn_for(way, _usual_front(way))
        tall = np.abs(AXES[way]) @ sizes / sizes.max()
        usual = (_USUAL_IN_OBJ if obj else _USUAL).get(way, 0)
        footing = _footing(points @ turn.T, normals @ turn.T)
        return float(usual + 0.8 * tall + footing - 1.5 * (way[-1] == across))

    up = up or max((way for way in AXES if way[-1] != front[-1:]), key=uprightness)
    if not front and (front := _usual_front(up))[-1] == across:
        # It stands sideways. A head is held high, and ahead of the rest.
        (along,) = set("xyz") - {across, up[-1]}
        heights = points @ AXES[up]
        ahead = points[heights > np.quantile(heights, 0.8)].mean(axis=0) @ AXES[along]
        front = along if ahead > 0 else f"-{along}"
    return up, front


def _usual_front(up: str) -> str:
    """One that lies on the bed lies on its back."""
    return "-y" if up[-1] == "z" else "z"


def _footing(points: Array, normals: Array) -> float:
    """How well it stands as it is: on a base, on flat soles, with its weight between its feet."""
    heights = (points[:, 2] - points[:, 2].min()) / (np.ptp(points[:, 2]) or 1)
    areas = np.linalg.norm(normals, axis=1)
    soles = np.mean((heights < 0.01) & (normals[:, 2] < -0.995 * areas))
    feet = points[heights <= max(0.04, np.sort(heights)[3]), :2]
    margin = -ConvexHull(feet, qhull_options="QJ").equations[:, 2].max() / np.ptp(points)
    based = _base_top(points, normals) is not None
    return float(2 * based + min(soles / 0.008, 1) + np.clip(6 * margin, -0.6, 0.4))


def ground_of(mesh: Mesh) -> float:
    """The height that an upright figure stands at: the top of its own base, if it has one."""
    top = _base_top(*scattered(mesh.triangles, 5 * _POINTS))
    return float(mesh.corners[:, 2].min()) if top is None else top


def _base_top(points: Array, normals: Array) -> float | None:
    """A base is a thin slab with no bays in its outline, under something much narrower."""
    low, height = points[:, 2].min(), np.ptp(points[:, 2]) or 1
    level = ((points[:, 2] - low) / height * _LEVELS).astype(int)
    # The area of a cut at any level is that of the roofs above it, less that of the ceilings.
    areas = np.cumsum(np.bincount(level, normals[:, 2], _LEVELS)[::-1])[::-1][1 : _LEVELS // 4]
    widest = int(areas.argmax())
    narrow = np.flatnonzero(areas[widest:] < 0.6 * areas[widest])
    if areas[widest] <= 0 or not len(narrow):
        return None
    top = widest + int(narrow[0])
    if len(slab := points[level <= top, :2]) < 10:
        return None
    sides = np.ptp(slab, axis=0)
    if (
        areas[widest] > 0.85 * ConvexHull(slab, qhull_options="QJ").volume
        and areas[max(top - 8, widest)] > 0.75 * areas[widest]
        and sides.max() < 2 * sides.min()
        and sides.min() > height * max(0.22, 3 * top / _LEVELS)
    ):
        return float(low + height * (top + 1.2) / _LEVELS)
    return None
