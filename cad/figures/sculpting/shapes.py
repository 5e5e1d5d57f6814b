"""The solids that figures are made of, each as a signed distance: negative inside."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import pairwise
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import map_coordinates

Array = NDArray[Any]


@dataclass(frozen=True)
class Shape(ABC):
    centre: Array
    axes: Array  # the shape's own x, y and z, as rows

    def distance(self, x: Array, y: Array, z: Array) -> Array:
        """From points given as three lists, or as the three open axes of a grid."""
        cx, cy, cz = self.centre.tolist()
        offsets = x - cx, y - cy, z - cz
        # Leaving out the zeros keeps an unturned shape's axes one-dimensional.
        u, v, w = (
            reduce(np.add, [share * way for share, way in zip(axis, offsets, strict=True) if share])
            for axis in self.axes.tolist()
        )
        return self._distance(u, v, w)

    def _reach(self) -> Array:
        """Half the size of an upright box around the shape."""
        return np.asarray(np.abs(self.axes.T) @ self._half())

    @cached_property
    def box(self) -> Array:
        """The lowest and the highest corner."""
        reach = self._reach()
        return np.array([self.centre - reach, self.centre + reach])

    @abstractmethod
    def _distance(self, x: Array, y: Array, z: Array) -> Array: ...

    @abstractmethod
    def _half(self) -> tuple[float, ...]: ...

    @abstractmethod
    def thickened(self, least: float) -> Self:
        """The same shape with no radius under `least`."""

    def emboldened(self, least: float) -> Self:
        """As paint on clay that was thickened to `least`: no line is narrower than that."""
        return self.thickened(least / 2)


def _corner(a: Array, b: Array) -> Array:
    """The distance from where two regions that meet at right angles overlap."""
    outside = np.sqrt(np.maximum(a, 0) ** 2 + np.maximum(b, 0) ** 2)
    return np.asarray(outside + np.minimum(np.maximum(a, b), 0))


@dataclass(frozen=True)
class Ball(Shape):
    radii: tuple[float, ...]

    def _distance(self, x: Array, y: Array, z: Array) -> Array:
        a, b, c = self.radii
        if a == b == c:
            return np.asarray(np.sqrt(x * x + y * y + z * z) - a)
        x, y, z = (x / a) ** 2 + 1e-9, (y / b) ** 2, (z / c) ** 2
        level = np.sqrt(x + y + z)
        slope = np.sqrt(x / a**2 + y / b**2 + z / c**2)
        return np.asarray(level * (level - 1) / slope)

    def _half(self) -> tuple[float, ...]:
        return self.radii

    def _reach(self) -> Array:
        return np.asarray(np.linalg.norm(self.axes.T * self.radii, axis=1))

    def thickened(self, least: float) -> Self:
        return replace(self, radii=tuple(max(radius, least) for radius in self.radii))


@dataclass(frozen=True)
class Cone(Shape):
    """Two balls on the z axis, `length` apart, and the skin stretched between them."""

    length: float
    start: float
    end: float

    def _distance(self, x: Array, y: Array, z: Array) -> Array:
        flare = max(-0.98, min(0.98, (self.end - self.start) / self.length))
        across = x * x + y * y
        z = z + self.length / 2
        along = (z + np.sqrt(across) * (flare / (1 - flare**2) ** 0.5)).clip(0, self.length)
        radius = self.start + along * ((self.end - self.start) / self.length)
        return np.asarray(np.sqrt(across + (z - along) ** 2) - radius)

    def _half(self) -> tuple[float, ...]:
        return 0, 0, self.length / 2

    def _reach(self) -> Array:
        return super()._reach() + max(self.start, self.end)

    def thickened(self, least: float) -> Self:
        if min(self.start, self.end) >= least:
            return self
        return replace(self, start=max(self.start, least), end=max(self.end, least))


@dataclass(frozen=True)
class Block(Shape):
    half: tuple[float, ...]
    rounding: float

    def _distance(self, x: Array, y: Array, z: Array) -> Array:
        a, b, c = (side - self.rounding for side in self.half)
        return _corner(_corner(np.abs(x) - a, np.abs(y) - b), np.abs(z) - c) - self.rounding

    def _half(self) -> tuple[float, ...]:
        return self.half

    def thickened(self, least: float) -> Self:
        half = tuple(max(side, least) for side in self.half)
        return replace(self, half=half, rounding=max(self.rounding, least / 2))


@dataclass(frozen=True)
class Drum(Shape):
    """A cylinder on the z axis, whose two ends may differ."""

    length: float
    start: float
    end: float
    rounding: float

    def _distance(self, x: Array, y: Array, z: Array) -> Array:
        flare = (self.end - self.start) / self.length
        side = np.sqrt(x * x + y * y) - ((self.start + self.end) / 2 + flare * z)
        side = side / (1 + flare**2) ** 0.5 + self.rounding
        return _corner(side, np.abs(z) - (self.length / 2 - self.rounding)) - self.rounding

    def _half(self) -> tuple[float, ...]:
        return max(self.start, self.end), max(self.start, self.end), self.length / 2

    def thickened(self, least: float) -> Self:
        start, end = max(self.start, least), max(self.end, least)
        length, rounding = max(self.length, 2 * least), max(self.rounding, 0.8 * least)
        return replace(self, length=length, start=start, end=end, rounding=rounding)


@dataclass(frozen=True)
class Ring(Shape):
    radius: float
    tube: float

    def _distance(self, x: Array, y: Array, z: Array) -> Array:
        return np.asarray(np.sqrt((np.sqrt(x * x + y * y) - self.radius) ** 2 + z * z) - self.tube)

    def _half(self) -> tuple[float, ...]:
        return self.radius + self.tube, self.radius + self.tube, self.tube

    def thickened(self, least: float) -> Self:
        return replace(self, tube=max(self.tube, least))


@dataclass(frozen=True)
class Plate(Shape):
    """An outline or a line in x and z, drawn out `depth` each way in y, then padded all round."""

    outline: tuple[tuple[float, float], ...]
    depth: float
    padding: float
    filled: bool

    def _distance(self, x: Array, y: Array, z: Array) -> Array:
        corners = self.outline + self.outline[:1] if self.filled else self.outline
        nearest = np.full(np.broadcast_shapes(x.shape, z.shape), np.inf, x.dtype)
        inside = np.zeros(nearest.shape, bool)
        for (ax, az), (bx, bz) in pairwise(corners):
            ex, ez, px, pz = bx - ax, bz - az, x - ax, z - az
            along = np.clip((px * ex + pz * ez) / (ex * ex + ez * ez + 1e-9), 0, 1)
            np.minimum(nearest, (px - along * ex) ** 2 + (pz - along * ez) ** 2, out=nearest)
            if self.filled and ez:
                inside ^= ((z < az) != (z < bz)) & (px < pz * (ex / ez))
        flat = np.sqrt(nearest)
        return _corner(np.where(inside, -flat, flat), np.abs(y) - self.depth) - self.padding

    def _half(self) -> tuple[float, ...]:
        wide, tall = (max(map(abs, values)) for values in zip(*self.outline, strict=True))
        return wide, self.depth, tall

    def _reach(self) -> Array:
        return super()._reach() + self.padding

    def thickened(self, least: float) -> Self:
        return replace(self, padding=max(self.padding, least))

    def emboldened(self, least: float) -> Self:
        bold = self if self.filled else self.thickened(least / 2)
        return replace(bold, depth=self.depth + least)


def looked_up(table: Array, row: Array, column: Array) -> Array:
    """A table's values between its cells. Beyond its edges, they are those at the edges."""
    row, column = row.clip(0, len(table) - 1.001), column.clip(0, table.shape[1] - 1.001)
    down, across = row.astype(np.int32), column.astype(np.int32)
    extra = (..., *(None,) * (table.ndim - 2))
    a, b = (row - down).astype(np.float32)[extra], (column - across).astype(np.float32)[extra]
    flat, index = table.reshape(-1, *table.shape[2:]), down * table.shape[1] + across
    low, right, high, far = (
        flat.take(index + step, axis=0) for step in (0, 1, table.shape[1], table.shape[1] + 1)
    )
    low, high = low + (right - low) * b, high + (far - high) * b
    return np.asarray(low + (high - low) * a)


@dataclass(frozen=True)
class Puff(Shape):
    """A flat shape, blown up along y. Its maps run by z and x from `centre`, and it is not turned.

    Each point is taken as part of a round limb that lies in the plane of the maps.
    """

    cell: float
    across: Array  # how far the point is from that limb's axis
    radius: Array  # the limb's

    def _distance(self, x: Array, y: Array, z: Array) -> Array:
        maps = looked_up(self._maps, z / self.cell, x / self.cell)
        return np.asarray(np.sqrt(y * y + maps[..., 0] ** 2) - maps[..., 1])

    @cached_property
    def _maps(self) -> Array:
        return np.dstack([self.across, self.radius]).astype(np.float32)

    @cached_property
    def box(self) -> Array:
        z, x = np.nonzero(np.abs(self.across) < self.radius)
        depth = np.sqrt((self.radius**2 - self.across**2).max()) / self.cell
        cells = [(x.min() - 1, -depth, z.min() - 1), (x.max() + 1, depth, z.max() + 1)]
        return np.asarray(self.centre + self.cell * np.array(cells))

    def _half(self) -> tuple[float, ...]:
        return tuple(np.ptp(self.box, axis=0) / 2)

    def thickened(self, least: float) -> Self:
        return self  # it is printed as a relief, which thickens the whole outline


@dataclass(frozen=True)
class Cast(Shape):
    """A surface that comes ready-made. Its table runs by x, y and z from `centre`, unturned."""

    cell: float
    distances: Array  # too rough to be pictured, but enough for shadows and for placing a hat
    skin: Array  # by triangle and corner: x, y and z, then the normal's

    def _distance(self, x: Array, y: Array, z: Array) -> Array:
        places = np.array(np.broadcast_arrays(x, y, z)) / self.cell
        return np.asarray(map_coordinates(self.distances, places, order=1, mode="nearest"))

    @cached_property
    def box(self) -> Array:
        places = self.skin.reshape(-1, 6)[:, :3]
        return np.array([places.min(axis=0), places.max(axis=0)], float)

    def _half(self) -> tuple[float, ...]:
        return tuple(np.ptp(self.box, axis=0) / 2)

    def thickened(self, least: float) -> Self:
        return self  # it is printed as its sculptor made it
