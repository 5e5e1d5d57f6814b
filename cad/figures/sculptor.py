"""Puts a look's parts together."""

from dataclasses import fields
from hashlib import blake2b
from typing import Any

import numpy as np

from cad.figures.look import Look
from cad.figures.sculpting.library import NONE, PARTS, SLOTS
from cad.figures.sculpting.pen import Pen
from cad.figures.sculpting.rig import Rig
from cad.figures.sculpting.strokes import Stroke
from cad.figures.vocabulary.colours import palette
from cad.figures.vocabulary.words import HELD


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


def fingerprint(look: Look) -> str:
    """A digest of a look's shapes and paints, which tells cheaply whether a picture is stale."""
    paints = palette(look["colour"], look["accent"], look["trim"])
    digest = blake2b(digest_size=8)
    for stroke in sculpt(look):
        values: list[Any] = [paints[stroke.tone], stroke.blend, stroke.depth, stroke.planes]
        values += [getattr(shape, f.name) for shape in stroke.shapes for f in fields(shape)]
        # The odd offset keeps round numbers off the steps, where computers might round apart.
        steps = np.floor(np.concatenate([np.ravel(each) for each in values]) * 100 + 0.31831)
        digest.update(f"{stroke.action} {stroke.over} {steps.astype(int).tolist()}".encode())
    return digest.hexdigest()
