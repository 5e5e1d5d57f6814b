"""Bodies that come from a user's own file."""

from cad.figures.sculpting.library import plain_body
from cad.figures.sculpting.rig import Rig

_DRAWN_ALREADY = (
    "head eyes mouth hair beard arms weapon shield back tail armour outfit chest markings"
)


@plain_body(_DRAWN_ALREADY, colour="mint", accent="red", trim="brown")
def body_drawing(rig: Rig) -> None:
    from cad.figures.drawings.toys.toy import sculpt_toy

    sculpt_toy(rig)


@plain_body(_DRAWN_ALREADY, 8, colour="mint", accent="red", trim="brown")
def body_model(rig: Rig) -> None:
    from cad.figures.models.figure import sculpt_model

    sculpt_model(rig)
