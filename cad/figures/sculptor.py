"""Puts a look's parts together."""

from cad.figures.library import NONE, PARTS, SLOTS
from cad.figures.look import Look
from cad.figures.pen import Pen
from cad.figures.rig import Rig
from cad.figures.strokes import Stroke


def sculpt(look: Look) -> list[Stroke]:
    rig = Rig(Pen(), look.words())
    for slot in SLOTS:
        if look[slot] != NONE:
            PARTS[slot][look[slot]].sculpt(rig)
    return rig.pen.strokes
