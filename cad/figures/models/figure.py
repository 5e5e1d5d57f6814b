"""A stored model as the body of a figure."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from scipy import ndimage

from cad.figures.models.mesh import Mesh, normals_of, scattered
from cad.figures.models.standing import ground_of
from cad.figures.models.stored import SUFFIX, read_stored
from cad.figures.sculpting.rig import Rig, Torso
from cad.figures.sculpting.shapes import Array, Cast
from cad.figures.sculpting.strokes import Stroke
from cad.figures.sculpting.surface import shells
from rules.core.errors import located
from rules.core.user_files.bodies import FILE_KEY, body_path, keep_body

# In the sculpture's units.
HEIGHT, WIDTH = 39, 46
CELL = 0.6
LONGEST_EDGE = 1.0  # light is worked out at corners, so a large triangle would lose its shadows
RELIEF = 1.6  # a loose piece that is lower than this was lettering or gravel on its base

# For triangles of these sizes, the cosine of the sharpest fold that is shaded as a curve.
_CREASES = (2, 8), (0.8, 0.96)
_MOST_DRAWN = 250_000
_COLOURS = ("mint", "orange", "ice", "lilac", "lime", "pink", "yellow")


@dataclass(frozen=True)
class Body:
    mesh: Mesh  # on z = 0, with any base of its own below that
    cast: Cast


def model_words(packed: bytes) -> dict[str, str]:
    """Keeps a model, and gives the look that it starts with."""
    name = keep_body(packed, SUFFIX)
    # Two models should not look alike in the ring.
    return {"body": "model", FILE_KEY: name, "colour": _COLOURS[int(name[:4], 16) % len(_COLOURS)]}


@lru_cache(maxsize=2)
def body_of_model(name: str) -> Body:
    stored = read_stored(name)
    with located(body_path(name)):
        mesh = Mesh.of(stored)
    corners = mesh.corners - (0, 0, ground_of(mesh))
    corners *= 1 / max(corners[:, 2].max() / HEIGHT, np.ptp(corners[:, :2], axis=0).max() / WIDTH)
    mesh = replace(mesh, corners=corners)
    skin = _skin(mesh)
    middle = np.median(scattered(skin[..., :3], 5000)[0], axis=0) * (1, 1, 0)
    skin[..., :3] -= middle
    return Body(replace(mesh, corners=corners - middle), _cast(skin))


def _skin(mesh: Mesh) -> Array:
    """What shows above the ground, in small triangles whose corners have places and normals."""
    heights = mesh.corners[mesh.faces, 2].max(axis=1)
    mesh = mesh.only(shown := heights >= 0)
    if not shown.all():
        tops = np.zeros(len(mesh.corners))
        np.maximum.at(tops, shell := shells(mesh.faces), heights[shown])
        mesh = mesh.only(tops[shell] >= min(RELIEF, tops.max()))

    triangles = mesh.triangles
    flat = normals_of(triangles)
    smooth = np.zeros_like(mesh.corners)
    np.add.at(smooth, mesh.faces, flat[:, None])
    flat, smooth = (flat / _lengths(flat))[:, None], (smooth / _lengths(smooth))[mesh.faces]
    crease = np.interp(np.ptp(triangles, axis=1).max(axis=1), *_CREASES)[:, None, None]
    normals = np.where((flat * smooth).sum(axis=2, keepdims=True) > crease, smooth, flat)
    skin = _split(np.dstack([triangles, normals]).astype(np.float32))
    skin[..., 2] = np.maximum(skin[..., 2], 0)
    if mesh.holes:  # its inside may show, and a cape may be a single sheet
        skin = np.concatenate([skin, skin[:, ::-1] * np.repeat([1, -1], 3).astype(np.float32)])
    return skin


def _lengths(vectors: Array) -> Array:
    return np.asarray(np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-12)


def _split(skin: Array) -> Array:
    """Halves each triangle across its longest side, until all are small or there are too many."""
    done: list[Array] = []
    while len(skin) and len(skin) + sum(map(len, done)) < _MOST_DRAWN:
        sides = _lengths(skin[..., :3] - np.roll(skin[..., :3], -1, axis=1))[..., 0]
        long = sides.max(axis=1) > LONGEST_EDGE
        done.append(skin[~long])
        first = sides[long].argmax(axis=1)
        a, b, c = (skin[np.flatnonzero(long), (first + step) % 3] for step in range(3))
        skin = np.concatenate([np.stack(t, 1) for t in ((a, (a + b) / 2, c), ((a + b) / 2, b, c))])
    return np.concatenate([*done, skin])


def _cast(skin: Array) -> Cast:
    """The skin, with rough distances from it for shadows and for hats."""
    points, _ = scattered(skin[..., :3], 150_000)
    origin = points.min(axis=0) - 5 * CELL
    cells = ((points - origin) / CELL).round().astype(int)
    crust = np.zeros(cells.max(axis=0) + 6, bool)
    crust[tuple(cells.T)] = True
    # Whatever is closed in on one level is inside, so that an open neck or sole does not leak.
    level = np.zeros((3, 3, 3), bool)
    level[..., 1] = ndimage.generate_binary_structure(2, 1)
    inside = ndimage.binary_fill_holes(crust, level)
    distances = ndimage.distance_transform_edt(~crust) * np.where(inside, -CELL, CELL)
    return Cast(origin, np.eye(3), CELL, distances.astype(np.float32), skin)


def sculpt_model(rig: Rig) -> None:
    cast = body_of_model(rig.words[FILE_KEY]).cast
    rig.pen.strokes.append(Stroke((cast,), "add", "skin", 0.3))
    (_, front, _), (_, back, top) = cast.box.tolist()
    middle, radius = _head(cast)
    rig.head = rig.pen.at(middle, 1.15 * radius)
    # Wings grow from its plumpest part below the head.
    below = cast.distances[..., : max(6, int((middle[2] - radius - cast.centre[2]) / CELL))]
    _, y, z = (
        cast.centre + CELL * np.array(np.unravel_index(below.argmin(), below.shape))
    ).tolist()
    girth = float(CELL - below.min())
    rig.set_torso(Torso(z - girth, min(z + 1.5 * girth, top), girth, girth, y))
    rig.set_sides(z + 0.6 * girth, girth)
    # In one colour, a front and a back look alike from across the table.
    rig.pen.paint("dark", soft=0.3 * (back - front)).block((0, middle[1] + 60.8, 0), (99, 60, 99))
    if rig.has("hat"):
        rig.pen.ball(middle, 0.85 * radius)  # for a hood or a helmet to be moulded on


def _head(cast: Cast) -> tuple[list[float], float]:
    """The middle and the radius of the highest part that is too plump for a sword or a horn."""
    depth = -ndimage.gaussian_filter(cast.distances, 0.7)
    depth += max(0, CELL - depth.max())  # a sheet has no inside
    plump = np.argwhere(depth >= 0.42 * depth.max())
    highest = plump[np.argmax(plump[:, 2] + depth[tuple(plump.T)] / CELL / 2)]
    # Of the balls that fit and still reach that top, the largest.
    depths = depth[tuple(plump.T)]
    reaching = np.linalg.norm(plump - highest, axis=1) * CELL <= 1.15 * (depths - depths.min()) + 1
    best = np.argmax(np.where(reaching, depths, -np.inf))
    radius = float(np.clip(1.1 * depths[best] + 1.1, 2, 9))
    lift = max(0, depths[best] + CELL - radius)  # a huge head gets a hat of the usual size, on top
    return (cast.centre + CELL * plump[best] + (0, 0, lift)).tolist(), radius
