"""Where everything lies in the box, and so how tall the box must be.

The ring goes in whole, if at all. Each other thing is a block, put as low as it will go.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from math import ceil, inf

from cad.mayhem.sizes import (
    COUNTER,
    DIE_WELL,
    LIGHT_POST,
    LIGHT_RIB,
    MAT,
    PAD,
    STAND_FLOOR,
    Sizes,
)
from rules.mayhem.state import MAX_PLAYERS

FLOOR = 1.2  # the box's
DECK = (88.9, 63.5, 5.0)  # poker cards: four monsters and the rules, with room for more
COMMON_DIE = 16.0
_PLAY = 0.3  # round each thing
_ROPE = 3.4  # from the line of the posts to the inside of a turnbuckle or a clasp

Size = tuple[float, float, float]


@dataclass(frozen=True)
class Block:
    """The room that one thing takes, with the ring's foot at z = 0."""

    thing: str
    x: float  # its least x, y and z
    y: float
    z: float
    size: Size
    turned: bool = False  # by a quarter turn, which `size` includes

    @property
    def top(self) -> float:
        return self.z + self.size[2]

    @property
    def foot(self) -> Size:
        """The middle of its underside."""
        return self.x + self.size[0] / 2, self.y + self.size[1] / 2, self.z


def own_die(sizes: Sizes) -> float:
    """The side of the largest of a monster's own dice that the box has room for."""
    return 22 + 45 * max(0, sizes.printer.nozzle - 0.4)


def has_room_in_stands(sizes: Sizes) -> bool:
    """Whether a monster's own dice fit the wells of its player's stand."""
    return own_die(sizes) < DIE_WELL


def stand_layer(sizes: Sizes) -> float:
    """The height of a stand, with its dice in it."""
    return STAND_FLOOR + (own_die(sizes) if has_room_in_stands(sizes) else COMMON_DIE)


@cache
def packed(sizes: Sizes) -> list[Block]:
    """Each "figure", the "pile" of cards and stands, the "counter", and each loose "die"."""
    width, depth = max(DECK[0], sizes.stand[0]), 2 * sizes.stand[1]
    loose = COMMON_DIE if has_room_in_stands(sizes) else own_die(sizes)
    others = [("counter", (COUNTER[0], *COUNTER))] * (not sizes.light)
    others += [("die", (loose,) * 3)] * 2 * MAX_PLAYERS
    fixed = [*_empty_box(sizes), *(_ring(sizes) if sizes.box_holds_ring else ())]
    figures, ways = list(_figures(sizes)), []
    # In a small ring, the pile has no room beside figures on their squares, so it goes in first.
    for standing, turned in product((figures, []), (False, True)):
        blocks, plan = [*fixed, *standing], (depth, width) if turned else (width, depth)
        pile = _lowest("pile", (*plan, DECK[2] + 2 * stand_layer(sizes)), blocks, sizes)
        blocks.append(replace(pile, turned=turned))
        for thing, size in [(each.thing, each.size) for each in figures[len(standing) :]] + others:
            blocks.append(_lowest(thing, size, blocks, sizes))
        ways.append(blocks[len(fixed) :])
    return min(ways, key=lambda blocks: max(each.top for each in blocks))


def ledge(sizes: Sizes) -> float:
    """The height at which the lid lies, in whole layers."""
    height = max(sizes.post * sizes.box_holds_ring, *(block.top for block in packed(sizes)))
    return ceil(5 * (FLOOR + height + 1)) / 5


def _empty_box(sizes: Sizes) -> Iterator[Block]:
    half = sizes.box / 2
    yield Block("floor", -half, -half, 0, (2 * half, 2 * half, 0))
    # Nothing may lie in its round corners.
    for x, y in product((-half, half - 1), repeat=2):
        yield Block("corner", x, y, 0, (1, 1, inf))


def _ring(sizes: Sizes) -> Iterator[Block]:
    half, line = sizes.box / 2, sizes.post_offset
    rope, post, mat = (1.3, LIGHT_POST, LIGHT_RIB) if sizes.light else (_ROPE, PAD, MAT)
    yield Block("mat", -half, -half, 0, (2 * half, 2 * half, mat))
    for low in (-half, line - rope):
        thick = half - line + rope
        yield Block("ropes", low, -half, 0, (thick, 2 * half, sizes.post))
        yield Block("ropes", -half, low, 0, (2 * half, thick, sizes.post))
    thick = half - line + post
    for x, y in product((-half, line - post), repeat=2):
        yield Block("post", x, y, 0, (thick, thick, sizes.post))


def _figures(sizes: Sizes) -> Iterator[Block]:
    """On the back row and the right side, pushed back against the ropes."""
    side, tall = sizes.tile - 2, sizes.base_thickness + sizes.figure_height
    slack = max(0, sizes.post_offset - _ROPE - sizes.mat / 2)
    ground = sizes.mat_top * sizes.box_holds_ring
    for x, y in map(sizes.tile_centre, (0, 1, 2, 5)):
        yield Block("figure", x - side / 2, y + slack - side / 2, ground, (side, side, tall))


def _lowest(thing: str, size: Size, blocks: list[Block], sizes: Sizes) -> Block:
    """Its lowest place; of those, the one that is farthest back, and then to the left."""
    (width, depth, _), half, places = size, sizes.box / 2, []
    lefts = {-half, *(each.x + each.size[0] for each in blocks)}
    backs = {half, *(each.y for each in blocks)}
    for left, back in product(lefts, backs):
        x, y = left + _PLAY, back - _PLAY - depth
        if x + width < half and y > -half:
            z = max(each.top for each in blocks if _overlaps(each, x, y, width, depth))
            places.append(Block(thing, x, y, z, size))
    return min(places, key=lambda each: (each.z, -each.y, each.x))


def _overlaps(block: Block, x: float, y: float, width: float, depth: float) -> bool:
    across = block.x - width < x < block.x + block.size[0]
    return across and block.y - depth < y < block.y + block.size[1]
