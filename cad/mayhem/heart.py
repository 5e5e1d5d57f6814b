"""The heart token: one for each point of Health."""

from assets.shapes import arc
from assets.theme import PAPER
from cad.kernel import workplane
from cad.mayhem.sizes import HEART_THICKNESS, Sizes
from cad.outlines import stroke
from cad.shape import Shape, modelled, prism
from cad.solids import cached_shape

_GLINT = 1.0


@cached_shape
def heart(sizes: Sizes) -> Shape:
    # A square on its point, with a half circle on each of its upper sides.
    reach = sizes.heart / (1 + 2**0.5)
    lobe = reach * (0.5 + 2**-0.5), reach / 2
    outline = (
        workplane()
        .moveTo(0, -reach)
        .lineTo(reach, 0)
        .threePointArc(lobe, (0, reach))
        .threePointArc((-lobe[0], lobe[1]), (-reach, 0))
        .close()
    )
    # The point and the cleft must be rounded first, or the top's rounding fails on them.
    body = outline.extrude(HEART_THICKNESS).edges("|Z").edges(">Y or <Y").fillet(0.07 * sizes.heart)
    body = body.faces(">Z").edges().fillet(0.065 * sizes.heart)
    # The glint that hearts have on the screen, sunk so that they still stack.
    glint = stroke(arc((-reach / 2, -reach / 2), 0.33 * reach, range(-90, 1, 15)), _GLINT)
    hollow = prism(glint.mirror((0, 1)), HEART_THICKNESS - 0.4, HEART_THICKNESS + 1)
    return modelled(body) - hollow.painted(PAPER)
