"""Where heads go when there are several, or one is resized, and the necks that carry them."""

from dataclasses import replace

import numpy as np

from cad.figures.sculpting.moving import bounds, carried, first_at
from cad.figures.sculpting.pen import Pen
from cad.figures.sculpting.rig import Rig, around
from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import Stroke, field_at

# For each number of heads: how far they shrink, then how many stand in each row, from the front.
_CROWDS = {
    1: (1.0, (1,)),
    2: (0.84, (2,)),
    3: (0.76, (3,)),
    4: (0.66, (2, 2)),
    5: (0.62, (2, 3)),
    6: (0.58, (3, 3)),
    7: (0.54, (3, 4)),
}
_APART = 2.35  # in heads' radii, which leaves room for ears


def _places(count: int) -> list[tuple[float, float, float]]:
    """Each head's place, in its own radii, from where a single head would be."""
    places = []
    for row, heads in enumerate(_CROWDS[count][1]):
        for index in range(heads):
            x = (index - (heads - 1) / 2) * _APART
            arch = 0.13 * (((heads - 1) / 2 * _APART) ** 2 - x * x) * 0.8**row
            places.append((x, 0.9 * row - 0.1, 1.1 * (count > 1) + arch + 2.6 * row))
    return places


def heads(rig: Rig) -> list[Pen]:
    """A pen for each head, the outermost of the front row first. Any necks are sculpted."""
    count, one = rig.count("head", 1), rig.head
    stretch = rig.size_left("neck") - 1
    if count == 1 and rig.size("head") == 1 and not stretch:
        return [one]
    radius = one.size * _CROWDS[count][0] * rig.size("head") ** (1 if count == 1 else 0.6)
    chest = np.array([0, rig.torso.y, rig.torso.height(0.6)])
    root = first_at(rig.pen, one.origin, chest, 2.5)
    rise = 0.8 * (radius - one.size) + one.size * stretch * (4 if stretch > 0 else 0.4)
    centres = one.origin + (0, 0, rise) + radius * np.array(_places(count))
    # A body such as the blob's fills the place of its one head.
    while field_at(rig.pen.strokes, centres - (0, 0.6 * radius, 0.3 * radius)).min() < 0:
        centres[:, 2] += 0.5
    # The outermost necks must climb further than they lean.
    out, up = np.hypot(*(centres - root)[:, :2].T), centres[:, 2] - root[2]
    centres[:, 2] += max(0, (1.15 * out - up).max()) * (count > 1)
    for centre in centres:
        _neck(rig, root, centre, max(1.7, (0.46 if count == 1 else 0.55) * min(radius, one.size)))
        if count > 1:  # a throat, so that the jaw needs no strut
            nape = centre + (root - centre) * min(1, 1.9 * radius / np.linalg.norm(root - centre))
            jaw = centre - radius * np.array([0, 0.3, 0.2])
            rig.pen.add(_tone(rig), 0.8).limb((*nape, 0.45 * radius), (*jaw, 0.62 * radius))
    if count == 1:
        return [replace(one, frames=((centres[0], one.frames[0][1]),), size=radius)]
    return [
        replace(rig.pen.at((x, y, z), radius, pitch=-14, roll=2.5 * x / radius), own=[])
        for x, y, z in centres.tolist()
    ]


def sprout(rig: Rig, twin: list[Stroke]) -> None:
    """A body with no head has small twins of itself, on necks, for its other heads."""
    others = rig.count("head", 1) - 1
    low, high = bounds(twin)
    size = 0.56 - 0.03 * others
    root = rig.head.origin
    heart = np.array([0, rig.torso.y, rig.torso.height(0.5)])
    heart = first_at(Pen(twin), np.array([*heart[:2], low[2]]), (low + high) / 2, 2)
    wide, tall = (high - low)[::2] * size
    # They stand in an arch over the body, which is widened until there is room for them all.
    lean = 24 + 8 * others
    fan = around(others, -lean, lean) if others > 1 else around(1, 42)
    reach = wide * 0.95 * (others - 1) / np.radians(2 * lean)
    across = max(reach, rig.torso.width + 0.75 * wide)
    up = max(reach, high[2] - root[2] + 0.15 * tall)
    for x, z in fan:
        seat = np.array([x * across, rig.torso.y + 1, root[2] + z * up])
        _neck(rig, np.array([0, max(root[1], rig.torso.y) + 0.5, root[2]]), seat, 2.0)
        rig.pen.strokes.extend(carried(stroke, heart, seat, size) for stroke in twin)


def _tone(rig: Rig) -> str:
    return "iron" if rig.shoulder.style == "jointed" else rig.sleeve


def _neck(rig: Rig, root: Array, head: Array, thick: float) -> None:
    bend = root + (head - root) * (0.58, 0.62, 0.5)
    rig.pen.add(_tone(rig), 1.0).curve((*root, thick * 1.15), (*bend, thick), (*head, thick * 1.25))
