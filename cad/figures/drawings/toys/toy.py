"""A stored drawing as a plump toy, made of the same strokes as any other body."""

from collections.abc import Mapping
from colorsys import rgb_to_hsv
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from cad.figures.drawings.toys.head import Head, find_head
from cad.figures.drawings.toys.paint import paint, seams_of
from cad.figures.drawings.toys.sketch import PIXELS, Sketch, read_sketch
from cad.figures.drawings.toys.stuffing import CELL, stuffing
from cad.figures.sculpting.rig import Face, Rig, Shoulder, Torso
from cad.figures.sculpting.shapes import Array, Puff
from cad.figures.sculpting.strokes import Decal, Stroke
from rules.core.errors import located
from rules.core.user_files.bodies import FILE_KEY, body_path, keep_body, read_body

# The pale colour that suits ink of each hue, up to this many degrees.
_TINTS = {15: "pink", 40: "peach", 65: "yellow", 175: "mint", 255: "ice", 310: "lilac", 360: "pink"}
_PALE = ("mint", "ice", "lilac", "peach", "yellow", "lime")
_SUNK = 0.25  # into the ground, so that it stands and does not hover


@dataclass(frozen=True)
class Toy:
    stroke: Stroke
    head: Head
    corner: Array  # the x and z of the sketch's first pixel
    sketch: Sketch


def drawing_words(png: bytes) -> dict[str, str]:
    """Keeps a cut-out drawing, and gives the look that it starts with."""
    sketch = read_sketch(png)
    guessed = {"colour": _tint(sketch), "faces": find_head(sketch).faces}
    return {"body": "drawing", FILE_KEY: keep_body(png, ".png")} | guessed


def _tint(sketch: Sketch) -> str:
    if sketch.bare[sketch.figure].mean() < 0.35:
        return "cream"
    drawn = sketch.figure & (sketch.lines < 0)
    if not drawn.any():
        return "white"
    hue, saturation, value = rgb_to_hsv(*np.median(sketch.ink[drawn], axis=0).tolist())
    if saturation * value < 0.15:
        # Any colour suits pencil, and two pencil monsters should not look alike in the ring.
        return _PALE[int(drawn.sum()) % len(_PALE)]
    return next(word for limit, word in _TINTS.items() if 360 * hue <= limit)


@lru_cache(maxsize=4)
def toy_of(name: str) -> Toy:
    with located(body_path(name)):
        sketch = read_sketch(read_body(name))
    seams = seams_of(sketch)
    z, x = (each / PIXELS for each in np.nonzero(sketch.figure))
    corner = np.array([-(x.min() + x.max()) / 2, -z.min() - _SUNK])
    decal = Decal(corner, 1 / PIXELS, paint(sketch, seams))
    origin = np.array([corner[0], 0, corner[1]])
    shapes = tuple(Puff(origin, np.eye(3), CELL, *maps) for maps in stuffing(sketch, seams))
    stroke = Stroke(shapes, "add", "skin", 0.3, decal=decal)
    return Toy(stroke, find_head(sketch), corner, sketch)


def facing_of(words: Mapping[str, str]) -> str:
    """The way that a look's drawing faces, or "" if it has no drawing."""
    if words.get("body") != "drawing":
        return ""
    return words.get("faces") or toy_of(words[FILE_KEY]).head.faces


def sculpt_toy(rig: Rig) -> None:
    toy = toy_of(rig.words[FILE_KEY])
    rig.pen.strokes.append(toy.stroke)
    head, (x, z) = toy.head, toy.corner.tolist()
    rig.face = Face()
    middle = head.top - rig.face.top * head.radius
    rig.face.eyes = float(np.clip((head.eyes + 1 - middle) / head.radius, -0.1, 0.5))
    # A drawn head is flatter than a ball, so a hood is pushed back to let the face out.
    y = head.radius * (0.42 if rig.words["hat"] == "hood" else 0)
    rig.head = rig.pen.at((x + head.x, y, z + middle), head.radius)
    across, up, half = _shoulders(toy.sketch, facing_of(rig.words) != "front")
    rig.pen = rig.pen.at((x + across, 0, 0))  # wings are mirrored about the body, wherever it is
    rig.shoulder = Shoulder((half, 0, z + up), 4.6, 1.5, 2.2)
    rig.set_torso(Torso(z + up - 8, z + up + 4, half, 3))
    rig.back = rig.pen.at((0, 2, z + up))


def _shoulders(sketch: Sketch, from_the_side: bool) -> tuple[float, float, float]:
    """The x and z, in the sketch, of the place for wings, and the body's half-width there."""
    rows, columns = np.nonzero(sketch.figure)
    depths = sketch.depth[rows, columns]
    wanted = (0.9 if from_the_side else 0.6) * rows.max(), np.average(columns, weights=depths)
    away = np.hypot(rows - wanted[0], 2 * (columns - wanted[1])) / PIXELS
    best = np.argmax(3 * np.minimum(depths, 2) - away)
    return float(columns[best] / PIXELS), float(rows[best] / PIXELS), float(1.3 * depths[best])
