"""The joint: a cobble that belongs to one tile and lies among the flagstones of the next.

Every inch of edge has one such tail and one socket, so any edge joins any other, from above.
"""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from manifold3d import CrossSection

from cad.dungeon.stone.stones import DARK, STONE, SUNK, flagstone
from cad.dungeon.stone_sizes import ASIDE, GRID, HALF, JOINTS, MORTAR, REACH
from cad.outlines import grown, merged, polygon
from cad.shape import Shape, prism, union

_NECK = 2.4  # half its width
# Its shoulders are nearly square to the pull, so it has little more play that way than sideways.
_HEAD = ((_NECK, 1.4), (4.3, 2.2), (4.1, REACH), (-3.8, REACH), (-4.3, 2.2), (-_NECK, 1.4))
COBBLE_CHIPS = (0, 0, 0, 0.7)


class Side(NamedTuple):
    """One side of a square, which has its middle at x and y. They count clockwise from north."""

    x: float
    y: float
    number: int

    def outside(self, outline: CrossSection) -> CrossSection:
        """At the place of its tail."""
        return outline.translate((ASIDE, HALF)).rotate(-90 * self.number).translate(self[:2])

    def inside(self, outline: CrossSection) -> CrossSection:
        """At the place of its socket."""
        return self.outside(outline.rotate(180).translate((-2 * ASIDE, 0)))


def cobble() -> CrossSection:
    """The part of the tail that shows as a stone."""
    return polygon(_HEAD)


def tail() -> CrossSection:
    """It sticks out along +y from the line y = 0."""
    return polygon([(_NECK, -GRID / 2), *_HEAD, (-_NECK, -GRID / 2)])


def socket(clearance: float) -> CrossSection:
    return grown(tail(), clearance)


def sockets(sides: Collection[Side], clearance: float) -> CrossSection:
    return merged(side.inside(socket(clearance)) for side in sides)


def tails(sides: Collection[Side], luck: Random, below: str = DARK) -> Shape:
    """`below` is the colour of the tile that they belong to, under the swap."""
    heads = [side.outside(grown(cobble(), -SUNK / 2)) for side in sides]
    stones = [flagstone(grown(head, -SUNK / 2), luck, COBBLE_CHIPS) for head in heads]
    top = union([prism(merged(heads), MORTAR - SUNK, JOINTS), *stones]).painted(STONE)
    return prism(merged(side.outside(tail()) for side in sides), 0, MORTAR).painted(below) + top
