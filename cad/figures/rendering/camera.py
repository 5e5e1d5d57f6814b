"""Pictures of a sculpture, with no GPU: glossy vinyl under a studio light, with an ink line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage, sparse

from assets.theme import INK, rgb
from cad.figures.sculpting.pen import turning
from cad.figures.sculpting.shapes import Array, Cast
from cad.figures.sculpting.strokes import PICTURED, Grid, Stroke, colours_at, sample
from cad.figures.sculpting.surface import covered, slopes, triangles, twice_area

PITCH = 0.28
OVERSAMPLE = 2
FOG_STEP = 3  # shadows are worked out on a grid this many times coarser

# As the camera sees them: x to the right, y away, z up.
KEY_LIGHT = np.array([-0.48, -0.62, 0.62], np.float32)
RIM_LIGHT = np.array([0.84, 0.46, 0.28], np.float32)
GLINT = np.array([-0.29, -0.87, 0.40], np.float32)


@dataclass(frozen=True)
class View:
    yaw: float  # degrees that the figure is turned to the viewer's right
    pitch: float  # degrees that the camera is raised
    pixels: int
    span: float  # the figure's units across the picture
    anchor: tuple[float, float]  # where the centre of the feet falls, as fractions of the picture
    line: float  # the outline's width in pixels
    mirrored: bool = False
    light_pitch: float | None = None  # the lights stand as they would for a camera raised so far


def view_turn(yaw: float, pitch: float, mirrored: bool = False) -> Array:
    turn = turning(pitch=pitch) @ turning(yaw=yaw)
    return np.asarray(turn * [[-1], [1], [1]] if mirrored else turn, np.float32)


def _ramp(value: Array, low: float, high: float) -> Array:
    share = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


class Model:
    """A sculpture as a coloured mesh, which can be rendered from any side."""

    def __init__(
        self, strokes: Sequence[Stroke], palette: Mapping[str, Sequence[float]], cell: float = PITCH
    ) -> None:
        self.strokes, self.palette, self._fog_cell = strokes, palette, cell * FOG_STEP
        grid = sample(strokes, cell)
        self.origin = grid.origin.astype(np.float32)
        self.corners, self.normals, self.faces = _surface(strokes, grid)
        coarse = grid.values[::FOG_STEP, ::FOG_STEP, ::FOG_STEP]
        solid = np.clip(0.5 - coarse / self._fog_cell, 0, 1)
        self.fog = ndimage.gaussian_filter(solid, 0.6 * PITCH / cell, mode="constant")
        haze = ndimage.gaussian_filter(solid, 2.4 * PITCH / cell, mode="constant")
        close = self._density(self.fog, self.corners + 0.9 * self.normals)
        wide = self._density(haze, self.corners + 2.2 * self.normals)
        self.openness = np.clip(1.1 - 0.8 * close - 1.1 * wide, 0, 1)
        self.colours, tones = colours_at(strokes, self.corners, palette)
        self.two_toned = np.ptp(tones[self.faces], axis=1) > 0
        self.pictured = (tones[self.faces] == PICTURED).all(axis=1)

    def _density(self, fog: Array, points: Array) -> Array:
        place = (points - self.origin) / self._fog_cell
        return np.asarray(ndimage.map_coordinates(fog, place.T[::-1], order=1))

    def _sunlight(self, light: Array, seen: Array) -> Array:
        """How much of the key light reaches each corner that is seen."""
        facing = np.flatnonzero(seen & (self.normals @ light > -0.2))
        start = self.corners[facing] + 0.8 * self.normals[facing]
        blocked = sum(self._density(self.fog, start + far * light) for far in (1.2, 2.8, 5, 8))
        sun = np.zeros(len(self.corners), np.float32)
        sun[facing] = 1 - _ramp(np.asarray(blocked), 0.22, 1.15)
        return sun

    def picture(self, view: View) -> Image.Image:
        size, turn = view.pixels * OVERSAMPLE, view_turn(view.yaw, view.pitch, view.mirrored)
        faces = self.faces[:, ::-1] if view.mirrored else self.faces
        seen = self.corners @ turn.T
        x = (seen[:, 0] / view.span + view.anchor[0]) * size
        y = (view.anchor[1] - seen[:, 2] / view.span) * size
        pixel, face, weights = _nearest(x, y, seen[:, 1], faces, size)
        spread = sparse.csr_array(
            (weights.ravel(), faces[face].ravel(), np.arange(0, weights.size + 1, 3)),
            shape=(len(pixel), len(seen)),
        )
        colours = spread @ self.colours
        # Where paints meet inside a triangle, each pixel asks for its own, so edges stay crisp.
        edge = np.flatnonzero(self.two_toned[face])
        colours[edge] = colours_at(self.strokes, spread[edge] @ self.corners, self.palette)[0]
        for stroke in self.strokes:
            if stroke.decal:
                shown, tone = self.pictured[face], self.palette[stroke.tone]
                colours[shown, :3] = stroke.decal.colours((spread @ self.corners)[shown], tone)
        if view.light_pitch is not None:
            turn = view_turn(view.yaw, view.light_pitch, view.mirrored)
        sun = self._sunlight(KEY_LIGHT @ turn, np.bincount(spread.indices, minlength=len(seen)) > 0)
        normals = spread @ (self.normals @ turn.T)
        lit = _shade(colours.T.copy(), normals.T.copy(), spread @ sun, spread @ self.openness)
        depth = spread @ seen[:, 1]
        if isinstance(self.strokes[0].shapes[0], Cast):
            _wash(lit, pixel, depth, view)
        return _inked(lit, pixel, depth, view)


def _surface(strokes: Sequence[Stroke], grid: Grid) -> tuple[Array, Array, Array]:
    """Corners, their normals, and faces. A cast body shows its own triangles, as they are finer."""
    if not isinstance(cast := strokes[0].shapes[0], Cast):
        corners, faces = triangles(grid)
        return (corners := corners.astype(np.float32)), _normals(corners, grid), faces
    corners, normals = np.hsplit(cast.skin.reshape(-1, 6), 2)
    faces = np.arange(len(corners)).reshape(-1, 3)
    if not any(stroke.action == "add" for stroke in strokes[1:]):
        return corners, normals, faces
    worn = _surface(strokes[1:], sample(strokes[1:], PITCH))
    return np.r_[corners, worn[0]], np.r_[normals, worn[1]], np.r_[faces, worn[2] + len(corners)]


def _normals(corners: Array, grid: Grid) -> Array:
    # Each corner lies on a grid edge, so it takes its slope from that edge's two ends.
    place = (corners - grid.origin.astype(np.float32)) / grid.pitch
    values, low = grid.values, np.floor(place + 1e-3)
    share = (place - low).max(axis=1, keepdims=True)
    steps = np.array([1, values.shape[2], values.shape[1] * values.shape[2]])
    flat = values.ravel()
    slope = np.zeros_like(place)
    for end, weight in ((low, 1 - share), (np.ceil(place - 1e-3), share)):
        index = (end.astype(int) @ steps)[:, None]
        ahead, behind = (flat.take(index + way * steps, mode="clip") for way in (1, -1))
        slope += weight * (ahead - behind)
    return np.asarray(slope / (np.linalg.norm(slope, axis=1, keepdims=True) + 1e-9))


def _nearest(x: Array, y: Array, depth: Array, faces: Array, size: int) -> tuple[Array, ...]:
    """The pixels that the mesh covers, the nearest face at each, and its corners' weights there."""
    facing = np.flatnonzero(twice_area(x[faces], y[faces]) < -1e-6)
    xs, ys, depths = (each[faces[facing]].astype(float) for each in (x, y, depth))
    face, column, row, distance = covered(xs, ys, depths)
    away = ((distance + 200) * 1000).astype(np.int64)
    empty = np.iinfo(np.int64).max
    buffer = np.full(size * size, empty)
    np.minimum.at(buffer, row * size + column, away << 32 | face)
    pixel = np.flatnonzero(buffer != empty)
    face = buffer[pixel] & 0xFFFFFFFF
    row, column = np.divmod(pixel, size)
    weights = np.empty((len(pixel), 3), np.float32)
    for corner in (0, 1):
        a, b, c = slopes(xs, ys, np.broadcast_to(np.eye(3)[corner], xs.shape))
        weights[:, corner] = a[face] * column + b[face] * row + c[face]
    weights[:, 2] = 1 - weights[:, 0] - weights[:, 1]
    return pixel, facing[face], weights


def _shade(paints: Array, normals: Array, sun: Array, openness: Array) -> Array:
    """Red, green and blue rows, from rows of red, green, blue, glow and metal."""
    colour, glow, metal = paints[:3], paints[3], paints[4]
    normals /= np.sqrt((normals * normals).sum(axis=0)) + 1e-9
    facing = KEY_LIGHT @ normals
    light = (0.55 * _ramp(facing, -0.05, 0.3) + 0.45 * _ramp(facing, 0.25, 1)) * (0.25 + 0.75 * sun)
    light = light * (0.6 + 0.4 * openness)
    # Shadows deepen the colour and cool it, where grey would muddy it.
    shadow = colour * (0.55 + 0.45 * colour) * np.array([[0.64], [0.58], [0.78]], np.float32)
    shadow = (shadow + np.array([[0.03], [0.02], [0.07]], np.float32)) * (0.5 + 0.55 * openness)
    shadow *= 1 + 0.22 * _ramp(-normals[2], 0.1, 0.9)
    lit = shadow + (colour * np.array([[1.07], [1.04], [0.98]], np.float32) + 0.03 - shadow) * light
    lit *= 1 + metal * 0.2 * np.sin(7 * normals[2] - 2.5 * normals[0] - 1.2)
    rim = _ramp(RIM_LIGHT @ normals, 0.3, 0.72) * openness
    lit += rim * (0.2 * colour + np.array([[0.12], [0.2], [0.3]], np.float32))
    glint = GLINT @ normals
    shine = (0.16 * _ramp(glint, 0.8, 1) + (0.42 + 0.3 * metal) * _ramp(glint, 0.978, 0.992)) * sun
    lit += (1 - lit) * shine
    lit += (colour + 0.3 * (1 - metal) * _ramp(-normals[1], 0.6, 1) - lit) * glow
    return np.asarray(np.clip(lit, 0, 1))


def _wash(lit: Array, pixel: Array, depth: Array, view: View) -> None:
    """Darkens the creases, as a painter's wash does: a model has no paint to pick out its face."""
    size = view.pixels * OVERSAMPLE
    depths = np.full((size, size), depth.max(), np.float32)
    depths.ravel()[pixel] = depth
    around = ndimage.gaussian_filter(depths, 0.3 * size / view.span).ravel()[pixel]
    lit *= 1 - _ramp(depth - around, 0.005, 0.13) * (0.62 - 0.3 * lit)


def _inked(lit: Array, pixel: Array, depth: Array, view: View) -> Image.Image:
    """The shaded pixels as an image, outlined round the figure and where parts overlap."""
    size, width = view.pixels * OVERSAMPLE, view.line * OVERSAMPLE
    depths = np.full((size, size), 500, np.float32)
    depths.ravel()[pixel] = depth
    inner = _least_within(depths, width * 0.6).ravel()[pixel]
    slack = 2.4 * width * view.span / size
    lit *= 1 - 0.72 * _ramp(depth - inner, 0.6 + slack, 1.6 + slack)
    channels = []
    for row, ink in zip(lit, rgb(INK), strict=True):
        channel = np.full(size * size, ink, np.uint8)
        channel[pixel] = row * 255
        channels.append(channel.reshape(size, size))
    channels.append(255 - _least_within((depths == 500) * np.uint8(255), width))
    return Image.merge("RGBA", [Image.fromarray(each).reduce(OVERSAMPLE) for each in channels])


def _least_within(values: Array, radius: float) -> Array:
    """The least value in an octagon around each pixel."""
    for step in range(round(radius)):
        wide = values.copy()
        np.minimum(wide[:, 1:], values[:, :-1], out=wide[:, 1:])
        np.minimum(wide[:, :-1], values[:, 1:], out=wide[:, :-1])
        source = wide.copy() if step % 2 else values
        np.minimum(wide[1:], source[:-1], out=wide[1:])
        np.minimum(wide[:-1], source[1:], out=wide[:-1])
        values = wide
    return values
