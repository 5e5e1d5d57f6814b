"""The light ring: a mat with four posts, and ropes that print flat and drop into the posts.

A closed mat takes hours. This one is woven from slats, which the printer draws as quick
outlines. Ropes printed in place would need a prop every 15 mm, and would look like a fence.
"""

from typing import TYPE_CHECKING

from cad.kernel import workplane
from cad.mayhem.sizes import (
    FOUR_LINES,
    LIGHT_APRON,
    LIGHT_MAT,
    LIGHT_POST,
    LIGHT_RIB,
    LIGHT_ROPE,
    LIGHT_SLOT,
    SIDES,
    SIX_LINES,
    Sizes,
)
from cad.shape import Shape, modelled
from cad.solids import cached_shape
from rules.mayhem.ring import DIAMOND, TILES

if TYPE_CHECKING:
    from cadquery import Workplane

SLAT_GAP = 1.9


@cached_shape
def ring(sizes: Sizes) -> Shape:
    corner = sizes.post_offset
    post = modelled(_post(sizes)).moved(-corner, -corner)
    weave = modelled(_weave(sizes))
    solid = modelled(_frame(sizes)) + modelled(_diamond(sizes))
    for side in range(SIDES):
        solid += post.turned(90 * side)
    for tile in TILES:
        if tile != DIAMOND:
            solid += weave.turned(90 * (tile % 2)).moved(*sizes.tile_centre(tile))
    return solid


def _frame(sizes: Sizes) -> "Workplane":
    across = 2 * sizes.post_offset
    outside, inside = across + SIX_LINES, across - SIX_LINES
    frame = workplane().rect(outside, outside).rect(inside, inside).extrude(LIGHT_APRON)
    frame = frame.faces(">Z").edges().chamfer(0.4)
    for count, rib in (((1, 2), (across, FOUR_LINES)), ((2, 1), (FOUR_LINES, across))):
        frame += workplane().rarray(sizes.tile, sizes.tile, *count).rect(*rib).extrude(LIGHT_RIB)
    return frame


def _weave(sizes: Sizes) -> "Workplane":
    """One tile of slats. Neighbours lie crosswise, so that tiles read as a chequerboard."""
    inside = sizes.tile - FOUR_LINES
    gaps = round((inside + SIX_LINES) / (SIX_LINES + SLAT_GAP))
    pitch = (inside + SIX_LINES) / gaps
    gap = pitch - SIX_LINES
    tile = workplane().rect(sizes.tile, sizes.tile).extrude(LIGHT_MAT)
    return tile - workplane().rarray(1, pitch, 1, gaps).rect(inside + 0.2, gap).extrude(LIGHT_MAT)


def _diamond(sizes: Sizes) -> "Workplane":
    """The only solid tile, with open corners: it reads by its outline, in any filament."""
    across = sizes.tile + 1
    diamond = workplane().polygon(4, across).extrude(LIGHT_MAT)
    inner, outer = 0.62 * across, 0.62 * across + 4
    slit = workplane().polygon(4, outer).polygon(4, inner).extrude(LIGHT_MAT)
    for ties in ((across, FOUR_LINES), (FOUR_LINES, across)):
        slit -= workplane().rect(*ties).extrude(LIGHT_MAT)
    return diamond - slit


def _post(sizes: Sizes) -> "Workplane":
    """The south-west post, with a slot toward each neighbour.

    Its sides are plain, since a slicer backs every bulge with slow solid infill.
    """
    top = sizes.post
    post = workplane().circle(LIGHT_POST).extrude(top).faces(">Z").edges().chamfer(1)
    slot = workplane(LIGHT_SLOT + LIGHT_POST / 2, 0, LIGHT_APRON)
    slot = slot.rect(LIGHT_POST, LIGHT_ROPE + 2 * sizes.printer.clearance).extrude(top)
    return post - slot - slot.rotate((0, 0, 0), (0, 0, 1), 90)


@cached_shape
def ropes(sizes: Sizes) -> Shape:
    """One side's ropes, lying flat: y is the height above the apron."""
    length = sizes.rope_length
    heights = [z - LIGHT_APRON for z in sizes.rope_heights]
    top = heights[-1] + LIGHT_ROPE
    strands = workplane().pushPoints([(0, y) for y in heights]).rect(length - 1, LIGHT_ROPE)
    side = strands.extrude(LIGHT_ROPE).faces(">Z").edges("|X").chamfer(0.4)
    ends = workplane().center(0, top / 2).rarray(length - SIX_LINES, 1, 2, 1)
    side += ends.rect(SIX_LINES, top).extrude(LIGHT_ROPE)
    ties = workplane().center(0, heights[1]).rarray(length / 3, 1, 2, 1)
    side += ties.slot2D(heights[-1] - heights[0] + 2 * LIGHT_ROPE, FOUR_LINES, 90).extrude(
        LIGHT_ROPE
    )
    pad, from_post = 7 * sizes.scale, LIGHT_POST + 0.8
    x = sizes.post_offset - from_post - pad / 2
    turnbuckles = workplane().pushPoints([(way * x, y) for way in (-1, 1) for y in heights])
    side += turnbuckles.slot2D(pad, min(3.3, heights[0] - 1)).extrude(LIGHT_ROPE)
    return modelled(side)


def ropes_aslant(sizes: Sizes) -> Shape:
    """The ropes turned corner to corner, for a bed that is shorter than they are."""
    return ropes(sizes).turned(45)
