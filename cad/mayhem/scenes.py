"""Mayhem's parts put together, for pictures and for proving that they fit."""

from collections.abc import Sequence
from itertools import cycle

from manifold3d import Manifold

from assets.theme import CANVAS, DEFENSE, GOLD, HEART, OFFENSE, WHITE
from cad.mayhem import box, counter, light_ring, light_split_ring, packing, ring, ropes, stand
from cad.mayhem.heart import THICKNESS, heart
from cad.mayhem.parts import ROPE_FILAMENTS
from cad.mayhem.sizes import STAND_FLOOR, Sizes
from cad.part import Filament
from rules.mayhem.state import MAX_PLAYERS

Things = list[tuple[Manifold, str]]  # a scene that can be added to

PURPLE = Filament.PURPLE.value
# Each fighter's tile, and its turn from facing south. None hides another, or the diamond.
_MATCH = ((3, 0), (2, 0), (8, 0), (1, 0))


def moved(things: Things, x: float = 0, y: float = 0, z: float = 0, turn: float = 0) -> Things:
    """Turned about the origin, and then moved."""
    return [(each.rotate((0, 0, turn)).translate((x, y, z)), colour) for each, colour in things]


def mat_scene(sizes: Sizes) -> Things:
    """The ring without its ropes. If it is split: its four quarters, and then its centre."""
    if not sizes.light:
        return [(piece.mesh, PURPLE) for piece in ring.in_place(sizes)]
    pieces = light_split_ring.in_place(sizes) if sizes.is_split else [light_ring.ring(sizes)]
    return [(piece.mesh, CANVAS) for piece in pieces]


def ropes_scene(sizes: Sizes, hover: float = 0) -> Things:
    """The ropes on their posts, or each hovering so far above the last."""
    if sizes.light:
        return moved([(side.mesh, OFFENSE) for side in light_ring.ropes_in_place(sizes)], z=hover)
    return [
        (piece.moved(z=hover * (level + 1)).mesh, filament.value)
        for level, filament in enumerate(ROPE_FILAMENTS)
        for piece in ropes.in_place(sizes, level)
    ]


def ring_scene(sizes: Sizes) -> Things:
    return mat_scene(sizes) + ropes_scene(sizes)


def joining_scene(sizes: Sizes) -> Things:
    """A split ring, with its last quarter over its place."""
    first, *rest = mat_scene(sizes)
    return [*moved([first], -6, -6, 0.6 * sizes.tile), *rest]


def hanging_scene(sizes: Sizes) -> Things:
    return mat_scene(sizes) + moved(ropes_scene(sizes, 12), z=2 * sizes.rope_gap)


def counter_scene(sizes: Sizes, turn: int = 1, hover: float = 0) -> Things:
    bell = counter.bell_in_place(sizes.printer, turn).moved(z=hover)
    return [(counter.dial(sizes.printer).mesh, PURPLE), (bell.mesh, GOLD)]


def stand_scene(hearts: int, dice: Things, sizes: Sizes) -> Things:
    """A stand with its red die, its blue die and some hearts, four to a layer."""
    scene = [(stand.stand(Sizes(sizes.tile)).mesh, PURPLE)]
    left, middle, right = stand.wells(sizes)
    for (x, y, _, _), die in zip((left, right), dice, strict=False):
        scene += moved([die], x, y, STAND_FLOOR, 180)
    x, y, width, depth = middle
    token = heart(Sizes(sizes.tile)).mesh
    _, front, _, _, back, _ = token.bounding_box()
    for number in range(hearts):
        across, along = (number % 2 - 0.5) * width / 2, (number // 2 % 2 - 0.5) * depth / 2
        place = x + across, y + along - (front + back) / 2, STAND_FLOOR + number // 4 * THICKNESS
        scene.append((token.translate(place), HEART))
    return scene


def table_scene(fighters: Things, dice: Things, sizes: Sizes, hearts: bool, stands: bool) -> Things:
    """A match under way. In front of the ring are two players' things, and the turn counter."""
    scene = ring_scene(sizes)
    for fighter, (tile, turn) in zip(fighters, _MATCH, strict=False):
        scene += moved([fighter], *sizes.tile_centre(tile), sizes.mat_top, turn)
    (width, depth), front = sizes.stand, -sizes.ring / 2
    if not sizes.light:
        scene += moved(counter_scene(sizes, 4), 0, front - 52)
    for seat, way in enumerate((-1, 1)):
        own, x = dice[2 * seat : 2 * seat + 2], way * (width / 2 + 31)
        if stands:
            kept = own if packing.has_room_in_stands(sizes) else []
            scene += moved(stand_scene((11 - seat) * hearts, kept, sizes), x, front - depth - 34)
        elif hearts:
            token = [(heart(Sizes(sizes.tile)).mesh, HEART)]
            for place in (-1, 0, 1):
                scene += moved(
                    token, 0.8 * x + place * 1.2 * sizes.heart, front - 34, 0, 12 * place
                )
    return scene


def closing_scene(sizes: Sizes) -> Things:
    lid = box.lid_in_place(sizes).moved(y=-0.3 * sizes.box)
    return [(box.box(sizes).mesh, PURPLE), (lid.mesh, PURPLE)]


def packed_scene(figures: Things, own_dice: Things, hearts: int, sizes: Sizes) -> Things:
    """What the box holds, with eight common dice, each thing in its place. The box is left out."""
    common = plain_dice(packing.COMMON_DIE)
    kept, loose = (own_dice, common) if packing.has_room_in_stands(sizes) else (common, own_dice)
    waiting = {
        "figure": [[each] for each in figures],
        "pile": [_pile(hearts, kept, sizes)],
        "counter": [] if sizes.light else [counter_scene(sizes)],
        "die": [[each] for each in loose],
    }
    scene = ring_scene(sizes)
    for place in packing.packed(sizes):
        if waiting[place.thing]:
            scene += moved(waiting[place.thing].pop(0), *place.foot, 90 * place.turned)
    return moved(scene, z=box.FLOOR)


def plain_dice(side: float) -> Things:
    """A red block and a blue one for each of four players."""
    return list(zip([_block((side,) * 3)] * 2 * MAX_PLAYERS, cycle((OFFENSE, DEFENSE))))


def _pile(hearts: int, dice: Things, sizes: Sizes) -> Things:
    """The cards, under two layers of two stands."""
    pile = [(_block(packing.DECK), WHITE)]
    for seat in range(MAX_PLAYERS):
        layer, row = divmod(seat, 2)
        share = len(range(seat, hearts, MAX_PLAYERS))
        y, z = (row - 1) * sizes.stand[1], packing.DECK[2] + layer * packing.stand_layer(sizes)
        pile += moved(stand_scene(share, dice[2 * seat : 2 * seat + 2], sizes), 0, y, z)
    return pile


def _block(size: Sequence[float]) -> Manifold:
    """Standing on the origin."""
    return Manifold.cube(tuple(size), True).translate((0, 0, size[2] / 2))
