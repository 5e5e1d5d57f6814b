"""Measuring how parts sit together."""

from itertools import combinations

import numpy as np
from manifold3d import Manifold, OpType

SIDEWAYS = ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0))


def collide(one, other):
    """Parts that only rest on each other do not."""
    return (one ^ other).volume() > 1e-4


def collisions(meshes):
    """The numbers of each pair that overlaps."""
    boxes = [np.reshape(mesh.bounding_box(), (2, 3)) for mesh in meshes]
    return [
        (a, b)
        for a, b in combinations(range(len(meshes)), 2)
        if (np.minimum(boxes[a][1], boxes[b][1]) > np.maximum(boxes[a][0], boxes[b][0])).all()
        and collide(meshes[a], meshes[b])
    ]


def is_held(one, other, by, ways=SIDEWAYS):
    """Whether it runs into the other when it is moved this far, each of these ways."""
    return all(collide(one.translate(np.multiply(way, by)), other) for way in ways)


def thin_places(mesh, nozzle, heights):
    """Those heights at which it hangs together by less than two nozzles, or has a thinner fin."""
    found = []
    for z in heights:
        layer = mesh.slice(z)
        kept = layer.offset(0.01 - nozzle).offset(nozzle)
        fins = layer - kept.offset(1.25 * nozzle)
        if len(kept.decompose()) != len(layer.decompose()) or fins.area() > 0.05:
            found.append(z)
    return found


def together(meshes):
    return Manifold.batch_boolean(meshes, OpType.Add)
