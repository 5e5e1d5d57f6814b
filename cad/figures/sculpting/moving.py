"""Moves and resizes what has already been sculpted."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

import numpy as np

from cad.figures.sculpting.pen import Pen, Point
from cad.figures.sculpting.rig import Rig, moved
from cad.figures.sculpting.shapes import Array, Shape
from cad.figures.sculpting.strokes import Stroke, field_at


def carried(stroke: Stroke, start: Point | Array, end: Point | Array, size: float = 1) -> Stroke:
    """The stroke made `size` times as large, with what was at `start` at `end`."""
    shift = np.asarray(end) - size * np.asarray(start)
    planes = tuple((*plane[:3], size * plane[3] - shift @ plane[:3]) for plane in stroke.planes)
    shapes = tuple(_carried_shape(shape, shift, size) for shape in stroke.shapes)
    return replace(stroke, shapes=shapes, planes=planes)


def _carried_shape(shape: Shape, shift: Array, size: float) -> Shape:
    def scaled(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(scaled, value))
        return value if isinstance(value, bool | np.ndarray) else value * size

    lengths = {each.name: scaled(getattr(shape, each.name)) for each in fields(shape)}
    return replace(shape, **lengths | {"centre": shape.centre * size + shift})


def bounds(strokes: Sequence[Stroke]) -> Array:
    """The lowest and the highest corner of the clay."""
    corners = np.concatenate([stroke.box for stroke in strokes if stroke.action == "add"])
    return np.array([corners.min(axis=0), corners.max(axis=0)])


def underside(strokes: Sequence[Stroke]) -> float:
    """The height of the lowest clay, which may be well above its box or below the ground."""
    (left, front, z), (right, back, top) = bounds(strokes)
    x, y = (each.ravel() for each in np.mgrid[left:right:0.9, front:back:0.9])
    while z < top:
        gap = field_at(strokes, np.column_stack([x, y, np.full_like(x, z)])).min()
        if gap < 0.1:
            break
        z += min(max(gap, 0.25), 1)
    return float(z)


def lift(rig: Rig, height: float) -> None:
    """Raises the body and all its sockets."""
    up = (0, 0, height)

    def raised(pen: Pen) -> Pen:
        return replace(pen, frames=tuple((origin + up, turn) for origin, turn in pen.frames))

    rig.pen.strokes[:] = [carried(stroke, (0, 0, 0), up) for stroke in rig.pen.strokes]
    rig.head, rig.back, rig.rump = map(raised, (rig.head, rig.back, rig.rump))
    rig.crown = rig.crown and raised(rig.crown)
    rig.torso = replace(rig.torso, waist=rig.torso.waist + height, neck=rig.torso.neck + height)
    rig.hips = replace(rig.hips, height=rig.hips.height + height)
    rig.shoulder = replace(rig.shoulder, place=moved(rig.shoulder.place, up))
    rig.spine = [(moved(inside, up), way) for inside, way in rig.spine]


def first_at(pen: Pen, start: Array, end: Array, depth: float) -> Array:
    """The first point on the way that is this deep in the clay; the deepest, if none is."""
    path = np.linspace(start, end, 40)
    return np.asarray(path[np.maximum(field_at(pen.strokes, path), -depth).argmin()])


def scatter(strokes: Sequence[Stroke], apart: float) -> list[tuple[Point, float, float]]:
    """Points this far apart all over the skin, with the pitch and yaw that face out from each."""
    low, high = bounds(strokes)
    # Irrational steps fill the box evenly, with no rows, and alike on every computer.
    steps = np.arange(9000)[:, None] * (0.8191725134, 0.6710436067, 0.5497004779)
    points = low + (high - low) * (steps % 1)
    depths = field_at(strokes, points)
    points, depths = points[np.abs(depths) < 0.7], depths[np.abs(depths) < 0.7]
    out = np.column_stack([field_at(strokes, points + step) - depths for step in 0.1 * np.eye(3)])
    out /= np.linalg.norm(out, axis=1, keepdims=True) + 1e-9
    points -= out * depths[:, None]
    pitches, yaws = np.degrees([-np.arcsin(out[:, 2]), np.arctan2(out[:, 0], -out[:, 1])])
    kept: list[int] = []
    for index, point in enumerate(points):
        if (np.linalg.norm(points[kept] - point, axis=1) > apart).all():
            kept.append(index)
    return [(points[each].tolist(), float(pitches[each]), float(yaws[each])) for each in kept]
