"""Mayhem's parts put together, for pictures and for proving that they fit. Light to import.

A scene models no part. It asks `solids` for each one that it shows, and moves it to its place.
"""

from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import TYPE_CHECKING

from assets.theme import DEFENSE, OFFENSE, WHITE
from cad.mayhem import packing, parts
from cad.mayhem.sizes import (
    BELL_STEP,
    HEART_THICKNESS,
    LIGHT_APRON,
    LIGHT_ROPE,
    PLATE,
    SIDES,
    STAND_FLOOR,
    Sizes,
)
from cad.part import Part, Solids
from rules.mayhem.state import MAX_PLAYERS

if TYPE_CHECKING:
    from manifold3d import Manifold

Things = list[tuple["Manifold", str]]  # a scene that can be added to

# Each fighter's tile, and its turn from facing south. None hides another, or the diamond.
_MATCH = ((3, 0), (2, 0), (8, 0), (1, 0))


def as_printed(shown: Iterable[Part], solids: Solids) -> Things:
    """One of each, as it lies on the bed."""
    return [(solids(part), part.colour) for part in shown]


def moved(things: Things, x: float = 0, y: float = 0, z: float = 0, turn: float = 0) -> Things:
    """Turned about the origin, and then moved."""
    return [(each.rotate((0, 0, turn)).translate((x, y, z)), colour) for each, colour in things]


def mat_scene(sizes: Sizes, solids: Solids) -> Things:
    """The ring without its ropes. If it is split: its four quarters, and then its centre."""
    pieces = as_printed(parts.mat_parts(sizes), solids)
    return _on_each_side(pieces[:1]) + pieces[1:] if sizes.is_split else pieces


def ropes_scene(sizes: Sizes, solids: Solids, hover: float = 0) -> Things:
    """The ropes on their posts, or each hovering so far above the last."""
    ropes = as_printed(parts.rope_parts(sizes), solids)
    if sizes.light:
        [(side, colour)] = moved(ropes, turn=-45 * sizes.ropes_lie_aslant)
        south = 0, LIGHT_ROPE / 2 - sizes.post_offset, LIGHT_APRON + hover
        return _on_each_side([(side.rotate((90, 0, 0)).translate(south), colour)])
    scene = []
    for level, (rope, height) in enumerate(zip(ropes, sizes.rope_heights, strict=True), 1):
        hung = moved([rope], z=height + hover * level)
        scene += _on_each_side(hung) if sizes.is_split else hung
    return scene


def ring_scene(sizes: Sizes, solids: Solids) -> Things:
    return mat_scene(sizes, solids) + ropes_scene(sizes, solids)


def joining_scene(sizes: Sizes, solids: Solids) -> Things:
    """A split ring, with its last quarter over its place."""
    first, *rest = mat_scene(sizes, solids)
    return [*moved([first], -6, -6, 0.6 * sizes.tile), *rest]


def hanging_scene(sizes: Sizes, solids: Solids) -> Things:
    return mat_scene(sizes, solids) + moved(ropes_scene(sizes, solids, 12), z=2 * sizes.rope_gap)


def counter_scene(sizes: Sizes, solids: Solids, turn: int = 1, hover: float = 0) -> Things:
    dial, bell = as_printed(parts.counter_parts(sizes.printer), solids)
    return [dial, *moved([bell], z=PLATE + hover, turn=-BELL_STEP * turn)]


def stand_scene(hearts: int, dice: Things, sizes: Sizes, solids: Solids) -> Things:
    """A stand with its red die, its blue die and some hearts, four to a layer."""
    scene = as_printed([parts.stand_part(1, sizes)], solids)
    left, middle, right = sizes.wells
    for (x, y, _, _), die in zip((left, right), dice, strict=False):
        scene += moved([die], x, y, STAND_FLOOR, 180)
    if not hearts:
        return scene
    x, y, width, depth = middle
    [(token, _)] = heart = as_printed([parts.heart_part(1, sizes)], solids)
    _, front, _, _, back, _ = token.bounding_box()
    for number in range(hearts):
        across, along = (number % 2 - 0.5) * width / 2, (number // 2 % 2 - 0.5) * depth / 2
        z = STAND_FLOOR + number // 4 * HEART_THICKNESS
        scene += moved(heart, x + across, y + along - (front + back) / 2, z)
    return scene


def table_scene(
    fighters: Sequence[Part],
    dice: Sequence[Part],
    hearts: bool,
    stands: bool,
    sizes: Sizes,
    solids: Solids,
) -> Things:
    """A match under way. In front of the ring are two players' things, and the turn counter."""
    scene = ring_scene(sizes, solids)
    for fighter, (tile, turn) in zip(as_printed(fighters, solids), _MATCH, strict=False):
        scene += moved([fighter], *sizes.tile_centre(tile), sizes.mat_top, turn)
    (width, depth), front = sizes.stand, -sizes.ring / 2
    if not sizes.light:
        scene += moved(counter_scene(sizes, solids, 4), 0, front - 52)
    for seat, way in enumerate((-1, 1)):
        own, x = dice[2 * seat : 2 * seat + 2], way * (width / 2 + 31)
        if stands:
            kept = as_printed(own if packing.has_room_in_stands(sizes) else [], solids)
            stand = stand_scene((11 - seat) * hearts, kept, sizes, solids)
            scene += moved(stand, x, front - depth - 34)
        elif hearts:
            heart = as_printed([parts.heart_part(1, sizes)], solids)
            for place in (-1, 0, 1):
                across = 0.8 * x + place * 1.2 * sizes.heart
                scene += moved(heart, across, front - 34, turn=12 * place)
    return scene


def box_scene(sizes: Sizes, solids: Solids, opened: float = 0) -> Things:
    """The box, and its lid, slid out by this share of its length."""
    box, lid = as_printed(parts.box_parts(sizes), solids)
    return [box, *moved([lid], 0, -opened * sizes.box, packing.ledge(sizes))]


def packed_scene(
    figures: Things, own_dice: Things, hearts: int, sizes: Sizes, solids: Solids
) -> Things:
    """What the box holds, with eight common dice, each thing in its place. The box is left out."""
    common = plain_dice(packing.COMMON_DIE)
    kept, loose = (own_dice, common) if packing.has_room_in_stands(sizes) else (common, own_dice)
    waiting = {
        "figure": [[each] for each in figures],
        "pile": [_pile(hearts, kept, sizes, solids)],
        "counter": [] if sizes.light else [counter_scene(sizes, solids)],
        "die": [[each] for each in loose],
    }
    scene = ring_scene(sizes, solids) if sizes.box_holds_ring else []
    for place in packing.packed(sizes):
        if waiting[place.thing]:
            scene += moved(waiting[place.thing].pop(0), *place.foot, 90 * place.turned)
    return moved(scene, z=packing.FLOOR)


def plain_dice(side: float) -> Things:
    """A red block and a blue one for each of four players."""
    return list(zip([_block((side,) * 3)] * 2 * MAX_PLAYERS, cycle((OFFENSE, DEFENSE))))


def _on_each_side(things: Things) -> Things:
    return [each for side in range(SIDES) for each in moved(things, turn=90 * side)]


def _pile(hearts: int, dice: Things, sizes: Sizes, solids: Solids) -> Things:
    """The cards, under two layers of two stands."""
    pile = [(_block(packing.DECK), WHITE)]
    for seat in range(MAX_PLAYERS):
        layer, row = divmod(seat, 2)
        share = len(range(seat, hearts, MAX_PLAYERS))
        y, z = (row - 1) * sizes.stand[1], packing.DECK[2] + layer * packing.stand_layer(sizes)
        pile += moved(stand_scene(share, dice[2 * seat : 2 * seat + 2], sizes, solids), 0, y, z)
    return pile


def _block(size: Sequence[float]) -> "Manifold":
    """Standing on the origin."""
    from manifold3d import Manifold

    return Manifold.cube(tuple(size), True).translate((0, 0, size[2] / 2))
