"""Puts a look's parts together."""

from cad.figures.library import NONE, PARTS, SLOTS
from cad.figures.look import Look
from cad.figures.pen import Pen
from cad.figures.rig import Rig
from cad.figures.strokes import Stroke
from cad.figures.words import HELD


def sculpt(look: Look) -> list[Stroke]:
    if look.prop:
        look.prop.sculpt(pen := Pen())
        return pen.strokes
    words = look.words()
    if words["arms"] == NONE and any(words[key] != NONE for key in HELD):
        words["arms"] = "fists"
    rig = Rig(Pen(), words)
    for slot in SLOTS:
        if words[slot] != NONE:
            PARTS[slot][words[slot]].sculpt(rig)
    return rig.pen.strokes
