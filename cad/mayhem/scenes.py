"""Mayhem's parts put together, for pictures."""

from collections.abc import Mapping

from manifold3d import Manifold

from assets.theme import CANVAS, HEART, OFFENSE
from cad.mayhem import ring
from cad.mayhem.heart import heart
from cad.mayhem.sizes import Sizes
from cad.part import Part
from cad.preview import Scene

# A tile, and the turn from facing south.
_PLACES = ((0, 0), (2, 0), (6, 0), (8, -90))


def table_scene(fighters: Mapping[Part, Manifold], sizes: Sizes) -> Scene:
    """The ring put together, with the first few fighters in it and some hearts beside it."""
    scene = [
        (ring.ring(sizes).mesh, CANVAS),
        *((side.mesh, OFFENSE) for side in ring.ropes_in_place(sizes)),
    ]
    for (part, solid), (tile, turn) in zip(fighters.items(), _PLACES, strict=False):
        place = (*ring.tile_centre(sizes, tile), ring.MAT)
        scene.append((solid.rotate((0, 0, turn)).translate(place), part.colour))
    for number in range(5):
        place = ((number - 1) * 1.2 * sizes.heart, -sizes.mat / 2 - sizes.heart, 0)
        scene.append((heart(sizes).mesh.translate(place), HEART))
    return scene
