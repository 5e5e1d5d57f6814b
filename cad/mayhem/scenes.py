"""Mayhem's parts put together, for pictures."""

from collections.abc import Sequence

from manifold3d import Manifold

from assets.theme import CANVAS, DEFENSE, HEART, OFFENSE, SEAT_COLOURS, WHITE
from cad.mayhem import box, ring, split_ring, stand
from cad.mayhem.heart import THICKNESS, heart
from cad.mayhem.sizes import MAT, Sizes
from cad.preview import Scene


def ring_scene(sizes: Sizes) -> list[tuple[Manifold, str]]:
    mat = split_ring.in_place(sizes) if sizes.is_split else [ring.ring(sizes)]
    ropes = ring.ropes_in_place(sizes)
    return [(piece.mesh, CANVAS) for piece in mat] + [(side.mesh, OFFENSE) for side in ropes]


def stand_scene(hearts: int, sizes: Sizes) -> list[tuple[Manifold, str]]:
    """A stand with two common dice and up to twelve hearts."""
    scene = [(stand.stand(sizes).mesh, CANVAS)]
    left, middle, right = stand.wells(sizes)
    for (x, y, _, _), colour in ((left, OFFENSE), (right, DEFENSE)):
        die = Manifold.cube([box.DIE] * 3).translate(
            (x - box.DIE / 2, y - box.DIE / 2, stand.FLOOR)
        )
        scene.append((die, colour))
    x, y, width, depth = middle
    token = heart(sizes).mesh
    _, front, _, _, back, _ = token.bounding_box()
    for number in range(hearts):
        across, along = (number % 2 - 0.5) * width / 2, (number // 2 % 2 - 0.5) * depth / 2
        place = x + across, y + along - (front + back) / 2, stand.FLOOR + number // 4 * THICKNESS
        scene.append((token.translate(place), HEART))
    return scene


def packed_scene(figures: Sequence[Manifold], hearts: int, sizes: Sizes) -> Scene:
    """What the box holds, each thing in its place. The box itself is left out."""
    scene = ring_scene(sizes)
    for figure, tile, colour in zip(figures, (0, 1, 2, 5), SEAT_COLOURS, strict=False):
        scene.append((figure.translate((*ring.tile_centre(sizes, tile), MAT)), colour))
    (left, front, low), (width, depth) = box.pile_corner(sizes), sizes.stand
    scene.append((Manifold.cube(box.DECK).translate((left, front, low)), WHITE))
    for number in range(4):
        layer, row = divmod(number, 2)
        place = left + width / 2, front + row * depth, low + box.DECK[2] + layer * box.LAYER
        share = len(range(number, hearts, 4))
        scene += [(each.translate(place), colour) for each, colour in stand_scene(share, sizes)]
    return [(each.translate((0, 0, box.FLOOR)), colour) for each, colour in scene]
