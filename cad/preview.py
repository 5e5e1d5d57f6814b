"""Pictures of parts as they look in plastic, drawn with no GPU."""

from collections.abc import Sequence
from io import BytesIO

import numpy as np
from manifold3d import Manifold
from PIL import Image
from scipy import ndimage
from scipy.spatial.transform import Rotation

from assets.theme import DUSK, INK, rgb
from cad.figures.sculpting.surface import covered, twice_area
from cad.part import Part
from cad.shape import colour_of, paint_id
from cad.solids import to_mesh

# Solids, each with the colour of its filament. What is `painted` shows its own colour.
Scene = Sequence[tuple[Manifold, str]]

_OVERSAMPLE = 2
_MARGIN = 0.05
_LIGHT = np.array([-0.42, -0.68, 0.6])  # as the camera sees it: x right, y away, z up


def preview(
    scene: Scene, pixels: int = 560, yaw: float = 20, pitch: float = 35, ground: str = DUSK
) -> bytes:
    """A PNG whose longer side is `pixels`, turned by `yaw` and seen from `pitch` degrees up."""
    turn = Rotation.from_euler("zx", (yaw, pitch), degrees=True).as_matrix().T
    meshes = [to_mesh(solid) for solid, _ in scene]
    corners = np.concatenate([mesh.triangles for mesh in meshes]) @ turn
    normals = np.concatenate([mesh.face_normals for mesh in meshes]) @ turn
    paints = np.concatenate([_face_colours(solid, colour) for solid, colour in scene])

    size = pixels * _OVERSAMPLE
    corners[..., 2] *= -1
    corners -= corners.min(axis=(0, 1))
    corners = corners * (size * (1 - 2 * _MARGIN) / corners[..., ::2].max()) + size * _MARGIN
    face, depth = _nearest_faces(corners, size * _MARGIN)

    light = np.clip(normals @ _LIGHT, 0, 1)[:, None]
    # The sheen shows the form of black plastic.
    lit = paints * (0.56 + 0.54 * light**0.9) + (255 - paints) * 0.14 * light**3
    colours = np.vstack([lit, rgb(ground)]).astype(np.float32)[face]
    # Hollows are darkened, and a line is drawn where the surface steps or folds.
    hollow = np.clip((depth - ndimage.uniform_filter(depth, size // 40)) / (size / 60), 0, 1)
    colours *= (1 - 0.22 * hollow * (face >= 0))[..., None]
    normal = np.vstack([normals, (0, 1, 0)]).astype(np.float32)[face]
    line = np.abs(ndimage.laplace(depth)) > 6
    for axis in (0, 1):
        line |= (normal * np.roll(normal, 1, axis)).sum(axis=2) < 0.45
    colours[line] += 0.6 * (rgb(INK) - colours[line])

    png = BytesIO()
    Image.fromarray(colours.clip(0, 255).astype(np.uint8)).reduce(_OVERSAMPLE).save(png, "PNG")
    return png.getvalue()


def with_one_extruder(solid: Manifold, part: Part) -> Manifold:
    """The part as it lies on the bed, painted only as its swap paints it."""
    if not part.swap:
        return solid.as_original(paint_id(part.colour))
    # A top that is just at the swap's height is printed before it.
    above, below = solid.split_by_plane((0, 0, 1), part.swap.height + 0.02)
    above = above.as_original(paint_id(part.swap.tint or part.swap.filament.value))
    return below.as_original(paint_id(part.colour)) + above


def _face_colours(solid: Manifold, colour: str) -> np.ndarray:
    mesh = solid.to_mesh64()
    runs = [rgb(colour_of(each) or colour) for each in mesh.run_original_id]
    return np.repeat(np.reshape(runs, (-1, 3)), np.diff(mesh.run_index).astype(int) // 3, axis=0)


def _nearest_faces(corners: np.ndarray, margin: float) -> tuple[np.ndarray, np.ndarray]:
    """For each pixel, the triangle seen there (-1 for none) and how far away it is."""
    width, far, height = np.rint(corners.max(axis=(0, 1)) + margin).astype(int)
    seen = np.flatnonzero(twice_area(corners[..., 0], corners[..., 2]) < -1e-6)
    x, away, y = np.moveaxis(corners[seen], 2, 0)
    triangle, column, row, distance = covered(x, y, away)
    distance = distance.astype(np.float32)
    depth = np.full((height, width), far, np.float32)
    np.minimum.at(depth, (row, column), distance)
    nearest = distance == depth[row, column]
    face = np.full((height, width), -1)
    face[row[nearest], column[nearest]] = seen[triangle[nearest]]
    return face, depth
