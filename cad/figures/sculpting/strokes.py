"""A sculpture is a list of strokes. This turns them into a distance field and into colours."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import compress
from math import ceil
from typing import Literal

import numpy as np

from cad.figures.sculpting.shapes import Array, Shape, looked_up

# add: new clay. cut: take clay away. coat and carve: raise or sink whatever surface lies inside
# the shape. paint: colour in pictures; in plastic, raised if its edge is hard. etch: colour in
# pictures, and a carving in plastic.
Action = Literal["add", "cut", "coat", "carve", "paint", "etch"]

FAR = 3.0  # the field's value well outside the figure
MARGIN = 1.8  # how far from its shapes a stroke keeps the field true, for later blends and coats
PICTURED = 255  # in place of a tone's number, where a decal gives the colour
LUMINANCE = np.array([0.3, 0.59, 0.11], np.float32)


@dataclass(frozen=True)
class Decal:
    """A picture on the front of a stroke, and another on its back."""

    corner: Array  # the x and z of the first pixel
    pixel: float
    sides: Array  # each by z and x: red, green, blue, and how far the stroke's tone tints that

    def colours(self, points: Array, tone: Sequence[float]) -> Array:
        """Red, green and blue at these points, on a stroke of this paint."""
        x, y, z = points.T
        _, rows, columns, _ = self.sides.shape
        left, bottom = self.corner.tolist()
        row = ((z - bottom) / self.pixel).clip(0, rows - 1) + np.float32(rows) * (y > 0)
        found = looked_up(self.sides.reshape(-1, columns, 4), row, (x - left) / self.pixel)
        # A pale tint is made paler and a dark one less dark, so that the lines stand out on both.
        light = float(np.dot(tone[:3], LUMINANCE))
        kept = 1 - np.interp(light, (0, 0.4, 0.5, 0.65), (0.35, 0.05, 0.1, 0.4))
        shade = np.asarray((np.array(tone[:3]) - 1) * kept, np.float32)
        return np.asarray(found[:, :3] * (1 + found[:, 3:] * shade))


@dataclass(frozen=True)
class Stroke:
    shapes: tuple[Shape, ...]
    action: Action
    tone: str
    blend: float  # the width of the fillet, or of a paint's soft edge
    depth: float = 0.0  # of a coat, a carving or an etching
    over: tuple[str, ...] = ()  # paint sticks only to these tones, if any are named
    planes: tuple[tuple[float, ...], ...] = ()  # keeps where ax + by + cz + d is negative
    printed: bool = True
    decal: Decal | None = None
    slot: str = ""  # the key of the look that it is a part of, such as "hat"
    swell: float = 0.0  # how much stouter than its shapes it is

    @cached_property
    def box(self) -> Array:
        """The lowest and the highest corner."""
        if len(self.shapes) == 1:
            return self.shapes[0].box
        corners = np.concatenate([shape.box for shape in self.shapes])
        return np.array([corners.min(axis=0), corners.max(axis=0)])

    @property
    def margin(self) -> float:
        return max(self.blend, MARGIN if self.action == "add" else 0.6) + self.swell

    @property
    def shading(self) -> bool:
        """Whether it is paint with a soft edge."""
        return self.action == "paint" and self.blend > 0

    def clip(self, distance: Array, x: Array, y: Array, z: Array) -> Array:
        for a, b, c, d in self.planes:
            distance = -_blend(-distance, -(a * x + b * y + (c * z + d)), 0.3)
        return distance - self.swell if self.swell else distance

    def distance(self, x: Array, y: Array, z: Array) -> Array:
        nearest = reduce(np.minimum, (shape.distance(x, y, z) for shape in self.shapes))
        return self.clip(nearest, x, y, z)

    def worked(self, clay: Array, distance: Array) -> Array:
        """The field after this stroke, from the field before and the distance to its shapes."""
        match self.action:
            case "add":
                return _blend(clay, distance, self.blend)
            case "cut":
                return -_blend(-clay, distance, self.blend)
            case "coat" | "carve":
                shift = -self.depth if self.action == "coat" else self.depth
                return np.asarray(clay + shift * within(distance, self.blend))
        return clay

    def for_print(self, least: float) -> "Stroke":
        """With no radius under `least`, etchings cut in, and markings bold enough to raise."""
        if self.action == "add":
            return replace(self, shapes=tuple(shape.thickened(least) for shape in self.shapes))
        if self.action == "etch":
            return replace(self, action="carve", blend=0.25)
        if self.action == "paint" and not self.shading:
            return replace(self, shapes=tuple(shape.emboldened(least) for shape in self.shapes))
        return self


def within(distance: Array, edge: float) -> Array:
    """1 inside a shape and 0 outside, changing smoothly over `edge` each side of its surface."""
    share = np.clip(0.5 - distance / (2 * edge), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def _blend(a: Array, b: Array, width: float) -> Array:
    """The lesser of two fields, with a fillet where they are close."""
    close = np.maximum(width - np.abs(a - b), 0)
    return np.asarray(np.minimum(a, b) - close * close * (0.25 / width))


@dataclass(frozen=True)
class Grid:
    values: Array  # by z, y, x
    origin: Array  # x, y, z of the first value
    pitch: float

    @cached_property
    def _ticks(self) -> list[Array]:
        """The z, the y and the x of the cells."""
        return [
            (start + self.pitch * np.arange(size)).astype(np.float32)
            for start, size in zip(self.origin[::-1], self.values.shape, strict=True)
        ]

    def window(self, box: Array, margin: float) -> tuple[slice, ...]:
        low, high = ((box - self.origin) / self.pitch)[:, ::-1].tolist()
        cells = margin / self.pitch
        return tuple(
            slice(min(max(ceil(first - cells), 0), size), min(max(ceil(last + cells), 0), size))
            for first, last, size in zip(low, high, self.values.shape, strict=True)
        )

    def axes(self, window: tuple[slice, ...] = (slice(None),) * 3) -> tuple[Array, Array, Array]:
        z, y, x = self._ticks
        return x[None, None, window[2]], y[None, window[1], None], z[window[0], None, None]

    def apply(self, stroke: Stroke) -> None:
        margin = stroke.margin
        whole = self.window(stroke.box, margin)
        if len(stroke.shapes) == 1:
            distance = stroke.distance(*self.axes(whole))
        else:
            distance = np.full_like(self.values[whole], FAR)
            for shape in stroke.shapes:
                window = self.window(shape.box, margin)
                part = distance[
                    tuple(
                        slice(inner.start - outer.start, inner.stop - outer.start)
                        for inner, outer in zip(window, whole, strict=True)
                    )
                ]
                np.minimum(part, shape.distance(*self.axes(window)), out=part)
            distance = stroke.clip(distance, *self.axes(whole))
        self.values[whole] = stroke.worked(self.values[whole], distance)


def sample(strokes: Sequence[Stroke], pitch: float) -> Grid:
    """The field on a grid whose second layer lies on the ground."""
    boxes = np.array([stroke.box for stroke in strokes if stroke.action == "add"])
    border = 1.5 + 2 * pitch + max(stroke.swell for stroke in strokes)
    low = (np.floor((boxes[:, 0].min(axis=0) - border) / pitch) + 0.5) * pitch
    low[2] = -pitch
    counts = np.ceil((boxes[:, 1].max(axis=0) + border - low) / pitch).astype(int) + 1
    grid = Grid(np.full(counts[::-1], FAR, np.float32), low, pitch)
    for stroke in strokes:
        if stroke.action not in ("paint", "etch"):
            grid.apply(stroke)
    return grid


def field_at(strokes: Sequence[Stroke], points: Array) -> Array:
    clay = np.full(len(points), FAR)
    solid = [stroke for stroke in strokes if stroke.action not in ("paint", "etch")]
    boxes = np.array([stroke.box for stroke in solid])[:, :, None]
    near = ((points > boxes[:, 0] - 0.5) & (points < boxes[:, 1] + 0.5)).all(axis=2).any(axis=1)
    for stroke in compress(solid, near):
        clay = stroke.worked(clay, stroke.distance(*points.T))
    return clay


def touches(strokes: Sequence[Stroke], points: Array) -> Iterator[tuple[Stroke, Array, Array]]:
    """Lays the strokes in turn over points on the surface.

    Gives each stroke, the points near it, and how far they are outside what it would colour.
    """
    order = np.argsort(points[:, 2])
    x, y, z = np.ascontiguousarray(points[order].T, np.float32)
    clay = np.full(len(x), FAR, np.float32)
    for stroke in strokes:
        low, high = (stroke.box + np.array([[-1], [1]]) * stroke.margin).astype(np.float32)
        first, last = np.searchsorted(z, (low[2], high[2]))
        xs, ys = x[first:last], y[first:last]
        near = first + np.flatnonzero(
            (xs > low[0]) & (xs < high[0]) & (ys > low[1]) & (ys < high[1])
        )
        if len(near):
            distance, before = stroke.distance(x[near], y[near], z[near]), clay[near]
            clay[near] = stroke.worked(before, distance)
            edge = {"add": before, "cut": -before, "coat": stroke.blend / 2}.get(stroke.action, 0)
            yield stroke, order[near], distance - edge


def colours_at(
    strokes: Sequence[Stroke], points: Array, palette: Mapping[str, Sequence[float]]
) -> tuple[Array, Array]:
    """The colour at points on the surface, and each one's tone before any soft shading."""
    numbers = {tone: number for number, tone in enumerate(palette)}
    paints = np.array(list(palette.values()), np.float32)
    tones = np.zeros(len(points), np.uint8)
    colours = np.tile(paints[0], (len(points), 1))
    for stroke, near, outside in touches(strokes, points):
        number = numbers[stroke.tone]
        sticks = (
            np.isin(tones[near], [numbers[tone] for tone in stroke.over]) if stroke.over else True
        )
        if stroke.shading:
            share = within(outside, stroke.blend) * sticks
            colours[near] += (paints[number] - colours[near]) * share[:, None]
            continue
        taken = near[(outside < 0) & sticks]
        tones[taken], colours[taken] = number, paints[number]
        if stroke.decal:
            tones[taken] = PICTURED
            colours[taken, :3] = stroke.decal.colours(points[taken], palette[stroke.tone])
    return colours, tones
