"""The heart token: one for each point of Health."""

from cad.kernel import workplane
from cad.mayhem.sizes import Sizes
from cad.shape import Shape, modelled
from cad.solids import cached_shape

THICKNESS = 3.0  # enough for small fingers to pick up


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
    # The point and the cleft must be rounded first, or the chamfer fails on them.
    body = outline.extrude(THICKNESS).edges("|Z").edges(">Y or <Y").fillet(0.07 * sizes.heart)
    return modelled(body.faces(">Z").edges().chamfer(0.04 * sizes.heart))
