"""A hero, monster or prop on a round base."""

import numpy as np
from manifold3d import Manifold

from cad.dungeon.sizes import BASE_THICKNESS, HERO_HEIGHT, base_width
from cad.figures.look import Look
from cad.figures.printing.miniature import FOOTPRINTS, HEIGHTS, figure_mesh
from cad.shape import Shape, lathed, sculpted

_BEVEL = 0.4
_SINK = 0.3
_DETAIL = 0.04
_OVERHANG = 0.6  # how far an elbow may pass the base, and still be within its square


def base(width: float) -> Shape:
    edge = width / 2
    top = [(edge, BASE_THICKNESS - _BEVEL), (edge - _BEVEL, BASE_THICKNESS), (0, BASE_THICKNESS)]
    return lathed([(0, 0), (edge, 0), *top])


def figure(look: Look) -> Shape:
    width = base_width(look.size)
    height = max(HEIGHTS[0], HERO_HEIGHT * look.size)
    # Only the middle of a footprint may touch the ground, and all of a flat prop does.
    footprint = max(FOOTPRINTS[0], 1.15 * width if look.flat else width + 2 * _OVERHANG)
    body = _fitted(figure_mesh(look, height, footprint).simplify(_DETAIL), width / 2)
    return base(width) + sculpted(body.translate((0, 0, BASE_THICKNESS - _SINK)))


def _fitted(body: Manifold, radius: float) -> Manifold:
    """The figure, moved and if need be shrunk, so that it stands wholly on its base."""
    corners = np.asarray(body.to_mesh().vert_properties)[:, :3]
    feet = corners[corners[:, 2] < 1, :2]

    def scale(shift: float) -> float:
        stance = np.hypot(*(feet + np.array([0, shift])).T).max()
        reach = np.abs(corners[:, :2] + (0, shift)).max()
        return float(min(1, (radius - _BEVEL) / stance, (radius + _OVERHANG) / reach))

    centring = -float(feet[:, 1].min() + feet[:, 1].max()) / 2
    shift = max((centring + step / 4 for step in sorted(range(-24, 25), key=abs)), key=scale)
    return body.translate((0, shift, 0)).scale([scale(shift)] * 3)
