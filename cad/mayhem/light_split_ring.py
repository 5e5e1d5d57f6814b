"""The light ring for a small bed: four like quarters that wheel round the centre and lock it in.

The cuts follow the lines between tiles. The mat is too thin to hold a joint, so the quarters join
by lugs outside the apron.
"""

from cad import dovetail
from cad.mayhem.light_ring import ring
from cad.mayhem.sizes import LIGHT_APRON, LIGHT_LUG, LIGHT_RIB, SIX_LINES, Sizes
from cad.outlines import rectangle, rounded
from cad.shape import Shape, box, prism

_EDGE = 1.3  # a rib on each side of a cut, narrow enough to clear a base
_JOINT = 3.4  # outside the line of the posts


def quarter(sizes: Sizes) -> Shape:
    """The south-west tile with its post, and the tile to its east."""
    post, half, gap = sizes.post_offset, sizes.tile / 2, sizes.printer.clearance / 2
    far, east, north = -post - LIGHT_LUG - 1, half - gap, -half - gap
    depth = LIGHT_LUG + SIX_LINES / 2
    lug = rounded(rectangle(11, depth, half + 0.5, depth / 2 - post - LIGHT_LUG), 1.2)
    body = ring(sizes) + prism(lug + lug.rotate(-90), 0, LIGHT_APRON)
    body += box((-post, half), (north - _EDGE, -half), (0, LIGHT_RIB))
    body += box((east - _EDGE, half), (-post, -half), (0, LIGHT_RIB))
    body &= box((far, east), (far, north), (-1, sizes.post + 1))
    tail, socket = (
        each.rotate(-90).translate((half, -post - _JOINT))
        for each in (dovetail.tail(), dovetail.socket(sizes.printer.clearance))
    )
    return body + prism(tail, 0, LIGHT_APRON) - prism(socket.rotate(-90), -1, LIGHT_APRON + 1)


def centre(sizes: Sizes) -> Shape:
    side = sizes.tile - sizes.printer.clearance
    frame = rectangle(sizes.tile, sizes.tile) - rectangle(side - 2 * _EDGE, side - 2 * _EDGE)
    return (ring(sizes) + prism(frame, 0, LIGHT_RIB)) & prism(
        rectangle(side, side), -1, LIGHT_RIB + 1
    )
