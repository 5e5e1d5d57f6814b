"""A player's stand: a slot for the card, behind wells for the red die, the hearts and the blue die.

Its front is on y = 0.
"""

from assets.theme import CANVAS
from cad.kernel import workplane
from cad.mayhem.livery import icon, sunk_in_front
from cad.mayhem.sizes import STAND_FLOOR, STAND_RIM, Sizes
from cad.outlines import merged
from cad.shape import Shape, modelled
from cad.solids import cached_shape

WELLS = 9.0
BACK = 15.0
SLOT = 1.2  # takes a card in a sleeve
LEAN = 10  # degrees


def slot_foot(sizes: Sizes) -> tuple[float, float]:
    """The y and z of the middle of the card's lower edge."""
    return sizes.stand[1] - 5.0, 2.0


@cached_shape
def stand(sizes: Sizes) -> Shape:
    width, depth = sizes.stand
    body = workplane(0, depth / 2).rect(width, depth).extrude(BACK).edges("|Z").fillet(3)
    y, z = slot_foot(sizes)
    slot = workplane().rect(width + 2, SLOT).extrude(2 * BACK)
    # Only what is behind the card stands tall, so that its foot can be read.
    front = workplane(0, -depth).rect(width + 2, 2 * depth).extrude(2 * BACK, both=True)
    slot, front = (
        each.rotate((0, 0, 0), (1, 0, 0), -LEAN).translate((0, y, z)) for each in (slot, front)
    )
    above = workplane(0, 0, WELLS).rect(2 * width, 4 * depth).extrude(BACK)
    body = body - slot - front.intersect(above)
    for x, y, across, along in sizes.wells:
        body -= (
            workplane(x, y, STAND_FLOOR).rect(across, along).extrude(BACK).edges("|Z").fillet(1.3)
        )
    rim = workplane(0, 0, STAND_RIM).rect(2 * width, 4 * depth).extrude(BACK)
    # A burst for the red die and a shield for the blue, as on the card.
    marks = merged(
        icon(name, 6.6).translate((x, 0))
        for name, (x, *_) in zip(("burst", "heart", "shield"), sizes.wells, strict=True)
    )
    stand = modelled(body - rim) + modelled(body.intersect(rim)).painted(CANVAS)
    return stand - sunk_in_front(marks, 0, STAND_RIM / 2)
