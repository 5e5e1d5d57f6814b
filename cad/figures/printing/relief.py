"""A drawing's toy in plastic, with its lines carved: flat-backed, or for resin in the round."""

import numpy as np
from manifold3d import Manifold, Mesh
from scipy import ndimage

from cad.figures.drawings.toys.sketch import PIXELS
from cad.figures.drawings.toys.toy import toy_of
from cad.figures.look import Look
from cad.figures.printing.carving import carving_of
from cad.figures.printing.miniature import LEAST_RADIUS
from cad.figures.sculpting import masks
from cad.figures.sculpting.shapes import Array, looked_up
from cad.figures.sculpting.strokes import Grid, sample
from cad.figures.sculpting.surface import shells, triangles
from cad.figures.sculptor import sculpt
from cad.strength import LEAST_SECTION, necks
from rules.core.user_files.bodies import FILE_KEY

# In millimetres.
BACK = 1.8  # from the toy's middle to its flat back
LIMB = 1.0  # the least radius of a limb, and so the least that anything stands out in front
GROOVE = 0.7  # the least width of a carved line
DEPTH = 1.0  # its depth, which must stand out among the steps of the layers
LIGHTLY = 0.35  # the depth of a line that is no part of the face
PROUD = 0.7  # the height of an eye
PUPIL, WHITE = 0.9, 1.0  # the least widths of its parts
RIDGE = 0.8  # the least width of anything that stands up
DETAIL = 0.02
LEVELLED = 2.0  # a foot that is drawn this near the ground is brought down to it


def relief(look: Look, scale: float) -> Manifold:
    """Lying face up, with its feet on the x axis. `scale` is millimetres to the figure's unit."""
    pitch = min(max(0.24 * scale, 0.15), 0.3)
    for limb in (LIMB, 1.25 * LIMB, 1.6 * LIMB):  # until it is strong enough, standing
        toy = _cast(look, scale, pitch, whole=False, limb=limb).simplify(DETAIL)
        # Meshing rounds the edges of the back, so spare layers are cast there, and cut off.
        toy = toy.translate((0, 0, BACK)).trim_by_plane((0, 0, 1), 0)
        if not necks(toy.rotate((90, 0, 0)), 1.05 * LEAST_SECTION):
            break
    return toy


def in_the_round(look: Look, scale: float) -> Manifold:
    """Standing, in the figure's own units. Its details suit this many millimetres to the unit."""
    toy = _cast(look, scale, 0.2 * scale, whole=True).simplify(DETAIL / 4)
    return toy.rotate((90, 0, 0)).scale([1 / scale] * 3)


def _cast(look: Look, scale: float, pitch: float, whole: bool, limb: float = LIMB) -> Manifold:
    """Face up, with its middle on z = 0. Unless it is `whole`, its back half is a slab."""
    strokes = [each.for_print(LEAST_RADIUS / scale) for each in sculpt(look) if each.printed]
    grid = sample(strokes, pitch / scale)
    # By height above the bed, then up the figure, then across it. The margin is for thickening.
    margin = int(2 * LIMB / pitch)
    middle = round(-grid.origin[1] / grid.pitch)
    body = np.moveaxis(grid.values * np.float32(scale), 1, 0)
    body = np.pad(body, ((0, 0), (margin, margin), (margin, margin)), constant_values=LIMB)
    corner = grid.origin[::2] * scale - margin * pitch
    ground = margin + 1

    outline = masks.signed(_outline(body.min(axis=0) < 0, ground, pitch, limb), 1.2) * pitch

    def plump(half: Array) -> Array:
        """From the middle outward, and nowhere thinner than a limb."""
        half = np.pad(half, ((0, margin), (0, 0), (0, 0)), constant_values=LIMB)
        up = (pitch * (np.arange(len(half), dtype=np.float32) + 0.5))[:, None, None]
        half = np.maximum(half, outline - 0.1)
        return np.asarray(np.minimum(half, np.hypot(np.maximum(outline + LIMB, 0), up) - LIMB))

    if whole:
        front, back = plump(body[:middle][::-1]), plump(body[middle:])[::-1]
    else:
        # Whatever stands out, such as a hat's brim, is carried back to the bed.
        front = plump(np.minimum.accumulate(body[:middle])[::-1])
        back = np.repeat(outline[None], round(BACK / pitch) + 3, axis=0)
    front = _carved(front, _heights(look, front, outline, corner, pitch, scale), pitch)
    front = ndimage.gaussian_filter(front, (0, 0.6, 0.6))
    values = np.concatenate([back, front if whole else _blunted(front, pitch)])
    underground = pitch * (ground - np.arange(len(outline), dtype=np.float32))
    values = np.maximum(values, underground[:, None])

    corners, faces = triangles(Grid(values, np.array([*corner, -pitch / 2]), pitch))
    shell = shells(faces)
    faces = faces[shell == np.bincount(shell).argmax()]
    solid = Manifold(Mesh(corners.astype(np.float32), faces.astype(np.uint32)))
    return solid.translate((0, 0, (1 - len(back)) * pitch))


def _outline(shadow: Array, ground: int, pitch: float, limb: float) -> Array:
    """The figure's shadow in one strong piece, standing on the ground."""
    radius = limb / pitch
    shadow = masks.thickened(masks.without_specks(shadow, 0.3 / pitch**2), radius)
    feet = slice(ground + int(LEVELLED / pitch), 0, -1)
    # The tip of a toe that only just comes so low would leave a sliver.
    soles = ndimage.binary_opening(shadow[feet].any(axis=0), np.ones(int(1.5 * radius)))
    shadow[feet] |= np.logical_or.accumulate(shadow[feet]) & soles
    core = masks.away(~shadow) > 0.8 * radius
    blunt = masks.opened(shadow, 0.55 * radius)
    shadow = masks.touching(blunt, core) | (masks.away(masks.joined(core, 1)) < 0.85 * radius)
    # A pinhole would only clog.
    return ~masks.without_specks(~shadow, 0.6 / pitch**2)


def _heights(
    look: Look, front: Array, outline: Array, corner: Array, pitch: float, scale: float
) -> Array:
    """How far each column is raised, or carved if negative."""
    toy = toy_of(look[FILE_KEY])
    z, x = np.indices(outline.shape, np.float32) * pitch
    x, z = (x + corner[0]) / scale, (z + corner[1]) / scale
    rows, columns = (z - toy.corner[1]) * PIXELS, (x - toy.corner[0]) * PIXELS

    def outside(mask: Array, width: float) -> Array:
        """The distance from the mask, once it is at least this wide."""
        if not mask.any():
            return np.full_like(outline, 100)
        middles = masks.away(masks.middle_lines(mask)) - width / 2 * PIXELS / scale
        distance = np.minimum(masks.signed(mask, 2), middles)
        return np.asarray(looked_up(distance, rows, columns) * scale / PIXELS)

    carving = carving_of(toy.sketch)
    face, pupils = outside(carving.face, GROOVE), outside(carving.pupils, PUPIL)
    # An eye grows until its white is a wall that can be printed.
    proud = np.minimum(outside(carving.proud, WHITE), pupils - WHITE)
    fading = (np.minimum(face, proud) / 2).clip(0.4, 1)  # to leave the face room
    heights = np.zeros_like(outline)
    for distance, height in (
        (outside(carving.lesser, GROOVE), -LIGHTLY * fading),
        (face, -DEPTH + (face + GROOVE / 2).clip(-0.7, 0)),  # a broad patch is a bowl
        (proud, PROUD),
        (pupils, PROUD - DEPTH - LIGHTLY),
    ):
        # Nothing comes so near the edge as to leave a thin wall.
        share = (0.5 - np.maximum(distance, outline + 0.9) / (1.5 * pitch)).clip(0, 1)
        heights += (height - heights) * share
    # Nor is it carved into a hat that covers it.
    skin = -pitch * (front < 0).sum(axis=0, dtype=np.float32) / scale
    bare = toy.stroke.distance(x, skin, z) * scale < 0.5
    return np.asarray(ndimage.gaussian_filter(heights * bare, 0.4))


def _carved(front: Array, heights: Array, pitch: float) -> Array:
    """With each column slid up by its height."""
    layers = (np.arange(len(front))[:, None, None] - heights / pitch).clip(0, len(front) - 1.001)
    below, above = (np.take_along_axis(front, layers.astype(int) + by, 0) for by in (0, 1))
    return np.asarray(below + (above - below) * (layers % 1), np.float32)


def _blunted(front: Array, pitch: float) -> Array:
    """With whatever is too thin to stand, such as a ridge between two lines, cut down low."""
    width, layers = round(RIDGE / pitch) + 1, int(0.35 / pitch)
    across = np.arange(width) - (width - 1) / 2
    disc = np.hypot(across, across[:, None]) < width / 2 + 0.3
    stout = ndimage.grey_closing(front, footprint=disc[None])
    raised = np.pad(stout[:-layers], ((layers, 0), (0, 0), (0, 0)), "edge")
    return np.asarray(np.maximum(front, raised))
