"""Which filaments a slicer will lay in each layer, estimated from the painted surface."""

import numpy as np
from trimesh import Trimesh

from cad.colour.legend import Layers
from cad.colour.painting import Painting, slots_of
from cad.figures.sculpting.shapes import Array
from cad.solids import to_mesh

_SKIN = 3  # layers; a slicer takes the colour of a top or a bottom so deep
_FLAT = 0.3  # the least upward part of the normal of a top
_LEAST_LINE = 0.1  # mm
_LEAST_TOP = 0.3  # mm²


def layers_of(painting: Painting, layer: float) -> Layers:
    used = _in_layers(to_mesh(painting.solid), slots_of(painting), layer)
    return tuple((used @ (1 << np.arange(used.shape[1]))).tolist())


def _in_layers(mesh: Trimesh, slots: Array, layer: float) -> Array:
    """By layer and slot, whether there is enough of it to be laid."""
    heights, up = mesh.triangles[..., 2] / layer, mesh.face_normals[:, 2]
    # Each face is cut by the layers from `first` to just before `last`, at their middles.
    first, last = (np.rint(each).astype(int) for each in (heights.min(1), heights.max(1)))
    lines = (
        mesh.area_faces
        * np.hypot(*mesh.face_normals.T[:2])
        / (layer * np.ptp(heights, 1).clip(1e-6))
    )
    layers = last.max()

    def totals(first: Array, last: Array, amounts: Array) -> Array:
        steps = np.zeros((layers + 1, slots.max() + 1))
        np.add.at(steps, (first.clip(0, layers), slots), amounts)
        np.add.at(steps, (last.clip(0, layers), slots), -amounts)
        return steps.cumsum(axis=0)[:-1]

    tops = totals(last - _SKIN, last, mesh.area_faces * (up > _FLAT))
    bottoms = totals(first, first + _SKIN, mesh.area_faces * (up < -_FLAT))
    return np.asarray((totals(first, last, lines) > _LEAST_LINE) | (tops + bottoms > _LEAST_TOP))
